//! Expedition, and each of its engines alone, against the plain search.

use std::time::Duration;

use fastrand::Rng;
use starburro::map::{Goal, Link, MapParts, Milli, StarIx, StarMap};
use starburro::route::{
    Answer, Expedition, Longest, Moment, Monitor, Obstacle, Planner, Request, Status,
};
use starburro::rules::{Cause, Plan, Situation};

use crate::random_mechanics::add_mechanics;
use crate::reference::expedition::search as plain_search;
use crate::reference::longest::PlainLongest;
use crate::reference::waypoints::are_passed;
use crate::support::{parts, random_parts, random_situation, random_star};

#[derive(Debug)]
struct Case {
    map: StarMap,
    from: Situation,
    request: Request,
}

impl Case {
    fn random(rng: &mut Rng, parts: MapParts) -> Self {
        let map = StarMap::new(parts);
        let goal = rng.choice(map.mechanics.goals().collect::<Vec<_>>()).unwrap().0;
        let mut request = Request {
            destination: (goal == Goal::Arrive || rng.u8(..4) == 0).then(|| random_star(rng, &map)),
            avoid: (0..rng.u8(..6).saturating_sub(3)).map(|_| random_star(rng, &map)).collect(),
            goal,
            actions: rng.u8(..6) > 0,
            jumps: rng.u8(..4) > 0,
            ..Request::default()
        };
        let from = random_situation(rng, &map);
        if rng.bool() {
            request.via = random_waypoints(rng, &map, from.at);
        }
        Self { from, map, request }
    }

    fn from_first_star(parts: MapParts, request: Request) -> Self {
        let map = StarMap::new(parts);
        Self { from: Situation::start(&map, StarIx(0)), map, request }
    }

    fn ask(&self, planner: &dyn Planner, monitor: &Monitor) -> Answer {
        planner.plan(&self.map, &self.from, &self.request, monitor)
    }

    fn plain(&self) -> Answer {
        plain_search(&self.map, &self.from, &self.request, &Monitor::default())
    }

    /// A plan's score, if it is one that the request allows and the donkey survives.
    fn score(&self, plan: &Plan) -> Option<Milli> {
        let Self { map, from, request } = self;
        let forecast = plan.forecast(map, from).ok()?;
        let allowed = forecast.death.is_none()
            && forecast.end.visited.len() == from.visited.len() + plan.stops.len() - 1
            && request.destination.is_none_or(|end| end == forecast.end.at)
            && are_passed(request, plan.stops.iter().map(|stop| stop.star))
            && request.avoided(from.at).all(|star| plan.stops.iter().all(|stop| stop.star != star))
            && plan.stops.iter().all(|stop| request.actions || stop.actions().next().is_none())
            && plan.stops.iter().all(|stop| request.jumps || !stop.jump);
        allowed.then_some(match request.goal {
            Goal::Distance | Goal::Arrive => forecast.travelled,
            Goal::Stars => Milli::whole(plan.stops.len() as i64),
            Goal::Research => forecast.research,
            Goal::Counter(index) => {
                Milli::whole(forecast.end.donkey.counters.0[usize::from(index)].into())
            }
        })
    }

    fn is_no_worse(&self, value: Milli, other: Milli) -> bool {
        if self.request.goal == Goal::Arrive { value <= other } else { value >= other }
    }

    /// Checks that an answer scores what it says, and needs each of its actions.
    fn assert_sound(&self, answer: &Answer) {
        let Some(plan) = &answer.plan else { return };
        assert_eq!(self.score(plan), Some(answer.value), "{answer:?} for {self:?}");
        assert!(self.is_no_worse(answer.bound, answer.value), "{answer:?} for {self:?}");
        for (index, action) in (0..plan.stops.len()).flat_map(|i| (0..6).map(move |it| (i, it))) {
            let mut simpler = plan.clone();
            let stop = &mut simpler.stops[index];
            let [first, second, third] = &mut stop.offers;
            if std::mem::take(
                [&mut stop.eat, &mut stop.research, first, second, third, &mut stop.jump][action],
            ) {
                let as_good = |value| self.is_no_worse(value, answer.value);
                let is_shorter = action == 5 && self.map.rules.prefers_short_plans;
                let needless = !is_shorter && self.score(&simpler).is_some_and(as_good);
                assert!(!needless, "stop {index} of {answer:?} for {self:?}");
            }
        }
    }

