//! What the pointer or the keyboard's cursor is on.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::map::{LinkIx, StarIx};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Star(StarIx),
    Link(LinkIx),
}

impl Target {
    pub fn star(self) -> Option<StarIx> {
        if let Self::Star(star) = self { Some(star) } else { None }
    }
}

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Picked {
    /// What the pointer is on, or else the keyboard's cursor.
    pub hovered: Option<Target>,
    /// The star whose details are shown.
    pub inspected: Option<StarIx>,
    /// The keyboard's cursor, until the pointer moves.
    pub cursor: Option<Target>,
    /// The star whose menu is open, and where.
    pub menu: Option<(StarIx, Pos2)>,
}
