//! The exact planner beside the baseline. Both build their tree inside the time.

use std::path::PathBuf;

use starburro::crossing::{
    Cache, Chart, Corridor, Drive, End, Engine, Kind, Method, Progress, Query, Real, Rough, Ship,
    Source, Star, Stock, Totals,
};
use starburro::route::Monitor;

use crate::support::report::{duration, print_table, timed};
use crate::{baseline, fields, median, with_peak_memory};

const HEADER: [&str; 7] =
    ["Stars", "Range", "Rough ship", "Times faster", "Real ship", "Times faster", "Real to rough"];

/// An explorer with a tank of six jumps, weighed down or strengthened to this range.
fn real(range: f64) -> Ship {
    let drive = Drive::named("int_hyperdrive_overcharge_size5_class5", Some(1894.1), None);
    let mut drive = drive.unwrap();
    drive.booster = if range > 30.0 { 10.5 } else { 0.0 };
    Engine::Real(Real::new(drive, 296.8, 32.0).with_range(range)).into()
}

/// The real ship as it is planned for, and a rough one with the same two ranges and tank.
fn pair(range: f64, neutron: Option<f64>) -> [Ship; 2] {
    let real = Ship { neutron, ..real(range) };
    let [range, fumes_range] = [false, true].map(|it| real.reach(Kind::Plain, it));
    [Ship { engine: Engine::Rough(Rough { range, fumes_range, tank: 6, fuel: 6 }), ..real }, real]
}

fn best(stars: &[Star], ship: &Ship, ends: [usize; 2]) -> Option<Totals> {
    Some(Chart::new(stars).best_route(ship, ends, &Monitor::default())?.totals)
}

/// Times both, and insists that they agree.
fn race(stars: &[Star], ship: &Ship, ends: [usize; 2], runs: usize) -> [f64; 2] {
    let (ours, our_time) = median(runs, || best(stars, ship, ends));
    let (theirs, their_time) = median(runs, || baseline::best(stars, ship, ends));
    let counts = |totals: Option<Totals>| totals.map(|it| Totals { light_years: 0.0, ..it });
    let length = |totals: Option<Totals>| totals.unwrap_or_default().light_years;
    let agree = counts(ours) == counts(theirs) && (length(ours) - length(theirs)).abs() < 1e-5;
    assert!(agree, "{ours:?} is not {theirs:?} for {ship:?}");
    [our_time, their_time]
}

fn row(stars: String, ship: &Ship, [rough, real]: [[f64; 2]; 2]) -> Vec<String> {
    let range = format!("{:.0} ly{}", ship.range(), ship.neutron.map_or("", |_| ", neutron"));
    let cells = |[ours, theirs]: [f64; 2]| [duration(ours), format!("{:.1}", theirs / ours)];
    [&[stars, range][..], &cells(rough), &cells(real), &[format!("{:.2}", real[0] / rough[0])]]
        .concat()
}

fn race_both(
    name: String,
    stars: &[Star],
    ships: [Ship; 2],
    ends: [usize; 2],
    runs: usize,
) -> Vec<String> {
    row(name, &ships[1], ships.map(|ship| race(stars, &ship, ends, runs)))
}

/// Generated fields, and the real samples if `STARBURRO_CASES` names their folder.
pub fn samples() {
    let mut rows = Vec::new();
    for (count, range, runs) in [(300, 200.0, 51), (10_000, 60.0, 15), (100_000, 35.0, 3)] {
        let stars = fields::corridor(count, 0.0);
        rows.push(race_both(format!("uniform, {count}"), &stars, pair(range, None), [0, 1], runs));
    }
    for (count, width, runs) in [(20_000, 600.0, 5), (1_000_000, 4240.0, 1)] {
        let (stars, ships) = (fields::bar(count, [10_000.0, width], true), pair(42.0, None));
        rows.push(race_both(format!("bar with classes, {count}"), &stars, ships, [0, 1], runs));
    }
    let rim = ["Hypuae Euq IO-Z d13-2", "Hypuae Euq SY-S d3-0"];
    let typed = ["Graea Hypue AA-A d16", "Graea Hypue BC-I b57-116"];
    let real = [
        ("rim", rim, &[40.0, 70.0][..], None),
        ("bubble", ["Sol", "Achenar"], &[8.0], None),
        ("bubble", ["Sol", "Lave"], &[20.0], None),
        ("typed", typed, &[55.0], Some(4.0)),
    ];
    let folder = std::env::var_os("STARBURRO_CASES").map(PathBuf::from);
    for (folder, (name, ends, ranges, neutron)) in folder.iter().cycle().zip(real) {
        let source = Source::File(folder.join(format!("crossing/{name}.json")));
        let [from, to] = ends.map(|name| End::Name(name.into()));
        let query = Query { radius: f64::INFINITY, ..Query::between(from, to) };
        let Corridor { stars, ends, .. } =
            Corridor::read(&source, &query, &Cache::default(), &Progress::default()).unwrap();
        for &range in ranges {
            rows.push(race_both(
                format!("{name}, {}", stars.len()),
                &stars,
                pair(range, neutron),
                ends,
                15,
            ));
        }
        let ships = pair(ranges[0], neutron);
        let mean = |ship: Ship| {
            let mut rng = fastrand::Rng::with_seed(fields::seed());
            let trips =
                (0..15).map(|_| race(&stars, &ship, [(); 2].map(|()| rng.usize(..stars.len())), 3));
            trips.fold([0.0; 2], |sum, times| [0, 1].map(|it| sum[it] + times[it] / 15.0))
        };
        rows.push(row(format!("{name}, random ends"), &ships[1], ships.map(mean)));
    }
    print_table("Planning", &HEADER, rows);
}

