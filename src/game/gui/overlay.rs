//! The dialog that is open over the screen.

use bevy::prelude::*;

/// The dialog that is open over the screen. There is at most one.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Overlay {
    #[default]
    None,
    Help,
    Search,
    Problems,
    Maps,
    Journeys,
    Settings,
    Keys,
    Mods,
    Briefing,
    Daily,
    Endless,
    Comet,
    Gear,
    EditorWarning,
}

/// Exists while a picture is wanted, which no dialog should cover.
#[derive(Resource)]
pub(crate) struct Posing;
