//! Improves the best plan by keeping some of it and planning the rest again. It proves nothing.
//!
//! A jump can land anywhere, so the stretches between jumps can be dropped or reordered freely.
//! What is left to plan is small, and gets prices of its own.

use fastrand::Rng;

use super::guide::Guide;
use super::moves::{Leg, Visit};
use super::opening::{Opening, contains};
use super::pace::Pace;
use super::prices::Prices;
use super::tuning::{Moment, Schedule, Tuner};
use super::{Search, beam};

/// Tries again and again until the search is over.
pub fn run(search: &Search, root: &Prices, seed: u64) {
    let arena = &search.arena;
    let mut rng = Rng::with_seed(seed);
    let (mut tuner, mut pace) = (Tuner::default(), Pace::default());
    let mut prices = root.clone();
    let mut failures = 0;
    while !search.is_over() {
        let target = search.best.target();
        let Guide::Priced(usual) = Guide::usual() else { return };
        let guide = Guide::Priced(usual.map(|weight| weight * (3.0 * (rng.f64() - 0.5)).exp()));
        let mut opening = Opening::new(search);
        for visit in kept(&search.best.path(), &mut rng) {
            let from = opening.at();
            let listed = || arena.jump_list(from).is_none_or(|mut to| to.any(|p| p == visit.place));
            let allowed = visit.leg != Leg::JUMP || arena[from].jumps && listed();
            if search.check(&mut pace, 256).is_err()
                || !allowed
                || arena.destination == Some(visit.place)
                || !opening.extend(search, root, guide, visit)
            {
                break;
            }
        }
        let is_free = |place| !contains(&opening.visited, place);
        let free: Vec<_> = arena.others().filter(|&place| is_free(place)).collect();
        if search.is_tunable() {
            prices.set.clone_from(&root.set);
            prices.refresh(arena, free.iter().copied());
            let moment =
                Moment { at: opening.at(), label: opening.ends[0].0, free: &free, is_free };
            let schedule = Schedule { rounds: 40, first_step: 0.1, last_step: 0.02 };
            tuner.tune(search, &mut prices, &moment, schedule);
        }
        let width = (32 + failures).min(beam::widest(search));
        beam::pass(search, &prices, guide, width, opening);
        failures = if search.best.target() > target { failures / 2 } else { failures + 1 };
    }
}

/// The stops to keep, after the start.
fn kept(path: &[Visit], rng: &mut Rng) -> Vec<Visit> {
    let mut stretches: Vec<_> = path.chunk_by(|_, next| next.leg != Leg::JUMP).collect();
    let mut cut = rng.usize(..=path.len()).min(rng.usize(..=path.len()));
    if stretches.len() > 2 && rng.f64() < 0.7 {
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
