//! The planners against the plain reference, on seeded random fields and on cases made by hand.

use std::time::Duration;

use fastrand::Rng;
use starburro::crossing::{
    Chart, Class, Crossing, Drive, Engine, Kind, Method, Real, Remedy, Rough, Route, Ship, Star,
    Stock, distance,
};
use starburro::route::{Monitor, Status};

use super::reference::{Counts, counts, fronts, fuel_and_tank, obey, replay};

const CLASSES: [&str; 6] =
    ["", "K", "M (Red dwarf) Star", "Black Hole", "Neutron Star", "White Dwarf"];

/// A field whose ends are its first two stars. Whole coordinates bring ties and exact limits.
fn field(seed: u64) -> (Vec<Star>, Ship) {
    let mut rng = Rng::with_seed(seed);
    let count = if seed.is_multiple_of(12) { rng.usize(40..100) } else { rng.usize(2..30) };
    let (length, width) = (rng.f64() * 70.0 + 15.0, [0.0, 8.0, 20.0][rng.usize(..3)]);
    let grain = [1.0, 2.5, 0.001][rng.usize(..3)];
    // Where no star supercharges, the search may run from either end.
    let classes = [1, 3, 4, CLASSES.len(), CLASSES.len()][seed as usize % 5];
    let star = |index: usize| {
        let x = [0.0, length].get(index).copied().unwrap_or_else(|| rng.f64() * length);
        let position = [x, rng.f64() * width, rng.f64() * width];
        let class = Class::described(CLASSES[rng.usize(..classes)]);
        let name = if rng.u8(..6) == 0 { "Field AB-C a1-0" } else { "Field AB-C b1-0" };
        Star { class, ..Star::new(name, position.map(|it| (it / grain).round() * grain)) }
    };
    let stars: Vec<_> = (0..count).map(star).collect();
    let range = [4.0, 6.0, 10.0][rng.usize(..3)];
    // The reference keeps a way for every gram of fuel, which takes too long among many stars.
    let engine =
        if rng.bool() && count < 20 { real(&mut rng, range) } else { rough(&mut rng, range) };
    let ship = Ship {
        engine,
        neutron: [None, Some(4.0), Some(6.0), Some(1.5)][rng.usize(..4)],
        white_dwarf: rng.bool(),
        known_fuel: rng.u8(..6) == 0,
        assume_fuel: rng.u8(..3) == 0,
        stock: match rng.u8(..4) {
            0 => Stock::Boosts([(); 3].map(|()| rng.u32(..4))),
            1 => Stock::Materials([(); 8].map(|()| rng.u32(1..6))),
            _ => Stock::Unlimited,
        },
    };
    ship.check().unwrap();
    (stars, ship)
}

fn rough(rng: &mut Rng, range: f64) -> Engine {
    let (tank, fumes_range) = (rng.u8(1..=5), range * [1.0, 1.125, 1.5][rng.usize(..3)]);
    Engine::Rough(Rough { range, fumes_range, tank, fuel: rng.u8(1..=tank) })
}

/// A light hull, for which the fuel's own mass matters.
fn real(rng: &mut Rng, range: f64) -> Engine {
    let mut drive = Drive::new(1.0, 2.0, 0.012, 2.0 + rng.f64());
    drive.booster = [0.0, 1.0][rng.usize(..2)];
    drive.supercharges[1] = [1.5, 3.0][rng.usize(..2)];
    let tank = 1.5 + rng.f64() * 8.0;
    let real = Real {
        fuel: if rng.bool() { tank } else { tank * rng.f64() },
        reserve: [0.0, 0.5][rng.usize(..2)],
        has_scoop: rng.u8(..10) > 0,
        ..Real::new(drive, 20.0 + rng.f64() * 60.0, tank)
    };
    Engine::Real(real.with_range(range * 1.3))
}

/// Those that nothing beats even if a higher grade counts as a lower one too.
fn without_stand_ins(costs: impl IntoIterator<Item = (Counts, f64)>) -> Vec<(Counts, f64)> {
    let sums = |[g3, g2, g1, fumes, jumps]: Counts| [g3, g3 + g2, g3 + g2 + g1, fumes, jumps];
    let costs = Vec::from_iter(costs);
    let beats = |a: Counts, b: Counts| a != b && (0..5).all(|i| sums(a)[i] <= sums(b)[i]);
    costs.iter().copied().filter(|cost| !costs.iter().any(|it| beats(it.0, cost.0))).collect()
}

