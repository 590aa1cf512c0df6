//! Generated skies.

use serde_json::{Value, json};
use starburro::content::Content;
use starburro::generate::{Difficulty, Kind, NoSky, Recipe, Sky};
use starburro::map::{Milli, StarMap, load};
use starburro::mission::{Challenge, Medal};
use starburro::route::{Expedition, Monitor, Planner, Request};
use starburro::rules::Step;
use starburro::text::Language;
use xxhash_rust::xxh3::xxh3_64;

use crate::drawing::{crossings, is_connected};
use crate::program::starburro;

fn text(recipe: Recipe) -> String {
    recipe.generate(&Monitor::default()).unwrap()
}

fn kind(name: &str) -> Kind {
    Kind::named(&Content::default(), name).unwrap()
}

fn sky(kind: &Kind, seed: u64, stars: u32) -> Result<Sky, NoSky> {
    let difficulty = kind.difficulty.unwrap_or_default();
    Recipe { seed, stars, difficulty }.sky(kind, &Monitor::default())
}

/// One of each of the game's kinds, for each size.
fn skies(sizes: &'static [u32]) -> impl Iterator<Item = (String, Sky)> {
    Kind::names(&Content::default()).into_iter().zip(0..).flat_map(move |(name, seed)| {
        let made =
            move |&stars| (format!("{name} {stars}"), sky(&kind(&name), seed, stars).unwrap());
        sizes.iter().map(made)
    })
}

/// The meadow, with some of its keys replaced.
fn meadow_with(changes: Value) -> Kind {
    let mut kind = json!(kind("meadow"));
    kind.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    serde_json::from_value(kind).unwrap()
}

