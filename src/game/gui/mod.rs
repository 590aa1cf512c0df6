//! The kit that panels are made of. It holds no panel.

#[cfg_attr(target_family = "wasm", path = "chooser_in_browser.rs")]
mod chooser;
mod context;
mod emblems;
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
mod shortfall;
mod sprite;
mod stocks;
mod style;
mod terms;
mod translation;
mod widgets;

use bevy::prelude::*;

pub use context::Gui;
pub(crate) use context::restyled;
pub(crate) use emblems::Emblem;
pub use extend::AddUi;
pub(crate) use files::{FileChosen, FileDialog};
pub(crate) use format::{
    Gauge, amount, difference, goal_phrase, hop_terms, jump_targets, signed, star_name,
};
pub(crate) use keys::{Action, Chord, KEY_ROWS};
pub(crate) use overlay::{Overlay, Posing};
pub use picked::{Picked, Target};
pub use sets::UiSet;
pub(crate) use sets::{HudSet, pencilling, playing};
pub(crate) use shortfall::{Shortfall, cause_of_death};
pub(crate) use sprite::{Sprite, WHOLE};
pub(crate) use stocks::{counts_life, hunger, reading, stocks_in_play};
pub(crate) use style::{Colors, FINGER, color, heading_font};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((pass::plugin, context::plugin, files::plugin, keys::plugin));
}