    /// Checks that a planner's answer, and all that it reports on the way, fit the true answer.
    fn assert_honest(&self, planner: &dyn Planner, truth: &Answer, limit: Duration) -> Answer {
        let monitor = Monitor::with_time_limit(limit).recording();
        let answer = self.ask(planner, &monitor);
        monitor.report(answer.clone());
        for moment in monitor.take_recording() {
            let Moment::Improved { answer, .. } = moment else { continue };
            let honest = match truth.plan {
                None => answer.plan.is_none(),
                Some(_) => {
                    answer.status != Status::NoRoute && self.is_no_worse(answer.bound, truth.value)
                }
            };
            assert!(honest, "{answer:?} is reported for {self:?}");
        }
        self.assert_sound(&answer);
        answer
    }

    fn assert_finds(&self, planner: &dyn Planner, truth: &Answer) {
        let answer = self.assert_honest(planner, truth, Duration::from_secs(60));
        assert_eq!((answer.status, answer.value), (truth.status, truth.value), "{self:?}");
    }
}

/// How many seeds a property test tries. `STARBURRO_EFFORT=50` tries 50 times as many.
fn seeds(usual: u64) -> impl Iterator<Item = Rng> {
    let effort = std::env::var("STARBURRO_EFFORT").map_or(1, |times| times.parse().unwrap());
    (0..usual * effort).map(Rng::with_seed)
}

/// One to three stars: mostly in the order of some route from the start, and otherwise any.
fn random_waypoints(rng: &mut Rng, map: &StarMap, start: StarIx) -> Vec<StarIx> {
    let count = rng.usize(1..=3);
    if rng.u8(..3) == 0 {
        return (0..count).map(|_| random_star(rng, map)).collect();
    }
    let mut route = vec![start];
    loop {
        let onward = map.neighbours(route[route.len() - 1]).iter().map(|next| next.star);
        let unvisited: Vec<_> = onward.filter(|star| !route.contains(star)).collect();
        match rng.choice(unvisited).filter(|_| route.len() < 8) {
            Some(star) => route.push(star),
            None => break,
        }
    }
    while route.len() > count {
        route.remove(rng.usize(..route.len()));
    }
    route
}

/// A grid with links missing, rich meals and harmful research, too large for the plain search.
fn lean_grid(rng: &mut Rng, stars: u32) -> MapParts {
    let mut map = random_parts(rng, 0);
    let side = stars.isqrt();
    map.stars = parts(stars, &[]).stars;
    for (index, star) in (0_u32..).zip(&mut map.stars) {
        let mut whole = |range| Milli::whole(rng.i64(range));
        (star.meal_grass, star.meal_energy) = (whole(3..10), whole(0..35));
        (star.research_time, star.energy_per_research_time) = (whole(0..5), whole(1..4));
        (star.health_impact, star.age_impact) = (whole(-20..15), whole(-20..20));
        star.hypergiant = rng.u8(..16) == 0;
        let beside = (index % side > 0).then(|| index - 1);
        for other in beside.into_iter().chain(index.checked_sub(side)) {
            let link =
                Link { ends: [other, index].map(StarIx), distance: Milli(rng.i64(0..200_000)) };
            map.links.extend((rng.u8(..8) > 0).then_some(link));
        }
    }
    map
}

#[test]
fn every_engine_agrees_with_the_plain_search() {
    let (mut cases, mut unproven) = (0, 0);
    for mut rng in seeds(6000) {
        let stars = rng.u32(1..=7) + u32::from(rng.u8(..8) == 0);
        let parts = random_parts(&mut rng, stars);
        let case = Case::random(&mut rng, parts);
        let truth = case.plain();
        case.assert_finds(&Expedition, &truth);
        let [beam, depth_first, linear] = Expedition::engines();
        case.assert_finds(&depth_first, &truth);
        case.assert_finds(&linear, &truth);
        // The beam keeps only so many variants of one route, which now and then costs it a proof.
        let found = case.assert_honest(&beam, &truth, Duration::from_millis(300));
        unproven += u32::from(found.status != truth.status);
        cases += 1;
    }
    assert!(unproven < cases / 100, "the beam left {unproven} of {cases} unproven");
}

