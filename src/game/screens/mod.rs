//! The screens and their panels: functions from a view of the state to orders.

pub(crate) mod crossing;
pub(crate) mod editor;
pub(crate) mod menus;
pub(crate) mod parts;
pub(crate) mod play;
mod voyage;

use bevy::prelude::*;

pub use parts::NoticesPlugin;
pub use play::{
    CoachPlugin, DetailsPlugin, HoverCardPlugin, PlannerPanelPlugin, ReportPlugin, TopBarPlugin,
    TransportPlugin,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        play::plugin,
        parts::plugin,
        editor::plugin,
        menus::plugin,
        crossing::plugin,
        voyage::plugin,
    ));
}
