//! The missions whose solution the player has seen, in whole or in part.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::campaign::Campaigns;
use super::medals::key;
use crate::game::state::{Course, GameSet, Journey, Screen, Sky};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spoilers>().add_systems(Update, mark_assisted.in_set(GameSet::Forecast));
}

/// By the fingerprint of the mission's map, as medals are.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spoilers(BTreeSet<String>);

impl Spoilers {
    /// Whether the open mission is one of them.
    pub fn has(&self, sky: &Sky) -> bool {
        sky.map.mission.is_some() && self.0.contains(&key(sky.fingerprint()))
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.extend(other.0.iter().cloned());
    }
}

pub(crate) fn accept_spoilers(mut spoilers: ResMut<Spoilers>, sky: Res<Sky>) {
    if sky.map.mission.is_some() && !spoilers.has(&sky) {
        spoilers.0.insert(key(sky.fingerprint()));
    }
}

fn mark_assisted(
    spoilers: ResMut<Spoilers>,
    mut journey: ResMut<Journey>,
    sky: Res<Sky>,
    course: Res<Course>,
    screen: Res<State<Screen>>,
    campaign: Res<Campaigns>,
) {
    // An author sees the best route of every draft, and those are not worth remembering.
    let counts = || *screen.get() != Screen::Editor || campaign.has(&sky);
    let is_planned = sky.map.mission.is_some() && course.answer.is_some() && counts();
    // A run that was over before he looked owes nothing to it.
    if !journey.assisted && !journey.ended && (is_planned || spoilers.has(&sky)) {
        journey.assisted = true;
    }
    if is_planned {
        accept_spoilers(spoilers, sky);
    }
}
