//! What a mission's offers give for their price, so that the player need not divide.

use crate::map::{Goal, Milli, Star, StarMap};
use crate::rules::Step;

/// The one kind of offer that a mission has him choose among.
#[derive(Clone, Copy)]
pub(crate) struct Bargains {
    action: Step,
    least_price: f64,
}

impl Bargains {
    /// Research where that is the goal, or else meals where he has not the grass for them all.
    pub fn of(map: &StarMap) -> Option<Self> {
        let action = match map.mission.as_ref()?.goal {
            Goal::Research => Step::Research,
            Goal::Distance | Goal::Stars if is_short_of_grass(map) => Step::Eat,
            _ => return None,
        };
        let prices = || map.stars.iter().filter_map(|star| price(star, action));
        let least_price = prices().filter(|&price| price > 0.0).reduce(f64::min)?;
        prices().any(|price| price != least_price).then_some(Self { action, least_price })
    }

    /// From 0 to 1, which is the map's best.
    pub(super) fn worth(self, star: &Star, action: Step) -> Option<f32> {
        let price = price(star, action).filter(|_| action == self.action)?;
        Some((self.least_price / price.max(self.least_price)) as f32)
    }
}

/// Whether a mission's meals take more grass than he sets out with.
pub(super) fn is_short_of_grass(map: &StarMap) -> bool {
    let meals = map.stars.iter().filter(|star| star.has_meal());
    map.mission.is_some() && meals.map(|star| star.meal_grass).sum::<Milli>() > map.donkey.grass
}

/// The energy for an hour of research, or the grass for a unit of energy.
fn price(star: &Star, action: Step) -> Option<f64> {
    match action {
        Step::Eat => (star.has_meal() && star.meal_energy > Milli::ZERO)
            .then(|| star.meal_grass.to_f64() / star.meal_energy.to_f64()),
        _ => star.has_research().then(|| star.energy_per_research_time.to_f64()),
    }
}
