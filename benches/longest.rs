//! Times Longest beside CP-SAT and the plain search, and replays every answer.

#[path = "../tests/core/reference/longest.rs"]
mod reference;
mod support;
#[path = "../tests/core/reference/waypoints.rs"]
mod waypoints;

use std::time::Duration;

use clap::Parser;
use serde::{Deserialize, Serialize};
use starburro::map::{StarIx, StarMap};
use starburro::route::{Longest, LongestEngine, Monitor, Planner, Request};
use starburro::rules::{Plan, Situation};

use self::reference::PlainLongest;
use self::support::maps::Recipe;
use self::support::report::{self, duration};
use self::support::{python, replay};

const NAME: &str = "longest";
const TIME_LIMIT: Duration = Duration::from_secs(1);
const CP_SAT_SECONDS: f64 = 20.0;
const RUNS: usize = 3;

/// Results add up from run to run in target/tmp/longest.jsonl, and a map's newest counts.
#[derive(Parser)]
struct Options {
    #[arg(long, value_delimiter = ',', default_value = "sky,web,maze,desert")]
    family: Vec<String>,
    #[arg(long, value_delimiter = ',', default_value = "20,40,80,150,400,2000")]
    stars: Vec<u32>,
    #[arg(long, value_delimiter = ',', default_value = "2,3,4")]
    seed: Vec<u32>,
    #[arg(long, value_delimiter = ',', default_value = "0")]
    decimals: Vec<u32>,
    /// Leave out the peers
    #[arg(long)]
    alone: bool,
    /// Time one engine on its own, and keep no results
    #[arg(long)]
    engine: Option<LongestEngine>,
    /// Only print the results so far
    #[arg(long)]
    tables: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Outcome {
    distance: f64,
    bound: f64,
    seconds: f64,
}

impl Outcome {
    fn is_proven(self) -> bool {
        self.distance == self.bound
    }
}

#[derive(Serialize, Deserialize)]
struct Row {
    recipe: Recipe,
    ours: Outcome,
    /// CP-SAT, then the plain search.
    peers: Option<[Outcome; 2]>,
}

fn main() {
    let options = Options::parse();
    for recipe in recipes(&options).filter(|_| !options.tables) {
        let map = recipe.load();
        let ours = options.engine.map_or_else(|| median(&map), |engine| run(&engine, &map));
        let Outcome { distance, bound, seconds } = ours;
        let Recipe { family, stars, seed, decimals } = &recipe;
        eprintln!(
            "{family} {stars} {seed} {decimals}: {distance} of {bound} in {}",
            duration(seconds)
        );
        if options.engine.is_none() {
            let peers = (!options.alone).then(|| [cp_sat(&recipe, &map), run(&PlainLongest, &map)]);
            for peer in peers.iter().flatten() {
                assert!(peer.distance <= bound && distance <= peer.bound, "a peer disagrees");
            }
            report::append(NAME, &Row { recipe, ours, peers });
        }
    }
    if options.engine.is_none() {
        print_tables();
    }
}

fn recipes(options: &Options) -> impl Iterator<Item = Recipe> {
    let mut recipes = Vec::new();
    for &decimals in &options.decimals {
        for family in &options.family {
            for &stars in &options.stars {
                recipes.extend(
                    options.seed.iter().map(|&seed| Recipe::new(family, stars, seed, decimals)),
                );
            }
        }
    }
    recipes.into_iter()
}

/// The engines race, so their time varies from run to run.
fn median(map: &StarMap) -> Outcome {
    let mut outcomes = [(); RUNS].map(|()| run(&Longest, map));
    outcomes.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    outcomes[RUNS / 2]
}

fn run(planner: &dyn Planner, map: &StarMap) -> Outcome {
    let (from, monitor) = (Situation::start(map, StarIx(0)), Monitor::with_time_limit(TIME_LIMIT));
    let (answer, seconds) =
        report::timed(|| planner.plan(map, &from, &Request::default(), &monitor));
    assert_eq!(replay::with_margin(map, &from, &answer.plan.expect("a route")), answer.value);
    Outcome { distance: answer.value.to_f64(), bound: answer.bound.to_f64(), seconds }
}

/// Its time is the solver's own, without Python's start or the building of the model.
fn cp_sat(recipe: &Recipe, map: &StarMap) -> Outcome {
    #[derive(Deserialize)]
    struct Printed {
        #[serde(flatten)]
        outcome: Outcome,
        route: Vec<String>,
    }
    let arguments =
        [recipe.file().into_os_string(), "S0".into(), CP_SAT_SECONDS.to_string().into()];
    let Printed { outcome, route } =
        serde_json::from_slice(&python::run("cpsat_longest.py", &arguments)).expect("its JSON");
    let plan = Plan::through(route.iter().map(|label| map.find(label).expect("a star")));
    let distance = replay::with_margin(map, &Situation::start(map, StarIx(0)), &plan);
    assert_eq!(distance.to_f64(), outcome.distance);
    Outcome {
        seconds: if outcome.is_proven() { outcome.seconds } else { CP_SAT_SECONDS },
        ..outcome
    }
}

fn print_tables() {
    let mut rows: Vec<Row> = report::rows(NAME);
    rows.reverse();
    let kind = |row: &Row| (row.recipe.decimals, row.recipe.family.clone(), row.recipe.stars);
    let table = |row: &Row| (row.peers.is_none(), row.recipe.decimals);
    rows.sort_by_key(|row| (table(row), kind(row), row.recipe.seed));
    rows.dedup_by_key(|row| (table(row), row.recipe.clone()));
    for rows in rows.chunk_by(|a, b| table(a) == table(b)) {
        let (is_alone, decimals) = table(&rows[0]);
        let header =
            ["Map", "Seeds", "Distance", "Longest", "CP-SAT", "Plain search", "Least lead"];
        let lines = rows.chunk_by(|a, b| kind(a) == kind(b)).map(line);
        let title = format!("Distances with {decimals} decimals");
        report::print_table(&title, &header[..if is_alone { 4 } else { 7 }], lines);
        let proven = rows.iter().filter(|row| row.ours.is_proven()).count();
        println!("\nLongest proves {proven} of {}.", rows.len());
        if !is_alone {
            let leads: Vec<_> = rows.iter().filter_map(lead).collect();
            let peers = || rows.iter().filter_map(|row| row.peers);
            let [cp_sat, plain] =
                [0, 1].map(|peer| peers().filter(|p| p[peer].is_proven()).count());
            let (mean, least) = (report::geometric_mean(&leads), least(&leads));
            println!("CP-SAT proves {cp_sat}, and the plain search {plain}.");
            println!(
                "The lead over CP-SAT is {mean:.0}× as a geometric mean, and at least {least:.0}×."
            );
        }
    }
}

/// One family and size, with each seed's figures side by side.
fn line(rows: &[Row]) -> Vec<String> {
    let each = |cell: &dyn Fn(&Row) -> String| rows.iter().map(cell).collect::<Vec<_>>().join(", ");
    let time = |outcome: Outcome, best: f64| match outcome.is_proven() {
        true => duration(outcome.seconds),
        false => format!("({:.1}%)", 100.0 * (1.0 - outcome.distance / best)),
    };
    let mut cells = vec![
        format!("{} {}", rows[0].recipe.family, rows[0].recipe.stars),
        each(&|row| row.recipe.seed.to_string()),
        each(&|row| row.ours.distance.to_string()),
        each(&|row| time(row.ours, row.ours.bound)),
    ];
    if rows[0].peers.is_some() {
        let peer = |index: usize| each(&|row| time(row.peers.unwrap()[index], row.ours.bound));
        let leads: Vec<_> = rows.iter().filter_map(lead).collect();
        cells.extend([peer(0), peer(1), format!("{:.0}×", least(&leads))]);
    }
    cells
}

fn lead(row: &Row) -> Option<f64> {
    row.peers.map(|[cp_sat, _]| cp_sat.seconds / row.ours.seconds)
}

fn least(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::INFINITY, f64::min)
}
