//! Shortest by plain Dijkstra from the start alone, with the ties broken in the queue.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use starburro::map::{Milli, StarIx, StarMap};
use starburro::route::{Reached, Request};
use starburro::rules::Situation;

/// The route's stars and its distance, if there is one.
pub fn route(map: &StarMap, from: &Situation, request: &Request) -> Option<(Vec<StarIx>, Milli)> {
    let (mut stars, mut total) = (vec![from.at], Milli::ZERO);
    for &end in request.via.iter().chain(&request.destination) {
        let (start, first) = (stars[stars.len() - 1], stars.len());
        let tree = tree(map, from, request, start);
        total += tree[end.index()]?.distance;
        let back = std::iter::successors(Some(end), |star| Some(tree[star.index()]?.predecessor));
        stars.extend(back.take_while(|&star| star != start));
        stars[first..].reverse();
    }
    Some((stars, total))
}

pub fn tree(
    map: &StarMap,
    from: &Situation,
    request: &Request,
    start: StarIx,
) -> Vec<Option<Reached>> {
    let avoided: BTreeSet<_> = request.avoided(from.at).collect();
    let mut reached = vec![None; map.stars.len()];
    let mut queue = BinaryHeap::from([Reverse((Milli::ZERO, 0, start, start))]);
    while let Some(Reverse((distance, hops, predecessor, star))) = queue.pop() {
        if reached[star.index()].is_some() {
            continue;
        }
        reached[star.index()] = Some(Reached { distance, predecessor });
        for next in map.neighbours(star) {
            if !from.blocked.contains(&next.link)
                && map.runs_from(next.link, star)
                && !avoided.contains(&next.star)
            {
                queue.push(Reverse((distance + next.distance, hops + 1, star, next.star)));
            }
        }
    }
    reached
}
