//! A mission's panel and its dialogs.

mod briefing;
mod coach;
mod editor_warning;
mod hint;
mod panel;
mod review;
mod spoiler;

use bevy::prelude::*;

pub use coach::CoachPlugin;
pub(crate) use panel::MissionPanel;
pub(crate) use review::ReviewCard;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((briefing::plugin, editor_warning::plugin, hint::plugin, review::plugin));
}
