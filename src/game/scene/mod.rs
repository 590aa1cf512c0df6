//! The picture and the sound: the sky, the map, the route and the donkey.

mod area;
mod backdrop;
mod batch;
mod canvas;
mod donkey;
mod dust;
mod effects;
mod haze;
mod haze_picture;
mod index;
mod insight;
mod labels;
mod marks;
mod picking;
mod route;
mod sets;
#[cfg(feature = "sound")]
mod sound;
mod stars;
mod view;

use bevy::prelude::*;

pub(crate) use area::Area;
pub(crate) use batch::{Batch, Dash};
pub(crate) use canvas::{Canvas, Layer};
pub(crate) use donkey::{Activity, Portrait, Pose};
pub(crate) use index::{PointIndex, SkyIndex};
pub(crate) use insight::{Distances, Replay};
pub(crate) use picking::target_at;
pub(crate) use route::{leg_path, point_along};
pub(crate) use sets::{SceneSet, shows_map};
pub(crate) use stars::{InView, constellation_color, star_color};
pub(crate) use view::MapPointer;
pub use view::MapView;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        sets::plugin,
        index::plugin,
        view::plugin,
        canvas::plugin,
        backdrop::plugin,
        stars::plugin,
        dust::plugin,
        route::plugin,
        haze::plugin,
        labels::plugin,
        marks::plugin,
        donkey::plugin,
    ))
    .add_plugins((effects::plugin, picking::plugin, insight::plugin));
    #[cfg(feature = "sound")]
    app.add_plugins(sound::plugin);
}
