//! A mission's panel and its dialogs.

mod briefing;
mod coach;
mod comparison;
mod panel;

use bevy::prelude::*;

pub use coach::CoachPlugin;
pub(crate) use panel::MissionPanel;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((briefing::plugin, comparison::plugin));
}
