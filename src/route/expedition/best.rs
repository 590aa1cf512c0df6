//! The best plan and the best bound so far, shared by the engines and reported as they improve.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};

use super::arena::Arena;
use super::moves::{Leg, Visit};
use super::supplies::each_of_stay;
use super::trim::trimmed;
use crate::map::{Goal, Milli};
use crate::route::basics::{greatest_common_divisor, lock};
use crate::route::{Answer, Monitor, Obstacle};
use crate::rules::{Plan, Stop};

pub struct Best {
    /// Every score is a multiple of this.
    grain: i64,
    target: AtomicI64,
    proven: AtomicBool,
    known: Mutex<Known>,
}

struct Known {
    path: Vec<Visit>,
    value: Option<i64>,
    bound: i64,
}

impl Best {
    pub fn new(arena: &Arena, bound: i64) -> Self {
        let distances = arena.hops.iter().map(|hop| hop.distance.0);
        let scoring = &arena.scoring;
        let hops = distances.clone().map(|distance| distance * scoring.distance.abs());
        let mut grain = hops.fold(scoring.star, greatest_common_divisor);
        match arena.goal {
            Goal::Counter(_) => grain = Milli::ONE.0,
            Goal::Research => (0..arena.places.len() as u32).for_each(|place| {
                each_of_stay(arena, place, |gain, _| {
                    grain = greatest_common_divisor(grain, gain.worth)
                });
            }),
            Goal::Distance | Goal::Arrive | Goal::Stars => {}
        }
        let grain = grain.max(1);
        let worst = match arena.goal {
            Goal::Arrive => -distances.max().unwrap_or(0).saturating_mul(arena.places.len() as i64),
            _ => 0,
        };
        let bound = bound - bound % grain;
        let known = Mutex::new(Known { path: Vec::new(), value: None, bound });
        Self { grain, target: worst.into(), proven: false.into(), known }
    }

    /// The least score that would be an improvement.
    #[inline]
    pub fn target(&self) -> i64 {
        self.target.load(Relaxed)
    }

    pub fn bound(&self) -> i64 {
        lock(&self.known).bound
    }

    pub fn grain(&self) -> i64 {
        self.grain
    }

    pub fn is_proven(&self) -> bool {
        self.proven.load(Relaxed)
    }

    /// The best plan, which is empty until there is one.
    pub fn path(&self) -> Vec<Visit> {
        lock(&self.known).path.clone()
    }

    /// Takes a plan that the donkey survives, if it is the best so far.
    pub fn offer(&self, arena: &Arena, monitor: &Monitor, path: Vec<Visit>) {
        let (path, value) = trimmed(arena, monitor, path);
        let mut known = lock(&self.known);
        if value >= self.target() {
            self.target.store(value + self.grain, Relaxed);
            (known.path, known.value) = (path, Some(value));
            self.publish(arena, monitor, &known);
        }
    }

    /// Takes a proof that no plan beats both `bound` and the best so far.
    pub fn limit(&self, arena: &Arena, monitor: &Monitor, bound: i64) {
        let bound = bound.div_euclid(self.grain).saturating_mul(self.grain);
        let mut known = lock(&self.known);
        if bound < known.bound && !self.is_proven() {
            known.bound = bound;
            self.publish(arena, monitor, &known);
        }
    }

    pub fn answer(&self, arena: &Arena) -> Answer {
        self.describe(arena, &lock(&self.known))
    }

    fn publish(&self, arena: &Arena, monitor: &Monitor, known: &Known) {
        self.proven.store(known.bound < self.target(), Relaxed);
        monitor.report(self.describe(arena, known));
    }

    fn describe(&self, arena: &Arena, known: &Known) -> Answer {
        let score = |value| arena.scoring.score(value);
        let Some(value) = known.value else {
            return if known.bound < self.target() {
                let has_waypoints = !arena.waypoints.is_empty();
                Answer::no_route(if has_waypoints { Obstacle::Waypoints } else { Obstacle::TooFar })
            } else {
                Answer::unknown(score(known.bound))
            };
        };
        let stops = known.path.iter().enumerate().map(|(index, visit)| Stop {
            jump: known.path.get(index + 1).is_some_and(|next| next.leg == Leg::JUMP),
            ..Stop::taking(arena[visit.place].star, visit.actions)
        });
        Answer::found(Plan { stops: stops.collect() }, score(value), score(known.bound.max(value)))
    }
}
