//! Times Expedition's proofs on small puzzles, and sets its quick plans beside the peers' slow ones.

mod peer;
#[path = "../../tests/core/reference/expedition.rs"]
mod plain;
#[path = "../support/mod.rs"]
mod support;
#[path = "../../tests/core/reference/waypoints.rs"]
mod waypoints;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use serde::{Deserialize, Serialize};
use starburro::map::{Goal, Milli, StarIx, StarMap, load_file};
use starburro::route::{Expedition, Monitor, Planner, Request, Status};
use starburro::rules::{Plan, Situation};

use support::maps::Recipe;
use support::report::{self, duration, timed};

/// Puzzles of up to this many stars are to be proven. Larger ones get a tenth of a second.
const MOST_PROVEN: u32 = 30;

/// Rows are kept between runs, and the tables show the newest for each question.
#[derive(Parser)]
struct Options {
    #[arg(long, value_delimiter = ',', default_value = "12,20,25,30,40,100,400")]
    stars: Vec<u32>,
    #[arg(long, value_delimiter = ',', default_value = "11,12,13")]
    seeds: Vec<u32>,
    #[arg(long, value_delimiter = ',', default_value = "0,2")]
    decimals: Vec<u32>,
    /// `arrive` goes to the last star.
    #[arg(long, value_delimiter = ',', default_value = "distance,stars,research,arrive")]
    goals: Vec<Goal>,
    /// The peers' time on larger puzzles. On the others they get a tenth of it.
    #[arg(long, default_value = "10")]
    peer_seconds: f64,
    /// Only time the proofs on each map of up to 25 stars in this folder.
    #[arg(long, value_name = "FOLDER")]
    maps: Option<PathBuf>,
    /// Only print the tables.
    #[arg(long)]
    tables: bool,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// One solver's replayed result.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Result {
    value: Option<Milli>,
    seconds: f64,
    is_proven: bool,
}

#[derive(Serialize, Deserialize)]
struct Row {
    recipe: Recipe,
    goal: Goal,
    bound: Milli,
    ours: Result,
    plain: Result,
    rpid: Result,
}

struct Question<'a> {
    map: &'a StarMap,
    from: Situation,
    request: Request,
}

fn main() {
    let options = Options::parse();
    if let Some(folder) = &options.maps {
        return prove_folder(folder, &options.goals);
    }
    for &decimals in options.decimals.iter().filter(|_| !options.tables) {
        for (&stars, &seed) in
            options.stars.iter().flat_map(|n| options.seeds.iter().map(move |s| (n, s)))
        {
            let recipe = Recipe::new("puzzle", stars, seed, decimals);
            for &goal in &options.goals {
                report::append("expedition", &race(recipe.clone(), goal, options.peer_seconds));
            }
        }
    }
    let key = |row: &Row| {
        (
            row.recipe.decimals,
            row.recipe.stars,
            Goal::USUAL.iter().position(|it| it.0 == row.goal),
            row.recipe.seed,
        )
    };
    let rows = report::rows::<Row>("expedition").into_iter();
    let chosen = rows.filter(|row| options.seeds.contains(&row.recipe.seed));
    let newest: BTreeMap<_, _> = chosen.map(|row| (key(&row), row)).collect();
    for (decimals, title) in [(0, "whole distances"), (2, "two decimals")] {
        let rows = newest.values().filter(|row| row.recipe.decimals == decimals);
        let (small, large): (Vec<_>, Vec<_>) =
            rows.partition(|row| row.recipe.stars <= MOST_PROVEN);
        let header = ["Stars", "Proven", "Median", "Slowest", "Plain search proves", "rpid proves"];
        let lines = small.chunk_by(|a, b| a.recipe.stars == b.recipe.stars).map(proof_line);
        report::print_table(&format!("Proofs, {title}"), &header, lines);
        let header = ["Stars", "Goal", "Ours", "Our bound", "rpid", "Plain search"];
        let lines = large.chunk_by(|a, b| (a.recipe.stars, a.goal) == (b.recipe.stars, b.goal));
        report::print_table(&format!("Plans, {title}"), &header, lines.map(plan_line));
    }
}

