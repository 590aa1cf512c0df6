//! Seeded random counters, traits, one-way links and unasked actions.

use fastrand::Rng;
use starburro::content::Content;
use starburro::map::{
    Amounts, Counter, LinkIx, MapParts, Micro, Milli, Preset, StarIx, Stock, Terms, Trait,
};

/// Gives a map two counters, five traits and some one-way links, and one time in four the course's
/// way of acting.
pub fn add_mechanics(rng: &mut Rng, map: &mut MapParts) {
    let mechanics = &mut map.mechanics;
    for (index, key) in ["coins", "keys"].into_iter().enumerate() {
        mechanics.counters.push(Counter { key: key.into(), ..Counter::default() });
        mechanics.most.0[index] = rng.i16(1..12);
        mechanics.start.0[index] = rng.i16(0..=mechanics.most.0[index]);
    }
    for index in 0..5 {
        let terms =
            if index < 2 || rng.u8(..4) == 0 { random_terms(rng) } else { Terms::default() };
        let offer = (index >= 2).then(|| random_terms(rng));
        mechanics.traits.push(Trait { key: format!("t{index}"), terms, offer, ..Trait::default() });
    }
    let odds = rng.u8(3..10);
    let mut some = |count: usize| {
        let mut traits: Vec<_> = (0..count).filter(|_| rng.u8(..odds) == 0).collect();
        rng.shuffle(&mut traits);
        Some(traits).filter(|traits| !traits.is_empty())
    };
    let links = (0..map.links.len() as u32).map(LinkIx);
    mechanics.on_stars =
        (0..map.stars.len() as u32).filter_map(|it| Some((StarIx(it), some(5)?))).collect();
    mechanics.on_links = links.clone().filter_map(|link| Some((link, some(2)?))).collect();
    map.one_way = links.filter(|_| rng.u8(..odds) == 0).collect();
    for link in map.links.iter_mut().filter(|_| rng.bool()) {
        link.ends.reverse();
    }
    if rng.u8(..4) == 0 {
        let course = Preset::COURSE.rules(&Content::default()).unwrap();
        map.rules =
            starburro::map::Rules { grass_per_distance: Milli(rng.i64(0..2) * 50), ..course };
        for star in &mut map.stars {
            (star.stay, star.galaxy) = (Milli::whole(rng.i64(0..30)), Some(rng.u32(..3)));
            star.meal_energy = Milli::whole(rng.i64(0..8));
        }
    }
}

fn random_terms(rng: &mut Rng) -> Terms {
    let mut amounts = |odds: u8, least: i64| {
        let mut amounts = Amounts::default();
        for stock in Stock::all().take(6) {
            let size = if matches!(stock, Stock::Counter(_)) { 4 } else { 30 };
            if rng.u8(..odds) == 0 {
                amounts.set(stock, Micro::whole(rng.i64(least * size..=size)));
            }
        }
        amounts
    };
    Terms { needs: amounts(6, 0), effect: amounts(2, -1) }
}
