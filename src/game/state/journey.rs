//! The record of the journey so far.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::trip::Trip;
use crate::map::{Micro, Milli, StarIx, StarMap};
use crate::rules::{Donkey, Offer, Outcome, Plan, Situation, Step, Stop};

/// Where the journey began and every step since.
#[derive(Resource, Clone, Debug)]
pub struct Journey {
    /// How things stood when he set out.
    pub start: Situation,
    /// The trip as it was when the donkey set out.
    pub trip: Trip,
    /// The steps that he has finished, in order.
    pub steps: Vec<Outcome>,
    /// Whether it is over and its report is due.
    pub ended: bool,
    /// Whether a hint or a planner has helped.
    pub assisted: bool,
}

/// One stop of a journey, as the report lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// The star, and what he did there.
    pub stop: Stop,
    /// False if the donkey died on the way to it.
    pub arrived: bool,
    /// The length of the hop that led here.
    pub distance: Milli,
    /// The kilograms that his meal here took.
    pub grass_eaten: Micro,
    /// The time that he spent on research here.
    pub research: Milli,
    /// The donkey after everything that happened here.
    pub donkey: Donkey,
}

impl Journey {
    pub(crate) fn new(start: Situation, trip: Trip) -> Self {
        Self { start, trip, steps: Vec::new(), ended: false, assisted: false }
    }

    /// Whether he has finished any step.
    pub fn is_under_way(&self) -> bool {
        !self.steps.is_empty()
    }

    /// The length of his hops so far.
    pub fn travelled(&self) -> Milli {
        self.steps.iter().map(|outcome| outcome.travelled).sum()
    }

    /// His stops so far, the start included.
    pub fn visits(&self, map: &StarMap) -> Vec<Visit> {
        let visit = |star: StarIx, arrived, distance, donkey| Visit {
            stop: Stop::at(star),
            arrived,
            distance,
            grass_eaten: Micro::ZERO,
            research: Milli::ZERO,
            donkey,
        };
        let mut visits = Vec::new();
        let mut here = visit(self.start.at, true, Milli::ZERO, self.start.donkey);
        for outcome in &self.steps {
            here.stop.set(outcome.step, true);
            match outcome.step {
                step if !here.donkey.affords(map, here.stop.star, step) => {}
                Step::Offer(_) => {}
                Step::Eat => {
                    here.grass_eaten = here.donkey.grass - outcome.donkey.grass;
                }
                Step::Research => {
                    here.research = Offer::research(&map.rules, &map[here.stop.star]).worth;
                }
                Step::Hop(to) | Step::Jump(to) => {
                    if outcome.step == Step::Jump(to) {
                        (here.stop.jump, here.donkey) = (true, outcome.on_the_way);
                    }
                    visits.push(here);
                    here = visit(to, outcome.arrives.is_some(), outcome.travelled, outcome.donkey);
                    here.stop = Stop::taking(to, outcome.unasked);
                    if here.stop.eat {
                        here.grass_eaten =
                            (outcome.on_the_way.grass - outcome.donkey.grass).max(Micro::ZERO);
                    }
                    if here.stop.research {
                        here.research = Offer::research(&map.rules, &map[to]).worth;
                    }
                }
            }
            here.donkey = outcome.donkey;
        }
        visits.push(here);
        visits
    }

    /// The journey as a plan that could be flown again.
    pub fn plan(&self, map: &StarMap) -> Plan {
        Plan { stops: self.visits(map).iter().map(|visit| visit.stop).collect() }
    }
}

/// What a journey adds up to.
pub(crate) struct Totals<'a> {
    pub distance: Milli,
    pub stars: usize,
    pub constellations: Vec<&'a str>,
    pub grass_eaten: Micro,
    pub research: Milli,
}

impl<'a> Totals<'a> {
    pub fn of(map: &'a StarMap, visits: &[Visit]) -> Self {
        let stars: BTreeSet<_> =
            visits.iter().filter(|visit| visit.arrived).map(|visit| visit.stop.star).collect();
        let mut groups: BTreeSet<_> =
            stars.iter().map(|&star| map[star].constellation as usize).collect();
        for star in stars.iter().filter(|&&star| map[star].shared) {
            groups.extend(
                (0..map.constellations.len())
                    .filter(|&group| map.constellations[group].stars.contains(star)),
            );
        }
        Self {
            distance: visits.iter().map(|visit| visit.distance).sum(),
            stars: stars.len(),
            constellations: groups
                .into_iter()
                .map(|group| &*map.constellations[group].name)
                .collect(),
            grass_eaten: visits.iter().map(|visit| visit.grass_eaten).sum(),
            research: visits.iter().map(|visit| visit.research).sum(),
        }
    }
}
