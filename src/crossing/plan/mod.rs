//! The planners: exact, its trade-offs and its advice, and the probes.

mod advice;
mod exact;
mod flood;
mod front;
mod jump;
mod probes;
mod savings;
mod seen;
mod stock;
mod trace;
mod tree;
mod unsettled;

use std::time::Duration;

pub use advice::Advice;
use exact::Trip;
use flood::{Flood, Stop, Stopped};
use jump::Jump;
pub use probes::{Probe, Swarm, Wave};
pub use savings::{Remedy, Saving};
use serde::{Deserialize, Serialize};
use stock::{Aim, Budget, Search};
use trace::trace;
use tree::Tree;

use super::{Route, Ship, Star, Stock};
use crate::clock::Instant;
use crate::route::{Monitor, Status};

/// How to plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// The best route, proven.
    Exact,
    /// The best that the probes find.
    Probes {
        /// How many times they set out.
        tries: u32,
        /// The same seed gives the same route.
        seed: u64,
    },
}

impl Method {
    /// How many times the probes set out unless told otherwise.
    pub const USUAL_TRIES: u32 = 23;
}

/// The answer to a crossing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crossing {
    /// How much it proves.
    pub status: Status,
    /// The route, if one was found.
    pub route: Option<Route>,
    /// Present when there is proven to be no route, unless time ran out.
    pub advice: Option<Advice>,
    /// The return, planned whenever the route supercharges.
    pub way_back: Option<Box<Crossing>>,
    /// The time that planning took, with the advice but without the way back.
    pub took: Duration,
}

/// Routes that no other beats on every grade, fumes and jumps at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternatives {
    /// The best first. Even in a list that is not complete, nothing beats any of them.
    pub routes: Vec<Route>,
    /// There are no others.
    pub complete: bool,
}

/// Stars arranged for planning, for any ship and between any two of them.
///
/// Ends are indices into the stars, and the planners panic if one is not.
pub struct Chart<'a> {
    stars: &'a [Star],
    tree: Tree,
    /// How long each search may take: for the route, its advice, its way back or a saving.
    pub time_limit: Duration,
}

impl<'a> Chart<'a> {
    /// Arranges the stars, whose positions must be finite. There is no time limit.
    pub fn new(stars: &'a [Star]) -> Self {
        Self { stars, tree: Tree::new(stars), time_limit: Duration::MAX }
    }

    /// Plans from the first end to the second, and back if the route supercharges.
    ///
    /// A search that is stopped gives the best route so far, if it has one, as `BestFound`.
    pub fn cross(
        &self,
        ship: &Ship,
        ends: [usize; 2],
        method: Method,
        monitor: &Monitor,
    ) -> Crossing {
        let mut crossing = self.search(ship, ends, method, monitor);
        self.complete(&mut crossing, ship, ends, monitor);
        crossing
    }

    /// The exact return from a route's end with what is left there, if the route supercharges.
    ///
    /// The route gains a mark on any star whose fuel the return relies on.
    pub fn way_back(&self, ship: &Ship, route: &mut Route, monitor: &Monitor) -> Option<Crossing> {
        if !route.supercharges() {
            return None;
        }
        let (arrived, ends) =
            (route.ship_on_arrival(ship), [route.stops.last()?.star, route.stops.first()?.star]);
        let mut crossing = self.search(&arrived, ends, Method::Exact, monitor);
        self.advise(&mut crossing, &arrived, ends, monitor);
        if let Some(back) = &mut crossing.route {
            route.mark_round_trip(back, self.stars, ship);
        }
        Some(crossing)
    }

    /// The proven best route alone, with no advice and no way back. `None` also when stopped.
    pub fn best_route(&self, ship: &Ship, ends: [usize; 2], monitor: &Monitor) -> Option<Route> {
        Search::new(self.trip(ship, ends, &self.stop(monitor))).route(Aim::Best).ok()?
    }