#[test]
fn every_planner_agrees_with_the_plain_search_under_every_mechanic() {
    for mut rng in seeds(6000) {
        let stars = rng.u32(2..=6) + u32::from(rng.u8(..8) == 0);
        let mut parts = random_parts(&mut rng, stars);
        add_mechanics(&mut rng, &mut parts);
        let mut case = Case::random(&mut rng, parts);
        let (truth, [beam, depth_first, linear]) = (case.plain(), Expedition::engines());
        case.assert_finds(&Expedition, &truth);
        case.assert_finds(&depth_first, &truth);
        case.assert_finds(&linear, &truth);
        case.assert_honest(&beam, &truth, Duration::from_millis(20));
        case.request =
            Request { goal: Goal::Distance, actions: false, jumps: false, ..case.request };
        case.assert_finds(&Longest, &case.ask(&PlainLongest, &Monitor::default()));
    }
}

#[test]
fn the_shortest_of_the_plans_with_most_stars_is_preferred() {
    for mut rng in seeds(1000) {
        let mut parts = random_parts(&mut rng, 6);
        parts.rules.prefers_short_plans = true;
        let request =
            Request { goal: Goal::Stars, actions: false, jumps: false, ..Request::default() };
        let case = Case::from_first_star(parts, request);
        let Some(plan) = case.ask(&Expedition, &Monitor::default()).plan else { continue };
        let rank = |plan: &Plan| {
            Some((case.score(plan)?, -plan.forecast(&case.map, &case.from).ok()?.distance))
        };
        let (mut waiting, mut best) = (vec![Plan::through([StarIx(0)])], None);
        while let Some(start) = waiting.pop() {
            best = best.max(rank(&start));
            let longer = |star| Plan::through(start.stops.iter().map(|it| it.star).chain([star]));
            waiting.extend(case.map.star_indices().map(longer).filter(|it| rank(it).is_some()));
        }
        assert_eq!(rank(&plan), best, "{case:?}");
    }
}

#[test]
fn longest_among_hazards_or_waypoints_agrees_with_the_plain_search() {
    for mut rng in seeds(6000) {
        let stars = rng.u32(2..=12);
        let parts = random_parts(&mut rng, stars);
        let mut case = Case::random(&mut rng, parts);
        case.request =
            Request { goal: Goal::Distance, actions: false, jumps: false, ..case.request };
        if case.from.hazards != Default::default() || !case.request.via.is_empty() {
            case.assert_finds(&Longest, &case.ask(&PlainLongest, &Monitor::default()));
        }
    }
}

#[test]
fn the_engines_agree_where_the_plain_search_gives_out() {
    for mut rng in seeds(500) {
        let stars = rng.u32(9..=18);
        let mut parts = if rng.bool() {
            lean_grid(&mut rng, stars)
        } else {
            random_parts(&mut rng, stars.min(13))
        };
        if stars <= 12 && rng.bool() {
            add_mechanics(&mut rng, &mut parts);
        }
        let case = Case::random(&mut rng, parts);
        let [beam, depth_first, _] = Expedition::engines();
        let proven = case.ask(&depth_first, &Monitor::default());
        case.assert_sound(&proven);
        // The beam cannot prove everything, but must never contradict a proof.
        let found = case.ask(&beam, &Monitor::with_time_limit(Duration::from_millis(30)));
        case.assert_sound(&found);
        if proven.plan.is_some() {
            assert!(case.is_no_worse(found.bound, proven.value), "{case:?}");
            assert_ne!(found.status, Status::NoRoute, "{case:?}");
        }
        if found.plan.is_some() {
            assert!(
                proven.plan.is_some() && case.is_no_worse(proven.value, found.value),
                "{case:?}"
            );
        }
    }
}

#[test]
fn plans_on_large_maps_are_sound_whenever_they_are_stopped() {
    for mut rng in seeds(100) {
        let stars = rng.u32(65..400);
        let parts = lean_grid(&mut rng, stars);
        let case = Case::random(&mut rng, parts);
        let answers = [0, 2, 25].map(|millis| {
            case.ask(&Expedition, &Monitor::with_time_limit(Duration::from_millis(millis)))
        });
        for answer in &answers {
            case.assert_sound(answer);
            for other in answers.iter().filter(|other| other.plan.is_some()) {
                assert_ne!(answer.status, Status::NoRoute, "{case:?}");
                assert!(case.is_no_worse(answer.bound, other.value), "{case:?}");
            }
        }
    }
}

#[test]
fn harmful_research_is_taken_when_it_earns_a_meal() {
    let mut map = parts(4, &[(0, 1, 10), (1, 2, 10), (2, 3, 300)]);
    map.donkey.energy = Milli::whole(20);
    map.stars[1].health_impact = Milli::whole(-55);
    map.stars[2].meal_energy = Milli::whole(30);
    let answer =
        Case::from_first_star(map, Request::default()).ask(&Expedition, &Monitor::default());
    let stops = answer.plan.unwrap().stops;
    assert_eq!((answer.value, stops[1].research, stops[2].eat), (Milli::whole(320), true, true));
}

