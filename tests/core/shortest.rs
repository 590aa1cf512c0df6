//! Shortest, prepared and not, against plain Dijkstra.

use fastrand::Rng;
use starburro::map::{LinkIx, Milli, StarIx, StarMap};
use starburro::route::{Moment, Monitor, Obstacle, Planner, Request, Shortest, Status};
use starburro::rules::{Plan, Situation};

use crate::reference::shortest as plain;
use crate::support::{parts, random_parts, random_situation, random_star};

/// A grid with holes, whose distances tie often, are often 0, or differ by a factor of a billion.
fn random_grid(rng: &mut Rng, side: u32) -> StarMap {
    let mut order: Vec<_> = (0..side * side).collect();
    rng.shuffle(&mut order);
    let pairs = (0..side * side).flat_map(|at| [(at, at + 1), (at, at + side)]);
    let kept = pairs.filter(|&(_, to)| to < side * side && rng.u8(..5) > 0);
    let links: Vec<_> = kept.map(|(a, b)| (order[a as usize], order[b as usize], 1)).collect();
    let mut map = parts(side * side, &links);
    let kind = rng.u8(..5);
    for link in &mut map.links {
        link.distance = match kind {
            0 => Milli::ONE,
            1 => Milli::whole(rng.i64(0..3)),
            2 => Milli(rng.i64(0..20_000)),
            3 => Milli(10_i64.pow(rng.u32(0..=12))),
            _ => Milli(i64::from(rng.u8(..8) == 0)),
        };
    }
    if rng.bool() {
        let links = (0..).map(LinkIx).zip(&mut map.links);
        for (index, link) in links {
            link.ends.rotate_left(rng.usize(..2));
            map.one_way.extend((rng.u8(..4) == 0).then_some(index));
        }
    }
    StarMap::new(map)
}

fn random_map(rng: &mut Rng) -> StarMap {
    let size = rng.u32(2..20);
    if rng.bool() { random_grid(rng, size) } else { StarMap::new(random_parts(rng, size - 1)) }
}

fn random_question(rng: &mut Rng, map: &StarMap) -> (Situation, Request) {
    let mut from = random_situation(rng, map);
    let odds = [1000, 20, 5][rng.usize(..3)];
    from.blocked.extend(map.link_indices().filter(|_| rng.u32(..odds) == 0));
    let request = Request {
        via: (0..rng.u8(..6).saturating_sub(3)).map(|_| random_star(rng, map)).collect(),
        avoid: (0..rng.u8(..4)).map(|_| random_star(rng, map)).collect(),
        ..Request::to(random_star(rng, map))
    };
    (from, request)
}

fn assert_agrees(shortest: &Shortest, map: &StarMap, from: &Situation, request: &Request) {
    let answer = shortest.plan(map, from, request, &Monitor::default());
    let expected = match plain::route(map, from, request) {
        Some((stars, total)) => (Status::Optimal, total, Some(Plan::routine(map, from, stars))),
        None => (Status::NoRoute, Milli::ZERO, None),
    };
    assert_eq!(
        (answer.status, answer.value, answer.plan),
        expected,
        "{request:?} {from:?} {map:?}"
    );
}

#[test]
fn routes_are_exactly_those_of_the_plain_search() {
    // One planner sees every map, so it is often asked about one that it was not prepared for.
    let shortest = Shortest::default();
    for mut rng in (0..2500).map(Rng::with_seed) {
        let map = random_map(&mut rng);
        for question in 0..4 {
            if question == 2 {
                shortest.prepare(&map, &Monitor::default());
            }
            let (from, request) = random_question(&mut rng, &map);
            assert_agrees(&shortest, &map, &from, &request);
        }
    }
}

#[test]
fn rerouting_on_a_large_map_matches_the_plain_search() {
    for mut rng in (0..6).map(Rng::with_seed) {
        let (map, shortest) = (random_grid(&mut rng, 150), Shortest::default());
        let mut from = Situation::start(&map, random_star(&mut rng, &map));
        let request = Request::to(random_star(&mut rng, &map));
        for _ in 0..3 {
            assert_agrees(&shortest, &map, &from, &request);
            let plan = shortest.plan(&map, &from, &request, &Monitor::default()).plan;
            let Some(stops) = plan.map(|plan| plan.stops) else { break };
            let middle = &stops[stops.len() / 2 - 1..];
            from.blocked.extend(map.link_between(middle[0].star, middle[1].star));
            shortest.prepare(&map, &Monitor::default());
        }
    }
}

#[test]
fn the_whole_tree_is_that_of_the_plain_search() {
    for mut rng in (0..1000).map(Rng::with_seed) {
        let map = random_map(&mut rng);
        let (from, request) = random_question(&mut rng, &map);
        let tree = Shortest::default().all(&map, &from, &request, &Monitor::default());
        assert_eq!(tree, Some(plain::tree(&map, &from, &request, from.at)), "{from:?} {map:?}");
    }
}

#[test]
fn a_recording_settles_every_nearer_star_in_order() {
    for mut rng in (0..500).map(Rng::with_seed) {
        let map = random_map(&mut rng);
        let (from, mut request) = random_question(&mut rng, &map);
        request.via.clear();
        let (monitor, tree) =
            (Monitor::default().recording(), plain::tree(&map, &from, &request, from.at));
        let answer = Shortest::default().plan(&map, &from, &request, &monitor);
        let mut settled = Vec::new();
        for moment in monitor.take_recording() {
            let Moment::Settled { star, predecessor, distance } = moment else { continue };
            let expected = tree[star.index()].unwrap();
            assert_eq!((distance, predecessor), (expected.distance, expected.predecessor));
            assert!(star == from.at || settled.iter().any(|&(_, known)| known == predecessor));
            settled.push((distance, star));
        }
        assert!(settled.is_sorted_by_key(|&(distance, _)| distance), "{map:?}");
        let is_nearer = |distance| answer.plan.is_none() || distance < answer.value;
        assert_eq!(
            settled.iter().filter(|&&(distance, _)| is_nearer(distance)).count(),
            tree.iter().flatten().filter(|reached| is_nearer(reached.distance)).count()
        );
        assert!(answer.plan.is_none() || settled.last().map(|last| last.1) == request.destination);
    }
}

#[test]
fn a_cancelled_search_claims_nothing_and_spoils_nothing() {
    let map = random_grid(&mut Rng::with_seed(2), 100);
    let (from, request) = (Situation::start(&map, StarIx(0)), Request::to(StarIx(9999)));
    let (shortest, cancelled) = (Shortest::default(), Monitor::default());
    cancelled.cancel();
    shortest.prepare(&map, &cancelled);
    assert_eq!(shortest.plan(&map, &from, &request, &cancelled).status, Status::Unknown);
    assert_eq!(shortest.all(&map, &from, &request, &cancelled), None);
    assert_agrees(&shortest, &map, &from, &request);
}

#[test]
fn it_says_why_there_is_no_route() {
    let map = StarMap::new(parts(2, &[(0, 1, 5)]));
    let mut from = Situation::start(&map, StarIx(0));
    from.blocked.insert(LinkIx(0));
    let obstacle =
        |request| Shortest::default().plan(&map, &from, &request, &Monitor::default()).obstacle;
    assert_eq!(obstacle(Request::to(StarIx(1))), Some(Obstacle::Unreachable));
    assert_eq!(obstacle(Request::default()), Some(Obstacle::NeedsDestination));
}