fn exact(stars: &[Star], ship: &Ship) -> Crossing {
    Chart::new(stars).cross(ship, [0, 1], Method::Exact, &Monitor::default())
}

fn costs<'a>(routes: impl IntoIterator<Item = &'a Route>) -> Vec<(Counts, f64)> {
    routes.into_iter().map(|route| (counts(&route.totals), route.totals.light_years)).collect()
}

fn same(ours: &[(Counts, f64)], best: &[(Counts, f64)]) -> bool {
    ours.len() == best.len()
        && ours.iter().zip(best).all(|(a, b)| a.0 == b.0 && (a.1 - b.1).abs() < 1e-9)
}

fn agree<'a>(routes: impl IntoIterator<Item = &'a Route>, best: &[(Counts, f64)]) -> bool {
    same(&costs(routes), best)
}

#[test]
fn routes_trade_offs_and_ways_back_agree_with_the_reference() {
    let (mut routes, mut trade_offs, mut ways_back, mut stranded) = ([0; 2], 0, 0, 0);
    for seed in 0..2400 {
        let (stars, ship) = field(seed);
        let case = format!("seed {seed}: {ship:?} in {stars:?}");
        let front = &fronts(&stars, &ship, 0)[1];
        let crossing = exact(&stars, &ship);
        assert!(agree(&crossing.route, &front[..front.len().min(1)]), "{crossing:?}, {case}");
        let status = if front.is_empty() { Status::NoRoute } else { Status::Optimal };
        assert_eq!(crossing.status, status, "{case}");

        let all =
            Chart::new(&stars).alternatives(&ship, [0, 1], Duration::MAX, &Monitor::default());
        let mut lists = [costs(&all.routes), front.clone()];
        // The reference boosts a real ship more than it needs, wherever that saves a gram.
        if ship.real().is_some() && ship.stock == Stock::Unlimited {
            lists = lists.map(without_stand_ins);
        }
        assert!(all.complete && same(&lists[0], &lists[1]), "{lists:?}, {case}");
        for route in &all.routes {
            let scoops = (1..route.stops.len()).filter(|&stop| route.stops[stop].scoop);
            let skip = |stop| obey(&stars, &ship, fuel_and_tank(&ship)[0], route, Some(stop));
            assert_eq!(scoops.filter_map(skip).count(), 0, "a needless scoop: {route:?}, {case}");
        }
        for route in all.routes.iter().chain(&crossing.route) {
            assert_eq!(replay(&stars, &ship, [0, 1], route), Ok(()), "{case}");
        }
        trade_offs += front.len().saturating_sub(1);

        let Some(route) = crossing.route else { continue };
        routes[usize::from(ship.real().is_some())] += 1;
        assert_eq!(crossing.way_back.is_some(), route.supercharges(), "{case}");
        let Some(back) = crossing.way_back else { continue };
        if let Some(back) = &back.route {
            let left = obey(&stars, &ship, fuel_and_tank(&ship)[0], &route, None).unwrap();
            assert!(obey(&stars, &ship, left, back, None).is_some(), "{route:?}, {back:?}, {case}");
        }
        let ship = route.ship_on_arrival(&ship);
        let front = &fronts(&stars, &ship, 1)[0];
        assert!(agree(&back.route, &front[..front.len().min(1)]), "{back:?}, {case}");
        assert_eq!(back.way_back, None, "{case}");
        (ways_back, stranded) = (ways_back + 1, stranded + usize::from(back.route.is_none()));
    }
    let variety = [routes[0], routes[1], trade_offs, ways_back, stranded];
    assert!(variety.iter().all(|&cases| cases > 30), "the fields are too tame: {variety:?}");
}

#[test]
fn advice_gives_the_nearest_star_and_the_least_range() {
    let (mut helped, mut hopeless) = (0, 0);
    for seed in (2000..3000).filter(|seed| seed % 12 != 0) {
        let (stars, ship) = field(seed);
        let Some(advice) = exact(&stars, &ship).advice else { continue };
        let case = format!("seed {seed}: {advice:?} for {ship:?} in {stars:?}");
        let away = |star: usize| distance(stars[star].position, stars[1].position);
        let reached = fronts(&stars, &ship, 0);
        let nearest = (0..stars.len()).filter(|&star| !reached[star].is_empty()).map(away);
        assert_eq!(away(advice.nearest), nearest.fold(f64::MAX, f64::min), "{case}");
        assert!(!reached[advice.nearest].is_empty(), "{case}");
        let crosses = |range| !fronts(&stars, &ship.stretched_to(range), 0)[1].is_empty();
        // The planner counts a real ship's fuel in grams.
        let [hair, over] = if ship.real().is_some() { [1e-2; 2] } else { [1e-8, 0.0] };
        assert!(advice.is_least, "{case}");
        match advice.least_range {
            Some(range) => assert!(crosses(range + over) && !crosses(range - hair), "{case}"),
            None => assert!(!crosses(1000.0), "{case}"),
        }
        *(if advice.least_range.is_some() { &mut helped } else { &mut hopeless }) += 1;
    }
    assert!(helped > 50 && hopeless > 10, "{helped}, {hopeless}");
}

