//! The best route: a flood from whichever end suits, and its trace.
//!
//! A flood takes in every star that is cheaper to reach than the other end. From the rim of a
//! crowded region that is most of the region, before the first boost into the void is tried. From
//! the void it is little more than the way out, so where a route can be flown either way, the
//! flood starts from the end that is the dearer to leave.

use super::Chart;
use super::flood::{Cost, Flood, Stopped};
use super::jump::Jump;
use super::seen::Seen;
use super::trace::trace;
use super::tree::Slot;
use crate::crossing::{Class, Route, Ship, Stock};

/// Each end is judged by its nearest stars: this share of the chart, up to the most.
const SCOUTED_SHARE: usize = 32;
const MOST_SCOUTED: usize = 64;

/// A flood that has reached its other end.
pub struct Landed<'a> {
    flood: Flood<'a>,
    cost: Cost,
    is_backwards: bool,
}

impl Chart<'_> {
    pub(super) fn best(
        &self,
        ship: &Ship,
        ends: [Slot; 2],
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<Route>, Stopped> {
        let land = |ship: &Ship| self.land(ship, &Jump::all(ship), ends, stop);
        // Stock makes the search much wider, and often the best route is within it anyway.
        let mut landed = land(&Ship { stock: Stock::Unlimited, ..*ship })?;
        if landed.take_if(|it| !it.cost.spent.is_within(ship.stock)).is_some() {
            landed = land(ship)?;
        }
        landed.map(|landed| self.route_of(landed, stop)).transpose()
    }

    /// Floods until the least cost of a route by these jumps is known, if there is a route.
    pub(super) fn land(
        &self,
        ship: &Ship,
        jumps: &[Jump],
        [from, to]: [Slot; 2],
        stop: &dyn Fn() -> bool,
    ) -> Result<Option<Landed<'_>>, Stopped> {
        let flood = |ends| self.flood(ship, jumps, ends);
        let mut is_backwards = false;
        if self.tree.classes().all(|class| is_alike_both_ways(ship, class)) {
            let arrivals = (self.tree.len() / SCOUTED_SHARE).clamp(2, MOST_SCOUTED);
            let scout = |ends| flood(ends).scout(arrivals);
            let Some((out, back)) = scout([from, to]).zip(scout([to, from])) else {
                return Ok(None);
            };
            is_backwards = back > out;
        }
        let mut flood = flood(if is_backwards { [to, from] } else { [from, to] });
        Ok(flood.next_landing(stop)?.map(|cost| Landed { flood, cost, is_backwards }))
    }

    pub(super) fn route_of(
        &self,
        landed: Landed,
        stop: &dyn Fn() -> bool,
    ) -> Result<Route, Stopped> {
        let route = trace(self.stars, &landed.flood, landed.cost, stop)?;
        Ok(if landed.is_backwards { route.reversed(self.stars, &landed.flood.ship) } else { route })
    }

    /// A flood that looks for the best route alone.
    pub(super) fn flood(&self, ship: &Ship, jumps: &[Jump], ends: [Slot; 2]) -> Flood<'_> {
        let seen = match ship.stock {
            Stock::Unlimited => Seen::Fuel(vec![0; self.tree.len()]),
            _ => Seen::Boosts(vec![Vec::new(); self.tree.len()]),
        };
        Flood::new(&self.tree, ship, jumps, ends, seen)
    }
}

/// Only a star that gives no fuel, or one that supercharges, tells a jump from its reverse.
fn is_alike_both_ways(ship: &Ship, class: Class) -> bool {
    let supercharges =
        class.neutron & ship.neutron.is_some() | class.white_dwarf & ship.white_dwarf;
    ship.scoops(class) & !supercharges
}
