//! The best medal that the player has won in each mission.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::scoring::Scoring;
use crate::content::Content;
use crate::game::state::{GameSet, Journey, Sky};
use crate::mission::Medal;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Medals>().add_systems(Update, award.in_set(GameSet::Presentation));
}

/// By the fingerprint of the mission's map, so a medal follows the map and not its file's name.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Medals(BTreeMap<String, Award>);

/// Of two equal medals, the one won without help is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Award {
    pub medal: Medal,
    pub unassisted: bool,
}

impl Medals {
    /// The medal won on the map with this fingerprint.
    pub fn get(&self, fingerprint: u64) -> Option<Award> {
        self.0.get(&key(fingerprint)).copied()
    }

    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(key, award)| self.keep_better(key, award));
    }

    /// Gives each medal that was stored by a path to the game's own mission there, or else to a
    /// mod's. One whose mod is away waits for it.
    pub fn move_from_paths(&mut self, content: &Content) {
        for (key_or_path, award) in std::mem::take(&mut self.0) {
            let text = Content::default().read(&key_or_path).or_else(|| content.read(&key_or_path));
            let map = text.and_then(|text| crate::map::load_with(&text, content).map);
            self.keep_better(map.map_or(key_or_path, |map| key(map.fingerprint())), award);
        }
    }

    fn keep_better(&mut self, key: String, award: Award) {
        let best = self.0.entry(key).or_insert(award);
        *best = award.max(*best);
    }
}

pub(super) fn key(fingerprint: u64) -> String {
    format!("{fingerprint:016x}")
}

fn award(mut medals: ResMut<Medals>, sky: Res<Sky>, journey: Res<Journey>, scoring: Res<Scoring>) {
    // A gold that is only the best known so far may still be beaten.
    if let Some(medal) = scoring.medal().filter(|_| journey.ended && !scoring.is_working()) {
        let award = Award { medal, unassisted: !journey.assisted };
        if medals.get(sky.fingerprint()) < Some(award) {
            medals.keep_better(key(sky.fingerprint()), award);
        }
    }
}
