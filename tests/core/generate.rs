//! Endless skies.

use starburro::generate::{Difficulty, Recipe};
use starburro::map::load;
use starburro::mission::{Challenge, Medal};
use starburro::route::Monitor;
use starburro::text::Language;
use xxhash_rust::xxh3::xxh3_64;

use crate::drawing::{crossings, is_connected, stretches};
use crate::program::starburro;

fn text(recipe: Recipe) -> String {
    recipe.generate(&Monitor::default()).unwrap()
}

fn recipes(sizes: impl Iterator<Item = u32>) -> impl Iterator<Item = Recipe> {
    sizes.zip(0..).flat_map(|(stars, seed)| {
        Difficulty::ALL.map(|difficulty| Recipe { seed, stars, difficulty })
    })
}

#[test]
fn every_size_is_a_sound_and_readable_map() {
    for recipe in recipes(Recipe::STARS) {
        let loaded = load(text(recipe).as_bytes());
        assert!(loaded.problems.is_empty(), "{recipe:?}: {:?}", loaded.problems);
        let map = loaded.map.unwrap();
        assert_eq!((map.stars.len(), crossings(&map)), (recipe.stars as usize, 0), "{recipe:?}");
        assert!(is_connected(&map), "{recipe:?}");
        assert!(stretches(&map).all(|stretch| (1.0..1.06).contains(&stretch)), "{recipe:?}");
        let briefing = &map.mission.as_ref().unwrap().briefing;
        assert_ne!(briefing.get(Language::English), briefing.get(Language::Spanish));
    }
}

#[test]
fn greedy_play_earns_only_bronze() {
    for recipe in recipes(8..=36) {
        let map = load(text(recipe).as_bytes()).map.unwrap();
        let challenge = Challenge::of(&map).unwrap();
        let targets = challenge.targets(&Monitor::default()).unwrap();
        let greedy = challenge.score(&challenge.greedy()).unwrap();
        assert_eq!(targets.medal(greedy), Some(Medal::Bronze), "{recipe:?}");
        assert!(targets.proven && targets.silver != targets.gold, "{recipe:?}");
    }
}

/// Players pass seeds to each other, so a change to these is a change that they will notice.
#[test]
fn a_recipe_gives_the_same_sky_everywhere() {
    let outline = |recipe| {
        let map = load(text(recipe).as_bytes()).map.unwrap();
        let stars =
            map.stars.iter().map(|s| (&s.label, s.position, s.meal_energy, s.health_impact));
        xxh3_64(format!("{:?}", stars.collect::<Vec<_>>()).as_bytes())
    };
    assert_eq!(
        recipes([20].into_iter()).map(outline).collect::<Vec<_>>(),
        [17448300559199065536, 17528357554541667142, 14234774006177764291]
    );
    assert_ne!(outline(Recipe::default()), outline(Recipe { seed: 2, ..Recipe::default() }));
}

#[test]
fn a_size_out_of_range_counts_as_the_nearest_and_a_stop_is_obeyed() {
    let sized = |stars| text(Recipe { stars, ..Recipe::default() });
    assert_eq!([sized(0), sized(u32::MAX)], [sized(8), sized(48)]);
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
    assert_eq!(run("--stars 49").0, 2);
}
