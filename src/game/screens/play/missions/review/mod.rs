//! The review of a run that has ended: its part of the report, and its marks on the map.

mod card;
mod graph;
mod moments;
mod trail;

use bevy::prelude::*;

pub(crate) use card::ReviewCard;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((moments::plugin, trail::plugin));
}
