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
        let places = || arena.others().take(1024);
        let worth = arena.distance_worth().abs() as f64 * distance
            + arena.star_worth() as f64
            + mean(places().map(|place| arena.study_worth(place)));
        let amounts = std::array::from_fn(|supply| {
            let actions = places().flat_map(|place| {
                let meal = arena[place].meal.then(|| supplies::meal(arena, place)[supply]);
                [meal, arena[place].study.then(|| supplies::study(arena, place)[supply])]
            });
            let travel = supplies::rates(arena)[supply] as f64 * distance;
            travel.max(mean(actions.flatten()) / 2.0).max(1.0)
        });
        Self { distance: distance.max(1.0), worth: worth.max(1.0), amounts }
    }
}

fn mean(amounts: impl Iterator<Item = i64>) -> f64 {
    let (sum, count) = amounts.fold((0.0, 0.0), |(s, n), x| (s + (x as f64).abs(), n + 1.0));
    sum / f64::max(count, 1.0)
}
