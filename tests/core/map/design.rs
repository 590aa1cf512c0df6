//! Warnings of designs that cannot work.

use std::time::Duration;

use fastrand::Rng;
use starburro::design;
use starburro::map::{Goal, Milli, Mission, StarIx, StarMap};
use starburro::route::Monitor;
use starburro::rules::{Situation, Step};

use super::{codes, pair, sky};
use crate::support::random_parts;

const PLENTY: Duration = Duration::from_secs(60);

/// Three stars in a row, 600 apart: one hop more than the donkey survives.
fn row(middle_keys: &str, map_keys: &str) -> String {
    let links = r#""links": [{ "to": 1 }, { "to": 3 }]"#;
    let ends = r#"{ "id": 1, "x": -600, "y": 0 }, { "id": 3, "x": 600, "y": 0 }"#;
    sky(&format!(r#"{ends}, {{ "id": 2, "x": 0, "y": 0, {links}, {middle_keys} }}"#), map_keys)
}

#[test]
fn each_flaw_is_found_and_its_cure_works() {
    let meal = r#""amountOfEnergy": 50"#;
    let across = r#""mission": { "start": 1, "destination": 3 }"#;
    let cases = [
        (pair("", r#""estadoSalud": "Dead""#), "starts-dead"),
        (pair("", r#""burroenergiaInicial": 0.5"#), "no-hop-survivable"),
        (pair("", r#""burroenergiaInicial": 0.501"#), ""),
        (pair(r#""jumpsTo": [2]"#, ""), "idle-jumps"),
        (pair(r#""jumpsTo": [2], "hypergiant": true"#, ""), ""),
        (pair(r#""researchTime": 10, "energyPerResearchTime": 10"#, ""), "deadly-research"),
        (pair(r#""researchTime": 10, "energyPerResearchTime": 9.999"#, ""), ""),
        // His energy runs out just as his health reaches 50.
        (pair(meal, ""), "suits-course"),
        (pair(meal, r#""estadoSalud": 99"#), ""),
        (pair(meal, r#""estadoSalud": 99, "mission": { "start": 2 }"#), "never-hungry"),
        (pair("", r#""mission": { "start": 1, "destination": 1 }"#), "mission-ends-at-start"),
        (pair("", r#""mission": { "start": 1, "goal": "research" }"#), "mission-without-research"),
        (
            pair(r#""links": [{ "to": 2, "blocked": true }]"#, r#""mission": { "start": 1 }"#),
            "mission-cannot-leave",
        ),
        (row(meal, across), "mission-unsolvable"),
        (row(meal, &format!(r#""estadoSalud": 75, {across}"#)), ""),
    ];
    for (text, code) in cases {
        let loaded = design::check(text.as_bytes(), PLENTY);
        assert_eq!((codes(&loaded).join(" "), loaded.map.is_some()), (code.into(), true), "{text}");
    }
}

#[test]
fn flaws_point_at_their_star_or_mission() {
    let text = row(r#""jumpsTo": [1]"#, "\n\"mission\": { \"start\": 1, \"destination\": 3 }");
    let problems = design::check(text.as_bytes(), PLENTY).problems;
    let places: Vec<_> = problems.iter().map(|it| (&*it.path, it.line, it.star)).collect();
    assert_eq!(places, [("constellations[0].starts[2]", 1, Some(StarIx(2))), ("mission", 2, None)]);
}

#[test]
fn a_search_that_runs_out_of_time_claims_nothing() {
    let text = pair(r#""amountOfEnergy": 5"#, r#""estadoSalud": 99, "mission": { "start": 2 }"#);
    assert_eq!(codes(&design::check(text.as_bytes(), Duration::ZERO)), [""; 0]);
}

/// Whether some journey that enters no star twice comes to a meal ill enough.
fn can_eat(map: &StarMap, now: &Situation) -> bool {
    let new_stars = map.star_indices().filter(|star| !now.visited.contains(star));
    let mut steps =
        new_stars.flat_map(|to| [Step::Hop(to), Step::Jump(to)]).chain([Step::Eat, Step::Research]);
    steps.any(|step| {
        let mut next = now.clone();
        let is_meal = step == Step::Eat && map[now.at].meal_energy > Milli::ZERO;
        next.take(map, step).is_ok() && (is_meal || can_eat(map, &next))
    })
}

#[test]
fn never_hungry_agrees_with_trying_every_journey() {
    let mut warned = [0, 0];
    for seed in 0..1500 {
        let mut parts = random_parts(&mut Rng::with_seed(seed), 2 + seed as u32 % 4);
        let (title, briefing) = Default::default();
        let mission =
            Mission { title, briefing, start: StarIx(0), goal: Goal::Stars, destination: None };
        parts.mission = (seed % 2 == 0).then_some(mission);
        let map = StarMap::new(parts);
        let eats_from = |star| can_eat(&map, &Situation::start(&map, star));
        let flaws = design::flaws(&map, &Monitor::default());
        if flaws.iter().any(|(_, problem)| matches!(problem.code, "never-hungry" | "suits-course"))
        {
            let starts = if map.mission.is_some() { 1 } else { map.stars.len() };
            assert!(!map.star_indices().take(starts).any(eats_from), "{map:?}");
            warned[seed as usize % 2] += 1;
        } else if flaws.is_empty() && map.mission.is_some() {
            let has_meals = map.stars.iter().any(|star| star.meal_energy > Milli::ZERO);
            assert!(eats_from(StarIx(0)) || !has_meals, "{map:?}");
        }
    }
    assert!(warned.iter().all(|&count| count > 50), "{warned:?}");
}