    /// Every trade-off, or those found before the time is up or the monitor says to stop.
    pub fn alternatives(
        &self,
        ship: &Ship,
        ends: [usize; 2],
        time_limit: Duration,
        monitor: &Monitor,
    ) -> Alternatives {
        let (stop, mut routes) = (stop_after(time_limit, monitor), Vec::new());
        let mut list = || {
            // The best route leads the list, with the time that any route gets.
            let best = Search::new(self.trip(ship, ends, &self.stop(monitor))).route(Aim::Best)?;
            let Some(best) = best else { return Ok(()) };
            routes.push(best);
            let trip = self.trip(ship, ends, &stop);
            let jumps = Jump::all(&trip.physics(), ship.stock);
            let mut flood = Flood::of_trade_offs(trip.course(&jumps, Budget::of(ship.stock)));
            flood.next_landing(&stop)?;
            while let Some(landing) = flood.next_landing(&stop)? {
                let hops = trace(&flood, &trip.physics(), landing, &stop)?;
                let route = hops.map(|hops| Route::flown(self.stars, ship, &hops));
                let is_limited = trip.ship.stock != Stock::Unlimited;
                routes
                    .extend(route.filter(|it| is_limited || !it.wastes_a_grade(self.stars, ship)));
            }
            Ok::<_, Stopped>(())
        };
        let complete = list().is_ok();
        Alternatives { routes, complete }
    }

    /// The route alone.
    pub(super) fn search(
        &self,
        ship: &Ship,
        ends: [usize; 2],
        method: Method,
        monitor: &Monitor,
    ) -> Crossing {
        let (started, stop) = (Instant::now(), self.stop(monitor));
        let (route, is_proven) = match method {
            Method::Exact => {
                let mut search = Search::new(self.trip(ship, ends, &stop));
                search.route(Aim::Best).map_or((search.so_far, false), |route| (route, true))
            }
            Method::Probes { tries, seed } => {
                (self.probe(ship, ends, (tries, seed), monitor).route, false)
            }
        };
        let status = match (route.is_some(), is_proven) {
            (true, true) => Status::Optimal,
            (true, false) => Status::BestFound,
            (false, true) => Status::NoRoute,
            (false, false) => Status::Unknown,
        };
        Crossing { status, route, advice: None, way_back: None, took: started.elapsed() }
    }

    /// Adds the advice or the way back to what [`Self::search`] found.
    pub(super) fn complete(
        &self,
        crossing: &mut Crossing,
        ship: &Ship,
        ends: [usize; 2],
        monitor: &Monitor,
    ) {
        self.advise(crossing, ship, ends, monitor);
        let way_back = crossing.route.as_mut().and_then(|it| self.way_back(ship, it, monitor));
        crossing.way_back = way_back.map(Box::new);
    }

    fn advise(&self, crossing: &mut Crossing, ship: &Ship, ends: [usize; 2], monitor: &Monitor) {
        if crossing.status == Status::NoRoute {
            let started = Instant::now();
            crossing.advice = advice::advise(self.trip(ship, ends, &self.stop(monitor))).ok();
            crossing.took += started.elapsed();
        }
    }

    fn trip(&'a self, ship: &Ship, ends: [usize; 2], stop: Stop<'a>) -> Trip<'a> {
        let ends = ends.map(|star| self.tree.slot_of(star));
        Trip { stars: self.stars, tree: &self.tree, ship: *ship, ends, stop, has_hope: true }
    }

    /// Starts the clock for one search.
    fn stop<'m>(&self, monitor: &'m Monitor) -> impl Fn() -> bool + Sync + use<'m> {
        stop_after(self.time_limit, monitor)
    }
}

fn stop_after(time_limit: Duration, monitor: &Monitor) -> impl Fn() -> bool + Sync {
    let started = Instant::now();
    move || monitor.should_stop() || started.elapsed() >= time_limit
}
