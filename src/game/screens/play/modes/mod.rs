//! What the voyage, the daily sky and the comet add to the play screen.

mod comet;
mod daily;
mod finality;
mod ghost;
mod voyage;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        finality::plugin,
        daily::plugin,
        ghost::plugin,
        comet::plugin,
        voyage::plugin,
    ));
}
