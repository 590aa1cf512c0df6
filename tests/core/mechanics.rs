//! Counters, traits, offers, one-way links, rule packs, gear and the course, as files give them.

use serde_json::{Value, json};
use starburro::content::Content;
use starburro::map::{Micro, Milli, Preset, Severity, StarIx, StarMap, load, load_with};
use starburro::route::{Expedition, Monitor, Planner, Request};
use starburro::rules::{Plan, Refusal, Situation, Step};

use crate::program::starburro;

const A: StarIx = StarIx(0);
const B: StarIx = StarIx(1);
const C: StarIx = StarIx(2);

/// A market at B, and a toll on the way to C.
fn bazaar() -> Value {
    json!({
        "rules": {
            "counters": { "coins": { "start": 1, "most": 4 } },
            "traits": {
                "toll": { "effect": { "coins": -3 } },
                "market": { "offer": { "needs": { "grass": 5 }, "effect": { "grass": -5, "coins": 9 } } }
            }
        },
        "constellations": [{ "stars": [
            { "id": "A", "x": 0, "y": 0 },
            { "id": "B", "x": 10, "y": 0, "traits": ["market"] },
            { "id": "C", "x": 20, "y": 0 } ] }],
        "links": [{ "from": "A", "to": "B", "oneWay": true }, { "from": "B", "to": "C", "traits": ["toll"] }],
        "mission": { "start": "A", "goal": "coins" }
    })
}

fn edited(mut file: Value, edit: impl FnOnce(&mut Value)) -> Value {
    edit(&mut file);
    file
}

fn map_of(file: &Value) -> StarMap {
    let loaded = load(file.to_string().as_bytes());
    loaded.map.unwrap_or_else(|| panic!("{:?}", loaded.problems))
}

fn codes(file: &Value) -> Vec<&'static str> {
    load(file.to_string().as_bytes()).problems.iter().map(|problem| problem.code).collect()
}

fn after(map: &StarMap, steps: &[Step]) -> Result<Situation, Refusal> {
    let mut now = Situation::start(map, A);
    steps.iter().try_for_each(|&step| now.take(map, step).map(drop)).map(|()| now)
}

#[test]
fn a_toll_lets_through_only_a_donkey_who_can_pay() {
    let map = map_of(&bazaar());
    assert_eq!(after(&map, &[Step::Hop(B), Step::Hop(C)]), Err(Refusal::Needs));
    let paid = after(&map, &[Step::Hop(B), Step::Offer(0), Step::Hop(C)]).unwrap().donkey;
    // The purse holds 4, and the hops take 0.4 kg.
    assert_eq!((paid.counters.0[0], paid.grass), (1, Micro(294_600_000)));
}

#[test]
fn an_offer_is_taken_once_and_after_the_meal_and_research() {
    let map = map_of(&bazaar());
    for late in [Step::Offer(0), Step::Research] {
        assert_eq!(after(&map, &[Step::Hop(B), Step::Offer(0), late]), Err(Refusal::ActionClosed));
    }
    assert_eq!(after(&map, &[Step::Hop(B), Step::Offer(1)]), Err(Refusal::NoOffer));
    let poor = map_of(&edited(bazaar(), |it| it["pasto"] = json!(5)));
    assert_eq!(after(&poor, &[Step::Hop(B), Step::Offer(0)]), Err(Refusal::Needs));
}

#[test]
fn traits_that_apply_at_once_are_summed_first() {
    let map = map_of(&edited(bazaar(), |it| {
        it["rules"]["traits"]["tip"] = json!({ "effect": { "coins": 2 } });
        it["links"][1]["traits"] = json!(["toll", "tip"]);
    }));
    assert_eq!(after(&map, &[Step::Hop(B), Step::Hop(C)]).unwrap().donkey.counters.0[0], 0);
}

#[test]
fn a_star_checks_its_needs_after_the_hop_has_been_paid() {
    let gated = |least: i64| {
        map_of(&edited(bazaar(), |it| {
            it["rules"]["traits"]["market"]["needs"] = json!({ "energy": least })
        }))
    };
    assert!(after(&gated(99), &[Step::Hop(B)]).is_ok());
    assert_eq!(after(&gated(100), &[Step::Hop(B)]), Err(Refusal::Needs));
}

#[test]
fn a_link_runs_one_way_unless_it_is_listed_both_ways() {
    let there_and_back = [Step::Hop(B), Step::Hop(A)];
    assert_eq!(after(&map_of(&bazaar()), &there_and_back), Err(Refusal::OneWay));
    for back in [json!({ "to": "A", "oneWay": true }), json!({ "to": "A" })] {
        let map = map_of(&edited(bazaar(), |it| {
            it["constellations"][0]["stars"][1]["links"] = json!([back])
        }));
        assert!(after(&map, &there_and_back).is_ok());
    }
}