fn race(recipe: Recipe, goal: Goal, peer_seconds: f64) -> Row {
    let map = recipe.load();
    let question = Question::new(&map, StarIx(0), goal);
    let Question { from, request, .. } = &question;
    let (our_limit, limit) =
        if recipe.stars <= MOST_PROVEN { (10.0, peer_seconds / 10.0) } else { (0.1, peer_seconds) };
    let (ours, bound) = question.ask(our_limit);
    // The peers use one core each, so they run at once.
    let (plain, rpid) = std::thread::scope(|scope| {
        let plain = scope.spawn(|| {
            let monitor = Monitor::with_time_limit(Duration::from_secs_f64(limit));
            timed(|| plain::search(&map, from, request, &monitor).plan)
        });
        let rpid = timed(|| peer::solve(&map, from, request, limit));
        (plain.join().expect("the plain search does not panic"), rpid)
    });
    let [plain, rpid] = [plain, rpid].map(|(plan, seconds)| {
        let value = plan.map(|plan| question.replay(&plan));
        let beats = |value| if goal == Goal::Arrive { value < bound } else { value > bound };
        assert!(!value.is_some_and(beats), "a peer beats our bound on {recipe:?}");
        let is_proven = seconds < limit;
        assert!(!(is_proven && ours.is_proven) || value == ours.value, "two optima on {recipe:?}");
        Result { value, seconds, is_proven }
    });
    Row { recipe, goal, bound, ours, plain, rpid }
}

impl<'a> Question<'a> {
    fn new(map: &'a StarMap, start: StarIx, goal: Goal) -> Self {
        let destination = map.star_indices().last().filter(|_| goal == Goal::Arrive);
        let request = Request { goal, destination, ..Request::default() };
        Self { map, from: Situation::start(map, start), request }
    }

    /// Our result and bound.
    fn ask(&self, limit: f64) -> (Result, Milli) {
        let monitor = Monitor::with_time_limit(Duration::from_secs_f64(limit));
        let (answer, seconds) =
            timed(|| Expedition.plan(self.map, &self.from, &self.request, &monitor));
        let value = answer.plan.map(|plan| self.replay(&plan));
        assert!(value.is_none_or(|value| value == answer.value), "the plan scores what it says");
        let is_proven = matches!(answer.status, Status::Optimal | Status::NoRoute);
        (Result { value, seconds, is_proven }, answer.bound)
    }

    fn replay(&self, plan: &Plan) -> Milli {
        let forecast = support::replay::survived(self.map, &self.from, plan);
        assert!(self.request.destination.is_none_or(|end| end == forecast.end.at));
        match self.request.goal {
            Goal::Distance | Goal::Arrive => forecast.travelled,
            Goal::Stars => Milli::whole(plan.stops.len() as i64),
            Goal::Research => forecast.research,
            Goal::Counter(index) => {
                Milli::whole(forecast.end.donkey.counters.0[usize::from(index)].into())
            }
        }
    }
}

/// Proves every goal from every star of each small map.
fn prove_folder(folder: &std::path::Path, goals: &[Goal]) {
    let mut files: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    let lines = files.iter().filter_map(|file| {
        let map = load_file(file).map.filter(|map| map.stars.len() <= 25)?;
        let questions =
            map.star_indices().flat_map(|start| goals.iter().map(move |&goal| (start, goal)));
        let results = questions.map(|(start, goal)| Question::new(&map, start, goal).ask(10.0).0);
        let name = file.file_name()?.to_string_lossy().into_owned();
        Some([[name].as_slice(), &proof_cells(results.collect())].concat())
    });
    report::print_table("Proofs from every star", &["Map", "Proven", "Median", "Slowest"], lines);
}

fn proof_cells(mut results: Vec<Result>) -> [String; 3] {
    results.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let [median, slowest] =
        [results.len() / 2, results.len() - 1].map(|i| duration(results[i].seconds));
    [proven(results.into_iter()), median, slowest]
}

fn proven(results: impl ExactSizeIterator<Item = Result>) -> String {
    let all = results.len();
    format!("{} of {all}", results.filter(|result| result.is_proven).count())
}

fn proof_line(rows: &[&Row]) -> Vec<String> {
    let mut line = vec![rows[0].recipe.stars.to_string()];
    line.extend(proof_cells(rows.iter().map(|row| row.ours).collect()));
    line.extend([
        proven(rows.iter().map(|row| row.plain)),
        proven(rows.iter().map(|row| row.rpid)),
    ]);
    line
}

/// One line for a size and a goal, with a figure for each seed.
fn plan_line(rows: &[&Row]) -> Vec<String> {
    let each = |value: fn(&Row) -> Option<Milli>| {
        let values = rows.iter().map(|row| value(row).map_or("none".into(), |it| it.to_string()));
        values.collect::<Vec<_>>().join(", ")
    };
    vec![
        rows[0].recipe.stars.to_string(),
        rows[0].goal.to_possible_value().map(|goal| goal.get_name().into()).unwrap_or_default(),
        each(|row| row.ours.value),
        each(|row| Some(row.bound)),
        each(|row| row.rpid.value),
        each(|row| row.plain.value),
    ]
}
