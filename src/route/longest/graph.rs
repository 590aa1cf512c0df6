//! The part of the map that the donkey can reach, as a graph whose links have deadlines.
//!
//! With no actions and no hazards, the donkey's state depends only on the distance travelled, and
//! only gets worse. So all the rules come down to one number a link: the greatest total at which a
//! hop along it may end.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::deadlines::Deadlines;
use crate::map::{Amounts, Milli, StarIx, StarMap, Terms};
use crate::route::Monitor;
use crate::route::basics::greatest_common_divisor;
use crate::route::tour::{ENDLESS, Net, Value, Way};
pub use crate::route::tour::{NOWHERE, Node, START};
use crate::rules::{Plan, Situation};

/// A distance, in the greatest unit that divides every link.
pub type Length = i64;

/// A link as seen from one of its ends.
#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub to: Node,
    pub length: Length,
    /// The greatest total that a route may have just after this hop.
    pub deadline: Length,
}

/// Why there is no graph to search.
pub enum Unfit {
    /// A hazard, a gift or a mechanic within reach can matter, so deadlines do not describe the rules.
    Hazards,
    NoWayTo(StarIx),
    Stopped,
}

#[derive(Default)]
pub struct Graph {
    stars: Vec<StarIx>,
    first_hop: Vec<usize>,
    hops: Vec<Hop>,
    /// The least total at which each node can be reached.
    pub earliest: Vec<Length>,
    pub destination: Option<Node>,
    /// The shortest route to the destination or, without one, to the farthest node.
    pub first_route: Vec<Node>,
    /// Up to this total, every link is open.
    pub first_deadline: Length,
    pub mean_length: f64,
    /// The thousandths in a unit of [`Length`].
    unit: i64,
    /// Whether all routes to a node have the same parity, as on a chessboard.
    chequered: bool,
}

impl Graph {
    /// Dijkstra's algorithm is exact here, because arriving earlier never closes a link.
    pub fn reachable(
        map: &StarMap,
        from: &Situation,
        mut deadlines: Deadlines,
        barred: &[bool],
        destination: Option<StarIx>,
        monitor: &Monitor,
    ) -> Result<Self, Unfit> {
        // Whether hazards matter is known only at the end, and whether needs do at once.
        let (mut has_hazards, may_be_sure) = (false, deadlines.is_sure);
        let mut matters = |terms: Option<Terms>| {
            has_hazards |= terms.is_some();
            terms.is_some_and(|terms| !may_be_sure || terms.least() != Amounts::default())
        };
        let mut graph = Self { first_hop: vec![0], ..Self::default() };
        let mut nodes = vec![NOWHERE; map.stars.len()];
        let mut arrival = vec![ENDLESS; map.stars.len()];
        let mut queue = BinaryHeap::from([(Reverse(0), from.at, NOWHERE)]);
        let mut predecessors = Vec::new();
        while let Some((Reverse(now), star, predecessor)) = queue.pop() {
            if nodes[star.index()] != NOWHERE {
                continue;
            }
            let node = graph.len();
            if node % 512 == 511 && monitor.should_stop() {
                return Err(Unfit::Stopped);
            }
            if node != START && (map.rules.acts_unasked || matters(from.arriving(map, star))) {
                return Err(Unfit::Hazards);
            }
            (nodes[star.index()], arrival[star.index()]) = (node, now);
            for next in map.neighbours(star) {
                let (to, length) = (next.star.index(), next.distance.0);
                if barred[to] || from.blocked.contains(&next.link) {
                    continue;
                }
                if matters(from.crossing(map, next.link)) || map.one_way.contains(&next.link) {
                    return Err(Unfit::Hazards);
                }
                // Both ends of a link judge it from the nearer one, and so agree.
                let deadline = deadlines.of(length);
                if now.min(arrival[to]) + length <= deadline {
                    graph.hops.push(Hop { to, length, deadline });
                    if now + length < arrival[to] {
                        arrival[to] = now + length;
                        queue.push((Reverse(now + length), next.star, node));
                    }
                }
            }
            graph.hops[graph.first_hop[node]..].sort_unstable_by_key(|hop| Reverse(hop.length));
            graph.first_hop.push(graph.hops.len());
            graph.stars.push(star);
            graph.earliest.push(now);
            predecessors.push(predecessor);
        }

        if has_hazards && !deadlines.is_sure {
            return Err(Unfit::Hazards);
        }
        if let Some(star) = destination.filter(|star| nodes[star.index()] == NOWHERE) {
            return Err(Unfit::NoWayTo(star));
        }
        graph.destination = destination.map(|star| nodes[star.index()]);
        let end = graph.destination.unwrap_or(graph.len() - 1);
        let before = |&node: &Node| (node != START).then(|| predecessors[node]);
        graph.first_route = std::iter::successors(Some(end), before).collect();
        graph.first_route.reverse();
        graph.renumber(&nodes, deadlines.lengths());
        Ok(graph)
    }

