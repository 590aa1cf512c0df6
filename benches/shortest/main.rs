//! Times Shortest beside petgraph and pathfinding: the first route, and a route after blocking.

mod maps;
mod peers;
#[path = "../support/mod.rs"]
mod support;

use std::collections::BTreeMap;

use clap::Parser;
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use starburro::map::{StarIx, StarMap};
use starburro::route::{Monitor, Planner, Request, Shortest};
use starburro::rules::Situation;

use peers::{METHODS, Peers};
use support::report::{self, duration, timed};

/// Rows are kept between runs, and the tables show the newest for each map.
#[derive(Parser)]
struct Options {
    #[arg(long, value_delimiter = ',', default_value = "web,maze")]
    families: Vec<String>,
    #[arg(long, value_delimiter = ',', default_value = "1000,10000,100000,1000000")]
    stars: Vec<usize>,
    #[arg(long, value_delimiter = ',', default_value = "2,3,4")]
    seeds: Vec<u32>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// Mean seconds a route, for us and for each of the peers' methods.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Times {
    ours: f64,
    peers: [f64; METHODS.len()],
}

#[derive(Serialize, Deserialize)]
struct Row {
    /// Decimals, family, stars and seed.
    map: (u32, String, usize, u32),
    first: Times,
    again: Times,
    preparation: f64,
}

fn main() {
    let Options { families, stars, seeds, .. } = Options::parse();
    for family in &families {
        // A maze's distances are all 1.
        for decimals in if family == "web" { &[0, 2][..] } else { &[0] } {
            for (&stars, &seed) in stars.iter().flat_map(|n| seeds.iter().map(move |s| (n, s))) {
                let map = maps::make(family, stars, seed, *decimals);
                let (first, again, preparation) = measure(&map, seed);
                let map = (*decimals, family.clone(), stars, seed);
                report::append("shortest", &Row { map, first, again, preparation });
            }
        }
    }
    let rows = report::rows::<Row>("shortest").into_iter().filter(|row| seeds.contains(&row.map.3));
    let newest: BTreeMap<_, _> = rows.map(|row| (row.map.clone(), row)).collect();
    for (decimals, title) in [(0, "Whole distances"), (2, "Two decimals")] {
        let rows: Vec<_> = newest.values().filter(|row| row.map.0 == decimals).collect();
        let lines = rows.chunk_by(|a, b| (&a.map.1, a.map.2) == (&b.map.1, b.map.2)).map(line);
        let header = [
            "Map",
            "First route",
            "Faster peer",
            "Ratio (least)",
            "Preparation",
            "Re-route",
            "Faster peer",
            "Ratio (least)",
        ];
        report::print_table(title, &header, lines);
    }
}

/// A route between random stars, and the link at its middle.
struct Trip {
    ends: [StarIx; 2],
    middle: [StarIx; 2],
}

/// Times each route with a new planner, then prepared and with its middle link blocked.
fn measure(map: &StarMap, seed: u32) -> (Times, Times, f64) {
    let mut rng = Rng::with_seed(seed.into());
    let (mut peers, prepared) = (Peers::new(map), Shortest::default());
    let ((), preparation) = timed(|| prepared.prepare(map, &Monitor::default()));
    let trip = || {
        let ends = [(); 2].map(|()| StarIx(rng.u32(..map.stars.len() as u32)));
        let (from, request) = (Situation::start(map, ends[0]), Request::to(ends[1]));
        let stops = prepared.plan(map, &from, &request, &Monitor::default()).plan?.stops;
        let half = stops.len() / 2;
        Some(Trip { ends, middle: [stops[half.checked_sub(1)?].star, stops[half].star] })
    };
    let count = (2_000_000 / map.stars.len()).clamp(4, 500);
    let trips: Vec<_> = std::iter::repeat_with(trip).flatten().take(count).collect();
    let first = race(map, &trips, &mut peers, None);
    (first, race(map, &trips, &mut peers, Some(&prepared)), preparation)
}

/// Each solver takes all the trips in a row. Ours are replayed, and all must agree on distances.
fn race(map: &StarMap, trips: &[Trip], peers: &mut Peers, prepared: Option<&Shortest>) -> Times {
    let (mut times, mut distances) = (Times::default(), Vec::new());
    for &Trip { ends: [start, end], middle: [a, b] } in trips {
        let (mut from, request) = (Situation::start(map, start), Request::to(end));
        from.blocked.extend(prepared.and(map.link_between(a, b)));
        let new = Shortest::default();
        let (answer, seconds) =
            timed(|| prepared.unwrap_or(&new).plan(map, &from, &request, &Monitor::default()));
        times.ours += seconds / trips.len() as f64;
        distances.push(answer.plan.map(|plan| {
            assert_eq!(plan.stops.last().map(|stop| stop.star), Some(end));
            assert_eq!(plan.forecast(map, &from).expect("it is open").distance, answer.value);
            answer.value.0
        }));
    }
    for ((name, method), mean) in METHODS.iter().zip(&mut times.peers) {
        for (trip, &distance) in trips.iter().zip(&distances) {
            let solve = |peers: &Peers| timed(|| method(peers, trip.ends.map(|star| star.0)));
            let (theirs, seconds) =
                if prepared.is_some() { peers.without(trip.middle, solve) } else { solve(peers) };
            assert_eq!(theirs, distance, "{name} disagrees");
            *mean += seconds / trips.len() as f64;
        }
    }
    times
}

/// One line for all the seeds of a map.
fn line(rows: &[&Row]) -> Vec<String> {
    let mean =
        |of: &dyn Fn(&Row) -> f64| rows.iter().map(|row| of(row)).sum::<f64>() / rows.len() as f64;
    let cells = |times: fn(&Row) -> Times| {
        let ours = mean(&|row| times(row).ours);
        let methods = (0..METHODS.len()).map(|index| (mean(&|row| times(row).peers[index]), index));
        let (theirs, index) =
            methods.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are methods");
        let ratios =
            rows.iter().flat_map(|row| times(row).peers.map(|peer| peer / times(row).ours));
        let least = ratios.fold(f64::INFINITY, f64::min);
        let ratio = format!("{:.1} ({least:.1})", theirs / ours);
        [precise(ours), format!("{} {}", METHODS[index].0, precise(theirs)), ratio]
    };
    let mut line = vec![format!("{} {}", rows[0].map.1, rows[0].map.2)];
    line.extend(cells(|row| row.first));
    line.push(precise(mean(&|row| row.preparation)));
    line.extend(cells(|row| row.again));
    line
}

fn precise(seconds: f64) -> String {
    if seconds < 1e-3 { format!("{:.0} µs", seconds * 1e6) } else { duration(seconds) }
}