#[test]
fn probes_obey_the_rules_and_never_beat_the_exact_route() {
    let mut worse = 0;
    for seed in 0..600 {
        let (stars, ship) = field(seed);
        let chart = Chart::new(&stars);
        let swarm = chart.probe(&ship, [0, 1], (5, seed), &Monitor::default());
        assert_eq!(
            swarm,
            chart.probe(&ship, [0, 1], (5, seed), &Monitor::default()),
            "seed {seed}"
        );
        let mut holds_a_probe = vec![false; stars.len()];
        holds_a_probe[0] = true;
        for (index, wave) in swarm.waves.iter().enumerate() {
            let follows_a_stall = index > 0 && swarm.waves[index - 1].probes.is_empty();
            assert_eq!(wave.kind != Kind::Plain || wave.on_fumes, follows_a_stall, "seed {seed}");
            assert!(wave.probes.iter().all(|it| holds_a_probe[it.from as usize]), "seed {seed}");
            for probe in &wave.probes {
                let was_full = std::mem::replace(&mut holds_a_probe[probe.to as usize], true);
                assert!(!was_full, "seed {seed}");
            }
        }
        let Some(route) = swarm.route else { continue };
        assert_eq!(replay(&stars, &ship, [0, 1], &route), Ok(()), "seed {seed}");
        let best = exact(&stars, &ship).route.unwrap().totals;
        let [best, theirs] = [(best, 0.0), (route.totals, 1e-9)]
            .map(|(totals, rounding)| (counts(&totals), totals.light_years + rounding));
        assert!(best <= theirs, "seed {seed}");
        worse += usize::from(best.0 < theirs.0);
    }
    assert!(worse > 5, "{worse}");
}

/// Deep trees and full leaves, which the small fields never have.
#[test]
fn a_dense_field_agrees_with_relaxing_every_pair() {
    let mut stars = super::galaxy(5, 1500, 60);
    (stars[0].position, stars[1].position) = ([-60.0; 3], [60.0; 3]);
    let ship = Ship { stock: Stock::Boosts([0; 3]), ..Ship::with_range(25.0) };
    let mut best = vec![(u32::MAX, 0.0); stars.len()];
    best[0] = (0, 0.0);
    for jumps in 0..20 {
        for from in (0..stars.len()).filter(|&it| best[it].0 == jumps).collect::<Vec<_>>() {
            for to in 0..stars.len() {
                let length = distance(stars[from].position, stars[to].position);
                let offer = (jumps + 1, best[from].1 + length);
                if length <= ship.range() && offer < best[to] {
                    best[to] = offer;
                }
            }
        }
    }
    let route = exact(&stars, &ship).route;
    assert!(agree(&route, &[([0, 0, 0, 0, best[1].0], best[1].1)]), "{route:?}");
    stars[2..].reverse();
    assert_eq!(exact(&stars, &ship).route.unwrap().totals, route.unwrap().totals);
}

