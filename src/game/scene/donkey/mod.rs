//! The donkey's looks: vector parts on joints, drawn into a picture that any screen can show.

mod art;
mod attire;
mod costume;
mod figure;
mod on_map;
mod portrait;
mod pose;
mod puppet;

use bevy::prelude::*;

pub(crate) use attire::Attire;
pub(crate) use figure::dressed_donkey;
pub(crate) use on_map::{FALLS_AT, Whereabouts};
pub(crate) use portrait::Portrait;
pub(crate) use pose::{Activity, Pose};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(bevy_prototype_lyon::plugin::ShapePlugin);
    app.add_plugins((
        puppet::plugin,
        attire::plugin,
        pose::plugin,
        portrait::plugin,
        on_map::plugin,
    ));
}