#[test]
fn each_mistake_has_its_own_problem() {
    let nine: serde_json::Map<_, _> =
        (0..8).map(|n| (format!("c{n}"), json!({}))).chain([("coins".into(), json!({}))]).collect();
    for (pointer, value, code) in [
        ("/links/1/traits/0", json!("tol"), "unknown-trait"),
        ("/links/1/traits/0", json!("market"), "offer-on-link"),
        ("/mission/goal", json!("coin"), "unknown-goal"),
        ("/rules/traits/toll/effect", json!({ "gold": 1 }), "unknown-stock"),
        ("/rules/traits/toll/effect/coins", json!(1.5), "not-a-count"),
        ("/rules/counters/coins/start", json!(5), "start-above-most"),
        ("/rules/counters", json!({ "coins": {}, "Stars": {} }), "reserved-name"),
        ("/rules/counters", nine.into(), "too-many-counters"),
    ] {
        let file = edited(bazaar(), |it| *it.pointer_mut(pointer).unwrap() = value);
        assert!(codes(&file).contains(&code), "{code}: {:?}", codes(&file));
        assert!(load(file.to_string().as_bytes()).map.is_none());
    }
}

#[test]
fn every_mechanic_counts_in_the_fingerprint_and_no_name_does() {
    let usual = map_of(&bazaar()).fingerprint();
    for (pointer, value) in [
        ("/links/0/oneWay", json!(false)),
        ("/rules/counters/coins/most", json!(5)),
        ("/rules/traits/toll/effect/coins", json!(-2)),
        ("/rules/traits/market/offer/needs/grass", json!(6)),
        ("/mission/goal", json!("stars")),
    ] {
        let file = edited(bazaar(), |it| *it.pointer_mut(pointer).unwrap() = value);
        assert_ne!(map_of(&file).fingerprint(), usual, "{pointer}");
    }
    let named = edited(bazaar(), |it| it["rules"]["traits"]["toll"]["name"] = json!("Gate"));
    assert_eq!(map_of(&named).fingerprint(), usual);
}

#[test]
fn gear_gives_the_map_that_its_numbers_would() {
    let with_meal = |energy: i64, toll: i64, hungry: i64, hazard: Value| {
        edited(bazaar(), |it| {
            it["constellations"][0]["stars"][2]["amountOfEnergy"] = json!(energy);
            it["rules"]["traits"]["toll"]["effect"]["coins"] = json!(toll);
            it["rules"]["eatBelowHealth"] = json!(hungry);
            it["links"][0]["onCross"] = hazard;
        })
    };
    let worn = edited(with_meal(10, -3, 50, json!({ "health": -5 })), |it| {
        it["gear"] = json!([
            { "meals": { "energy": { "times": 2, "add": 1 } }, "rules": { "eatBelowHealth": { "set": 80 } } },
            { "traits": { "toll": { "effect": { "coins": { "times": -1 } } } }, "hazards": { "energy": { "add": 4 } } },
            { "donkey": { "coins": { "add": 9 }, "grass": { "times": 0.5 } } }
        ]);
    });
    let plain = edited(with_meal(21, 3, 80, json!({ "health": -5, "energy": 4 })), |it| {
        (it["pasto"], it["rules"]["counters"]["coins"]["start"]) = (json!(150), json!(4));
    });
    assert_eq!(codes(&worn), [""; 0]);
    assert_eq!(map_of(&worn), map_of(&plain));
}

#[test]
fn a_mods_rule_pack_builds_on_another_and_brings_its_traits() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("rules")).unwrap();
    let write = |name: &str, pack: Value| {
        std::fs::write(folder.path().join("rules").join(name), pack.to_string()).unwrap()
    };
    write("Fair.json", edited(bazaar()["rules"].clone(), |it| it["preset"] = json!("lifespan")));
    write("round.json", json!({ "preset": "round" }));
    write("typo.json", json!({ "eatBellowHealth": 3 }));
    let content = Content::from_folders([folder.path().into()]);
    let under = |preset| {
        load_with(
            edited(bazaar(), |it| it["rules"] = json!({ "preset": preset })).to_string().as_bytes(),
            &content,
        )
    };
    let fair = under("fair").map.unwrap();
    assert_eq!(fair.rules, Preset::LIFESPAN.rules(&content).unwrap());
    assert_eq!(fair.mechanics, map_of(&bazaar()).mechanics);
    for broken in ["round", "typo", "absent"] {
        assert_eq!(under(broken).problems[0].code, "bad-preset");
    }
    let classic = fair.clone().under(Some(Preset::CLASSIC), &content).unwrap();
    assert_eq!((classic.rules, &classic.mechanics), (Default::default(), &fair.mechanics));
}

