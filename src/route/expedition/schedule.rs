//! The order in which the engines work. Nothing here affects what is proven, only how soon.

use std::sync::Once;
use std::time::Duration;

use super::arena::START;
use super::guide::Guide;
use super::improving::Improver;
use super::opening::Opening;
use super::outline::Outline;
use super::pace::Stopped;
use super::prices::Prices;
use super::replan::Replanner;
use super::search::Search;
use super::touring;
use super::tuning::{Schedule, Standpoint, Tuner};
use super::{beam, depth_first, survey};
use crate::map::Goal;
use crate::route::Answer;
use crate::route::tour::linear;
use crate::rules::Plan;

/// Beyond this many places, the linear program takes too long to give even its first bound.
const MOST_PLACES_FOR_LINEAR: usize = 300;
/// Annealing has this long for each place before the linear program, which prunes by its plan.
const WARM_UP_A_PLACE: Duration = Duration::from_micros(200);
/// On a faithful outline, annealing comes before the wider passes for as long as the first ones took, up to this.
const MOST_BEFORE_WIDENING: Duration = Duration::from_secs(1);
/// The looks at a hop that go into the first prices, and into those for the bound on a large map.
const QUICK_TUNING: usize = 1_000_000;
const THOROUGH_TUNING: usize = 12_000_000;
/// The share of the bound that thrifty prices hold back.
const RESERVE: f64 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engines {
    All,
    Beam,
    DepthFirst,
    /// Annealing and then the linear program, or `DepthFirst` where the outline is not faithful.
    Linear,
}

