//! The voyage: its promise, its rules, its search, its files and its command.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::{Value, json};
use starburro::content::Content;
use starburro::map::{Micro, Milli};
use starburro::modding::{Checker, Kind};
use starburro::route::{Expedition, Monitor, Planner, Request, Status};
use starburro::rules::Plan;
use starburro::text::{Language, Text};
use starburro::voyage::{
    Catalogue, NoSale, NoVoyage, Pilot, Purchase, Stage, Ticket, Voyage, Ware, Worn,
};

fn catalogue() -> Catalogue {
    Catalogue::read(&Content::default()).unwrap()
}

fn voyage(seed: u64) -> Voyage {
    let catalogue = catalogue();
    catalogue.voyage(&Ticket::first(&catalogue, seed), &Monitor::default()).unwrap()
}

fn wear(voyage: &mut Voyage, catalogue: &Catalogue, keys: &[&str]) {
    let ware = |key: &&str| Ware { key: key.to_string(), item: catalogue.items[*key].clone() };
    voyage.worn = keys.iter().map(|key| Worn { ware: ware(key), since: 0 }).collect();
}

/// Of the skies and the markets of a hundred seeds, and of what the best pilot does with them.
fn hash(threads: [usize; 2]) -> u64 {
    let (catalogue, mut hash) = (catalogue(), xxhash_rust::xxh3::Xxh3::new());
    let pools = threads.map(|it| rayon::ThreadPoolBuilder::new().num_threads(it).build().unwrap());
    for (seed, pool) in (0..100).zip(pools.iter().cycle()) {
        let ticket = Ticket::first(&catalogue, seed);
        let mut voyage = pool.install(|| catalogue.voyage(&ticket, &Monitor::default())).unwrap();
        for leg in &voyage.chart.legs {
            let first: Vec<_> = leg.market.iter().map(|it| &it.key).collect();
            let wares = json!([first, leg.reserve]);
            let skies = leg.ways.iter().map(|it| [&it.json["constellations"], &it.json["links"]]);
            let mut all =
                json!([wares, leg.twist.as_ref().map(|it| &it.icon), Vec::from_iter(skies)]);
            all.sort_all_objects();
            hash.update(all.to_string().as_bytes());
        }
        if seed % 10 == 0 {
            pool.install(|| Pilot::Best.travel(&mut voyage));
            assert_eq!((&voyage.stage, voyage.lives), (&Stage::Won, 3));
            hash.update(json!([voyage.log, voyage.coins, voyage.grass]).to_string().as_bytes());
        }
    }
    hash.digest()
}

const PINNED: u64 = 17420046359573669488;

#[test]
fn a_hundred_voyages_are_pinned_with_one_thread_and_with_several_by_turns() {
    assert_eq!(hash([1, 4]), PINNED);
}

#[test]
#[ignore = "the same again, which doubles the time"]
fn the_hundred_are_pinned_with_the_turns_swapped() {
    assert_eq!(hash([4, 1]), PINNED);
}

#[test]
fn the_pilots_search_agrees_with_expedition_and_every_number_is_whole() {
    let (catalogue, mut dice) = (catalogue(), fastrand::Rng::with_seed(1));
    let keys: Vec<_> = catalogue.items.keys().map(String::as_str).collect();
    for (seed, (donkey, _)) in (0..).zip(&catalogue.donkeys) {
        let ticket = Ticket { seed, donkey: donkey.clone(), tier: 1 };
        let mut voyage = catalogue.voyage(&ticket, &Monitor::default()).unwrap();
        for (at, leg) in voyage.chart.clone().legs.iter().enumerate() {
            for way in 0..leg.ways.len() {
                wear(
                    &mut voyage,
                    &catalogue,
                    &dice.choose_multiple(keys.iter().copied(), at / 2 + 1),
                );
                let sky = voyage.sky_at(at, way);
                let mission = sky.challenge();
                for &exit in &sky.exits {
                    let request = Request { destination: Some(exit), ..mission.request() };
                    let answer =
                        Expedition.plan(&sky.map, &mission.start(), &request, &Monitor::default());
                    let proven = (answer.status == Status::Optimal).then_some(answer.value);
                    let ours = sky.best_by(&[exit]).map(|best| Milli::whole(best.into()));
                    assert_eq!(ours, proven, "{}", sky.text);
                }
                let flight = Pilot::Careful.flight(&sky);
                assert!(sky.score(&flight) <= sky.best());
                for donkey in flight.forecast(&sky.map, &mission.start()).unwrap().after {
                    assert!(donkey.amounts().resources.iter().all(|it| it.0 % Micro::ONE.0 == 0));
                }
            }
        }
    }
}

