//! One run of the planner: what its engines share.

use super::arena::Arena;
use super::best::Best;
use super::limits::{Ahead, Limits};
use super::moves::{Label, Visit};
use super::pace::{Pace, Stopped};
use super::prices::Prices;
use super::scale::Scale;
use crate::map::Milli;
use crate::route::Monitor;

/// With more hops than this, a round of tuning would delay stopping.
const MOST_TUNED_HOPS: usize = 200_000;

pub struct Search<'a> {
    pub arena: Arena<'a>,
    pub limits: Limits,
    pub scale: Scale,
    pub best: Best,
    pub monitor: &'a Monitor,
}

impl<'a> Search<'a> {
    /// Gets ready to search, knowing that no score is above `bound`.
    pub fn new(arena: Arena<'a>, monitor: &'a Monitor, bound: Milli) -> Result<Self, Stopped> {
        let limits = Limits::new(&arena, monitor)?;
        Ok(Self {
            limits,
            scale: Scale::new(&arena),
            best: Best::new(&arena, arena.scoring.value(bound)),
            arena,
            monitor,
        })
    }

    pub fn is_tunable(&self) -> bool {
        self.arena.hops.len() + self.arena.places.len() <= MOST_TUNED_HOPS
    }

    pub fn is_over(&self) -> bool {
        self.best.is_proven() || self.monitor.should_stop()
    }

    pub fn go_on(&self) -> Result<(), Stopped> {
        if self.is_over() { Err(Stopped) } else { Ok(()) }
    }

    /// Counts some work, and now and then asks whether to go on.
    #[inline]
    pub fn check(&self, pace: &mut Pace, work: usize) -> Result<(), Stopped> {
        if pace.is_due(work) { self.go_on() } else { Ok(()) }
    }

    pub fn offer(&self, path: Vec<Visit>) {
        self.best.offer(&self.arena, self.monitor, path);
    }

    pub fn limit(&self, bound: i64) {
        self.best.limit(&self.arena, self.monitor, bound);
    }

    /// What one place adds to what lies ahead.
    #[inline]
    pub fn share(&self, place: u32, priced: f64) -> Ahead {
        let (gains, jumps) = (self.limits.gains[place as usize], self.arena[place].jumps.into());
        Ahead { priced, gains, jumps, waypoints: self.arena[place].is_waypoint().into() }
    }

    /// The lowest of the bounds on plans that carry on from a label.
    #[inline]
    pub fn bound(&self, prices: &Prices, label: &Label, place: u32, ahead: &Ahead) -> i64 {
        let priced = prices.bound(&self.arena, label, ahead) as i64;
        self.bound_within(priced, label, place, ahead)
    }

    /// The same, given the priced bound.
    #[inline]
    pub fn bound_within(&self, priced: i64, label: &Label, place: u32, ahead: &Ahead) -> i64 {
        let priced = self.arena.scoring.attainable(label.value, priced);
        priced.min(self.limits.bound(&self.arena, label, place, ahead))
    }
}
