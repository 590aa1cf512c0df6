//! The order in which the engines work. Nothing here affects what is proven, only how soon.

use std::time::Duration;

use super::arena::START;
use super::guide::Guide;
use super::opening::Opening;
use super::pace::Stopped;
use super::prices::Prices;
use super::replan::Replanner;
use super::search::Search;
use super::tuning::{Schedule, Standpoint, Tuner};
use super::{beam, depth_first, survey};
use crate::route::Answer;
use crate::threads::beside;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engines {
    All,
    Beam,
    DepthFirst,
}

impl Search<'_> {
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
        let first = if arena.is_aimed() { Guide::Homeward } else { Guide::USUAL };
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
        let helper = || match engines {
            Engines::All if is_small => _ = depth_first::run(self, &prices),
            Engines::All => Replanner::new(self, &prices, 1).run_until(Duration::MAX),
            Engines::Beam | Engines::DepthFirst => {}
        };
        beside(helper, || {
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
}