/// The least distance between two stars as drawn, as a share of the sky's width.
fn room(map: &StarMap) -> f64 {
    let points: Vec<_> = map.stars.iter().map(|star| star.position).collect();
    let pairs = || (0..points.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let gaps =
        pairs().map(|(a, b)| (points[a][0] - points[b][0]).hypot(points[a][1] - points[b][1]));
    let width = pairs().map(|(a, b)| (points[a][0] - points[b][0]).abs()).fold(0.0, f64::max);
    gaps.fold(f64::MAX, f64::min) / width
}

#[test]
fn every_kind_is_a_sound_and_readable_map() {
    let largest = ("meadow 48".to_owned(), sky(&kind("meadow"), 1, 48).unwrap());
    for (name, sky) in skies(&[9, 17]).chain([largest]) {
        let loaded = load(sky.text().as_bytes());
        assert!(loaded.problems.is_empty(), "{name}: {:?}", loaded.problems);
        let map = loaded.map.unwrap();
        assert_eq!(map.fingerprint(), sky.map.fingerprint(), "{name}");
        assert!(name.ends_with(&format!(" {}", map.stars.len())), "{name}");
        assert!(crossings(&map) == 0 && is_connected(&map), "{name}");
        assert!(room(&map) * (map.stars.len() as f64).sqrt() > 0.3, "{name}");
        let briefing = &map.mission.as_ref().unwrap().briefing;
        assert_ne!(briefing.get(Language::English), briefing.get(Language::Spanish));
    }
}

#[test]
fn greedy_play_earns_bronze_at_most_and_every_number_is_whole() {
    for (name, sky) in skies(&[14]) {
        let (map, challenge) = (&sky.map, Challenge::of(&sky.map).unwrap());
        let targets = challenge.targets(&Monitor::default()).unwrap();
        assert!(sky.is_good && targets.proven && targets.gold == sky.best[0], "{name}");
        let greedy = challenge.score(&challenge.greedy()).ok();
        assert!(greedy.and_then(|score| targets.medal(score)) <= Some(Medal::Bronze), "{name}");
        assert!(sky.decisions.len() >= 2 && sky.decisions.last() >= Some(&2), "{name}");

        let mut donkeys = targets.best.forecast(map, &challenge.start()).unwrap().after;
        for [from, to] in map.links.iter().map(|link| link.ends) {
            let mut there = challenge.start();
            there.at = from;
            donkeys.extend(there.outcome(map, Step::Hop(to)).map(|it| it.donkey));
        }
        let mut amounts = donkeys.iter().flat_map(|it| [it.energy, it.health, it.grass, it.age]);
        assert!(amounts.all(|amount| amount.0 % 1_000_000 == 0), "{name}");
        assert_eq!(targets.gold.0 % Milli::ONE.0, 0, "{name}");
    }
}

/// Players pass seeds to each other, so a change to these is a change that they will notice.
#[test]
fn a_recipe_gives_the_same_sky_everywhere_and_with_any_planner() {
    let hashes = ["meadow", "observatory", "springboard"].map(|name| {
        let (kind, recipe) = (kind(name), Recipe { seed: 3, ..Recipe::default() });
        let by =
            |planner: &dyn Planner| recipe.sky_by(planner, &kind, &Monitor::default()).unwrap();
        let sky = by(&Expedition);
        assert!(Expedition::engines().iter().all(|engine| by(engine).json == sky.json));
        let looks: Vec<_> = sky.map.stars.iter().map(|it| (&it.label, it.position)).collect();
        xxh3_64(format!("{looks:?} {:?}", sky.best).as_bytes())
    });
    assert_eq!(hashes, [6450830413234205330, 3145715748472373148, 5595592318858649859]);
}

#[test]
fn names_differ_from_sky_to_sky() {
    let [one, other] = [1, 2].map(|seed| sky(&kind("meadow"), seed, 16).unwrap().map);
    assert!(one.stars.iter().filter(|star| other.by_id(&star.id).is_some()).count() <= 5);
}

#[test]
fn each_exit_is_at_the_far_side_and_can_be_reached() {
    let sprinkles = json!([{ "count": 3, "where": "exits", "with": { "radius": 2 } }]);
    let donkey = json!({ "energy": 70, "health": 90, "grass": 9 });
    let kind = meadow_with(json!({ "exits": 2, "stars": sprinkles, "donkey": donkey }));
    let Sky { map, exits, best, .. } = sky(&kind, 1, 14).unwrap();
    let challenge = Challenge::of(&map).unwrap();
    assert_eq!((exits.len(), challenge.mission.destination), (2, Some(exits[0])));
    assert_eq!(map.stars.iter().filter(|star| star.radius == 2.0).count(), 2);
    for (exit, best) in exits.into_iter().zip(best) {
        let beyond = map.stars.iter().filter(|it| it.position[0] > map[exit].position[0]);
        assert!(beyond.count() < 2 && map[exit].radius == 2.0);
        let request = Request { destination: Some(exit), ..challenge.request() };
        let answer = Expedition.plan(&map, &challenge.start(), &request, &Monitor::default());
        assert_eq!(answer.value, best);
    }
}

#[test]
fn a_mistake_in_a_kind_is_named() {
    let fault = |changes| sky(&meadow_with(changes), 1, 8).unwrap_err().to_string();
    assert!(
        fault(json!({ "stars": [{ "count": 1, "with": { "timeToEet": 1 } }] }))
            .contains("timeToEat")
    );
    assert!(
        fault(json!({ "stars": [{ "count": 1, "with": { "timeToEat": "1...3" } }] }))
            .contains("timeToEat")
    );
    assert!(fault(json!({ "lengths": [] })).contains("lengths"));
    assert!(fault(json!({ "exits": 9 })).contains("exits"));
    assert!(fault(json!({ "exits": 1, "lengths": [5000] })).contains("can finish no sky"));
}

#[test]
fn a_mod_adds_a_kind_to_the_endless_skies() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("skies")).unwrap();
    let file = folder.path().join("skies/zoo.json");
    let zoo = json!(meadow_with(json!({ "name": "Zoo" })));
    std::fs::write(&file, format!("\u{feff}// Mine\r\n{zoo}")).unwrap();
    let content = Content::from_folders([folder.path().into()]);
    let drawn = |seed| Recipe { seed, stars: 8, difficulty: Difficulty::Easy }.kind_name(&content);
    assert!((0..20).any(|seed| drawn(seed).unwrap() == "zoo"));
    std::fs::write(&file, "{\n \"nome\": 1 }").unwrap();
    let fault = drawn(0).unwrap_err().to_string();
    assert!(fault.contains("zoo.json:2") && fault.contains("nome"), "{fault}");
}

#[test]
fn a_size_out_of_range_counts_as_the_nearest_and_a_stop_is_obeyed() {
    let sized = |stars| text(Recipe { stars, ..Recipe::default() });
    assert_eq!(sized(0), sized(8));
    let monitor = Monitor::default();
    monitor.cancel();
    assert_eq!(Recipe::default().generate(&monitor), None);
}

#[test]
fn the_command_prints_the_sky_or_writes_it_but_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| {
        let output =
            starburro(&folder).arg("generate").args(arguments.split(' ')).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    let sky = text(Recipe { seed: 5, stars: 12, difficulty: Difficulty::Hard });
    assert_eq!(run("--seed 5 --stars 12 --difficulty hard"), (0, sky.clone()));
    assert_eq!(run("--seed 5 --stars 12 --difficulty hard -o sky.json"), (0, String::new()));
    assert_eq!(run("--seed 6 -o sky.json").0, 2);
    assert_eq!(std::fs::read_to_string(folder.path().join("sky.json")).unwrap(), sky);
    assert_eq!([run("--stars 49").0, run("--kind nowhere").0, run("--mod nowhere").0], [2; 3]);
    assert!(run("--seed 5 --stars 8 --kind meadow").1.contains("Meadow · 5"));
}
