//! What to tell a pilot who has no route: how near the ship gets, and what range would cross.

use serde::{Deserialize, Serialize};

use super::exact::Trip;
use super::flood::{Course, Flood, Stopped};
use super::jump::Jump;
use super::stock::{Aim, Budget, Search};
use super::tree::Slot;
use crate::crossing::geometry::squared_distance;
use crate::crossing::route::Flight;
use crate::crossing::ship::Physics;
use crate::crossing::{Route, Stock};

/// Ranges closer than this fraction are not told apart.
const PRECISION: f64 = 1e-12;

/// Help for when there is no route.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The star nearest to the destination that the ship can reach.
    pub nearest: usize,
    /// The least range for which [`stretched_to`](crate::crossing::Ship::stretched_to) gives a ship that crosses, if any does.
    pub least_range: Option<f64>,
    /// Otherwise time ran out: that range crosses, but a shorter one may too.
    pub is_least: bool,
}

impl Advice {
    /// The range on fumes that goes with the least range, for a ship that has a longer one.
    #[cfg(any(feature = "game", not(target_family = "wasm")))]
    pub(crate) fn least_fumes_range(self, ship: &crate::crossing::Ship) -> Option<f64> {
        let least = self.least_range.filter(|_| ship.fumes_range() > ship.range())?;
        Some(ship.stretched_to(least).fumes_range())
    }
}

/// There must be no route.
pub fn advise(trip: Trip) -> Result<Advice, Stopped> {
    let nearest = trip.tree[nearest(trip)?].star as usize;
    let ample = trip.tree.diameter().max(trip.ship.range()) + 1.0;
    // A real ship burns less on a shorter share of its range.
    let ample = if trip.ship.real().is_some() { ample * 100.0 } else { ample };
    let mut least_range = needed_at(&trip, ample)?;
    let is_least = least_range.as_mut().is_none_or(|enough| lower(&trip, enough).is_ok());
    Ok(Advice { nearest, least_range, is_least })
}

fn nearest(trip: Trip) -> Result<Slot, Stopped> {
    let goal = trip.tree[trip.ends[1]].position;
    let away = |&slot: &Slot| (squared_distance(trip.tree[slot].position, goal).to_bits(), slot);
    let physics = trip.physics().hopeful();
    let jumps = Jump::at_any_cost(&physics, Stock::Unlimited);
    let mut flood =
        Flood::new(Course { physics, target: None, ..trip.course(&jumps, Budget::default()) });
    flood.next_landing(trip.stop)?;
    let mut likely = Vec::from_iter(flood.reached());
    drop(flood);

    let mut search = Search::new(trip);
    loop {
        let guess = likely.iter().copied().min_by_key(away).expect("the start is in reach");
        search.trip.ends[1] = guess;
        if search.route(Aim::AnyRoute)?.is_some() {
            return Ok(guess);
        }
        if !search.rule_out(&mut likely) {
            likely.sort_by_cached_key(away);
            return Ok(search.first_in_reach(&likely)?.unwrap_or(trip.ends[0]));
        }
    }
}

/// Bisects. Each route found lowers the top to what that route really needs, and the top is the
/// answer once a range just below it fails.
fn lower(trip: &Trip, enough: &mut f64) -> Result<(), Stopped> {
    let (mut too_short, mut failures) = (trip.ship.range(), 0);
    loop {
        let just_below = *enough * (1.0 - PRECISION);
        if just_below <= too_short {
            return Ok(());
        }
        // Failing again and again suggests that the top is the answer.
        let middle = too_short.midpoint(*enough).min(too_short * 2.0);
        let range = if failures >= 2 && *enough < too_short * 1.1 { just_below } else { middle };
        match needed_at(trip, range)? {
            Some(needed) => (*enough, failures) = (needed, 0),
            None => (too_short, failures) = (range, failures + 1),
        }
    }
}

/// If some route can be flown with this range, the least range that flies that route.
fn needed_at(trip: &Trip, range: f64) -> Result<Option<f64>, Stopped> {
    let stretched = Trip { ship: trip.ship.stretched_to(range), ..*trip };
    let route = Search::new(stretched).route(Aim::AnyRoute)?;
    Ok(route.map(|route| range_needed(trip, &route, range)))
}

fn range_needed(trip: &Trip, route: &Route, enough: f64) -> f64 {
    let hops = route.hops();
    // The bits of a float that is not negative sort as it does.
    let [mut too_short, mut enough] = [trip.ship.range(), enough].map(f64::to_bits);
    while too_short + 1 < enough {
        let middle = too_short.midpoint(enough);
        let physics = Physics::of(&trip.ship.stretched_to(f64::from_bits(middle)));
        let flies = Flight::new(trip.stars, physics, &hops).is_possible();
        *(if flies { &mut enough } else { &mut too_short }) = middle;
    }
    f64::from_bits(enough)
}
