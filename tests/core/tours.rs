//! The annealing and the linear program that Longest and Expedition share, on maps that reach them.

use std::time::Duration;

use fastrand::Rng;
use starburro::map::{Effect, Goal, LinkIx, MapParts, Milli, Preset, StarIx, StarMap};
use starburro::route::{Answer, Expedition, Longest, Monitor, Planner, Request, Status};
use starburro::rules::Situation;

use crate::support::parts;

/// Stars in a square with free research, each linked to some of its nearest, and a short life.
fn orienteering(rng: &mut Rng, stars: u32, nearest: usize) -> MapParts {
    let points: Vec<_> = (0..stars).map(|_| [rng.i64(0..100), rng.i64(0..100)]).collect();
    let gap = |a: u32, b: u32| {
        let [a, b] = [a, b].map(|star| points[star as usize]);
        ((a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2)).isqrt()
    };
    let mut links = std::collections::BTreeSet::new();
    for star in 0..stars {
        let mut others: Vec<_> = (0..stars).filter(|&other| other != star).collect();
        others.sort_by_key(|&other| gap(star, other));
        links.extend(
            others.iter().take(nearest).map(|&it| (star.min(it), star.max(it), gap(star, it))),
        );
    }
    let mut map = parts(stars, &Vec::from_iter(links));
    map.stars.iter_mut().for_each(|star| star.research_time = Milli::whole(rng.i64(0..20)));
    map.rules = Preset::LIFESPAN.rules(&Default::default()).unwrap();
    map.donkey.death_age = Milli::whole(rng.i64(15..60) * i64::from(stars.isqrt()) + 13);
    map
}

fn random_request(rng: &mut Rng, stars: u32) -> Request {
    Request {
        goal: if rng.bool() { Goal::Stars } else { Goal::Research },
        destination: rng.bool().then(|| StarIx(rng.u32(1..stars))),
        via: (rng.u8(..4) == 0).then(|| StarIx(rng.u32(1..stars))).into_iter().collect(),
        ..Request::default()
    }
}

/// An answer whose plan has been flown on paper.
fn flown(planner: &dyn Planner, map: &StarMap, request: &Request, monitor: &Monitor) -> Answer {
    let from = Situation::start(map, StarIx(0));
    let answer = planner.plan(map, &from, request, monitor);
    if let Some(plan) = &answer.plan {
        let forecast = plan.forecast(map, &from).unwrap();
        let score = match request.goal {
            Goal::Stars => Milli::whole(plan.stops.len() as i64),
            Goal::Research => forecast.research,
            _ => forecast.travelled,
        };
        assert_eq!(
            (forecast.death, score, forecast.end.visited.len()),
            (None, answer.value, plan.stops.len())
        );
        assert!(
            plan.passes(&request.via) && request.destination.is_none_or(|it| it == forecast.end.at)
        );
    }
    answer
}

#[test]
fn the_linear_program_proves_what_the_depth_first_search_does() {
    for mut rng in (0..150).map(Rng::with_seed) {
        let (stars, nearest) = (rng.u32(12..17), [3, 5, 99][rng.usize(..3)]);
        let (map, request) =
            (StarMap::new(orienteering(&mut rng, stars, nearest)), random_request(&mut rng, stars));
        let [_, depth_first, linear] = Expedition::engines();
        let [truth, found] =
            [depth_first, linear].map(|it| flown(&it, &map, &request, &Monitor::default()));
        assert_eq!((found.status, found.value), (truth.status, truth.value), "{request:?} {map:?}");
    }
}