impl Search<'_> {
    /// `rival` gives another planner's route to begin from, and is asked only on a large map.
    pub fn run(&self, engines: Engines, rival: impl Fn() -> Option<Plan> + Sync) -> Answer {
        // Either way the best plan and bound are in hand.
        let (Ok(()) | Err(Stopped)) = self.work(engines, rival);
        self.best.answer(&self.arena)
    }

    /// The bound of thoroughly tuned prices.
    pub fn priced_bound(&self) -> i64 {
        let Ok(mut prices) = self.first_prices() else { return i64::MAX };
        self.tune(&mut prices, THOROUGH_TUNING, 0.0)
    }

    fn first_prices(&self) -> Result<Prices, Stopped> {
        let (arena, mut prices) = (&self.arena, Prices::new(&self.arena));
        prices.refresh(arena, arena.others().take_while(|p| p % 64 != 0 || !self.is_over()));
        self.go_on().map(|()| prices)
    }

    fn work(
        &self,
        engines: Engines,
        rival: impl Fn() -> Option<Plan> + Sync,
    ) -> Result<(), Stopped> {
        let (arena, mut prices) = (&self.arena, self.first_prices()?);
        let is_small = arena.places.len() <= survey::MOST_PLACES;
        if is_small && matches!(engines, Engines::DepthFirst | Engines::Linear) {
            touring::head_home(self, &prices);
            let outline = Outline::new(self, &prices)
                .filter(|it| it.is_faithful && engines == Engines::Linear);
            outline.inspect(|outline| self.anneal_and_prove(&prices, outline));
            self.tune(&mut prices, QUICK_TUNING, 0.0);
            return self.go_on().and_then(|()| depth_first::run(self, &prices));
        }
        // A first plan comes before any tuning. The beam is far too slow where stars have many links.
        let has_beam = !arena.is_dense() || engines == Engines::Beam || arena.goal == Goal::Arrive;
        if !has_beam {
            touring::head_home(self, &prices);
        }
        if has_beam || self.best.path().is_empty() {
            self.pass(&prices, if arena.is_aimed() { Guide::Homeward } else { Guide::USUAL }, 2)?;
        }
        self.tune(&mut prices, QUICK_TUNING, 0.0);
        let narrower = (0..).map(|pass| 8 << (2 * pass)).take_while(|&it| it < beam::widest(self));
        let mut widths = narrower.chain([beam::widest(self)]).filter(|_| has_beam);
        let widen = |width| {
            if self.best.path().is_empty() {
                self.pass(&prices, Guide::Homeward, width)?;
            }
            self.pass(&prices, Guide::USUAL, width)
        };
        if engines == Engines::Beam {
            widths.try_for_each(widen)?;
            Replanner::new(self, &prices, 1).run_until(Duration::MAX);
            return Ok(());
        }
        widths.by_ref().take(if is_small { 2 } else { 1 }).try_for_each(widen)?;

        // Prices that bound well leave ample supplies free, and a plan that follows them wastes those.
        let mut thrifty = prices.clone();
        if !is_small && !Outline::is_faithful(self) {
            self.tune(&mut thrifty, QUICK_TUNING, RESERVE * self.best.bound() as f64);
        }
        let outline = Outline::new(self, &thrifty);
        let faithful = outline.as_ref().filter(|outline| outline.is_faithful);
        let provable =
            faithful.filter(|it| it.net.len() <= MOST_PLACES_FOR_LINEAR && linear::fits(&it.net));
        let annealed = outline.as_ref().filter(|_| !is_small || !has_beam);
        let asked = Once::new();
        let helper = || {
            if !is_small {
                asked.call_once(|| _ = rival().inspect(|plan| touring::adopt(self, &prices, plan)));
            }
            match provable {
                _ if is_small && (has_beam || provable.is_none()) => {
                    _ = depth_first::run(self, &prices)
                }
                Some(outline) => self.anneal_and_prove(&prices, outline),
                None => self.limit(self.tune(&mut prices.clone(), THOROUGH_TUNING, 0.0)),
            }
            Improver::new(self, &thrifty, annealed, Outline::jumping_pool, 1)
                .run_until(Duration::MAX);
        };
        let mut improver = Improver::new(self, &thrifty, annealed, Outline::pool, 2);
        // Wider passes lower the bound, and the time between them raises the plan.
        let (patience, mut next_pass) =
            (if faithful.is_some() { 10 } else { 2 }, self.monitor.elapsed());
        let main = || {
            if let Some(outline) = provable.filter(|_| is_small && has_beam) {
                self.anneal_and_prove(&prices, outline);
            }
            if !is_small && faithful.is_some() {
                improver.run_until(next_pass.min(MOST_BEFORE_WIDENING) * 2);
            }
            while !self.is_over()
                && let Some(width) = widths.next()
            {
                let began = self.monitor.elapsed();
                let (Ok(()) | Err(Stopped)) = widen(width);
                next_pass += (1 + patience) * (self.monitor.elapsed() - began);
                improver.run_until(next_pass);
            }
            improver.run_until(Duration::MAX);
        };
        self.monitor.share(helper, main, || self.best.is_proven());
        Ok(())
    }

    fn anneal_and_prove(&self, prices: &Prices, outline: &Outline) {
        let end =
            self.monitor.elapsed() + WARM_UP_A_PLACE * outline.net.len().saturating_sub(10) as u32;
        Improver::new(self, prices, Some(outline), Outline::pool, 3).run_until(end);
        touring::prove(self, prices, outline);
    }

    /// Returns the bound that the prices then give, unless the tuning is only the quick one.
    fn tune(&self, prices: &mut Prices, effort: usize, reserve: f64) -> i64 {
        if !self.is_tunable() {
            return i64::MAX;
        }
        let free: Vec<_> = self.arena.others().collect();
        let label = self.arena.first_label();
        let standpoint =
            Standpoint { at: START, label, free: &free, is_free: |place| place != START };
        let rounds =
            (effort / (self.arena.hops.len() + 1)).clamp(60, 300 * effort / QUICK_TUNING) as u32;
        let last_step = if effort == QUICK_TUNING { 0.005 } else { 0.002 };
        Tuner::default().tune(
            self,
            prices,
            &standpoint,
            Schedule { rounds, first_step: 0.3, last_step, reserve },
        );
        if effort == QUICK_TUNING {
            return i64::MAX;
        }
        // The tuner's own bound leaves out staying put, and what he can still do where he stands.
        let mut bound = i64::MIN;
        self.arena.first_choices(|label, _| {
            let priced = Tuner::bound(self, prices, &Standpoint { label, ..standpoint });
            bound = bound.max(priced as i64).max(label.value);
        });
        bound
    }

    fn pass(&self, prices: &Prices, guide: Guide, width: usize) -> Result<(), Stopped> {
        self.limit(beam::pass(self, prices, guide, width, Opening::new(self)));
        self.go_on()
    }
}
