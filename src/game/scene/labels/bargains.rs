//! What a mission's offers give for their price, so that the player need not divide.

use crate::map::{Goal, Micro, StarMap, Stock};
use crate::rules::{Offer, Step};

/// The one kind of offer that a mission has him choose among.
#[derive(Clone, Copy)]
pub(crate) struct Bargains {
    action: Step,
    least_price: f64,
}

impl Bargains {
    /// Research where that is the goal, or else meals where he has not the grass for them all.
    pub fn of(map: &StarMap) -> Option<Self> {
        let action = match map.mission.as_ref().filter(|_| !map.rules.acts_unasked)?.goal {
            Goal::Research => Step::Research,
            Goal::Distance | Goal::Stars if is_short_of_grass(map) => Step::Eat,
            _ => return None,
        };
        let prices = || map.star_indices().filter_map(|star| price(&map.on_offer(star, action)?));
        let least_price = prices().filter(|&price| price > 0.0).reduce(f64::min)?;
        prices().any(|price| price != least_price).then_some(Self { action, least_price })
    }

    /// From 0 to 1, which is the map's best.
    pub(super) fn worth(self, offer: &Offer) -> Option<f32> {
        let price = price(offer).filter(|_| offer.step == self.action)?;
        Some((self.least_price / price.max(self.least_price)) as f32)
    }
}

/// Whether a mission's meals take more grass than he sets out with.
pub(super) fn is_short_of_grass(map: &StarMap) -> bool {
    let meals = map.star_indices().filter_map(|star| map.on_offer(star, Step::Eat));
    let left = |grass: Micro, meal: Offer| grass + meal.terms.effect.get(Stock::Grass);
    map.mission.is_some() && meals.fold(map.donkey.grass.into(), left) < Micro::ZERO
}

/// The energy for an hour of research, or the grass for a unit of energy.
fn price(offer: &Offer) -> Option<f64> {
    let [energy, grass] =
        [Stock::Energy, Stock::Grass].map(|it| offer.terms.effect.get(it).to_f64());
    let (paid, got) =
        if offer.step == Step::Eat { (grass, energy) } else { (energy, offer.worth.to_f64()) };
    (got > 0.0).then(|| paid.abs() / got)
}
