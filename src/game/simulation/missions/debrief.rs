//! Reviews a mission's run once it has ended.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::flown::flown;
use crate::crossing::Progress;
use crate::game::state::{Background, GameSet, Job, Journey, Now, Playing, Reading, Sky};
use crate::map::StarMap;
use crate::mission::{Challenge, Review, Run};
use crate::route::Monitor;

const REVIEW_LIMIT: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Debrief>()
        .add_systems(Update, review.in_set(GameSet::Forecast).after(Reading::Last));
}

/// The review of the run that has just ended. It is empty at any other time.
#[derive(Resource, Default)]
pub struct Debrief {
    /// Each move judged, with the only moves marked.
    pub review: Option<Review>,
    run: Option<Run>,
    reviewing: Option<Background<Option<Review>>>,
}

impl Debrief {
    /// Whether the review is still being worked out.
    pub fn is_working(&self) -> bool {
        self.reviewing.is_some()
    }
}

#[derive(Debug)]
struct ReviewRun(Arc<StarMap>, Run);

impl Job for ReviewRun {
    type Output = Option<Review>;
    const IS_URGENT: bool = true;

    fn monitor(&self) -> Monitor {
        Monitor::with_time_limit(REVIEW_LIMIT)
    }

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let mission = Challenge::of(&self.0)?;
        let mut review = mission.review(&self.1, &progress.monitor);
        mission.find_only_moves(&self.1, &mut review, &progress.monitor);
        Some(review)
    }
}

fn review(
    mut debrief: ResMut<Debrief>,
    sky: Res<Sky>,
    now: Res<Now>,
    journey: Res<Journey>,
    playing: Res<Playing>,
) {
    if sky.is_changed() || journey.is_changed() {
        let is_due = journey.ended && sky.map.mission.is_some() && playing.has_medals();
        let run = is_due.then(|| flown(&journey, &now));
        if sky.is_changed() || run != debrief.run {
            let start = |run| Background::start(ReviewRun(sky.map.clone(), run));
            *debrief = Debrief { review: None, reviewing: run.clone().map(start), run };
        }
    }
    if let Some(review) = Background::take_from(&mut debrief.bypass_change_detection().reviewing) {
        debrief.review = review;
    }
}
