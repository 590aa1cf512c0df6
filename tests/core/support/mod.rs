//! Seeded random maps and situations, shared by the property tests.

use fastrand::Rng;
use starburro::content::Content;
use starburro::map::{
    Constellation, Effect, Link, LinkIx, MapParts, Milli, Preset, Rules, Star, StarId, StarIx,
    StarMap, StartingDonkey,
};
use starburro::rules::{Situation, Step};

/// Plain stars S0, S1, … joined by `(from, to, distance)`.
pub fn parts(stars: u32, links: &[(u32, u32, i64)]) -> MapParts {
    let star = |index: u32| Star {
        id: StarId::Number(i64::from(index) + 1),
        label: format!("S{index}").into(),
        position: [f64::from(index % 4) * 10.0, f64::from(index / 4) * 10.0],
        radius: 0.5,
        ..Star::default()
    };
    let link = |&(from, to, distance): &(u32, u32, i64)| Link {
        ends: [StarIx(from), StarIx(to)],
        distance: Milli::whole(distance),
    };
    let everyone = Constellation { stars: (0..stars).map(StarIx).collect(), ..Default::default() };
    MapParts {
        stars: (0..stars).map(star).collect(),
        links: links.iter().map(link).collect(),
        constellations: vec![everyone],
        ..MapParts::default()
    }
}

/// A map with some of everything: zero and decimal distances, scarce grass, harmful research,
/// jumps, blocked links, odd rule values and, one time in three, hazards.
pub fn random_parts(rng: &mut Rng, stars: u32) -> MapParts {
    let mut map = parts(stars, &[]);
    let (longest, grain) = ([8, 40, 180][rng.usize(..3)], [1000, 1000, 10, 1][rng.usize(..4)]);
    let density = rng.u32(2..=5);
    for (a, b) in (0..stars).flat_map(|a| (0..a).map(move |b| (a, b))) {
        if rng.u32(..stars) < density {
            let distance = if rng.u8(..12) == 0 { 0 } else { rng.i64(0..longest * 1000) };
            let distance = Milli(distance / grain * grain);
            map.links.push(Link { ends: [StarIx(a), StarIx(b)], distance });
        }
    }
    for star in &mut map.stars {
        star.hypergiant = rng.u8(..7) == 0;
        if star.hypergiant && rng.bool() {
            star.jumps_to = Some((0..stars).filter(|_| rng.u8(..3) == 0).map(StarIx).collect());
        }
        (star.meal_grass, star.meal_energy) = (whole(rng, 0, 10), whole(rng, 0, 35));
        (star.research_time, star.energy_per_research_time) = (whole(rng, 0, 4), whole(rng, 0, 4));
        (star.health_impact, star.age_impact) = (whole(rng, -30, 15), whole(rng, -20, 20));
    }
    let links = (0..map.links.len() as u32).map(LinkIx);
    map.blocked = links.clone().filter(|_| rng.u8(..12) == 0).collect();
    if rng.u8(..3) == 0 {
        map.on_cross = links.filter_map(|link| Some((link, random_effect(rng)?))).collect();
        map.on_arrive = (0..stars).filter_map(|s| Some((StarIx(s), random_effect(rng)?))).collect();
    }
    map.donkey = StartingDonkey {
        energy: whole(rng, 15, 100),
        health: whole(rng, 25, 100),
        grass: if rng.bool() { whole(rng, 0, 20) } else { whole(rng, 20, 300) },
        age: whole(rng, 0, 20),
        death_age: whole(rng, 10, 4 * longest + 20),
    };
    map.rules = random_rules(rng);
    map
}

/// A start and, half of the time, a few random steps that the donkey survives.
pub fn random_situation(rng: &mut Rng, map: &StarMap) -> Situation {
    let mut now = Situation::start(map, random_star(rng, map));
    for _ in 0..if rng.bool() { 0 } else { rng.u8(1..12) } {
        let star = random_star(rng, map);
        let step = [Step::Eat, Step::Research, Step::Jump(star), Step::Hop(star), Step::Hop(star)]
            [rng.usize(..5)];
        if now.survives(map, step) {
            now.take(map, step).unwrap();
        }
    }
    now
}

pub fn random_star(rng: &mut Rng, map: &StarMap) -> StarIx {
    StarIx(rng.u32(..map.stars.len() as u32))
}

fn random_rules(rng: &mut Rng) -> Rules {
    let mut any = |values: &[i64]| Milli(values[rng.usize(..values.len())]);
    let odd = Rules {
        energy_per_distance: any(&[0, 100, 333, 1000]),
        health_per_distance: any(&[0, 50, 251]),
        grass_per_distance: any(&[0, 20, 500]),
        age_per_distance: any(&[0, 1000]),
        dies_of_age: any(&[0, 1]).0 == 1,
        safety_margin: any(&[0, 100, 1000]),
        eat_below_health: any(&[0, 50_000, 101_000]),
        hypergiant_meal_health: any(&[0, 10_000, 40_000]),
        starve_below_energy: any(&[0, 10_000, 60_000]),
        jump_energy_factor: any(&[0, 501, 1500, 3000]),
        jump_grass_factor: any(&[0, 333, 2000]),
        ..Rules::default()
    };
    [Rules::default(), Rules::default(), Preset::LIFESPAN.rules(&Content::default()).unwrap(), odd]
        [rng.usize(..4)]
}

fn random_effect(rng: &mut Rng) -> Option<Effect> {
    let [energy, health, grass, age] =
        [(); 4].map(|()| if rng.bool() { whole(rng, -20, 20) } else { Milli::ZERO });
    (rng.u8(..4) == 0).then_some(Effect { energy, health, grass, age })
}

fn whole(rng: &mut Rng, least: i64, most: i64) -> Milli {
    Milli::whole(rng.i64(least..=most))
}
