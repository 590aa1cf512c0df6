//! How the beam ranks plans so far. A poor rank loses a good plan, but never spoils a bound.

use fastrand::Rng;

use super::moves::Label;
use super::search::Search;
use super::supplies::{ENERGY, GRASS, HEALTH};
use crate::map::Goal;

/// The loss for each waypoint that is left, in typical stops' worth.
const PUTTING_OFF: f64 = 2.0;

/// What the beam is after.
#[derive(Clone, Copy)]
pub enum Guide {
    /// Any plan that passes the waypoints and reaches the destination.
    Homeward,
    /// The best plan, by the priced bound and by caution.
    Priced(Caution),
}

/// Prices know the totals of a whole journey but not its lean stretches. So a donkey loses some
/// rank for running low, counted in typical stops' worth.
#[derive(Clone, Copy)]
pub struct Caution {
    /// The loss for having no energy, no health and no grass.
    empty: [f64; 3],
    /// Half of that loss is felt with enough for this many stops.
    horizon: f64,
    /// The loss for being too healthy to eat, for each point of health to a point of energy.
    refused: f64,
}

impl Caution {
    pub const USUAL: Self = Self { empty: [0.8, 0.7, 1.0], horizon: 3.0, refused: 4.0 };
    /// For a route that is laid down, which cannot turn aside for supplies.
    pub const FARSIGHTED: Self = Self { empty: [0.8, 0.7, 5.0], horizon: 20.0, ..Self::USUAL };

    /// Shaken up, for a different view of the same choices.
    pub fn varied(self, rng: &mut Rng) -> Self {
        let mut shake = |weight: f64| (weight * (3.0 * (rng.f64() - 0.5)).exp()).clamp(0.1, 50.0);
        let empty = self.empty.map(&mut shake);
        Self { empty, horizon: shake(self.horizon), refused: shake(self.refused) }
    }

    #[inline]
    fn loss(&self, search: &Search, label: &Label) -> f64 {
        let (Search { arena, scale, .. }, donkey) = (search, label.donkey);
        let lack = |supply: usize, held: i64| {
            let enough = self.horizon * scale.amounts[supply];
            self.empty[supply] * enough / (enough + held as f64)
        };
        let excess = (donkey.health - arena.map.rules.eat_below_health.into()).0.max(0);
        let refused = excess as f64 / (donkey.energy.0 as f64 + 20e6);
        lack(ENERGY, donkey.energy.0)
            + lack(HEALTH, donkey.health.0)
            + lack(GRASS, donkey.grass.0)
            + if arena.has_meals { self.refused * refused } else { 0.0 }
    }
}

impl Guide {
    pub const USUAL: Self = Self::Priced(Caution::USUAL);

    /// The rank of a label at a place, given its priced bound and the waypoints left. Higher is better.
    #[inline]
    pub fn rank(
        &self,
        search: &Search,
        label: &Label,
        place: u32,
        waypoints: u32,
        priced: f64,
    ) -> f64 {
        let Search { arena, limits, scale, .. } = search;
        let to_go = limits.to_go(place, waypoints) as f64;
        let nearest = label.value as f64 - to_go;
        match (self, arena.goal) {
            // Caution only breaks ties here, so that the shortest route is tried first.
            (Self::Homeward, Goal::Arrive) => nearest - 1e-3 * Caution::USUAL.loss(search, label),
            (Self::Homeward, _) => {
                -to_go - 4.0 * scale.distance * Caution::USUAL.loss(search, label)
            }
            (Self::Priced(caution), Goal::Arrive) => {
                priced.min(nearest) - scale.worth * caution.loss(search, label)
            }
            (Self::Priced(caution), _) => {
                let reach = if to_go > 0.0 { limits.reach(arena, label) as f64 } else { 0.0 };
                let stranded = (to_go - reach).max(0.0) / scale.distance;
                let put_off = PUTTING_OFF * f64::from(waypoints);
                priced - scale.worth * (caution.loss(search, label) + stranded + put_off)
            }
        }
    }
}