#[test]
fn a_landing_pays_the_surplus_and_carries_grass_over() {
    let mut voyage = voyage(3);
    let (sky, chart) = (voyage.sky(), voyage.chart.clone());
    let flight = Pilot::Best.flight(&sky);
    let end = sky.end_of(&flight).unwrap();
    voyage.land(&flight);
    let surplus = sky.best().unwrap() - chart.quota(0);
    assert_eq!(voyage.coins, sky.coins(&end.donkey) + surplus + chart.wage + chart.bonus);
    assert_eq!((voyage.leg, Some(voyage.way), voyage.lives), (1, sky.exit_at(&end), 3));
    let rested = voyage.sky().challenge().start().donkey;
    assert_eq!(rested.grass, end.donkey.grass + Micro::whole(chart.ration.into()));
    assert_eq!(rested.energy, sky.challenge().start().donkey.energy);
}

#[test]
fn falling_short_costs_a_life_and_the_last_sky_is_tried_again() {
    let mut voyage = voyage(3);
    let stay = |voyage: &Voyage| Plan::through([voyage.sky().challenge().start().at]);
    voyage.land(&stay(&voyage));
    assert_eq!((voyage.leg, voyage.lives, voyage.log[0].score), (1, 2, None));
    (voyage.leg, voyage.way) = (7, 0);
    voyage.land(&stay(&voyage));
    assert_eq!((voyage.leg, voyage.lives, &voyage.stage), (7, 1, &Stage::Market));
    voyage.land(&stay(&voyage));
    assert_eq!((voyage.lives, &voyage.stage), (0, &Stage::Lost));
}

#[test]
fn the_market_keeps_to_his_coins_and_his_slots() {
    let (catalogue, mut voyage) = (catalogue(), voyage(5));
    Pilot::Best.take_turn(&mut voyage);
    let (price, buy) =
        (voyage.this_leg().market[0].item.price, Purchase { ware: 0, selling: None });
    voyage.coins = price - 1;
    assert_eq!(voyage.after(buy).err(), Some(NoSale::TooDear(1)));
    voyage.coins = price;
    let after = voyage.after(buy).unwrap();
    assert_eq!((after.coins, after.worn.len(), after.after(buy).err()), (0, 1, Some(NoSale::Gone)));
    wear(&mut voyage, &catalogue, &["crown", "anvil", "spyglass", "winged-shoes"]);
    assert_eq!(voyage.after(buy).err(), Some(NoSale::NoSlot));
    let swapped = voyage.after(Purchase { selling: Some(0), ..buy }).unwrap();
    assert_eq!((swapped.coins, swapped.worn.len()), (catalogue.items["crown"].price / 2, 4));
    (voyage.leg, voyage.way, voyage.worn) = (7, 0, Vec::new());
    assert!(voyage.sky().best() < Some(voyage.quota()));
}

#[test]
fn a_restock_lays_out_other_wares_at_a_rising_price_until_there_are_none() {
    let mut voyage = voyage(5);
    assert_eq!(voyage.restock_price(), None);
    Pilot::Best.take_turn(&mut voyage);
    let prices = voyage.chart.restocks.clone();
    voyage.coins = prices[0] - 1;
    assert_eq!(voyage.after_restock(), None);
    voyage.coins = 100;
    voyage = voyage.after(Purchase { ware: 0, selling: None }).unwrap();
    let keys = |voyage: &Voyage| Vec::from_iter(voyage.display().iter().map(|it| it.key.clone()));
    let (mut seen, coins) = (BTreeSet::from_iter(keys(&voyage)), voyage.coins);
    while let Some(restocked) = voyage.after_restock() {
        voyage = restocked;
        assert_eq!(voyage.wares().count(), 3);
        assert!(keys(&voyage).into_iter().all(|key| seen.insert(key)));
    }
    assert!(prices.is_sorted_by(|a, b| a < b));
    assert_eq!(coins - voyage.coins, prices.iter().sum::<u16>());
    voyage.land(&Pilot::Best.flight(&voyage.sky()));
    assert_eq!(voyage.restock_price(), Some(prices[0]));
}

