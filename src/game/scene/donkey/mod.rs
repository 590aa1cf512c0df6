//! The donkey's looks: vector parts on joints, drawn into a picture that any screen can show.

mod art;
mod on_map;
mod portrait;
mod pose;

use bevy::prelude::*;

pub(super) use on_map::{FALLS_AT, Whereabouts, eased};
pub(in crate::game) use portrait::Portrait;
pub(in crate::game) use pose::{Activity, Pose};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(bevy_prototype_lyon::plugin::ShapePlugin);
    app.add_plugins((art::plugin, pose::plugin, portrait::plugin, on_map::plugin));
}
