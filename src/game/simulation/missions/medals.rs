//! The best medal that the player has won in each mission.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::scoring::Scoring;
use crate::game::state::{GameSet, Journey, MapSource, Sky};
use crate::mission::Medal;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Medals>().add_systems(Update, award.in_set(GameSet::Presentation));
}

/// By the mission's path in the game's content or a mod's.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Medals(BTreeMap<String, Award>);

/// Of two equal medals, the one won without help is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Award {
    pub medal: Medal,
    pub unassisted: bool,
}

impl Medals {
    pub fn get(&self, mission: &str) -> Option<Award> {
        self.0.get(mission).copied()
    }

    pub fn merge(&mut self, other: Self) {
        for (mission, award) in other.0 {
            let best = self.0.entry(mission).or_insert(award);
            *best = award.max(*best);
        }
    }
}

fn award(mut medals: ResMut<Medals>, sky: Res<Sky>, journey: Res<Journey>, scoring: Res<Scoring>) {
    // A gold that is only the best known so far may still be beaten.
    if let (MapSource::Content(mission), Some(medal)) = (&sky.source, scoring.medal())
        && journey.ended
        && !scoring.is_working()
    {
        let award = Award { medal, unassisted: !journey.assisted };
        if medals.get(mission) < Some(award) {
            medals.0.insert(mission.clone(), award);
        }
    }
}
