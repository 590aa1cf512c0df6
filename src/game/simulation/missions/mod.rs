//! Missions: their list, the scores to beat, hints and medals.

mod campaign;
mod endless;
mod medals;
mod scoring;

use bevy::prelude::*;

pub(crate) use campaign::Campaign;
pub(crate) use endless::Endless;
pub(crate) use medals::Medals;
pub use scoring::Scoring;
pub(crate) use scoring::ask_for_hint;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((scoring::plugin, medals::plugin, campaign::plugin, endless::plugin));
}
