//! Longest, and each of its engines alone, against the plain search.

use std::time::Duration;

use fastrand::Rng;
use starburro::map::{Effect, Link, LinkIx, MapParts, Milli, Preset, StarIx, StarMap};
use starburro::route::{
    Answer, Longest, LongestEngine, Moment, Monitor, Obstacle, Planner, Request, Status,
};
use starburro::rules::{Cause, Plan, Situation, Step};

use crate::reference::longest::PlainLongest;
use crate::support::{parts, random_parts, random_situation, random_star};

const COMPLETE_ENGINES: [LongestEngine; 3] =
    [LongestEngine::Descent, LongestEngine::Sweep, LongestEngine::Linear];

#[derive(Debug)]
struct Case {
    map: StarMap,
    from: Situation,
    request: Request,
}

impl Case {
    fn new(parts: MapParts, request: Request) -> Self {
        let map = StarMap::new(parts);
        Self { from: Situation::start(&map, StarIx(0)), map, request }
    }

    fn random(rng: &mut Rng, parts: MapParts) -> Self {
        let map = StarMap::new(parts);
        let request = Request {
            destination: (rng.u8(..3) == 0).then(|| random_star(rng, &map)),
            avoid: (0..rng.usize(..3)).map(|_| random_star(rng, &map)).collect(),
            ..Request::default()
        };
        Self { from: random_situation(rng, &map), map, request }
    }

    fn ask(&self, planner: &dyn Planner) -> Answer {
        planner.plan(&self.map, &self.from, &self.request, &Monitor::default())
    }

    /// The distance of a plan that keeps every rule of Longest.
    fn replay(&self, plan: &Plan) -> Option<Milli> {
        let (map, mut now, mut distance) = (&self.map, self.from.clone(), Milli::ZERO);
        let avoided: Vec<_> = self.request.avoided(now.at).collect();
        for (_, step) in plan.steps() {
            let Step::Hop(star) = step else { return None };
            let hop = map[map.link_between(now.at, star)?].distance;
            let is_new = !now.visited.contains(&star) && !avoided.contains(&star);
            (is_new && now.donkey.has_margin(&map.rules, hop)).then_some(())?;
            distance += now.take(map, step).ok()?.travelled;
        }
        let ends_well = self.request.destination.is_none_or(|end| end == now.at);
        (plan.stops[0].star == self.from.at && ends_well && now.donkey.is_alive(map))
            .then_some(distance)
    }

    /// Checks that the answer, and every report before it, is legal and encloses the truth.
    fn check(&self, name: &str, planner: &dyn Planner, truth: &Answer) -> Answer {
        let monitor = Monitor::default().recording();
        let answer = planner.plan(&self.map, &self.from, &self.request, &monitor);
        let reports = monitor.take_recording().into_iter().filter_map(|moment| match moment {
            Moment::Improved { answer, .. } => Some(*answer),
            Moment::Settled { .. } => None,
        });
        for said in reports.chain([answer.clone()]) {
            let is_sound = match &said.plan {
                Some(plan) => self.replay(plan) == Some(said.value) && said.value <= truth.value,
                None => said.status == Status::Unknown || truth.plan.is_none(),
            };
            assert!(is_sound && truth.value <= said.bound, "{name}: {said:?}\n{truth:?}\n{self:?}");
        }
        answer
    }

    fn check_proves(&self, name: &str, planner: &dyn Planner, truth: &Answer) {
        let answer = self.check(name, planner, truth);
        assert_eq!((answer.status, answer.value), (truth.status, truth.value), "{name}: {self:?}");
    }

    fn check_every_engine(&self) {
        let truth = self.ask(&PlainLongest);
        self.check_proves("all", &Longest, &truth);
        for engine in COMPLETE_ENGINES {
            self.check_proves(&format!("{engine:?}"), &engine, &truth);
        }
        self.check("Narrow", &LongestEngine::Narrow, &truth);
        self.check("LocalSearch", &LongestEngine::LocalSearch, &truth);
    }
}

