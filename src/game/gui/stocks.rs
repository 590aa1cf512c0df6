//! Which of the donkey's resources and counters are worth showing on a map, and how they are read.

use super::format::Gauge;
use crate::map::{Goal, Micro, Milli, StarMap, Stock, Terms};
use crate::rules::Donkey;

/// A mission leaves out those that nothing on its map touches.
pub(crate) fn stocks_in_play(map: &StarMap) -> Vec<Stock> {
    let (rules, mechanics) = (&map.rules, &map.mechanics);
    let is_touched = |stock| {
        let placed = mechanics.on_stars.values().chain(mechanics.on_links.values()).flatten();
        let traits = placed.map(|&index| &mechanics.traits[index]);
        let hazards = map.on_cross.values().chain(map.on_arrive.values());
        let offers = map.star_indices().flat_map(|star| map.offers(star));
        (traits.map(|it| it.terms))
            .chain(hazards.map(|&it| Terms::from(it)))
            .chain(offers.map(|it| it.terms))
            .any(|it| [it.needs.get(stock), it.effect.get(stock)] != [Micro::ZERO; 2])
    };
    let is_spent = |gauge: Gauge| gauge.per_distance(rules) != Milli::ZERO;
    let goal = map.mission.as_ref().map(|mission| mission.goal);
    let matters = |&stock: &Stock| match stock {
        Stock::Energy => true,
        Stock::Age => rules.dies_of_age || is_spent(Gauge::Age),
        Stock::Counter(index) if goal == Some(Goal::Counter(index)) => true,
        _ => goal.is_none() || Gauge::for_stock(stock).is_some_and(is_spent) || is_touched(stock),
    };
    mechanics.stocks().map(|(stock, _)| stock).filter(matters).collect()
}

/// Whether his age is shown as the life that he has left.
pub(crate) fn counts_life(map: &StarMap) -> bool {
    map.rules.acts_unasked && map.rules.dies_of_age
}

/// What a stock's gauge shows for a donkey.
pub(crate) fn reading(map: &StarMap, stock: Stock, donkey: Donkey) -> Micro {
    match stock {
        Stock::Age if counts_life(map) => {
            (Micro::from(map.donkey.death_age) - donkey.age).max(Micro::ZERO)
        }
        _ => donkey.amounts().get(stock),
    }
}

/// The stock that makes him hungry, and below what.
pub(crate) fn hunger(map: &StarMap) -> (Stock, Milli) {
    match map.rules.acts_unasked {
        true => (Stock::Energy, map.rules.eat_below_energy),
        false => (Stock::Health, map.rules.eat_below_health),
    }
}
