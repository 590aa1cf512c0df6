//! Counters, offers, gates and the `course` preset in play.

use std::fs;

use serde_json::{Value, json};
use starburro::content::Content;
use starburro::game::{Harness, MapSource, OpenMap, Order, Trip};
use starburro::map::{Micro, Milli, Preset, StarIx};
use starburro::route::Request;
use starburro::rules::{Plan, Step};

use crate::saves::start;

/// A market at B pays for the toll to C, whose key opens the gate to D. A leads only to B.
pub const ROAD: &str = r#"{
    "rules": {
        "counters": { "coins": { "start": 1, "name": "Coins" }, "keys": { "name": "Keys" } },
        "traits": {
            "market": { "offer": { "needs": { "grass": 5 }, "effect": { "grass": -5, "coins": 4 } } },
            "key": { "offer": { "effect": { "keys": 1 } } },
            "toll": { "effect": { "coins": -3 } },
            "gate": { "needs": { "keys": 1 } }
        }
    },
    "constellations": [{ "name": "Road", "stars": [
        { "id": "A", "x": 0, "y": 0 }, { "id": "B", "x": 90, "y": 30, "traits": ["market"] },
        { "id": "C", "x": 180, "y": 0, "traits": ["key"] }, { "id": "D", "x": 270, "y": 30 }] }],
    "links": [{ "from": "A", "to": "B", "oneWay": true },
        { "from": "B", "to": "C", "traits": ["toll"] }, { "from": "C", "to": "D", "traits": ["gate"] }]
}"#;
const A: StarIx = StarIx(0);
const B: StarIx = StarIx(1);
const C: StarIx = StarIx(2);
const D: StarIx = StarIx(3);

fn counters(game: &Harness) -> [i16; 2] {
    let [coins, keys, ..] = game.now().donkey.counters.0;
    [coins, keys]
}

#[test]
fn counters_and_offers_outlive_undo_a_save_and_an_export() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(folder.path());
    game.open(MapSource::Text(ROAD.into()));
    let mut plan = Plan::through([A]);
    let steps = [Step::Hop(B), Step::Offer(0), Step::Hop(C), Step::Offer(0), Step::Hop(D)];
    steps.into_iter().for_each(|step| plan.push(step));
    game.order(Order::Draw(plan.clone()));
    for left in [[1, 0], [5, 0], [2, 0], [2, 1]] {
        game.order(Order::StepOnce);
        game.fly();
        assert_eq!(counters(&game), left);
    }
    game.order(Order::Undo);
    assert_eq!((counters(&game), game.course().next_step()), ([2, 0], Some(Step::Offer(0))));
    drop(game);

    let mut game = start(folder.path());
    game.order(Order::Continue);
    assert_eq!((counters(&game), game.now().at), ([2, 0], C));
    game.order(Order::Go);
    game.fly();
    let (map, journey) = (&game.sky().map, game.journey());
    assert_eq!((counters(&game), journey.plan(map)), ([2, 1], plan));

    let report: Value = serde_json::from_slice(&journey.to_json(map).unwrap()).unwrap();
    assert_eq!(report["stops"][1]["offers"], json!(["market"]));
    assert_eq!(report["stops"][1]["counters"], json!({ "coins": 5, "keys": 0 }));
    let table = String::from_utf8(journey.to_csv(map).unwrap()).unwrap();
    let rows: Vec<_> = table.lines().collect();
    assert!(rows[0].ends_with(",offers,coins,keys") && rows[3].ends_with(",key,2,1"), "{table}");
}

#[test]
fn shortest_stops_at_a_gate_that_expedition_opens() {
    let mut game = Harness::new(());
    game.open(MapSource::Text(ROAD.into()));
    game.order(Order::Plan(Trip::new(Trip::SHORTEST, Request::to(D))));
    assert_eq!(game.course().plan, Plan::through([A, B]));
    assert_eq!(game.course().gate, Some(Step::Hop(C)));
    game.order(Order::Plan(Trip::new(Trip::EXPEDITION, Request::to(D))));
    assert_eq!(game.course().gate, None);
    game.order(Order::Go);
    game.fly();
    assert_eq!(game.now().at, D);
}

#[test]
fn under_course_he_flies_a_plan_that_eats_and_researches_unasked() {
    let text = r#"{ "burroenergiaInicial": 50, "constellations": [{ "stars": [
        { "id": "A", "x": 0, "y": 0 }, { "id": "B", "x": 90, "y": 0, "amountOfEnergy": 2 },
        { "id": "C", "x": 180, "y": 0, "amountOfEnergy": 3 }] }],
        "links": [{ "from": "A", "to": "B" }, { "from": "B", "to": "C" }] }"#;
    let mut game = Harness::new(());
    game.open(OpenMap { rules: Some(Preset::COURSE), ..MapSource::Text(text.into()).into() });
    game.order(Order::Plan(Trip::new(Trip::EXPEDITION, Request::to(C))));
    game.order(Order::Go);
    game.fly();
    // Each hop takes 9 and each meal gives 5.
    assert_eq!((game.now().at, game.now().donkey.energy), (C, Micro::whole(37)));
    let visits = game.journey().visits(&game.sky().map);
    assert!(visits[1..].iter().all(|visit| visit.stop.eat && visit.stop.research));
}

#[test]
fn a_version_1_journey_opens_on_a_map_with_keys_that_were_unknown_then() {
    let text = Content::default().read("maps/real-sky.json").unwrap();
    let mut map: Value = serde_json::from_slice(&text).unwrap();
    map["burro"] = json!({ "deathAge": 77 });
    map["constellations"][0]["starts"][1]["lifeYearsLost"] = json!(5);
    let mut file: Value = serde_json::from_str(include_str!("version-1/journey.json")).unwrap();
    file["content"]["map"] = json!({ "text": map.to_string() });
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("journey.json"), file.to_string()).unwrap();

    let mut game = start(folder.path());
    game.order(Order::Continue);
    assert_eq!((game.journey().steps.len(), game.course().plan.stops.len()), (9, 378));
    let map = &game.sky().map;
    assert_eq!([map.donkey.death_age, map[B].age_impact], [77, 5].map(Milli::whole));
}
