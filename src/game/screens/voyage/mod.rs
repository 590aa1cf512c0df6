//! The voyage between its skies: choosing a donkey, the markets, and the end.

mod chart;
mod donkey_card;
mod ending;
mod harbour;
mod market;
mod next_sky;
mod page;
mod stall;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, harbour::plugin, market::plugin, ending::plugin));
}