/// Long enough that the tolls do the work, and with so much dry that they promise too much.
#[test]
fn binding_stock_agrees_with_the_reference() {
    let (mut bound, mut crossed) = (0, 0);
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let mut star = |index: usize| {
            let x = [0.0, 120.0].get(index).copied().unwrap_or_else(|| rng.f64() * 120.0);
            let class = Class::described(
                ["K", "K", "", "L", "Neutron Star"]
                    [rng.usize(..4 + index.is_multiple_of(9) as usize)],
            );
            Star { class, ..Star::new("", [x, rng.f64() * 30.0, rng.f64() * 30.0]) }
        };
        let stars = Vec::from_iter((0..90).map(&mut star));
        let engine = if rng.bool() { real(&mut rng, 7.0) } else { rough(&mut rng, 9.0) };
        let stock = match rng.bool() {
            true => Stock::Boosts([(); 3].map(|()| rng.u32(..5))),
            false => Stock::Materials([(); 8].map(|()| rng.u32(1..8))),
        };
        let ship = Ship { stock, neutron: rng.bool().then_some(4.0), ..engine.into() };
        let (chart, monitor) = (Chart::new(&stars), Monitor::default());
        let unlimited =
            chart.best_route(&Ship { stock: Stock::Unlimited, ..ship }, [0, 1], &monitor);
        if !ship.real().is_none_or(|real| real.has_scoop)
            || unlimited.is_none_or(|it| stock.after(it.totals.boosts()).is_some())
        {
            continue;
        }
        let (front, crossing) = (fronts(&stars, &ship, 0), exact(&stars, &ship));
        assert!(agree(&crossing.route, &front[1][..front[1].len().min(1)]), "seed {seed}");
        if let Some(advice) = crossing.advice {
            let away = |star: usize| distance(stars[star].position, stars[1].position);
            let reached = (0..stars.len()).filter(|&star| !front[star].is_empty());
            assert_eq!(
                away(advice.nearest),
                reached.map(away).fold(f64::MAX, f64::min),
                "seed {seed}"
            );
        }
        bound += 1;
        crossed += usize::from(crossing.route.is_some());
    }
    assert!(bound > 30 && crossed > 10, "{bound}, {crossed}");
}

#[test]
fn the_stars_to_look_up_are_those_that_save_the_boost() {
    let (mut look_ups, mut fill_ups) = (0, 0);
    for seed in 0..1500 {
        let (stars, ship) = field(seed);
        let (chart, monitor) = (Chart::new(&stars), Monitor::default());
        let best = chart.best_route(&ship, [0, 1], &monitor);
        let savings = chart.savings(&ship, [0, 1], best.as_ref(), &monitor);
        let saves = |other: Option<Route>| {
            other.is_some_and(|it| {
                best.as_ref().is_none_or(|best| it.totals.saves_a_boost_on(&best.totals))
            })
        };
        let can_scoop = ship.real().is_none_or(|real| real.has_scoop) && !ship.known_fuel;
        let trusting = chart.best_route(&Ship { assume_fuel: true, ..ship }, [0, 1], &monitor);
        let look_up = savings.iter().any(|it| matches!(it.remedy, Remedy::LookUp(_)));
        assert_eq!(look_up, can_scoop && saves(trusting), "seed {seed}");
        for saving in savings {
            let (mut stars, mut ship) = (stars.clone(), ship);
            match &saving.remedy {
                Remedy::FillUp => (ship, fill_ups) = (ship.filled(), fill_ups + 1),
                Remedy::LookUp(doubts) => {
                    doubts.iter().for_each(|&star| stars[star].class.scoopable = Some(true));
                    look_ups += 1;
                }
            }
            let route = Chart::new(&stars).best_route(&ship, [0, 1], &monitor).unwrap();
            assert!(
                !saving.totals.saves_a_boost_on(&route.totals) && saves(Some(route)),
                "seed {seed}"
            );
        }
    }
    assert!(look_ups > 20 && fill_ups > 20, "{look_ups}, {fill_ups}");
}

/// So many routes tie that the trace must leave most out, and the shortest of them runs dry.
#[test]
fn a_crowded_field_of_dry_stars_agrees_with_the_reference() {
    for seed in 0..6 {
        let mut rng = Rng::with_seed(seed);
        let mut stars = super::galaxy(seed, 500, 20);
        for star in &mut stars {
            star.position[0] *= 2.0;
            star.class = Class::described(if rng.u8(..4) == 0 { "K" } else { "L" });
        }
        (stars[0].position, stars[1].position) = ([-40.0, 0.0, 0.0], [40.0, 0.0, 0.0]);
        let engine = match seed % 2 {
            0 => Engine::Rough(Rough { tank: 2, fuel: 2, ..Rough::with_range(20.0) }),
            _ => Engine::Real(
                Real::new(Drive::new(1.0, 2.0, 0.012, 2.0), 90.0, 3.5).with_range(20.0),
            ),
        };
        let ship = Ship { stock: Stock::Boosts([0; 3]), ..engine.into() };
        assert!(
            agree(&exact(&stars, &ship).route, &fronts(&stars, &ship, 0)[1][..1]),
            "seed {seed}"
        );
    }
}