/// A grid with gaps, and sometimes diagonals, whose links are all alike, whole or decimal.
fn lattice(rng: &mut Rng, columns: u32, rows: u32) -> MapParts {
    let mut map = parts(columns * rows, &[]);
    let (grain, grains) =
        [(1000, 1), (1000, 9), (3000, 12), (10, 3000), (1, 40_000)][rng.usize(..5)];
    let (least, diagonals) = (rng.i64(0..=1), rng.u8(..3));
    for (x, y) in (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y))) {
        for (right, up, odds) in [(1, 0, 7), (0, 1, 7), (1, 1, diagonals)] {
            if x + right < columns && y + up < rows && rng.u8(..8) < odds {
                let ends = [x * rows + y, (x + right) * rows + y + up].map(StarIx);
                map.links.push(Link { ends, distance: Milli(grain * rng.i64(least..=grains)) });
            }
        }
    }
    map
}

/// Sets supplies to run out at about the length of the longest path, where proofs are hardest.
fn with_tight_supplies(rng: &mut Rng, mut map: MapParts) -> MapParts {
    let every_link: Milli = map.links.iter().map(|link| link.distance).sum();
    let range = (every_link.0 * rng.i64(25..90) / 100).max(1000);
    if rng.u8(..4) == 0 {
        map.rules = Preset::LIFESPAN.rules(&Default::default()).unwrap();
        map.donkey.death_age = map.donkey.age + Milli(range);
    } else {
        map.rules.energy_per_distance = Milli(100_000_000 / range);
    }
    map
}

fn with_endless_supplies(mut map: MapParts) -> MapParts {
    map.rules = Preset::LIFESPAN.rules(&Default::default()).unwrap();
    map.rules.dies_of_age = false;
    map
}

#[test]
fn every_engine_agrees_with_the_plain_search_under_any_rules() {
    for seed in 0..6000 {
        let rng = &mut Rng::with_seed(seed);
        let stars = rng.u32(1..=13);
        let parts = random_parts(rng, stars);
        Case::random(rng, parts).check_every_engine();
    }
}

#[test]
fn every_engine_agrees_with_the_plain_search_where_shape_and_supplies_both_bite() {
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let (columns, rows) = (rng.u32(3..=5), rng.u32(4..=5));
        let parts = lattice(rng, columns, rows);
        let parts = with_tight_supplies(rng, parts);
        Case::random(rng, parts).check_every_engine();
    }
}

#[test]
fn the_tables_alone_prove_the_longest_path_when_supplies_do_not_matter() {
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let stars = rng.u32(2..=11);
        let parts =
            MapParts { on_cross: [].into(), on_arrive: [].into(), ..random_parts(rng, stars) };
        let case = Case::random(rng, with_endless_supplies(parts));
        case.check_proves("Narrow", &LongestEngine::Narrow, &case.ask(&PlainLongest));
    }
}

#[test]
fn the_engines_agree_on_maps_too_large_for_the_plain_search() {
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let (columns, rows) = (rng.u32(8..=14), rng.u32(5..=7));
        let parts = with_endless_supplies(lattice(rng, columns, rows));
        let case = Case::random(rng, parts);
        let truth = case.ask(&LongestEngine::Narrow);
        assert_ne!(truth.status, Status::BestFound, "{case:?}");
        case.check_proves("Linear", &LongestEngine::Linear, &truth);
        case.check_proves("all", &Longest, &truth);
    }
}

#[test]
fn the_greatest_distances_beside_the_least_stay_exact() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut parts = with_endless_supplies(lattice(rng, 3, 4));
        for link in parts.links.iter_mut().filter(|_| rng.bool()) {
            link.distance = Milli::whole(1_000_000_000) - link.distance;
        }
        Case::random(rng, parts).check_every_engine();
    }
}

#[test]
fn a_large_map_is_proven_when_supplies_limit_the_route() {
    for seed in 0..10 {
        let case = Case::new(lattice(&mut Rng::with_seed(seed), 70, 70), Request::default());
        let answer = case.ask(&Longest);
        assert_eq!(answer.status, Status::Optimal);
        assert_eq!(case.replay(&answer.plan.unwrap()), Some(answer.value));
    }
}

#[test]
fn the_engines_agree_on_tight_supplies_beyond_the_plain_search() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let parts = lattice(rng, 6, 6);
        let parts = with_tight_supplies(rng, parts);
        let case = Case::random(rng, parts);
        let truth = case.ask(&Longest);
        let briefly = || Monitor::with_time_limit(Duration::from_millis(20));
        for engine in COMPLETE_ENGINES {
            let answer = engine.plan(&case.map, &case.from, &case.request, &briefly());
            assert!((answer.value..=answer.bound).contains(&truth.value), "{engine:?}: {case:?}");
        }
    }
}

