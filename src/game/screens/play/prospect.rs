//! How things would stand at the end of the line, or of the stroke under the pointer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::scene::{Draft, Reach};
use crate::game::simulation::Scoring;
use crate::game::state::{Busy, Course, Journey, Now, Sky};
use crate::map::{Goal, Milli};
use crate::mission::{Challenge, Medal};
use crate::rules::{Forecast, Plan, Situation, Step};

#[derive(SystemParam)]
pub(super) struct Prospect<'w, 's> {
    pub sky: Res<'w, Sky>,
    pub journey: Res<'w, Journey>,
    pub now: Res<'w, Now>,
    pub scoring: Res<'w, Scoring>,
    pub course: Res<'w, Course>,
    pub reach: Res<'w, Reach>,
    draft: Res<'w, Draft>,
    busy: Query<'w, 's, &'static Busy>,
}

impl Prospect<'_, '_> {
    /// The line with the stroke that a click would add.
    pub fn line(&self) -> Option<(&Plan, &Forecast)> {
        self.draft.or(&self.course)
    }

    pub fn end<'a>(&'a self, forecast: Option<&'a Forecast>) -> &'a Situation {
        forecast.map_or(self.now.ahead(), |forecast| &forecast.end)
    }

    pub fn under_way(&self) -> Option<&Busy> {
        self.busy.single().ok()
    }

    /// What the stars that are still in reach offer towards a mission's goal. No one line need
    /// get it all.
    pub fn within_reach(&self) -> Option<Milli> {
        let (map, end) = (&self.sky.map, self.end(self.line().map(|line| line.1)));
        let goal = map.mission.as_ref().filter(|_| self.reach.is_limited())?.goal;
        let left = map.star_indices().filter(|it| self.reach.has(*it) && !end.visited.contains(it));
        match goal {
            Goal::Stars => Some(left.map(|_| Milli::ONE).sum()),
            Goal::Research => Some(
                left.map(|star| {
                    map.on_offer(star, Step::Research).map(|it| it.worth).unwrap_or_default()
                })
                .sum(),
            ),
            Goal::Distance | Goal::Arrive | Goal::Counter(_) => None,
        }
    }

    /// A mission's count at the end of a forecast, and the medal if the run could end there.
    pub fn standing(&self, forecast: Option<&Forecast>) -> Option<(Milli, Option<Medal>)> {
        let (mission, end) = (Challenge::of(&self.sky.map)?, self.end(forecast));
        let step = self.under_way().map(|busy| busy.outcome);
        let studying = step.map(|it| self.now.research_in(mission.map, &it));
        let [travelled, research] = [
            [step.map(|it| it.travelled), forecast.map(|it| it.travelled)],
            [studying, forecast.map(|it| it.research)],
        ]
        .map(|ahead| self.scoring.progress + ahead.into_iter().flatten().sum());
        let score = mission.count(end, travelled, research);
        let finishes = end.visited.len() > 1 && mission.check_finish(end, 0).is_ok();
        let targets = self.scoring.targets.as_ref().filter(|_| finishes);
        Some((score, targets.and_then(|targets| targets.medal(score))))
    }
}