#[test]
fn four_builds_ask_for_four_routes_through_the_same_sky() {
    let builds = [
        ["monocle", "sweet-tooth", "spyglass", "muzzle"],
        ["net", "magnet", "crown", "winged-shoes"],
        ["kite", "armour", "anvil", "lightning-rod"],
        ["gloves", "teapot", "viper", "seedling"],
    ];
    let (catalogue, mut same, mut pairs) = (catalogue(), 0, 0);
    let (mut scores, mut quotas, mut stops, mut stars) = ([0; 4], 0, [0; 4], 0);
    for (mut voyage, way) in (0..6).map(voyage).flat_map(|it| [(it.clone(), 0), (it, 1)]) {
        let mut routes = Vec::new();
        for (at, build) in builds.iter().enumerate() {
            wear(&mut voyage, &catalogue, build);
            let sky = voyage.sky_at(6, way);
            let flight = Pilot::Best.flight(&sky);
            let route = Vec::from_iter(flight.stops.iter().map(|stop| stop.star));
            scores[at] += sky.score(&flight).unwrap_or_default();
            stops[at] += route.len();
            same += routes.iter().filter(|&other| *other == route).count();
            pairs += routes.len();
            routes.push(route);
        }
        quotas += voyage.chart.quota(6);
        stars += voyage.sky_at(6, way).map.stars.len();
    }
    assert!(same * 10 < pairs, "{same} of {pairs} pairs of builds share a route");
    assert!(scores.iter().all(|&score| score >= quotas), "{scores:?} against {quotas}");
    assert!(stops.iter().all(|&stops| stops * 5 < stars * 4), "{stops:?} of {stars} stars");
}

#[test]
fn a_donkey_whom_his_gear_leaves_no_energy_has_no_flight() {
    let (catalogue, mut voyage) = (catalogue(), voyage(5));
    wear(&mut voyage, &catalogue, &["thermos"]);
    // The first hop would bring him back to life.
    let gear = json!({
        "donkey": { "energy": { "set": 0 } },
        "rules": { "energyPerDistance": { "set": 0 } },
        "traits": { "storm": { "effect": { "energy": { "set": 50 } } } },
    });
    voyage.worn[0].ware.item.gear = serde_json::from_value(gear).unwrap();
    assert!((0..8).all(|leg| voyage.sky_at(leg, 0).best().is_none()));
}

#[test]
fn items_combine_whatever_the_order_and_count_what_he_holds() {
    let (catalogue, mut voyage) = (catalogue(), voyage(5));
    let given = |voyage: &Voyage, key: &str| {
        let sky = voyage.sky();
        let found = sky.map.mechanics.traits.iter().find(|it| it.key == key).unwrap();
        let score = sky.map.mechanics.stocks().find(|it| it.1 == "dust").unwrap().0;
        found.offer.unwrap_or(found.terms).effect.get(score)
    };
    let (crystal, glimmer) = (|it: &Voyage| given(it, "crystal"), given(&voyage, "mote"));
    let bare = crystal(&voyage);
    wear(&mut voyage, &catalogue, &["monocle"]);
    let added = crystal(&voyage);
    assert!(added > bare);
    for order in [["spyglass", "monocle"], ["monocle", "spyglass"]] {
        wear(&mut voyage, &catalogue, &order);
        assert_eq!(crystal(&voyage), added + added);
    }
    wear(&mut voyage, &catalogue, &["piggy-bank"]);
    voyage.coins = 3 * catalogue.items["piggy-bank"].per.unwrap().each.get();
    assert_eq!(given(&voyage, "mote"), glimmer + Micro::whole(3));
}