#[test]
fn a_route_of_a_hundred_thousand_stars_needs_no_deep_stack() {
    let stars = 100_000;
    let ring: Vec<_> =
        (0..stars).map(|star| (star, (star + 1) % stars, 1 + i64::from(star % 3))).collect();
    let answer =
        Case::new(with_endless_supplies(parts(stars, &ring)), Request::default()).ask(&Longest);
    assert_eq!((answer.status, answer.value), (Status::Optimal, Milli::whole(199_998)));
}

#[test]
fn a_stopped_search_returns_its_best_route_and_an_open_bound() {
    let mut parts = with_endless_supplies(lattice(&mut Rng::with_seed(1), 60, 60));
    parts.links.iter_mut().zip(0..).for_each(|(link, index)| link.distance = Milli(1000 + index));
    let case = Case::new(parts, Request::default());
    let cancelled = Monitor::default();
    cancelled.cancel();
    for monitor in [cancelled, Monitor::with_time_limit(Duration::from_millis(50))] {
        let answer = Longest.plan(&case.map, &case.from, &case.request, &monitor);
        assert_eq!(answer.status, Status::BestFound);
        assert_eq!(case.replay(&answer.plan.unwrap()), Some(answer.value));
    }
}

#[test]
fn a_gift_opens_a_link_that_deadlines_would_close() {
    let mut parts = parts(3, &[(0, 1, 10), (1, 2, 60)]);
    parts.donkey.energy = Milli::whole(50);
    assert_eq!(Case::new(parts.clone(), Request::default()).ask(&Longest).value, Milli::whole(10));
    parts.on_arrive =
        [(StarIx(1), Effect { energy: Milli::whole(40), ..Effect::default() })].into();
    assert_eq!(Case::new(parts, Request::default()).ask(&Longest).value, Milli::whole(70));
}

#[test]
fn it_says_why_there_is_no_route() {
    let ask = |parts, request| {
        let answer = Case::new(parts, request).ask(&Longest);
        (answer.status, answer.obstacle)
    };
    let (anywhere, to_last) = (Request::default, || Request::to(StarIx(2)));
    let hemmed_in = || parts(3, &[(0, 1, 100), (1, 2, 1)]);
    assert_eq!(ask(hemmed_in(), anywhere()), (Status::Optimal, Some(Obstacle::Margin)));
    assert_eq!(ask(hemmed_in(), to_last()), (Status::NoRoute, Some(Obstacle::Margin)));
    assert_eq!(ask(hemmed_in(), Request::to(StarIx(0))), (Status::Optimal, None));

    let mut far = parts(3, &[(0, 1, 60), (1, 2, 95)]);
    assert_eq!(ask(far.clone(), to_last()), (Status::NoRoute, Some(Obstacle::TooFar)));
    far.blocked = [LinkIx(1)].into();
    assert_eq!(ask(far.clone(), to_last()), (Status::NoRoute, Some(Obstacle::Unreachable)));
    far.donkey.health = Milli::ZERO;
    assert_eq!(ask(far, anywhere()), (Status::NoRoute, Some(Obstacle::StartsDead(Cause::Health))));
}

#[test]
fn a_hazard_does_not_change_why_there_is_no_route() {
    for on_cross in [None, Some((LinkIx(0), Effect { age: Milli::ONE, ..Effect::default() }))] {
        let obstacle = |links: &[_], blocked: Option<_>, request| {
            let mut parts = parts(3, links);
            parts.on_cross.extend(on_cross);
            parts.blocked.extend(blocked);
            Case::new(parts, request).ask(&Longest).obstacle
        };
        let short_but_blocked =
            obstacle(&[(0, 1, 100), (0, 2, 1)], Some(LinkIx(1)), Request::default());
        assert_eq!(short_but_blocked, Some(Obstacle::Margin));
        let cut_off = obstacle(&[(0, 1, 100)], None, Request::to(StarIx(2)));
        assert_eq!(cut_off, Some(Obstacle::Unreachable));
    }
}
