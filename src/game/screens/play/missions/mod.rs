//! A mission's score, its advice and its dialogs.

mod briefing;
mod editor_warning;
mod hint;
mod lessons;
mod review;
mod score;
mod spoiler;
mod tips;

use bevy::prelude::*;

pub use lessons::CoachPlugin;
pub(crate) use review::ReviewCard;
pub(super) use score::{medal_cells, objective, score_card, score_words};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((briefing::plugin, editor_warning::plugin, hint::plugin, review::plugin));
}
