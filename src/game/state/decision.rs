//! The question that a journey waits on.

use bevy::prelude::*;

use crate::map::{LinkIx, StarIx};
use crate::rules::Plan;

/// What the journey is waiting for. [`Order::Accept`](crate::game::Order::Accept) or
/// [`Order::Decline`](crate::game::Order::Decline) settles it.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub enum Decision {
    /// Nothing.
    #[default]
    None,
    /// A link ahead was blocked. The course shows the way round it, if there is one.
    Detour {
        /// The link in the way.
        link: LinkIx,
        /// The plan that declining returns to.
        before: Plan,
    },
    /// A jump is on offer. Once it has a target, the course shows the route from there.
    Jump {
        /// The star that the player has aimed at.
        target: Option<StarIx>,
        /// The plan that declining returns to.
        before: Plan,
    },
}
