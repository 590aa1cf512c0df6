//! The order in which panels are drawn, and when.

use bevy::prelude::*;

use crate::game::state::{Playing, Screen, Sky};

/// The parts of bevy_egui's `EguiPrimaryContextPass`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSet {
    /// Bars across the whole window.
    Bars,
    /// Panels at the sides. The map gets the room that they leave.
    Panels,
    /// The map takes the pointer and the keys.
    Pointer,
    /// Words on the map.
    Labels,
    /// Whatever stands in front of those.
    Figures,
    /// Windows and dialogs.
    Dialogs,
}

/// What floats over the map in play, between the panels and the pointer. The caption has room for
/// one line, which the first of the last three sets with something to say gets.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HudSet {
    /// The gauges, the score and the buttons.
    Rows,
    /// Hints, and the drawers.
    Advice,
    Lessons,
    /// Where the line leads.
    Status,
}

/// Whether a map is being played.
pub(crate) fn playing(screen: Res<State<Screen>>, sky: Option<Res<Sky>>) -> bool {
    sky.is_some() && *screen.get() == Screen::Play
}

/// Whether it is being played in a mode where the player draws the line and flies it.
pub(crate) fn pencilling(
    screen: Res<State<Screen>>,
    sky: Option<Res<Sky>>,
    mode: Res<Playing>,
) -> bool {
    playing(screen, sky) && mode.has_pencil()
}
