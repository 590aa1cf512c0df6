//! The least distance between stars, by plain Dijkstra.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::{Answer, Moment, Monitor, Obstacle, Planner, Request};
use crate::map::{Milli, StarIx, StarMap};
use crate::rules::{Plan, Situation};

/// The least distance, ignoring resources. Keep one for each map, to reuse its preparation.
#[derive(Debug, Default)]
pub struct Shortest {}

/// How the shortest route reaches a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reached {
    pub distance: Milli,
    /// The star before it. The start is its own.
    pub predecessor: StarIx,
}

impl Shortest {
    /// Optional work that makes later routes on this map faster.
    pub fn prepare(&self, _map: &StarMap, _monitor: &Monitor) {}

    /// How each star is reached from where the donkey stands, or `None` if it was stopped.
    pub fn all(
        &self,
        map: &StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
    ) -> Option<Vec<Option<Reached>>> {
        tree(map, from, request, monitor, from.at)
    }
}

impl Planner for Shortest {
    fn plan(
        &self,
        map: &StarMap,
        from: &Situation,
        request: &Request,
        monitor: &Monitor,
    ) -> Answer {
        let Some(destination) = request.destination else {
            return Answer::no_route(Obstacle::NeedsDestination);
        };
        let (mut stars, mut total) = (vec![from.at], Milli::ZERO);
        for &end in request.via.iter().chain([&destination]) {
            let (start, first) = (stars[stars.len() - 1], stars.len());
            let Some(tree) = tree(map, from, request, monitor, start) else {
                return Answer::unknown(total);
            };
            let Some(reached) = tree[end.index()] else {
                return Answer::no_route(Obstacle::Unreachable);
            };
            total += reached.distance;
            let back =
                std::iter::successors(Some(end), |star| Some(tree[star.index()]?.predecessor));
            stars.extend(back.take_while(|&star| star != start));
            stars[first..].reverse();
        }
        Answer::found(Plan::routine(map, from, stars), total, total)
    }
}

fn tree(
    map: &StarMap,
    from: &Situation,
    request: &Request,
    monitor: &Monitor,
    start: StarIx,
) -> Option<Vec<Option<Reached>>> {
    let avoided: BTreeSet<_> = request.avoided(from.at).collect();
    let mut reached = vec![None; map.stars.len()];
    let mut queue = BinaryHeap::from([Reverse((Milli::ZERO, 0, start, start))]);
    while let Some(Reverse((distance, hops, predecessor, star))) = queue.pop() {
        if monitor.should_stop() {
            return None;
        }
        if reached[star.index()].is_some() {
            continue;
        }
        reached[star.index()] = Some(Reached { distance, predecessor });
        monitor.record(Moment::Settled { star, predecessor, distance });
        for next in map.neighbours(star) {
            if !from.blocked.contains(&next.link) && !avoided.contains(&next.star) {
                queue.push(Reverse((distance + next.distance, hops + 1, star, next.star)));
            }
        }
    }
    Some(reached)
}