fn classed(stars: &[(f64, f64, &str)]) -> Vec<Star> {
    let star = |&(x, y, class): &(f64, f64, &str)| Star {
        class: Class::described(class),
        ..Star::new(class, [x, y, 0.0])
    };
    stars.iter().map(star).collect()
}

#[test]
fn a_detour_to_refuel_visits_a_star_twice() {
    let stars = classed(&[
        (0.0, 0.0, "T Tauri Star"),
        (30.0, 0.0, "K"),
        (10.0, 0.0, "L"),
        (20.0, 0.0, "L"),
        (10.0, 10.0, "M"),
    ]);
    let ship = Ship {
        engine: Engine::Rough(Rough { tank: 3, fuel: 2, ..Rough::with_range(10.0) }),
        stock: Stock::Boosts([0; 3]),
        ..Ship::with_range(10.0)
    };
    let stops = exact(&stars, &ship).route.unwrap().stops;
    let stops: Vec<_> = stops.iter().map(|stop| (stop.star, stop.fuel)).collect();
    assert_eq!(stops, [(0, 2), (2, 1), (4, 3), (2, 2), (3, 1), (1, 3)]);
}

#[test]
fn only_the_unknown_stars_that_the_route_needs_are_marked() {
    let line: Vec<_> = [0, 9, 1, 2, 3, 4, 5, 6, 7, 8].map(|x| (f64::from(x), 0.0, "")).into();
    for (assume_fuel, marked) in [(true, [4, 8]), (false, [3, 6])] {
        let ship = Ship { assume_fuel, ..Ship::with_range(1.0) };
        let stops = exact(&classed(&line), &ship).route.unwrap().stops;
        assert_eq!(Vec::from_iter((0..10).filter(|&stop| stops[stop].assumes_scoopable)), marked);
    }
}

#[test]
fn an_unknown_star_is_marked_if_only_the_way_back_needs_its_fuel() {
    let line = [(0.0, "Neutron Star"), (30.0, ""), (10.0, "L"), (20.0, "L")];
    let stars = classed(&line.map(|(x, class)| (x, 0.0, class)));
    let crossing = exact(&stars, &Ship { neutron: Some(4.0), ..Ship::with_range(10.0) });
    let marks = |route: Route| Vec::from_iter(route.stops.iter().map(|it| it.assumes_scoopable));
    assert_eq!(marks(crossing.route.unwrap()), [false, true]);
    assert_eq!(marks(crossing.way_back.unwrap().route.unwrap()), [true, false, false, false]);
}

#[test]
fn thousands_of_stars_in_one_place_and_a_trip_to_the_start_are_no_trouble() {
    let stars = vec![Star::new("Twin", [1.0; 3]); 5000];
    let ship = Ship::with_range(1.0);
    assert_eq!(exact(&stars, &ship).route.unwrap().totals.jumps, 1);
    for method in [Method::Exact, Method::Probes { tries: 1, seed: 0 }] {
        let crossing = Chart::new(&stars).cross(&ship, [7, 7], method, &Monitor::default());
        assert_eq!(crossing.route.unwrap().stops.len(), 1);
    }
}

/// Far from Sol, single precision cannot tell these distances apart.
#[test]
fn a_limit_includes_its_end_and_not_a_hair_more() {
    for (gap, kind) in [(50.0, Kind::Plain), (50.000_001, Kind::Grade1)] {
        let stars: Vec<_> =
            [0.0, gap].map(|z| Star::new("", [0.0, 0.0, 65_535.998_046_875 + z])).into();
        let ship = Ship::with_range(50.0);
        for method in [Method::Exact, Method::Probes { tries: 1, seed: 0 }] {
            let crossing = Chart::new(&stars).cross(&ship, [0, 1], method, &Monitor::default());
            assert_eq!(crossing.route.unwrap().stops[1].kind, kind);
        }
    }
}

#[test]
fn a_search_that_is_stopped_claims_nothing() {
    let (stars, ship) = (super::galaxy(1, 300, 50), Ship::with_range(20.0));
    let (chart, monitor) = (Chart::new(&stars), Monitor::default());
    let hurried = chart.alternatives(&ship, [0, 1], Duration::ZERO, &monitor);
    assert!(!hurried.complete);
    assert_eq!(hurried.routes, [exact(&stars, &ship).route.unwrap()]);
    monitor.cancel();
    for method in [Method::Exact, Method::Probes { tries: 3, seed: 0 }] {
        assert_eq!(chart.cross(&ship, [0, 1], method, &monitor).status, Status::Unknown);
    }
}
