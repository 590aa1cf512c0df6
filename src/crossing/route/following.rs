//! Whether a pilot who has set out can still do as his route says.

use super::{Flight, Route};
use crate::crossing::ship::Physics;
use crate::crossing::{Class, Ship, Star};

/// Where a pilot is on his route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// An index into the route's stops.
    pub stop: usize,
    /// He has too little fuel for the rest, and can fill up here.
    pub must_scoop: bool,
}

impl Route {
    /// Where the pilot is, given the ship that was `planned` for, the ship as it is `now`, its
    /// `place`, and the stop at which he was seen `last`. `None` means that he needs a new route.
    pub fn standing(
        &self,
        stars: &[Star],
        [planned, now]: [&Ship; 2],
        place: &Star,
        last: usize,
    ) -> Option<Standing> {
        let is_here = |&stop: &usize| stars[self.stops[stop].star].is_same_system(place);
        let stop = (last..self.stops.len()).chain((0..last).rev()).find(is_here)?;
        if stop + 1 < self.stops.len() && planned.filled().engine != now.filled().engine {
            return None;
        }
        let lasts = |ship: &Ship| {
            let flight = Flight::new(stars, Physics::of(ship), &self.hops()[stop..]);
            flight.lasts(self.stops[stop..].iter().map(|stop| stop.scoop))
        };
        let here = &stars[self.stops[stop].star];
        let class =
            Class { scoopable: place.class.scoopable.or(here.class.scoopable), ..here.class };
        let can_scoop = Physics::of(now).fills(Star { class, ..here.clone() }.site().supply);
        let must_scoop = !lasts(now);
        (!must_scoop || can_scoop && lasts(&now.filled())).then_some(Standing { stop, must_scoop })
    }
}
