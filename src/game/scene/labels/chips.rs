//! Where the map's amounts are on the screen.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect};

use crate::map::{LinkIx, StarIx};
use crate::rules::Step;

/// What a chip gives the amounts of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The hop along a link, with any hazard and traits.
    Hop(LinkIx),
    /// What a star needs, gives and takes on his arrival.
    Arrival(StarIx),
    /// One of a star's [offers](crate::map::StarMap::offers), by the step that takes it.
    Offer(StarIx, Step),
    /// A hypergiant's jump.
    Jump(StarIx),
}

impl Topic {
    /// The star that it belongs to, unless it is a link's.
    pub fn star(self) -> Option<StarIx> {
        match self {
            Self::Hop(_) => None,
            Self::Arrival(star) | Self::Offer(star, _) | Self::Jump(star) => Some(star),
        }
    }
}

/// A small label with amounts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chip {
    /// What they are of.
    pub topic: Topic,
    /// In points on the screen.
    pub rect: Rect,
}

/// The chips that [`LabelsPlugin`](crate::game::LabelsPlugin) has placed. A crowded view has fewer.
#[derive(Resource, Clone, Debug, Default)]
pub struct Chips {
    /// No two of them overlap.
    pub placed: Vec<Chip>,
    /// The star where the donkey last stood still, and the room beside it that is kept for him.
    pub donkey: Option<(StarIx, Rect)>,
}

impl Chips {
    /// Where a topic's chip is, if it has one.
    pub fn of(&self, topic: Topic) -> Option<Rect> {
        self.placed.iter().find(|chip| chip.topic == topic).map(|chip| chip.rect)
    }

    /// The topic of the star's chip that is nearest to a point, and how far off that chip is.
    pub(crate) fn nearest(&self, point: Pos2) -> Option<(Topic, f32)> {
        let of_stars = self.placed.iter().filter(|chip| chip.topic.star().is_some());
        let distances = of_stars.map(|chip| (chip.topic, chip.rect.distance_to_pos(point)));
        distances.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}
