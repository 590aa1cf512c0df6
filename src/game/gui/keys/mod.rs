//! The keyboard: the one table of keys, what the player has made of it, and its events.

mod bindings;
mod chord;
mod events;
mod table;

use bevy::prelude::*;

pub(crate) use bindings::Bindings;
pub(crate) use chord::Chord;
pub(crate) use table::{Action, KEY_ROWS};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(events::plugin);
}
