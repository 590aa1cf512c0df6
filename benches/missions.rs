//! Times the proof of each mission's gold, and the review of runs.
//!
//! `cargo bench --no-default-features --bench missions`

mod support;

use std::time::Duration;

use fastrand::Rng;
use starburro::content::Content;
use starburro::generate::{Difficulty, Recipe};
use starburro::map::load;
use starburro::mission::Challenge;
use starburro::route::Monitor;
use starburro::rules::{Plan, Step};
use support::report::{duration, median_and_worst, print_table, timed};

const SEEDS: u64 = 100;
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// The seconds that a mission's targets take, and whether they are proven by then.
fn prove(text: &[u8]) -> (bool, f64) {
    let map = load(text).map.expect("the map is sound");
    let challenge = Challenge::of(&map).expect("the map has a mission");
    let (targets, seconds) = timed(|| challenge.targets(&Monitor::with_time_limit(TIME_LIMIT)));
    (targets.is_some_and(|targets| targets.proven), seconds)
}

/// The best run up to some stop, and random hops from there.
fn straying(challenge: Challenge, best: &Plan, rng: &mut Rng) -> Plan {
    let mut plan = Plan { stops: best.stops[..rng.usize(1..=best.stops.len())].into() };
    plan.stops.last_mut().expect("it has the start").jump = false;
    let (map, forecast) = (challenge.map, plan.forecast(challenge.map, &challenge.start()));
    let mut now = forecast.expect("it is part of the best run").end;
    loop {
        let hops = map.neighbours(now.at).iter().map(|next| Step::Hop(next.star));
        let open = hops.filter_map(|hop| challenge.outcome(&now, hop).ok());
        let Some(outcome) = rng.choice(open.collect::<Vec<_>>()) else { return plan };
        now.apply(&outcome);
        plan.push(outcome.step);
    }
}

/// Reviews the best run, greedy play and some strays on each map, and then looks for only moves.
fn reviews(name: &str, texts: impl IntoIterator<Item = Vec<u8>>, strays: usize) -> Vec<String> {
    let (mut judging, mut praising, rng) = (Vec::new(), Vec::new(), &mut Rng::with_seed(0));
    for text in texts {
        let map = load(&text).map.expect("the map is sound");
        let (challenge, monitor) =
            (Challenge::of(&map).expect("it is a mission"), Monitor::default());
        let best = challenge.targets(&monitor).expect("it can be finished").best;
        let strays: Vec<_> = (0..strays).map(|_| straying(challenge, &best, rng)).collect();
        for plan in strays.into_iter().chain([best, challenge.greedy()]) {
            let run = challenge.run(&plan).expect("it keeps the rules");
            let (mut review, judged) = timed(|| challenge.review(&run, &monitor));
            let ((), praised) = timed(|| challenge.find_only_moves(&run, &mut review, &monitor));
            judging.push(judged);
            praising.push(judged + praised);
        }
    }
    let slow = judging.iter().filter(|&&seconds| seconds >= 0.2).count();
    let counts = [name.to_owned(), judging.len().to_string(), slow.to_string()];
    [&counts[..], &median_and_worst(judging), &median_and_worst(praising)].concat()
}

fn main() {
    let content = Content::default();
    let missions = content.list("missions").into_iter().map(|path| {
        let (proven, seconds) = prove(&content.read(&path).expect("it was listed"));
        vec![path, proven.to_string(), duration(seconds)]
    });
    print_table("The campaign", &["Mission", "Proven", "Time"], missions);

    let campaign = content
        .list("missions")
        .into_iter()
        .skip(14)
        .map(|path| reviews(&path, content.read(&path).map(Vec::from), 48));
    let skies_of_30 = Difficulty::ALL.map(|difficulty| {
        let sky = |seed| Recipe { seed, stars: 30, difficulty }.generate(&Monitor::default());
        reviews(&format!("30 stars, {difficulty:?}"), (0..SEEDS).filter_map(sky).map(Vec::from), 2)
    });
    let header = ["Map", "Runs", "Over 0.2 s", "Review", "at worst", "With only moves", "at worst"];
    print_table("Reviews", &header, campaign.chain(skies_of_30));
}