#[test]
fn waypoints_are_passed_in_their_order() {
    let ring = parts(5, &[(0, 1, 1), (1, 2, 1), (2, 3, 1), (3, 4, 1), (4, 0, 9)]);
    for (via, route) in [([0, 1, 3], [0, 1, 2, 3, 4]), ([3, 3, 1], [0, 4, 3, 2, 1])] {
        let request = Request { via: via.map(StarIx).into(), ..Request::default() };
        let case = Case::from_first_star(ring.clone(), request);
        for planner in [&Expedition as &dyn Planner, &Longest] {
            let answer = case.ask(planner, &Monitor::default());
            assert_eq!(answer.status, Status::Optimal);
            assert_eq!(answer.plan, Some(Plan::through(route.map(StarIx))));
        }
    }
}

#[test]
fn numbers_at_the_limits_of_a_file_stay_exact() {
    for mut rng in seeds(600) {
        let mut map = random_parts(&mut rng, 7);
        let huge = |rng: &mut Rng| Milli(Milli::whole(1_000_000_000).0 - rng.i64(0..3));
        map.rules.energy_per_distance = Milli::ZERO;
        map.rules.health_per_distance = Milli::ZERO;
        map.rules.jump_grass_factor = huge(&mut rng);
        map.rules.grass_per_distance = if rng.bool() { huge(&mut rng) } else { Milli(1) };
        map.rules.age_per_distance = [Milli(1), Milli(300), huge(&mut rng)][rng.usize(..3)];
        map.donkey.death_age = huge(&mut rng);
        map.links.iter_mut().for_each(|link| link.distance = huge(&mut rng));
        for star in &mut map.stars {
            let Milli(number) = huge(&mut rng);
            match rng.u8(..6) {
                0 => {
                    (star.research_time, star.energy_per_research_time) = (Milli(number), Milli(0))
                }
                1 => star.energy_per_research_time = Milli(number),
                2 => (star.meal_energy, star.age_impact) = (Milli(number), Milli(-number)),
                3 => (star.meal_grass, star.health_impact) = (Milli(number), Milli(number)),
                _ => {}
            }
        }
        let case = Case::random(&mut rng, map);
        case.assert_finds(&Expedition, &case.plain());
    }
}

#[test]
fn it_says_why_there_is_no_plan() {
    let obstacle = |request, health| {
        let mut map = parts(4, &[(0, 1, 10), (1, 2, 5000)]);
        map.donkey.health = Milli::whole(health);
        let answer = Case::from_first_star(map, request).ask(&Expedition, &Monitor::default());
        assert_eq!((answer.status, answer.plan), (Status::NoRoute, None));
        answer.obstacle.unwrap()
    };
    assert_eq!(obstacle(Request::to(StarIx(2)), 100), Obstacle::TooFar);
    assert_eq!(obstacle(Request::to(StarIx(3)), 100), Obstacle::Unreachable);
    assert_eq!(obstacle(Request::default(), 0), Obstacle::StartsDead(Cause::Health));
    let via = |stars: &[u32]| Request {
        via: stars.iter().map(|&it| StarIx(it)).collect(),
        ..Request::default()
    };
    for stars in [&[2][..], &[3], &[1, 0]] {
        assert_eq!(obstacle(via(stars), 100), Obstacle::Waypoints);
    }
    let nowhere = Request { goal: Goal::Arrive, ..Request::default() };
    assert_eq!(obstacle(nowhere, 100), Obstacle::NeedsDestination);
}

#[test]
fn cancelling_ends_a_search_with_no_time_limit_and_keeps_its_plan() {
    let mut map = lean_grid(&mut Rng::with_seed(1), 3000);
    (map.rules, map.donkey) = Default::default();
    let (case, monitor) = (Case::from_first_star(map, Request::default()), Monitor::default());
    std::thread::scope(|scope| {
        let search = scope.spawn(|| case.ask(&Expedition, &monitor));
        let reported = loop {
            match monitor.take_report() {
                Some(report) if report.plan.is_some() => break report,
                _ => std::thread::yield_now(),
            }
        };
        monitor.cancel();
        let answer = search.join().unwrap();
        assert_eq!(answer.status, Status::BestFound);
        assert!(answer.value >= reported.value && answer.bound <= reported.bound);
        assert_eq!(case.score(&answer.plan.unwrap()), Some(answer.value));
    });
}