#[test]
fn one_thread_proves_what_two_do() {
    for mut rng in (0..12).map(Rng::with_seed) {
        let nearest = [4, 99][rng.usize(..2)];
        let (map, request) =
            (StarMap::new(orienteering(&mut rng, 30, nearest)), random_request(&mut rng, 30));
        for (planner, goal) in
            [(&Expedition as &dyn Planner, request.goal), (&Longest, Goal::Distance)]
        {
            let request = Request { goal, via: Vec::new(), ..request.clone() };
            let [two, one] = [Monitor::default(), Monitor::default().on_one_thread()]
                .map(|it| flown(planner, &map, &request, &it));
            assert_eq!((one.status, one.value), (two.status, two.value), "{request:?} {map:?}");
        }
    }
}

#[test]
fn annealed_plans_keep_the_rules_and_stay_under_every_bound() {
    for mut rng in (0..40).map(Rng::with_seed) {
        let (stars, nearest) = (rng.u32(70..120), [4, 6, 999][rng.usize(..3)]);
        let mut map = orienteering(&mut rng, stars, nearest);
        if rng.u8(..3) == 0 {
            map.one_way =
                (0..map.links.len() as u32).filter(|_| rng.u8(..8) == 0).map(LinkIx).collect();
        }
        if rng.bool() {
            map.stars.iter_mut().for_each(|star| star.hypergiant = rng.u8(..12) == 0);
        }
        let (map, request) = (StarMap::new(map), random_request(&mut rng, stars));
        let answers = [30, 120].map(|it| {
            flown(&Expedition, &map, &request, &Monitor::with_time_limit(Duration::from_millis(it)))
        });
        for (answer, other) in [(&answers[0], &answers[1]), (&answers[1], &answers[0])] {
            assert!(
                other.plan.is_none()
                    || answer.status != Status::NoRoute && answer.bound >= other.value
            );
        }
    }
}

#[test]
fn jumps_out_of_dead_ends_and_thrifty_meals_take_him_to_every_star() {
    let (mut rng, side, dead_ends) = (Rng::with_seed(1), 24_u32, 12);
    let (grid, mut links) = (side * side, Vec::new());
    for star in 0..grid {
        let beside = (star % side > 0).then(|| star - 1).into_iter().chain(star.checked_sub(side));
        links.extend(beside.map(|other| (other, star, 8)));
    }
    links.extend((0..dead_ends).map(|end| (47 * end + 5, grid + end, 8)));
    let mut map = parts(grid + dead_ends, &links);
    for (index, star) in (0..).zip(&mut map.stars) {
        let mut whole = |range| Milli::whole(rng.i64(range));
        (star.meal_grass, star.meal_energy) = (whole(1..9), whole(1..13));
        (star.research_time, star.health_impact) = (whole(1..3), whole(-15..11));
        star.hypergiant = index < grid && index % 19 == 7;
    }
    let map = StarMap::new(map);
    let patient = || Monitor::with_time_limit(Duration::from_secs(60));
    for (destination, monitor) in
        [(None, patient()), (Some(StarIx(300)), patient().on_one_thread())]
    {
        let request = Request { goal: Goal::Stars, destination, ..Request::default() };
        let answer = flown(&Expedition, &map, &request, &monitor);
        let all = Milli::whole(map.stars.len() as i64);
        assert_eq!((answer.status, answer.value), (Status::Optimal, all));
    }
}

#[test]
fn a_hazard_that_cannot_matter_costs_no_proof() {
    let mut map = orienteering(&mut Rng::with_seed(1), 400, 5);
    map.stars.iter_mut().for_each(|star| star.research_time = Milli::ZERO);
    let best = |planner: &dyn Planner, map: &MapParts| {
        let answer = flown(
            planner,
            &StarMap::new(map.clone()),
            &Request::default(),
            &Monitor::with_time_limit(Duration::from_secs(60)),
        );
        (answer.status, answer.value)
    };
    let plain = best(&Longest, &map);
    map.on_cross.insert(LinkIx(0), Effect { energy: Milli::whole(-1), ..Effect::default() });
    assert_eq!(
        (plain.0, best(&Longest, &map), best(&Expedition, &map)),
        (Status::Optimal, plain, plain)
    );
}
