//! The kit that panels are made of. It holds no panel.

mod context;
mod extend;
mod files;
mod format;
mod hud;
pub mod icon;
mod keys;
mod mod_art;
mod overlay;
mod pass;
mod picked;
mod sets;
mod sprite;
mod style;
mod translation;
mod widgets;

use bevy::prelude::*;

pub use context::Gui;
pub(crate) use context::restyled;
pub use extend::AddUi;
pub(crate) use files::{FileChosen, FileDialog};
pub(crate) use format::{
    GOALS, Gauge, amount, changes, difference, effect_changes, goal_phrase, hop_changes,
    jump_targets, meal_changes, research_changes, signed, star_name,
};
pub(crate) use keys::{Action, Chord, KEY_ROWS};
pub(crate) use overlay::{Overlay, Posing};
pub use picked::{Picked, Target};
pub use sets::UiSet;
pub(crate) use sets::{HudSet, pencilling, playing};
pub(crate) use sprite::{Sprite, WHOLE};
pub(crate) use style::{Colors, FINGER, color, heading_font};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((pass::plugin, context::plugin, files::plugin, keys::plugin));
}
