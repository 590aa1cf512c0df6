//! Playing the comet.

use fastrand::Rng;
use serde_json::{Value, json};
use starburro::map::{Goal, LinkIx, Milli, Mission, StarIx, StarMap};
use starburro::mission::{Challenge, Medal};
use starburro::route::Monitor;
use starburro::sabotage::{Sabotage, Strike};

use crate::program::starburro;
use crate::support::random_parts;

fn random_mission(rng: &mut Rng) -> StarMap {
    let stars = rng.u32(4..=7);
    let mut parts = random_parts(rng, stars);
    let goal = [Goal::Distance, Goal::Stars, Goal::Research, Goal::Arrive][rng.usize(..4)];
    let destination = (goal == Goal::Arrive || rng.u8(..4) == 0).then_some(StarIx(stars - 1));
    let (title, briefing) = Default::default();
    parts.mission = Some(Mission { title, briefing, start: StarIx(0), goal, destination });
    StarMap::new(parts)
}

/// For each star, the first star that open links join it to.
fn pieces(map: &StarMap, comets: &[LinkIx]) -> Vec<usize> {
    let mut first: Vec<_> = (0..map.stars.len()).collect();
    let open = map.link_indices().filter(|it| !map.blocked.contains(it) && !comets.contains(it));
    for link in open.cycle().take(map.links.len() * map.stars.len()) {
        let [a, b] = map[link].ends.map(StarIx::index);
        (first[a], first[b]) = (first[a].min(first[b]), first[a].min(first[b]));
    }
    first
}

fn every_set(map: &StarMap, most: usize) -> Vec<Vec<LinkIx>> {
    let mut sets = vec![Vec::new()];
    for link in map.link_indices() {
        let open = sets.iter().filter(|set| set.len() < most);
        sets.extend(open.map(|set| [&set[..], &[link]].concat()).collect::<Vec<_>>());
    }
    sets.retain(|set| pieces(map, set) == pieces(map, &[]));
    sets
}

#[test]
fn it_agrees_with_trying_every_set_of_links() {
    let (monitor, mut harmed) = (Monitor::default(), 0);
    for seed in 0..60 {
        let map = random_mission(&mut Rng::with_seed(seed));
        let challenge = Challenge::of(&map).unwrap();
        let sign = if challenge.mission.goal == Goal::Arrive { -1 } else { 1 };
        let merit = |links: &[LinkIx]| {
            Strike::of(challenge, links, &monitor).unwrap().value().map(|score| sign * score.0)
        };
        let tried: Vec<_> = every_set(&map, 3).iter().map(|set| (merit(set), set.len())).collect();
        let sabotage = Sabotage::of(challenge, 3, &monitor).unwrap();
        assert!(sabotage.proven && sabotage.best.len() == 4);
        for (comets, best) in sabotage.best.iter().enumerate() {
            let least = tried.iter().filter(|(_, used)| *used <= comets).min().unwrap();
            assert_eq!((merit(&best.links), best.links.len()), *least, "seed {seed}");
            assert_eq!(best.value().map(|score| sign * score.0), least.0, "seed {seed}");
            assert_eq!(pieces(&map, &best.links), pieces(&map, &[]), "seed {seed}");
        }
        for comets in sabotage.rounds() {
            harmed += 1;
            let medal = |used: usize| sabotage.medal(comets, sabotage.best[used].value());
            assert_eq!((medal(0), medal(comets)), (None, Some(Medal::Gold)), "seed {seed}");
            assert!(medal(comets - 1) < Some(Medal::Gold), "seed {seed}");
        }
    }
    assert!(harmed > 25, "{harmed}");
}

#[test]
fn medals_go_by_thirds_of_the_harm() {
    let held =
        |score| Strike { links: vec![], reply: Some((Default::default(), Milli::whole(score))) };
    let sabotage = Sabotage { goal: Goal::Stars, best: vec![held(14), held(7)], proven: true };
    let medals = [12, 11, 10, 9, 8, 7].map(|score| sabotage.medal(1, held(score).value()));
    let [bronze, silver, gold] = [Medal::Bronze, Medal::Silver, Medal::Gold].map(Some);
    assert_eq!(medals, [None, bronze, bronze, silver, silver, gold]);
}

#[test]
fn the_command_names_the_links_and_never_cuts_the_map() {
    let folder = tempfile::tempdir().unwrap();
    let stars = [("A", 0, 0), ("B", 1, 1), ("C", 2, 0), ("D", 3, 0)];
    let links = [("A", "C", 10), ("A", "B", 400), ("B", "C", 400), ("C", "D", 10)];
    let mut map = json!({
        "constellations": [{ "stars": stars.map(|(id, x, y)| json!({ "id": id, "x": x, "y": y })) }],
        "links": links.map(|(from, to, far)| json!({ "from": from, "to": to, "distance": far })),
        "mission": { "start": "A", "goal": "arrive", "destination": "D" },
    });
    let run = |map: &Value, comets: &str| {
        std::fs::write(folder.path().join("map.json"), map.to_string()).unwrap();
        let arguments = ["sabotage", "map.json", "--comets", comets, "--json"];
        let output = starburro(&folder).args(arguments).output().unwrap();
        let reply: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
        json!([output.status.code(), reply["status"], reply["value"], reply["links"]])
    };
    assert_eq!(run(&map, "0"), json!([0, "optimal", 20, []]));
    assert_eq!(run(&map, "3"), json!([0, "optimal", 810, [["A", "C"]]]));
    map["burroenergiaInicial"] = json!(50);
    assert_eq!(run(&map, "1"), json!([0, "optimal", null, [["A", "C"]]]));
    map["burroenergiaInicial"] = json!(1);
    assert_eq!(run(&map, "1"), json!([1, "no_route", null, []]));
    map["mission"] = Value::Null;
    assert_eq!(run(&map, "1"), json!([2, null, null, null]));
}
