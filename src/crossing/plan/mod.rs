//! The planners: exact, its trade-offs and its advice, and the probes.

mod advice;
mod exact;
mod flood;
mod jump;
mod probes;
mod seen;
mod trace;
mod tree;
mod unsettled;

use std::time::{Duration, Instant};

pub use advice::Advice;
use flood::{Flood, Stopped};
use jump::Jump;
pub use probes::{Probe, Swarm, Wave};
use seen::Seen;
use trace::trace;
use tree::Tree;

use super::{Route, Ship, Star};
use crate::route::{Monitor, Status};

/// How to plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Debug, PartialEq)]
pub struct Crossing {
    /// How much it proves.
    pub status: Status,
    /// The route, if one was found.
    pub route: Option<Route>,
    /// Present when there is proven to be no route.
    pub advice: Option<Advice>,
    /// The return, planned whenever the route supercharges.
    pub way_back: Option<Box<Crossing>>,
    /// The time that planning took, without the way back.
    pub took: Duration,
}

/// Routes that no other beats on every grade, fumes and jumps at once.
#[derive(Clone, Debug, PartialEq)]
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
}

impl<'a> Chart<'a> {
    /// Arranges the stars, whose positions must be finite.
    pub fn new(stars: &'a [Star]) -> Self {
        Self { stars, tree: Tree::new(stars) }
    }

    /// Plans from the first end to the second, and back if the route supercharges.
    pub fn cross(
        &self,
        ship: &Ship,
        ends: [usize; 2],
        method: Method,
        monitor: &Monitor,
    ) -> Crossing {
        let mut crossing = self.one_way(ship, ends, method, monitor);
        let way_back = crossing.route.as_mut().and_then(|it| self.way_back(ship, it, monitor));
        crossing.way_back = way_back.map(Box::new);
        crossing
    }

    /// The exact return from a route's end with what is left there, if the route supercharges.
    ///
    /// The route gains a mark on any unknown star whose fuel the return relies on.
    pub fn way_back(&self, ship: &Ship, route: &mut Route, monitor: &Monitor) -> Option<Crossing> {
        if !route.supercharges() {
            return None;
        }
        let ends = [route.stops.last()?.star, route.stops.first()?.star];
        let mut crossing = self.one_way(&route.ship_on_arrival(ship), ends, Method::Exact, monitor);
        if let Some(back) = &mut crossing.route {
            route.mark_round_trip(back, self.stars, ship);
        }
        Some(crossing)
    }

    /// The best route alone, with no advice and no way back. `None` also when told to stop.
    pub fn best_route(&self, ship: &Ship, ends: [usize; 2], monitor: &Monitor) -> Option<Route> {
        let ends = ends.map(|star| self.tree.slot_of(star));
        self.best(ship, ends, &|| monitor.should_stop()).ok()?
    }

    /// Every trade-off, or those found before the time is up or the monitor says to stop.
    pub fn alternatives(
        &self,
        ship: &Ship,
        ends: [usize; 2],
        time_limit: Duration,
        monitor: &Monitor,
    ) -> Alternatives {
        let started = Instant::now();
        let stop = || monitor.should_stop() || started.elapsed() >= time_limit;
        // The best route leads the list, however short the time.
        let Some(best) = self.best_route(ship, ends, monitor) else {
            return Alternatives { routes: Vec::new(), complete: !monitor.should_stop() };
        };
        let ends = ends.map(|star| self.tree.slot_of(star));
        let seen = Seen::Everything(vec![Vec::new(); self.tree.len()]);
        let mut flood = Flood::new(&self.tree, ship, &Jump::all(ship), ends, seen);
        let mut routes = vec![best];
        let mut list_the_rest = || {
            flood.next_landing(&stop)?;
            while let Some(landing) = flood.next_landing(&stop)? {
                routes.push(trace(self.stars, &flood, landing, &stop)?);
            }
            Ok::<_, Stopped>(())
        };
        let complete = list_the_rest().is_ok();
        Alternatives { routes, complete }
    }

    fn one_way(
        &self,
        ship: &Ship,
        ends: [usize; 2],
        method: Method,
        monitor: &Monitor,
    ) -> Crossing {
        let started = Instant::now();
        let (stop, slots) = (|| monitor.should_stop(), || ends.map(|end| self.tree.slot_of(end)));
        let (status, route, advice) = match method {
            Method::Exact => match self.best(ship, slots(), &stop) {
                Ok(None) => (Status::NoRoute, None, self.advise(ship, slots(), &stop).ok()),
                Ok(route) => (Status::Optimal, route, None),
                Err(Stopped) => (Status::Unknown, None, None),
            },
            Method::Probes { tries, seed } => {
                let route = self.probe(ship, ends, (tries, seed), monitor).route;
                (if route.is_some() { Status::BestFound } else { Status::Unknown }, route, None)
            }
        };
        Crossing { status, route, advice, way_back: None, took: started.elapsed() }
    }
}
