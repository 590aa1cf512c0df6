//! Gives a path the better parts of another: Whitley's partition crossover.
//!
//! The links that only one of two paths takes fall into connected groups. Swapping one group leaves
//! every star with two links or none, so only a loop can spoil it.

use super::climate::Climate;
use super::net::{NOWHERE, Net, Node, START, Value};

/// Each node's two neighbours along a path, which ends with an extra node.
type Ties = Vec<[Node; 2]>;

/// `own`, with each group of `other`'s links that the climate counts as a gain.
pub fn blend(
    net: &Net,
    climate: &Climate,
    [own, other]: [&[Node]; 2],
    goes_on: &dyn Fn() -> bool,
) -> Vec<Node> {
    let (mut ties, theirs) = (ties_of(net, own), ties_of(net, other));
    let (mut path, mut cost) = (own.to_vec(), net.value_of(own).cost);
    let mut groups = groups(net, &ties, &theirs);
    groups.sort_by(|a, b| climate.gain(cost, b.1).total_cmp(&climate.gain(cost, a.1)));
    let mut stops = own.len() + 1;
    for (group, change) in groups.into_iter().take_while(|_| goes_on()) {
        if climate.gain(cost, change) <= 0.0 {
            continue;
        }
        let before: Vec<_> =
            group.iter().map(|&node| std::mem::replace(&mut ties[node], theirs[node])).collect();
        let is_used = |ties: &&[Node; 2]| ties[0] != NOWHERE;
        let after = stops + group.iter().map(|&it| &theirs[it]).filter(is_used).count()
            - before.iter().filter(is_used).count();
        let blended = follow(&ties);
        if blended.len() + 1 == after && (!net.is_strict() || net.admits(&blended)) {
            (path, cost, stops) = (blended, cost + change.cost, after);
        } else {
            group.iter().zip(before).for_each(|(&node, before)| ties[node] = before);
        }
    }
    path
}

fn ties_of(net: &Net, path: &[Node]) -> Ties {
    let mut ties = vec![[NOWHERE; 2]; net.len() + 1];
    for (&from, &to) in path.iter().zip(path[1..].iter().chain([&net.len()])) {
        (ties[from][1], ties[to][0]) = (to, from);
    }
    ties.iter_mut().for_each(|pair| pair.sort_unstable());
    ties
}

fn follow(ties: &Ties) -> Vec<Node> {
    let onward =
        |&(before, at): &(Node, Node)| Some((at, ties[at][usize::from(ties[at][0] == before)]));
    let nodes = std::iter::successors(Some((NOWHERE, START)), |step| {
        onward(step).filter(|it| it.1 < ties.len() - 1)
    });
    nodes.map(|(_, at)| at).collect()
}

/// Each group's nodes, and what swapping it adds.
fn groups(net: &Net, own: &Ties, theirs: &Ties) -> Vec<(Vec<Node>, Value)> {
    let mut is_settled: Vec<_> =
        own.iter().zip(theirs).map(|(own, theirs)| own == theirs).collect();
    let mut groups = Vec::new();
    for first in 0..own.len() {
        if std::mem::replace(&mut is_settled[first], true) {
            continue;
        }
        let (mut nodes, mut next, mut values) = (vec![first], 0, [Value::default(); 2]);
        while let Some(&node) = nodes.get(next) {
            for (value, [this, that]) in
                values.iter_mut().zip([[own[node], theirs[node]], [theirs[node], own[node]]])
            {
                if this[0] != NOWHERE && node < net.len() {
                    *value += net.stars[node];
                }
                for to in this.into_iter().filter(|to| *to != NOWHERE && !that.contains(to)) {
                    if node < to && to < net.len() {
                        *value += net.link(node, to);
                    }
                    nodes.extend((!std::mem::replace(&mut is_settled[to], true)).then_some(to));
                }
            }
            next += 1;
        }
        groups.push((nodes, values[1] - values[0]));
    }
    groups
}
