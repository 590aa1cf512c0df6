//! Missions in play: the scores to beat, hints, and medals.

mod briefing;
mod coach;
mod comparison;
mod medals;
mod panel;
mod scoring;

use bevy::prelude::*;

pub(super) use medals::Medals;
pub(super) use panel::{MissionPanel, medal_color, targets};
pub use scoring::Scoring;

pub(super) fn simulation(app: &mut App) {
    app.add_plugins((scoring::plugin, medals::plugin));
}

pub(super) fn presentation(app: &mut App) {
    app.add_plugins((briefing::plugin, coach::plugin, comparison::plugin));
}
