//! The picture and the sound: the sky, the map, the route and the donkey.

mod area;
mod backdrop;
mod batch;
mod canvas;
mod donkey;
mod draft;
mod dust;
mod effects;
mod haze;
mod haze_picture;
mod highlights;
mod index;
mod insight;
mod labels;
mod marks;
mod picking;
mod picture;
mod route;
mod sets;
#[cfg(feature = "sound")]
pub(crate) mod sound;
mod star_art;
mod stars;
mod stature;
mod view;

use bevy::prelude::*;

pub(crate) use area::Area;
pub(crate) use batch::{Batch, Dash};
pub(crate) use canvas::{Canvas, Layer};
pub(crate) use donkey::{Activity, Attire, FALLS_AT, Portrait, Pose, dressed_donkey};
pub(crate) use draft::{Draft, Reach};
pub use dust::DustPlugin;
pub use effects::EffectsPlugin;
pub(crate) use index::{PointIndex, SkyIndex};
pub(crate) use insight::{Distances, Replay};
pub(crate) use labels::Bargains;
pub use labels::{Chip, Chips, LabelsPlugin, Topic};
pub(crate) use picking::{Picking, move_cursor, target_at};
pub(crate) use picture::{
    ALIVE_AT, Drawing, Pictures, Plate, STILL, fitted, is_bare, moment, on_screen,
};
pub use route::RoutePlugin;
pub(crate) use route::{leg_path, point_along};
pub(crate) use sets::{SceneSet, shows_map};
pub(crate) use stars::{InView, constellation_color, star_color};
pub use view::MapView;
pub(crate) use view::{MapPointer, Steering};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        sets::plugin,
        index::plugin,
        highlights::plugin,
        view::plugin,
        canvas::plugin,
        backdrop::plugin,
        stars::plugin,
        haze::plugin,
        marks::plugin,
        donkey::plugin,
    ))
    .add_plugins((
        picking::plugin,
        insight::plugin,
        picture::plugin,
        draft::plugin,
        labels::plugin,
        star_art::plugin,
    ));
}
