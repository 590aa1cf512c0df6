//! Times the making of skies and the best sabotage of them, and counts their decisions.
//!
//! `cargo bench --no-default-features --bench skies [-- STARS...]`
//!
//! It takes in the kinds of sky of the mods that are installed.

mod support;

use starburro::content::Content;
use starburro::generate::{Kind, Recipe};
use starburro::mission::Challenge;
use starburro::route::Monitor;
use starburro::sabotage::Sabotage;
use support::report::{median_and_worst, print_table, timed};

const SEEDS: u64 = 30;
/// Three comets are not timed on larger skies.
const MOST_SABOTAGED_STARS: u32 = 20;

fn row(name: &str, stars: u32) -> Vec<String> {
    let (kind, monitor) =
        (Kind::named(&Content::with_mods(&[]), name).unwrap(), Monitor::default());
    let (mut making, mut sabotaging) = (Vec::new(), Vec::new());
    let (mut good, mut decisions, mut early) = (0, 0, 0);
    for seed in 0..SEEDS {
        let recipe = Recipe { seed, stars, difficulty: kind.difficulty.unwrap_or_default() };
        let (sky, seconds) = timed(|| recipe.sky(&kind, &monitor).unwrap());
        making.push(seconds);
        good += u32::from(sky.is_good);
        decisions += sky.decisions.len();
        let challenge = Challenge::of(&sky.map).unwrap();
        let review = challenge.review(&challenge.run(&challenge.greedy()).unwrap(), &monitor);
        early += u32::from(review.choices.iter().take(4).any(|it| it.after != review.best));
        if stars <= MOST_SABOTAGED_STARS {
            sabotaging.push(timed(|| Sabotage::of(challenge, 3, &monitor)).1);
        }
    }
    let decisions = format!("{:.1}", decisions as f64 / SEEDS as f64);
    let counts = [name.into(), stars.to_string(), good.to_string(), decisions, early.to_string()];
    [&counts[..], &median_and_worst(making), &median_and_worst(sabotaging)].concat()
}

fn main() {
    let asked: Vec<u32> = std::env::args().filter_map(|it| it.parse().ok()).collect();
    let sizes = if asked.is_empty() { vec![8, 12, 16, 20, 32, 48] } else { asked };
    let kinds = Kind::names(&Content::with_mods(&[]));
    let rows = sizes.iter().flat_map(|&stars| kinds.iter().map(move |name| row(name, stars)));
    let header = [
        "Kind",
        "Stars",
        "Good",
        "Decisions",
        "Greedy loses by hop 2",
        "Make",
        "at worst",
        "3 comets",
        "at worst",
    ];
    print_table(&format!("Skies, {SEEDS} seeds a row"), &header, rows);
}
