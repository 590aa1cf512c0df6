//! How the beam ranks plans so far. A poor rank loses a good plan, but never spoils a bound.

use super::Search;
use super::moves::Label;
use crate::map::Goal;

/// What the beam is after.
#[derive(Clone, Copy)]
pub enum Guide {
    /// Any plan that reaches the destination.
    Homeward,
    /// The best plan: by the priced bound, and by comfort with this weight for each supply.
    Priced([f64; 3]),
}

impl Guide {
    pub fn usual() -> Self {
        Self::Priced([1.0, 1.0, 1.0])
    }

    /// A rank, and the part of it that does not come from the priced bound.
    ///
    /// Prices know the totals of a whole journey but not its lean stretches, so a donkey is also
    /// given credit for having some of each supply, the more so the less he has.
    #[inline]
    pub fn rank(self, search: &Search, label: &Label, place: u32, priced: f64) -> (f64, f64) {
        let Search { arena, limits, scale, .. } = search;
        let donkey = label.donkey;
        let stock = [donkey.energy, donkey.health, donkey.grass];
        let comfort = |weights: [f64; 3]| -> f64 {
            let lack = |supply: usize| {
                let stops = scale.amounts[supply] * 3.0;
                weights[supply] * stops / (stops + stock[supply].0 as f64)
            };
            -(lack(0) + lack(1) + lack(2))
        };
        let to_go = limits.to_go.get(place as usize).map(|&to_go| to_go as f64);
        let rank = match (self, to_go) {
            (Self::Homeward, _) if arena.goal == Goal::Arrive => {
                label.value as f64 - to_go.unwrap_or(0.0) + comfort([1e-3; 3])
            }
            (Self::Homeward, _) => scale.distance * comfort([4.0; 3]) - to_go.unwrap_or(0.0),
            (Self::Priced(weights), Some(to_go)) if arena.goal == Goal::Arrive => {
                priced.min(label.value as f64 - to_go) + scale.worth * comfort(weights)
            }
            (Self::Priced(weights), Some(to_go)) => {
                let stranded = (to_go - limits.reach(arena, label) as f64).max(0.0);
                priced + scale.worth * (comfort(weights) - stranded / scale.distance)
            }
            (Self::Priced(weights), None) => priced + scale.worth * comfort(weights),
        };
        (rank, rank - priced)
    }
}
