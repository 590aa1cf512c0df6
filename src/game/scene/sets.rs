//! The order in which the picture is made, and when.

use bevy::prelude::*;

use crate::game::state::{GameSet, Screen, Sky};

pub(super) fn plugin(app: &mut App) {
    use SceneSet::*;
    app.configure_sets(Update, (View, Cull, Draw).chain().in_set(GameSet::Presentation));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SceneSet {
    /// The view moves.
    View,
    /// What is in it is looked up.
    Cull,
    /// Layers are drawn again if they need to be.
    Draw,
}

/// Whether the screen shows the open star map.
pub(crate) fn shows_map(screen: Res<State<Screen>>, sky: Option<Res<Sky>>) -> bool {
    sky.is_some() && matches!(screen.get(), Screen::Play | Screen::Editor)
}
