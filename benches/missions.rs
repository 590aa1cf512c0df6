//! Times the proof of each mission's gold, and the making and proving of endless skies.
//!
//! `cargo bench --no-default-features --bench missions`

mod support;

use std::time::Duration;

use starburro::content::Content;
use starburro::generate::{Difficulty, Recipe};
use starburro::map::load;
use starburro::mission::Challenge;
use starburro::route::Monitor;
use support::report::{duration, print_table, timed};

const SEEDS: u64 = 100;
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// The seconds that a mission's targets take, and whether they are proven by then.
fn prove(text: &[u8]) -> (bool, f64) {
    let map = load(text).map.expect("the map is sound");
    let challenge = Challenge::of(&map).expect("the map has a mission");
    let (targets, seconds) = timed(|| challenge.targets(&Monitor::with_time_limit(TIME_LIMIT)));
    (targets.is_some_and(|targets| targets.proven), seconds)
}

fn median_and_worst(mut seconds: Vec<f64>) -> [String; 2] {
    seconds.sort_by(f64::total_cmp);
    [seconds.len() / 2, seconds.len() - 1].map(|rank| duration(seconds[rank]))
}

fn skies(stars: u32, difficulty: Difficulty) -> Vec<String> {
    let (mut making, mut proving, mut proven) = (Vec::new(), Vec::new(), 0);
    for seed in 0..SEEDS {
        let (text, made) =
            timed(|| Recipe { seed, stars, difficulty }.generate(&Monitor::default()));
        let (is_proven, searched) = prove(text.expect("nothing stops it").as_bytes());
        making.push(made);
        proving.push(searched);
        proven += u32::from(is_proven);
    }
    let recipe = [stars.to_string(), format!("{difficulty:?}")];
    [&recipe[..], &median_and_worst(making), &median_and_worst(proving), &[proven.to_string()]]
        .concat()
}

fn main() {
    let content = Content::default();
    let missions = content.list("missions").into_iter().map(|path| {
        let (proven, seconds) = prove(&content.read(&path).expect("it was listed"));
        vec![path, proven.to_string(), duration(seconds)]
    });
    print_table("The campaign", &["Mission", "Proven", "Time"], missions);

    let header = ["Stars", "Difficulty", "Make", "at worst", "Prove", "at worst", "Proven"];
    let sizes = [8, 16, 32, 48].into_iter();
    let rows = sizes.flat_map(|stars| Difficulty::ALL.map(|difficulty| skies(stars, difficulty)));
    print_table(&format!("Endless skies, {SEEDS} seeds a row"), &header, rows);
}