    /// Turns stars into nodes and thousandths into units.
    fn renumber(&mut self, nodes: &[Node], lengths: impl Iterator<Item = i64>) {
        let unit = lengths.fold(0, greatest_common_divisor).max(1);
        // A link of no length is reached with the total that some longer link left.
        let longer = self.hops.iter().filter(|hop| hop.length > 0);
        let latest = longer.map(|hop| hop.deadline).max().unwrap_or(0);
        for hop in &mut self.hops {
            *hop = Hop {
                to: nodes[hop.to],
                length: hop.length / unit,
                deadline: hop.deadline.min(latest) / unit,
            };
        }
        self.earliest.iter_mut().for_each(|total| *total /= unit);
        self.unit = unit;
        self.first_deadline = self.hops.iter().map(|hop| hop.deadline).min().unwrap_or(0);
        let total: f64 = self.hops.iter().map(|hop| hop.length as f64).sum();
        self.mean_length = (total / self.hops.len() as f64).max(1.0);
        let keeps_parity = |(from, hop): (Node, Hop)| {
            (self.earliest[from] + hop.length - self.earliest[hop.to]) % 2 == 0
        };
        let chequered = self.links().all(keeps_parity);
        self.chequered = chequered;
    }

    pub fn len(&self) -> usize {
        self.stars.len()
    }

    pub fn link_count(&self) -> usize {
        self.hops.len() / 2
    }

    /// A node's links, the longest first.
    #[inline]
    pub fn hops(&self, node: Node) -> &[Hop] {
        &self.hops[self.first_hop[node]..self.first_hop[node + 1]]
    }

    /// Every link once.
    pub fn links(&self) -> impl Iterator<Item = (Node, Hop)> + '_ {
        (0..self.len()).flat_map(move |from| {
            self.hops(from).iter().filter(move |hop| from < hop.to).map(move |&hop| (from, hop))
        })
    }

    /// As the shared engines see it, with no deadlines.
    pub fn net(&self) -> Net {
        let way =
            |hop: &Hop| Way { to: hop.to, value: Value { worth: hop.length, cost: hop.length } };
        Net {
            stars: vec![Value::default(); self.len()],
            ways: (0..self.len()).map(|node| self.hops(node).iter().map(way).collect()).collect(),
            budget: ENDLESS,
            destination: self.destination,
            ..Net::default()
        }
    }

    /// A distance in whole units, rounded down.
    pub fn length(&self, distance: Milli) -> Length {
        distance.0 / self.unit
    }

    /// The hops along a route.
    pub fn along<'a>(&'a self, route: &'a [Node]) -> impl Iterator<Item = Hop> + 'a {
        route.windows(2).map(|pair| {
            *self.hops(pair[0]).iter().find(|hop| hop.to == pair[1]).expect("routes follow links")
        })
    }

    /// A bound on the routes to `end`, rounded down to the parity that they can have.
    #[inline]
    pub fn attainable(&self, end: Node, bound: Length) -> Length {
        bound - ((bound - self.earliest[end]) & Length::from(self.chequered))
    }

    pub fn distance(&self, length: Length) -> Milli {
        Milli(length * self.unit)
    }

    pub fn plan(&self, route: &[Node]) -> Plan {
        Plan::through(route.iter().map(|&node| self.stars[node]))
    }
}
