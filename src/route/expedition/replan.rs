//! Improves the best plan by keeping some of it and planning the rest again. It proves nothing.
//!
//! A jump can land anywhere, so the stretches between jumps can be dropped freely.
//! What is left to plan is small, and gets prices of its own.

use std::time::Duration;

use fastrand::Rng;

use super::beam;
use super::guide::{Caution, Guide};
use super::moves::{Leg, Visit};
use super::opening::{Opening, contains};
use super::pace::Pace;
use super::prices::Prices;
use super::search::Search;
use super::tuning::{Schedule, Standpoint, Tuner};

const RETUNING: Schedule = Schedule { rounds: 40, first_step: 0.1, last_step: 0.02, reserve: 0.0 };

pub struct Replanner<'a> {
    search: &'a Search<'a>,
    root: &'a Prices,
    rng: Rng,
    tuner: Tuner,
    /// The last that led to a better plan.
    caution: Caution,
    /// The beam widens as attempts fail.
    failures: usize,
}

impl<'a> Replanner<'a> {
    pub fn new(search: &'a Search<'a>, root: &'a Prices, seed: u64) -> Self {
        let (rng, tuner) = (Rng::with_seed(seed), Tuner::default());
        Self { search, root, rng, tuner, caution: Caution::USUAL, failures: 0 }
    }

    /// Tries again and again, until the search has run for this long or is over.
    pub fn run_until(&mut self, end: Duration) {
        let search = self.search;
        while !search.is_over() && search.monitor.elapsed() < end {
            let target = search.best.target();
            let base = if self.rng.bool() { self.caution } else { Caution::USUAL };
            let caution = base.varied(&mut self.rng);
            self.attempt(Guide::Priced(caution));
            if search.best.target() > target {
                (self.caution, self.failures) = (caution, self.failures / 2);
            } else {
                self.failures += 1;
            }
        }
    }

    fn attempt(&mut self, guide: Guide) {
        let (search, arena) = (self.search, &self.search.arena);
        let (mut opening, mut pace) = (Opening::new(search), Pace::default());
        for visit in kept(&search.best.path(), &mut self.rng) {
            let is_allowed = visit.leg != Leg::JUMP || arena.may_jump(opening.at(), visit.place);
            if search.check(&mut pace, 256).is_err() {
                return;
            } else if !is_allowed
                || arena.destination == Some(visit.place)
                || !opening.extend(search, self.root, guide, visit.place, [visit.leg].into_iter())
            {
                break;
            }
        }
        let tuned = search.is_tunable().then(|| {
            let is_free = |place| !contains(&opening.visited, place);
            let free: Vec<_> = arena.others().filter(|&place| is_free(place)).collect();
            let standpoint =
                Standpoint { at: opening.at(), label: opening.ends[0].0, free: &free, is_free };
            let mut prices = self.root.clone();
            self.tuner.tune(search, &mut prices, &standpoint, RETUNING);
            prices
        });
        let width = (8 + self.failures).min(beam::widest(search));
        beam::pass(search, tuned.as_ref().unwrap_or(self.root), guide, width, opening);
    }
}

/// The stops to keep, after the start.
fn kept(path: &[Visit], rng: &mut Rng) -> Vec<Visit> {
    let mut stretches: Vec<_> = path.chunk_by(|_, next| next.leg != Leg::JUMP).collect();
    // Short cuts are cheap to try, and a long plan most often goes wrong near its end.
    let short = (path.len() as f64).powf(rng.f64()) as usize;
    let mut cut = if rng.bool() { short } else { rng.usize(..=path.len()) }.min(path.len());
    if stretches.len() > 2 && rng.bool() {
        // The last one seldom ends at a hypergiant.
        stretches.pop();
        for _ in 0..rng.usize(1..=3).min(stretches.len() - 1) {
            stretches.remove(rng.usize(1..stretches.len()));
        }
        cut = 0;
    }
    let stops = stretches.concat();
    stops[..stops.len() - cut].iter().skip(1).copied().collect()
}
