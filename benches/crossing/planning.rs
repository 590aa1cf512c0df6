//! The exact planner beside the baseline. Both build their tree inside the time.

use std::path::PathBuf;

use starburro::crossing::{
    Cache, Chart, Corridor, End, Method, Progress, Query, Ship, Source, Star, Stock, Totals,
};
use starburro::route::Monitor;

use crate::support::report::{duration, print_table, timed};
use crate::{baseline, fields, median, with_peak_memory};

const HEADER: [&str; 5] = ["Stars", "Ship", "Starburro", "Baseline", "Times faster"];

fn best(stars: &[Star], ship: &Ship, ends: [usize; 2]) -> Option<Totals> {
    Some(Chart::new(stars).best_route(ship, ends, &Monitor::default())?.totals)
}

/// Times both, and insists that they agree.
fn race(stars: &[Star], ship: &Ship, ends: [usize; 2], runs: usize) -> [f64; 2] {
    let (ours, our_time) = median(runs.max(3), || best(stars, ship, ends));
    let (theirs, their_time) = median(runs, || baseline::best(stars, ship, ends));
    let counts = |totals: Option<Totals>| totals.map(|it| Totals { light_years: 0.0, ..it });
    let length = |totals: Option<Totals>| totals.unwrap_or_default().light_years;
    assert!(counts(ours) == counts(theirs) && (length(ours) - length(theirs)).abs() < 1e-5);
    [our_time, their_time]
}

fn row(stars: String, ship: &Ship, [ours, theirs]: [f64; 2]) -> Vec<String> {
    let fumes = (ship.fumes_range > ship.range).then(|| format!(", {} on fumes", ship.fumes_range));
    let neutron = ship.neutron.map_or("", |_| ", neutron");
    let ship = format!("{} ly{}{neutron}", ship.range, fumes.unwrap_or_default());
    vec![stars, ship, duration(ours), duration(theirs), format!("{:.1}", theirs / ours)]
}

/// Generated fields, and the real samples if `STARBURRO_CASES` names their folder.
pub fn samples() {
    let mut rows = Vec::new();
    for (count, range) in [(300, 200.0), (10_000, 60.0), (100_000, 35.0)] {
        let (stars, ship) = (fields::corridor(count, 0.0), Ship::with_range(range));
        rows.push(row(format!("uniform, {count}"), &ship, race(&stars, &ship, [0, 1], 5)));
    }
    let ship = Ship::with_range;
    let rim = ["Hypuae Euq IO-Z d13-2", "Hypuae Euq SY-S d3-0"];
    let typed = ["Graea Hypue AA-A d16", "Graea Hypue BC-I b57-116"];
    let real = [
        (
            "rim",
            rim,
            vec![ship(40.0), ship(50.0), ship(70.0), Ship { fumes_range: 64.0, ..ship(60.0) }],
        ),
        ("bubble", ["Sol", "Achenar"], vec![ship(8.0)]),
        ("bubble", ["Sol", "Lave"], vec![ship(20.0)]),
        ("typed", typed, vec![Ship { neutron: Some(4.0), ..ship(55.0) }]),
    ];
    let folder = std::env::var_os("STARBURRO_CASES").map(PathBuf::from);
    for (folder, (name, ends, ships)) in folder.iter().cycle().zip(real) {
        let source = Source::File(folder.join(format!("crossing/{name}.json")));
        let [from, to] = ends.map(|name| End::Name(name.into()));
        let query = Query { radius: f64::INFINITY, ..Query::between(from, to) };
        let Corridor { stars, ends, .. } =
            Corridor::read(&source, &query, &Cache::default(), &Progress::default()).unwrap();
        for ship in &ships {
            rows.push(row(format!("{name}, {}", stars.len()), ship, race(&stars, ship, ends, 15)));
        }
        let mut rng = fastrand::Rng::with_seed(fields::seed());
        let trips =
            (0..15).map(|_| race(&stars, &ships[0], [(); 2].map(|()| rng.usize(..stars.len())), 1));
        let mean = trips.fold([0.0; 2], |sum, times| [0, 1].map(|it| sum[it] + times[it] / 15.0));
        rows.push(row(format!("{name}, random ends"), &ships[0], mean));
    }
    print_table("Planning", &HEADER, rows);
}

pub fn dense() {
    let ship = Ship::with_range(50.0);
    let cases = [
        ("50 ly", 0.0, ship),
        ("50 ly, slab of 70", 70.0, ship),
        ("50 ly, slab of 70, 54 on fumes", 70.0, Ship { fumes_range: 54.0, ..ship }),
        (
            "50 ly, slab of 70, no grade 2 in stock",
            70.0,
            Ship { stock: Stock::Boosts([5, 0, 5]), ..ship },
        ),
        ("50 ly, slab of 120: no route, with advice", 120.0, ship),
        ("20 ly", 0.0, Ship::with_range(20.0)),
        ("300 ly", 0.0, Ship::with_range(300.0)),
    ];
    let rows = cases.map(|(name, slab, ship)| {
        let stars = fields::corridor(1_000_000, slab);
        let cross = || Chart::new(&stars).cross(&ship, [0, 1], Method::Exact, &Monitor::default());
        let ((crossing, seconds), memory) = with_peak_memory(|| timed(cross));
        let totals = crossing.route.map(|route| route.totals).unwrap_or_default();
        let found = format!("{} jumps, boosts {:?}", totals.jumps, totals.boosts());
        vec![name.into(), found, duration(seconds), memory]
    });
    print_table("1,000,000 stars", &["Ship", "Route", "Time", "Memory, stars included"], rows);
}

pub fn dense_baseline() {
    let ship = Ship::with_range(50.0);
    let rows = [0.0, 70.0].map(|slab| {
        let stars = fields::corridor(1_000_000, slab);
        row(format!("1,000,000, slab of {slab}"), &ship, race(&stars, &ship, [0, 1], 1))
    });
    print_table("1,000,000 stars, beside the baseline", &HEADER, rows);
}
