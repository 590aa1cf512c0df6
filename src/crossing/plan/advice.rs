//! What to tell a pilot who has no route: how near the ship gets, and what range would cross.

use super::Chart;
use super::flood::Stopped;
use super::jump::{Jump, Spent};
use super::tree::Slot;
use crate::crossing::geometry::squared_distance;
use crate::crossing::{Kind, Route, Ship, Stock};

/// Ranges closer than this fraction are not told apart.
const PRECISION: f64 = 1e-12;

/// Help for when there is no route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// The star nearest to the destination that the ship can reach.
    pub nearest: usize,
    /// The least range that would cross, with the range on fumes in proportion, if any would.
    pub least_range: Option<f64>,
}

impl Advice {
    /// The range on fumes that goes with the least range, for a ship that has a longer one.
    pub(crate) fn least_fumes_range(self, ship: &Ship) -> Option<f64> {
        let least = self.least_range.filter(|_| ship.fumes_range > ship.range)?;
        Some(least * (ship.fumes_range / ship.range))
    }
}

impl Chart<'_> {
    /// There must be no route.
    pub(super) fn advise(
        &self,
        ship: &Ship,
        ends: [Slot; 2],
        stop: &dyn Fn() -> bool,
    ) -> Result<Advice, Stopped> {
        let mut dry = self.flood(ship, &jumps_at_any_cost(ship), ends);
        dry.next_landing(stop)?;
        let goal = self.tree[ends[1]].position;
        let away = |slot: Slot| (squared_distance(self.tree[slot].position, goal).to_bits(), slot);
        let nearest = dry.reached().min_by_key(|&slot| away(slot)).unwrap_or(ends[0]);
        drop(dry);
        let least_range = self.least_range(ship, ends, stop)?;
        Ok(Advice { nearest: self.tree[nearest].star as usize, least_range })
    }

    /// Bisects. Each route found lowers the top to what that route really needs, and the top is
    /// the answer once a range just below it fails.
    fn least_range(
        &self,
        ship: &Ship,
        ends: [Slot; 2],
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<f64>, Stopped> {
        let needed_at = |range: f64| {
            let stretched = with_range(ship, range);
            let landed = self.land(&stretched, &jumps_at_any_cost(&stretched), ends, stop)?;
            landed.map(|it| Ok(range_needed(&self.route_of(it, stop)?, ship))).transpose()
        };
        let mut too_short = ship.range;
        let Some(mut enough) = needed_at(self.tree.diameter().max(ship.range) + 1.0)? else {
            return Ok(None);
        };
        let mut failures = 0;
        loop {
            let just_below = enough * (1.0 - PRECISION);
            if just_below <= too_short {
                return Ok(Some(enough));
            }
            // Failing again and again suggests that the top is the answer.
            let middle = too_short.midpoint(enough).min(too_short * 2.0);
            let range = if failures >= 2 && enough < too_short * 1.1 { just_below } else { middle };
            match needed_at(range)? {
                Some(needed) => (enough, failures) = (needed.min(range), 0),
                None => (too_short, failures) = (range, failures + 1),
            }
        }
    }
}

/// The jumps for a route of any cost. What need not be saved is free, so fewer floods are run.
fn jumps_at_any_cost(ship: &Ship) -> Vec<Jump> {
    let mut jumps = Jump::all(ship);
    for jump in &mut jumps {
        jump.cost.on_fumes = 0;
        jump.squared_floor = -1.0;
        if ship.stock == Stock::Unlimited && jump.kind == Kind::Grade3 {
            jump.cost = Spent::default();
        }
    }
    if ship.stock == Stock::Unlimited {
        jumps.retain(|jump| matches!(jump.kind, Kind::Grade3 | Kind::Neutron));
    }
    // Of two kinds that make the same jump, the route then names the one that needs less range.
    jumps.sort_by(|a, b| b.reach.total_cmp(&a.reach));
    jumps
}

fn with_range(ship: &Ship, range: f64) -> Ship {
    Ship { range, fumes_range: range * (ship.fumes_range / ship.range), ..*ship }
}

/// The least range at which the ship can fly this route.
fn range_needed(route: &Route, ship: &Ship) -> f64 {
    let needs = route.stops[1..].iter().map(|stop| {
        let reach = |range| with_range(ship, range).reach(stop.kind, stop.on_fumes);
        let mut range = stop.light_years / reach(1.0);
        while reach(range) < stop.light_years {
            range = range.next_up();
        }
        range
    });
    needs.fold(0.0, f64::max)
}
