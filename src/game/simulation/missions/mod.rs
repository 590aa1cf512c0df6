//! Missions: their list, the scores to beat, hints, the review and medals.

mod campaign;
mod debrief;
mod flown;
mod hints;
mod medals;
mod scoring;
mod spoilers;

use bevy::prelude::*;

pub(crate) use campaign::{Campaigns, mission_source};
pub use debrief::Debrief;
pub(crate) use flown::retry_from;
pub(crate) use hints::ask_for_hint;
pub use hints::{Hints, Rung};
pub(crate) use medals::{Award, Medals};
pub use scoring::Scoring;
pub(crate) use spoilers::{Spoilers, accept_spoilers};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((scoring::plugin, medals::plugin, campaign::plugin)).add_plugins((
        hints::plugin,
        debrief::plugin,
        spoilers::plugin,
    ));
}
