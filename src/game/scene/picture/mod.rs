//! The constellations' pictures: inked stroke by stroke, coloured, and then alive.

mod drawing;
mod on_map;
mod plate;
mod shelf;

use bevy::prelude::*;

pub(crate) use drawing::{ALIVE_AT, Drawing, STILL, fitted, moment, on_screen};
#[cfg(feature = "sound")]
pub(crate) use on_map::Inking;
pub(crate) use on_map::is_bare;
pub(crate) use plate::Plate;
pub(crate) use shelf::Pictures;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((shelf::plugin, on_map::plugin));
}
