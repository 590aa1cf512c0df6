//! Where the map's amounts are on the screen.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect};

use crate::map::{LinkIx, StarIx};
use crate::rules::Step;

/// What a chip gives the amounts of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// The hop along a link, with any hazard.
    Hop(LinkIx),
    /// A star's gift or hazard.
    Arrival(StarIx),
    /// A star's meal.
    Meal(StarIx),
    /// A star's research.
    Research(StarIx),
    /// A hypergiant's jump.
    Jump(StarIx),
}

impl Offer {
    /// The step that takes it, if it is a meal or research.
    pub(crate) fn action(self) -> Option<Step> {
        match self {
            Self::Meal(_) => Some(Step::Eat),
            Self::Research(_) => Some(Step::Research),
            _ => None,
        }
    }

    /// The star that it belongs to, unless it is a link's.
    pub fn star(self) -> Option<StarIx> {
        match self {
            Self::Hop(_) => None,
            Self::Arrival(star) | Self::Meal(star) | Self::Research(star) | Self::Jump(star) => {
                Some(star)
            }
        }
    }
}

/// A small label with amounts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chip {
    /// What they are of.
    pub offer: Offer,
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
    /// Where an offer's chip is, if it has one.
    pub fn of(&self, offer: Offer) -> Option<Rect> {
        self.placed.iter().find(|chip| chip.offer == offer).map(|chip| chip.rect)
    }

    /// The offer of the star's chip that is nearest to a point, and how far off that chip is.
    pub(crate) fn nearest(&self, point: Pos2) -> Option<(Offer, f32)> {
        let of_stars = self.placed.iter().filter(|chip| chip.offer.star().is_some());
        let distances = of_stars.map(|chip| (chip.offer, chip.rect.distance_to_pos(point)));
        distances.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}
