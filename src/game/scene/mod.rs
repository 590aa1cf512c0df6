//! The picture: the sky, the map, the route and the donkey.

mod backdrop;
mod batch;
mod canvas;
mod donkey;
mod dust;
mod effects;
mod haze;
mod index;
mod labels;
mod marks;
mod route;
mod stars;
mod view;

use bevy::prelude::*;

pub(super) use batch::{Batch, Dash};
pub(super) use canvas::{Canvas, Layer};
pub(super) use donkey::{Activity, Portrait, Pose};
pub(super) use index::{Area, PointIndex, SkyIndex};
pub(super) use route::{leg_path, point_along};
pub(super) use stars::{InView, constellation_color, star_color};
pub use view::MapView;
pub(super) use view::{MapPointer, Steering};

use super::{GameSet, Screen, Sky};

pub(super) fn plugin(app: &mut App) {
    use SceneSet::*;
    app.configure_sets(Update, (View, Cull, Draw).chain().in_set(GameSet::Presentation));
    app.add_plugins((view::plugin, canvas::plugin, backdrop::plugin, stars::plugin));
    app.add_plugins((
        dust::plugin,
        route::plugin,
        haze::plugin,
        labels::plugin,
        marks::plugin,
        donkey::plugin,
        effects::plugin,
    ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum SceneSet {
    /// The view moves.
    View,
    /// What is in it is looked up.
    Cull,
    /// Layers are drawn again if they need to be.
    Draw,
}

/// Whether the screen shows the open star map.
pub(super) fn shows_map(screen: Res<State<Screen>>, sky: Option<Res<Sky>>) -> bool {
    sky.is_some() && matches!(screen.get(), Screen::Play | Screen::Editor)
}
