//! What the pointer or the keyboard's cursor is on.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::game::state::Sky;
use crate::map::{LinkIx, StarIx};

/// Something on the map that can be pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A star of the open map.
    Star(StarIx),
    /// A link of the open map.
    Link(LinkIx),
}

impl Target {
    /// The star, if it is one.
    pub fn star(self) -> Option<StarIx> {
        if let Self::Star(star) = self { Some(star) } else { None }
    }

    /// Its entity.
    pub fn entity(self, sky: &Sky) -> Entity {
        match self {
            Self::Star(star) => sky.star(star),
            Self::Link(link) => sky.link(link),
        }
    }
}

/// The hover and the selection.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Picked {
    /// What the pointer is on, or else the keyboard's cursor.
    pub hovered: Option<Target>,
    /// The selected star, whose card is shown. A plugin may set it.
    pub inspected: Option<StarIx>,
    /// The keyboard's cursor, until the pointer moves.
    pub(crate) cursor: Option<Target>,
    /// The star whose menu is open, and where.
    pub(crate) menu: Option<(StarIx, Pos2)>,
}
