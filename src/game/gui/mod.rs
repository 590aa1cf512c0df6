//! The kit that panels are made of. It holds no panel.

mod context;
mod extend;
mod files;
mod format;
pub mod icon;
mod keys;
mod overlay;
mod pass;
mod picked;
mod sets;
mod style;
mod widgets;

use bevy::prelude::*;

pub use context::Gui;
pub(crate) use context::restyled;
pub use extend::AddUi;
pub(crate) use files::{FileChosen, FileDialog};
pub(crate) use format::{
    GOALS, Gauge, amount, changes, difference, goal_phrase, jump_targets, signed, star_name,
    would_kill,
};
pub(crate) use keys::{Action, Chord, KEY_ROWS};
pub(crate) use overlay::{Overlay, Posing};
pub use picked::{Picked, Target};
pub use sets::UiSet;
pub(crate) use sets::playing;
pub(crate) use style::{Colors, color, heading_font};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((pass::plugin, context::plugin, files::plugin, keys::plugin));
}
