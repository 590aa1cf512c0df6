//! Shares time between annealing and replanning. Annealing gets more while it helps.

use std::time::Duration;

use super::outline::Outline;
use super::prices::Prices;
use super::replan::Replanner;
use super::search::Search;
use super::touring::{Progress, Tourer};
use crate::route::tour::Pool;

const TURN_OF_REPLANNING: Duration = Duration::from_millis(2);

pub struct Improver<'a> {
    search: &'a Search<'a>,
    tourer: Option<Tourer<'a>>,
    replanner: Option<Replanner<'a>>,
    /// The time that replanning gets before the next round of annealing.
    owed: Duration,
}

impl<'a> Improver<'a> {
    /// It anneals if it has an outline, and replans unless that is faithful or the map is dense.
    pub fn new(
        search: &'a Search<'a>,
        prices: &'a Prices,
        outline: Option<&'a Outline>,
        pool: fn(&'a Outline, u64) -> Pool<'a>,
        seed: u64,
    ) -> Self {
        let tourer = outline.map(|it| Tourer::new(search, prices, it, pool(it, seed)));
        let replans = outline.is_none_or(|it| !it.is_faithful && !search.arena.is_dense());
        let replanner = replans.then(|| Replanner::new(search, prices, seed));
        Self { search, tourer, replanner, owed: Duration::ZERO }
    }

    pub fn run_until(&mut self, end: Duration) {
        let monitor = self.search.monitor;
        while !self.search.is_over() && monitor.elapsed() < end {
            let began = monitor.elapsed();
            match (&mut self.tourer, &mut self.replanner) {
                (Some(tourer), replanner) if replanner.is_none() || self.owed.is_zero() => {
                    let share = match tourer.play() {
                        Progress::Improved => 0,
                        Progress::Near => 2,
                        Progress::Far => 20,
                    };
                    self.owed = share * (monitor.elapsed() - began);
                }
                (_, Some(replanner)) => {
                    replanner.run_until(began + TURN_OF_REPLANNING);
                    self.owed = self.owed.saturating_sub(monitor.elapsed() - began);
                }
                (_, None) => return,
            }
        }
    }
}