#[test]
fn a_voyage_survives_its_own_json_and_a_damaged_one_is_refused() {
    let mut voyage = voyage(8);
    Pilot::Careful.take_turn(&mut voyage);
    let mut saved = json!(voyage);
    let mut read: Voyage = serde_json::from_value(saved.clone()).unwrap();
    assert_eq!(read.check(), Ok(()));
    Pilot::Careful.travel(&mut voyage);
    Pilot::Careful.travel(&mut read);
    assert_eq!(read.log, voyage.log);
    saved["way"] = 5.into();
    assert!(serde_json::from_value::<Voyage>(saved).unwrap().check().is_err());
}

#[test]
fn all_gear_has_words_in_both_languages() {
    let (catalogue, voyage) = (catalogue(), voyage(1));
    let gear = catalogue.items.values().map(|it| &it.gear);
    let gear: Vec<_> = gear.chain(catalogue.twists.values().map(|it| &it.gear)).collect();
    let glossary = &voyage.chart.glossary;
    let said = |gear, language| {
        let text = Text::new(&Content::default(), language);
        let lines = glossary.lines(gear, language, |key| glossary.name(key, language).into());
        lines.into_iter().map(|line| text.say(line)).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(
        said(&catalogue.items["spyglass"].gear, Language::English),
        "Crystal: ×2\u{a0}stardust; Glimmer: no stardust"
    );
    for (gear, language) in
        gear.iter().flat_map(|it| [(it, Language::English), (it, Language::Spanish)])
    {
        let words = said(gear, language);
        assert!(
            !words.is_empty() && !words.contains("gear-") && !words.contains("PerDistance"),
            "{words}"
        );
    }
}

#[test]
fn a_mod_adds_items_and_tiers_and_its_mistakes_are_placed() {
    let folder = tempfile::tempdir().unwrap();
    let write = |path: &str, text: &str| {
        let file = folder.path().join("voyage").join(path);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, text).unwrap();
    };
    write(
        "tiers/9-cruel.json",
        "\u{feff}{ \"name\": \"Cruel\", // no\r\n \"quotas\": [900], \"lives\": 1 }",
    );
    write(
        "items/hat.json",
        r#"{ "name": "Hat", "price": 1, "gear": { "donkey": { "dust": { "add": 9 } } } }"#,
    );
    let content = Content::from_folders([folder.path().into()]);
    let catalogue = Catalogue::read(&content).unwrap();
    assert!(catalogue.items.contains_key("hat"));
    let cruel = Ticket { tier: catalogue.tiers.len(), ..Ticket::first(&catalogue, 1) };
    assert_eq!(catalogue.voyage(&cruel, &Monitor::default()).err(), Some(NoVoyage::Unwinnable));

    let (path, checker) =
        ("voyage/items/odd.json", Checker { content: &content, time_limit: Default::default() });
    let odd = "{ \"name\": \"Odd\", \"price\": 1,\n\"gear\": { \"traits\": {\n\"cristal\": { \"effect\": {} } } } }";
    let problems = checker.check(Kind::of(path).unwrap(), path, odd.as_bytes());
    assert_eq!(problems.iter().map(|it| it.line).collect::<Vec<_>>(), [3]);
}

#[test]
fn the_command_flies_the_same_quotas_with_any_pilot() {
    let run = |more: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_starburro"));
        command.args(["voyage", "--seed", "2", "--json"]).args(more).output().unwrap()
    };
    let [best, greedy] = ["best", "greedy"]
        .map(|it| serde_json::from_slice::<Value>(&run(&["--pilot", it]).stdout).unwrap());
    assert_eq!((&best["won"], best["skies"].as_array().unwrap().len()), (&json!(true), 8));
    for sky in best["skies"].as_array().unwrap() {
        assert_eq!((&sky["status"], &sky["score"]), (&json!("optimal"), &sky["best"]));
        assert!(sky["score"].as_u64() >= sky["quota"].as_u64() && sky["gear"].is_array());
    }
    for (at, sky) in greedy["skies"].as_array().unwrap().iter().enumerate() {
        assert_eq!(
            [&sky["quota"], &sky["stars"]],
            [&best["skies"][at]["quota"], &best["skies"][at]["stars"]]
        );
    }
    for wrong in [["--tier", "0"], ["--donkey", "mule"]] {
        assert_eq!(run(&wrong).status.code(), Some(2));
    }
}
