//! Rough paths for annealing to begin from.

use fastrand::Rng;

use super::net::{NOWHERE, Net, Node, START, Way};

/// The deepest branch of a depth-first search that prefers stars with few ways left, which hugs
/// what it has passed. With a destination it is the branch that ends there, if one does.
pub fn winding(net: &Net, rng: &mut Rng) -> Option<Vec<Node>> {
    let (mut before, mut stack, mut deepest) = (vec![NOWHERE; net.len()], vec![START], (0, START));
    before[START] = START;
    while let Some(&star) = stack.last().filter(|&&star| Some(star) != net.destination) {
        let free = |star: Node| net.near_ways(star).iter().filter(|way| before[way.to] == NOWHERE);
        let reluctance = |way: &&Way| {
            (Some(way.to) == net.destination, 2 * free(way.to).count() + rng.usize(..3))
        };
        match free(star).filter(|way| !net.closed.contains(&[star, way.to])).min_by_key(reluctance)
        {
            Some(&Way { to, .. }) => {
                before[to] = star;
                stack.push(to);
                deepest = deepest.max((stack.len(), to));
            }
            None => _ = stack.pop(),
        }
    }
    let end = Some(net.destination.unwrap_or(deepest.1)).filter(|&end| before[end] != NOWHERE)?;
    net.waypoints.is_empty().then(|| traced(&before, end))
}

/// The fewest hops to a hub, if links lead to one.
pub fn to_hub(net: &Net) -> Option<Vec<Node>> {
    let (mut before, mut reached) = (vec![NOWHERE; net.len()], vec![START]);
    before[START] = START;
    let mut index = 0;
    loop {
        let star = *reached.get(index)?;
        if net.hubs.binary_search(&star).is_ok() {
            return Some(traced(&before, star));
        }
        for &Way { to, .. } in &net.ways[star] {
            if before[to] == NOWHERE && Some(to) != net.destination && net.admits(&[star, to]) {
                before[to] = star;
                reached.push(to);
            }
        }
        index += 1;
    }
}

fn traced(before: &[Node], end: Node) -> Vec<Node> {
    let mut path: Vec<_> =
        std::iter::successors(Some(end), |&it| (it != START).then(|| before[it])).collect();
    path.reverse();
    path
}

/// A path with some of its stops, or all, replaced by a walk among the free stars somewhere else.
/// Only on a dense net is that likely to follow links.
pub fn grafted(net: &Net, path: &[Node], is_whole: bool, rng: &mut Rng) -> Option<Vec<Node>> {
    let last = path.len() - usize::from(net.destination.is_some());
    let length = if is_whole { last - 1 } else { rng.usize(..=last / 2).min(last - 1) };
    let first = rng.usize(1..=last - length);
    let (mut grafted, tail) = (path[..first].to_vec(), &path[first + length..]);
    let mut is_free = vec![true; net.len()];
    let taken = if is_whole { [&grafted[..], tail].concat() } else { path.to_vec() };
    taken.into_iter().for_each(|stop| is_free[stop] = false);
    let spare = net.budget - net.value_of(&grafted).cost - net.value_of(tail).cost;
    let walks = if is_whole { rng.i64(1..=3) } else { 1 };
    for _ in 0..walks {
        let pair = [(); 2]
            .map(|()| rng.choice((0..net.len()).filter(|&star| is_free[star]).collect::<Vec<_>>()));
        let mut next =
            pair.into_iter().max_by_key(|star| star.map(|star| net.stars[star].worth))?;
        let mut left = spare / walks * 3 / 4;
        while let Some(star) = next.filter(|_| left > 0) {
            is_free[star] = false;
            grafted.push(star);
            let way = net.ways[star].iter().find(|way| is_free[way.to]);
            (next, left) = (way.map(|way| way.to), left - way.map_or(0, |way| way.value.cost));
        }
    }
    grafted.extend(tail);
    grafted
        .windows(2)
        .all(|hop| net.ways[hop[0]].iter().any(|way| way.to == hop[1]))
        .then_some(grafted)
}
