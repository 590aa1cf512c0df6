//! One run of the planner: what its engines share, and the order in which they work.

use std::thread;
use std::time::Duration;

use super::arena::{Arena, START};
use super::best::Best;
use super::guide::Guide;
use super::limits::{Ahead, Limits};
use super::moves::{Label, Visit};
use super::opening::Opening;
use super::pace::{Pace, Stopped};
use super::prices::Prices;
use super::replan::Replanner;
use super::scale::Scale;
use super::tuning::{Schedule, Standpoint, Tuner};
use super::{Engines, beam, depth_first, survey};
use crate::route::{Answer, Monitor};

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
    pub fn new(arena: Arena<'a>, monitor: &'a Monitor, bound: i64) -> Result<Self, Stopped> {
        let limits = Limits::new(&arena, monitor)?;
        Ok(Self {
            limits,
            scale: Scale::new(&arena),
            best: Best::new(&arena, bound),
            arena,
            monitor,
        })
    }

    pub fn run(&self, engines: Engines) -> Answer {
        // Either way the best plan and bound are in hand.
        let (Ok(()) | Err(Stopped)) = self.work(engines);
        self.best.answer(&self.arena)
    }

    fn work(&self, engines: Engines) -> Result<(), Stopped> {
        let arena = &self.arena;
        let mut prices = Prices::new(arena);
        prices.refresh(arena, arena.others().take_while(|p| p % 4096 != 0 || !self.is_over()));
        self.go_on()?;
        let is_small = arena.places.len() <= survey::MOST_PLACES;
        if engines == Engines::DepthFirst && is_small {
            self.tune(&mut prices);
            return depth_first::run(self, &prices);
        }
        // A first plan comes before any tuning.
        let first = if arena.destination.is_some() { Guide::Homeward } else { Guide::USUAL };
        self.pass(&prices, first, 2)?;
        self.tune(&mut prices);
        let mut widths = (0..).map(|pass| 8 << (2 * pass)).take_while(|&w| w < beam::widest(self));
        let mut widen = |width| {
            if self.best.path().is_empty() {
                self.pass(&prices, Guide::Homeward, width)?;
            }
            self.pass(&prices, Guide::USUAL, width)
        };
        widths.by_ref().take(if is_small { 2 } else { 1 }).try_for_each(&mut widen)?;
        thread::scope(|scope| {
            match engines {
                Engines::All if is_small => drop(scope.spawn(|| depth_first::run(self, &prices))),
                Engines::All => {
                    drop(scope.spawn(|| Replanner::new(self, &prices, 1).run_until(Duration::MAX)))
                }
                Engines::Beam | Engines::DepthFirst => {}
            }
            // Wider passes lower the bound, and replanning between them raises the plan.
            let mut replanner = Replanner::new(self, &prices, 2);
            for width in widths.chain([beam::widest(self)]) {
                let began = self.monitor.elapsed();
                widen(width)?;
                let now = self.monitor.elapsed();
                replanner.run_until(now + 2 * (now - began));
            }
            replanner.run_until(Duration::MAX);
            Ok(())
        })
    }

    fn tune(&self, prices: &mut Prices) {
        if self.is_tunable() {
            let free: Vec<_> = self.arena.others().collect();
            let label = self.arena.first_label();
            let standpoint =
                Standpoint { at: START, label, free: &free, is_free: |place| place != START };
            let rounds = (1_000_000 / (self.arena.hops.len() as u32 + 1)).clamp(60, 300);
            let schedule = Schedule { rounds, first_step: 0.3, last_step: 0.005 };
            Tuner::default().tune(self, prices, &standpoint, schedule);
        }
    }

    fn pass(&self, prices: &Prices, guide: Guide, width: usize) -> Result<(), Stopped> {
        self.limit(beam::pass(self, prices, guide, width, Opening::new(self)));
        self.go_on()
    }

    pub fn is_tunable(&self) -> bool {
        self.arena.hops.len() + self.arena.places.len() <= MOST_TUNED_HOPS
    }

    pub fn is_over(&self) -> bool {
        self.best.is_proven() || self.monitor.should_stop()
    }

    fn go_on(&self) -> Result<(), Stopped> {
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
        Ahead { priced, gains, jumps }
    }

    /// The lowest of the bounds on plans that carry on from a label.
    #[inline]
    pub fn bound(&self, prices: &Prices, label: &Label, place: u32, ahead: &Ahead) -> i64 {
        let priced = prices.bound(&self.arena, label, ahead) as i64;
        priced.min(self.limits.bound(&self.arena, label, place, ahead))
    }
}
