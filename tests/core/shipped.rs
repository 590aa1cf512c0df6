//! The maps and sounds that come with the game.

use std::collections::BTreeSet;

use starburro::content::Content;
use starburro::map::{Milli, StarIx, StarMap, load};
use starburro::route::{Expedition, Longest, Monitor, Planner, Request, Shortest, Status};
use starburro::rules::{Cause, Plan, Situation};

use crate::drawing::{crossings, is_connected, stretches};

pub fn shipped(path: &str) -> StarMap {
    load(&Content::default().read(path).unwrap()).map.unwrap()
}

fn best(planner: impl Planner, map: &StarMap, from: &Situation, request: &Request) -> Plan {
    let answer = planner.plan(map, from, request, &Monitor::default());
    assert_eq!(answer.status, Status::Optimal);
    answer.plan.unwrap()
}

fn labels(map: &StarMap, plan: &Plan) -> String {
    plan.stops.iter().map(|stop| map[stop.star].label.as_str()).collect()
}

#[test]
fn every_map_and_mission_loads_without_a_warning() {
    let content = Content::default();
    let paths = [content.list("maps"), content.list_deep("missions")].concat();
    assert!(paths.len() >= 2);
    for path in paths {
        let loaded = load(&content.read(&path).unwrap());
        assert!(loaded.problems.is_empty(), "{path}: {:?}", loaded.problems);
    }
}

#[test]
fn the_first_map_has_a_little_of_everything() {
    let map = shipped("maps/constellations.json");
    assert_eq!(labels(&map, &Plan::through(map.star_indices())), "ABCDEFGHIJK");
    assert_eq!(map.constellations.len(), 3);
    assert!(map.stars.iter().any(|star| star.shared));
    assert!(map.stars.iter().any(|star| star.hypergiant));
    let g = &map[map.find("G").unwrap()];
    assert_eq!(
        [g.research_time, g.energy_per_research_time, g.health_impact, g.age_impact],
        [1, 2, 10, 3].map(Milli::whole)
    );
    assert!(stretches(&map).all(|stretch| (stretch - 1.0).abs() < 0.03));
    assert_eq!(crossings(&map), 0);
}

#[test]
fn from_a_to_h_the_planners_differ_and_the_donkey_can_eat_jump_and_die() {
    let map = shipped("maps/constellations.json");
    let [a, g, h] = ["A", "G", "H"].map(|label| map.find(label).unwrap());
    let (mut start, request) = (Situation::start(&map, a), Request::to(h));
    let shortest = best(Shortest::default(), &map, &start, &request);
    let longest = best(Longest, &map, &start, &request);
    let expedition = best(Expedition, &map, &start, &request);
    assert_eq!(
        [&shortest, &longest, &expedition].map(|plan| labels(&map, plan)),
        ["AEFGH", "AEDBCIJH", "ADBCIJKEFGH"]
    );
    assert_eq!(shortest.forecast(&map, &start).unwrap().death, None);
    assert!(shortest.stops.iter().any(|stop| stop.eat));
    assert!(shortest.stops.iter().any(|stop| stop.star == g && stop.research));
    assert!(expedition.stops.iter().any(|stop| stop.jump));

    start.blocked.extend(map.link_between(g, h));
    let detour = best(Shortest::default(), &map, &start, &request).forecast(&map, &start).unwrap();
    assert_eq!(detour.death.map(|death| death.cause), Some(Cause::Health));
}

#[test]
fn the_real_sky_is_whole_and_true() {
    let map = shipped("maps/real-sky.json");
    let names: BTreeSet<_> = map.constellations.iter().map(|figure| &figure.name).collect();
    assert_eq!((map.constellations.len(), names.len()), (88, 88));
    assert!(is_connected(&map));
    assert!(stretches(&map).all(|stretch| (0.5..2.0).contains(&stretch)));

    let star = |name| map.find(name).unwrap();
    let pointers = map.link_between(star("Dubhe"), star("Merak")).unwrap();
    assert_eq!(map[pointers].distance, Milli(5370));
    let [betelgeuse, rigel, sirius] = ["Betelgeuse", "Rigel", "Sirius"].map(|s| &map[star(s)]);
    assert!(betelgeuse.position[0] < rigel.position[0], "east is to the left");
    assert!(betelgeuse.position[1] > rigel.position[1], "north is up");
    assert!(betelgeuse.color.unwrap()[2] < rigel.color.unwrap()[2], "Rigel is the blue one");
    assert!(map.stars.iter().all(|star| star.radius <= sirius.radius));
}

#[test]
fn the_donkey_can_reach_the_famous_stars_of_the_real_sky_but_not_every_star() {
    let map = shipped("maps/real-sky.json");
    let (start, shortest) = (Situation::start(&map, StarIx(0)), Shortest::default());
    let survives = |to| {
        let request = Request::to(to);
        let plan = shortest.plan(&map, &start, &request, &Monitor::default()).plan.unwrap();
        plan.forecast(&map, &start).unwrap().death.is_none()
    };
    for name in ["Sirius", "Betelgeuse", "Arcturus", "Acrux", "Vega", "Polaris"] {
        assert!(survives(map.find(name).unwrap()), "{name}");
    }
    assert!(!map.star_indices().all(survives));
}

#[test]
fn the_sounds_are_short_mono_and_do_not_clip() {
    for name in ["hop", "munch", "research", "warp", "medal", "bray", "click", "comet", "note"] {
        let wav = Content::default().read(&format!("sounds/{name}.wav")).unwrap();
        let (words, _) = wav.as_chunks::<2>();
        let words: Vec<_> = words.iter().map(|&word| i16::from_le_bytes(word)).collect();
        let (channels, bits, samples) = (words[11], words[17], &words[22..]);
        assert_eq!((&wav[8..12], channels, bits), (&b"WAVE"[..], 1, 16), "{name}");
        let peak = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
        assert!((3000..30_000).contains(&peak) && samples.len() < 100_000, "{name}");
    }
}
