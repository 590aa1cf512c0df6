//! The sizes of a typical stop, in which tuning measures its steps and the beam its caution.

use super::arena::Arena;
use super::supplies::{self, COUNT};

/// None of them is 0.
pub struct Scale {
    pub distance: f64,
    /// What it adds to the score.
    pub worth: f64,
    /// What it changes each supply by.
    pub amounts: [f64; COUNT],
}

impl Scale {
    pub fn new(arena: &Arena) -> Self {
        let distance = mean(arena.hops.iter().take(4096).map(|hop| hop.distance.0));
        let mut gains = Vec::new();
        for place in arena.others().take(1024) {
            supplies::each_of_stay(arena, place, |gain, _| gains.push(gain));
        }
        let tolls = arena.hops.iter().take(4096).filter(|hop| hop.terms != 0);
        let tolls: Vec<_> = tolls.map(|hop| supplies::of_terms(arena, hop.terms)).collect();
        let places = arena.others().len().clamp(1, 1024) as f64;
        let worth = arena.scoring.distance.abs() as f64 * distance
            + arena.scoring.star as f64
            + gains.iter().chain(&tolls).map(|gain| gain.worth.abs() as f64).sum::<f64>() / places;
        let amounts = std::array::from_fn(|supply| {
            let travel = supplies::rates(arena)[supply] as f64 * distance;
            let changes = gains.iter().map(|gain| gain.supplies[supply]);
            travel.max(mean(changes) / 2.0).max(1.0)
        });
        Self { distance: distance.max(1.0), worth: worth.max(1.0), amounts }
    }
}

fn mean(amounts: impl Iterator<Item = i64>) -> f64 {
    let (sum, count) = amounts.fold((0.0, 0.0), |(s, n), x| (s + (x as f64).abs(), n + 1.0));
    sum / f64::max(count, 1.0)
}
