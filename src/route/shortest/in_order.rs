//! Dijkstra's search in exact order. A recording needs that, and it suits any distances at all.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Reached;
use super::ground::Ground;
use crate::map::{Milli, StarIx};
use crate::route::Moment;

/// How stars are reached from `start`, as far as `end` if there is one. It is `None` if stopped.
pub fn tree(ground: &Ground, start: StarIx, end: Option<StarIx>) -> Option<Vec<Option<Reached>>> {
    let Ground { map, monitor, .. } = ground;
    let mut reached = vec![None; map.stars.len()];
    let mut is_closed = vec![false; map.stars.len()];
    ground.avoided.iter().for_each(|star| is_closed[star.index()] = true);
    let mut queue = BinaryHeap::from([Reverse((Milli::ZERO, 0_u32, start, start))]);
    for step in 0_usize.. {
        let Some(Reverse((distance, hops, predecessor, star))) = queue.pop() else { break };
        if step.is_multiple_of(1024) && monitor.should_stop() {
            return None;
        } else if std::mem::replace(&mut is_closed[star.index()], true) {
            continue;
        }
        reached[star.index()] = Some(Reached { distance, predecessor });
        monitor.record(Moment::Settled { star, predecessor, distance });
        if end == Some(star) {
            break;
        }
        let onward = map.neighbours(star).iter();
        for next in
            onward.filter(|next| !is_closed[next.star.index()] && ground.is_open(next, false))
        {
            queue.push(Reverse((distance + next.distance, hops + 1, star, next.star)));
        }
    }
    Some(reached)
}

/// Adds the stars after `start` to a route and returns their distance, if the tree has a way.
pub fn extend(
    tree: &[Option<Reached>],
    [start, end]: [StarIx; 2],
    route: &mut Vec<StarIx>,
) -> Option<Milli> {
    let (distance, first) = (tree[end.index()]?.distance, route.len());
    let back = std::iter::successors(Some(end), |star| Some(tree[star.index()]?.predecessor));
    route.extend(back.take_while(|&star| star != start));
    route[first..].reverse();
    Some(distance)
}