/// 22,000 ly through a million stars. How many routes tie depends on the range, so it takes several.
pub fn long() {
    let stars = fields::bar(1_000_000, [22_000.0, 600.0], true);
    let rows = [None, Some(4.0)].map(|neutron| {
        let ranges = [76.5, 76.6, 76.7, 76.8, 76.9, 77.0];
        let time = |kind: usize| {
            let mut times =
                ranges.map(|range| timed(|| best(&stars, &pair(range, neutron)[kind], [0, 1])).1);
            times.sort_by(f64::total_cmp);
            format!("{} to {}", duration(times[0]), duration(times[times.len() - 1]))
        };
        let (times, memory) = with_peak_memory(|| [0, 1].map(time));
        [&[neutron.map_or("no", |_| "yes").into()][..], &times, &[memory]].concat()
    });
    print_table(
        "22,000 ly",
        &["Neutron stars", "Rough ship", "Real ship", "Memory, stars included"],
        rows,
    );
}

/// Stock that the best route of all would exceed.
pub fn stock() {
    let hold = Stock::Materials([120, 90, 120, 40, 60, 30, 30, 30]);
    let mut rows = Vec::new();
    for (count, width, has_classes) in [
        (20_000, 600.0, false),
        (20_000, 600.0, true),
        (1_000_000, 4240.0, false),
        (1_000_000, 4240.0, true),
    ] {
        let stars = fields::bar(count, [10_000.0, width], has_classes);
        for (name, stock) in [("40,40,40", Stock::Boosts([40; 3])), ("materials", hold)] {
            let cells = [Ship::with_range(42.0), real(42.0)].map(|ship| {
                let (totals, seconds) = timed(|| best(&stars, &Ship { stock, ..ship }, [0, 1]));
                format!("{}, {:?}", duration(seconds), totals.map(|it| it.boosts()))
            });
            let stars = format!("{count}{}", if has_classes { ", with classes" } else { "" });
            rows.push([[stars, name.into()], cells].concat());
        }
    }
    print_table("Stock that binds", &["Stars", "Stock", "Rough ship", "Real ship"], rows);
}

pub fn dense() {
    let ship = real(50.0);
    let cases = [
        ("50 ly", 0.0, ship),
        ("50 ly, slab of 70", 70.0, ship),
        (
            "50 ly, slab of 70, no grade 2 in stock",
            70.0,
            Ship { stock: Stock::Boosts([5, 0, 5]), ..ship },
        ),
        ("50 ly, slab of 120: no route, with advice", 120.0, ship),
        ("20 ly", 0.0, real(20.0)),
        ("300 ly", 0.0, real(300.0)),
    ];
    let rows = cases.map(|(name, slab, ship)| {
        let stars = fields::corridor(1_000_000, slab);
        let cross = || Chart::new(&stars).cross(&ship, [0, 1], Method::Exact, &Monitor::default());
        let ((crossing, seconds), memory) = with_peak_memory(|| timed(cross));
        let totals = crossing.route.map(|route| route.totals).unwrap_or_default();
        let found = format!("{} jumps, boosts {:?}", totals.jumps, totals.boosts());
        vec![name.into(), found, duration(seconds), memory]
    });
    print_table("1,000,000 stars", &["Real ship", "Route", "Time", "Memory, stars included"], rows);
}