/// Two constellations that meet at B, with the keys of the university assignment.
fn assignment() -> Value {
    json!({
        "rules": { "preset": "course" },
        "burro": { "energiaInicial": 40, "estadoSalud": "Buena", "pastoDisponibleKg": 2, "edadActual": 10, "tiempoDeVidaAniosLuz": 90 },
        "constellations": [
            { "name": "K", "starts": [
                { "id": 1, "x": 0, "y": 0, "linkedTo": [{ "starId": 2 }] },
                { "id": 2, "x": 10, "y": 0, "hypergiant": true, "timeToEat": 2, "stayDuration": 12, "amountOfEnergy": -2, "lifeYearsLost": 7, "lifeYearsGained": 3 },
                { "id": 3, "x": 30, "y": 0 } ] },
            { "name": "L", "starts": [{ "id": 4, "x": 10, "y": 0 }, { "id": 5, "x": 50, "y": 0, "galaxy": "K" }] } ]
    })
}

#[test]
fn under_the_course_he_eats_and_researches_unasked() {
    let map = map_of(&assignment());
    assert_eq!(codes(&assignment()), [""; 0]);
    let mut plan = Plan::through([A, B]);
    let forecast = plan.forecast(&map, &Situation::start(&map, A)).unwrap();
    // 40, less 1 for the hop, plus the 2 kg left at 3 each, less a portion of 3 at 2 each.
    let donkey = forecast.end.donkey;
    assert_eq!([donkey.energy, donkey.grass, donkey.age], [39, 0, 24].map(Micro::whole));
    assert_eq!(forecast.unasked[1].iter().collect::<Vec<_>>(), [Step::Eat, Step::Research]);
    plan.stops[1].eat = true;
    assert_eq!(plan.forecast(&map, &Situation::start(&map, A)), Ok(forecast));
}

#[test]
fn under_the_course_twins_are_joined_and_jumps_leave_the_galaxy() {
    let (map, twin) = (map_of(&assignment()), StarIx(3));
    assert_eq!(map[map.link_between(B, twin).unwrap()].distance, Milli::ZERO);
    assert!(map[B].shared && map[twin].shared);
    assert_eq!(
        after(&map, &[Step::Hop(B)]).unwrap().jump_targets(&map).collect::<Vec<_>>(),
        [twin]
    );
    let classic = edited(assignment(), |it| it["rules"] = json!({}));
    assert_eq!(map.clone().with_rules(Default::default()), map_of(&classic));
    assert_eq!(map_of(&classic).with_rules(map.rules), map);
}

#[test]
fn the_course_is_suggested_in_a_note() {
    let classic = map_of(&edited(assignment(), |it| it["rules"] = json!({})));
    assert_eq!(starburro::design::suits_course(&classic).unwrap().severity, Severity::Note);
    assert_eq!(starburro::design::suits_course(&map_of(&assignment())), None);
}

#[test]
fn a_counter_is_a_goal() {
    let map = map_of(&bazaar());
    let request = Request { goal: map.mission.as_ref().unwrap().goal, ..Request::default() };
    let answer = Expedition.plan(&map, &Situation::start(&map, A), &request, &Monitor::default());
    assert_eq!(
        (answer.value, answer.plan.unwrap().stops[1].offers),
        (Milli::whole(4), [true, false, false])
    );
}

#[test]
fn the_commands_speak_of_offers_counters_and_gates() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: String| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    };
    let ask = |words: &[&str]| -> Value {
        serde_json::from_slice(
            &starburro(&folder).args(words).arg("--json").output().unwrap().stdout,
        )
        .unwrap()
    };
    let map = file("map.json", bazaar().to_string());
    let best = ask(&["route", "expedition", &map]);
    assert_eq!((&best["value"], &best["stops"][1]["offers"]), (&json!(4), &json!(["market"])));
    let flown = ask(&["simulate", &map, "--plan", &file("plan.json", best.to_string())]);
    assert_eq!(flown["stops"][1]["counters"], json!({ "coins": 4 }));
    let shortest = ask(&["route", "shortest", &map, "--to", "C"]);
    assert_eq!(shortest["gate"], json!({ "stop": 2, "message": "The donkey needs 3 coins." }));
    let donkey = file("donkey.json", json!({ "pasto": 3 }).to_string());
    assert_eq!(ask(&["route", "expedition", &map, "--donkey", &donkey])["value"], json!(1));
}
