//! Lengthens a route by solving one patch of the map at a time exactly. It proves nothing.
//!
//! Each stretch of the route outside the patch becomes a single link, which leaves a graph small
//! enough for the [`narrow`] engine. That finds changes of many links at once, which annealing
//! misses when a route has to take in nearly every star.

use std::ops::Range;

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use super::anneal::Annealer;
use super::board::Budget;
use super::graph::{Graph, Length, Node, START};
use super::narrow::{self, Order, Sketch};

const LEAST_STARS: usize = 8;
/// Beyond this [`Order::cost`], many small patches gain more than a large one.
const MOST_COST: f64 = 300_000.0;

pub struct Mender<'a> {
    graph: &'a Graph,
    rng: Rng,
    /// The size of a patch, which follows what the tables can afford.
    stars: usize,
}

/// A patch, and the route around it, under numbers of their own.
#[derive(Default)]
struct Patch {
    sketch: Sketch,
    nodes: Vec<Node>,
    numbers: FxHashMap<Node, usize>,
    /// The sketch's first links are the route's. These are the stops that each one passes.
    stretches: Vec<Range<usize>>,
}

impl Patch {
    fn number(&mut self, node: Node) -> usize {
        *self.numbers.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }
}

impl<'a> Mender<'a> {
    pub fn new(graph: &'a Graph, rng: Rng) -> Self {
        Self { graph, rng, stars: 4 * LEAST_STARS }
    }

    /// Mends the annealer's legal route, keeping its last `pinned` stops.
    pub fn mend(&mut self, annealer: &mut Annealer, pinned: usize, budget: &mut Budget) {
        let affordable = (budget.left() as f64 / 4.0).min(MOST_COST);
        let mut route = annealer.route();
        while budget.lasts() {
            let (free, tail) = route.split_at(route.len() + 1 - pinned.max(1));
            let patch = self.patch(free, tail, pinned == 0);
            budget.spend(10 * route.len() + 30 * patch.sketch.links.len());
            let order = Order::find(&patch.sketch, &mut self.rng, budget);
            let Some(order) = order.filter(|order| order.cost() <= affordable) else {
                self.stars = (self.stars * 4 / 5).max(LEAST_STARS);
                continue;
            };
            self.stars = (self.stars + 1 + self.stars / 16).min(self.graph.len());
            let Some(path) = narrow::longest(&patch.sketch, &order, budget) else { return };

            let mut mended = vec![START];
            for (link, to) in path.steps {
                let passed =
                    patch.stretches.get(link).map_or(&[][..], |stops| &free[stops.clone()]);
                if patch.sketch.links[link].0[1] == to {
                    mended.extend(passed);
                } else {
                    mended.extend(passed.iter().rev());
                }
                mended.push(patch.nodes[to]);
            }
            mended.extend(tail);
            if annealer.adopt(&mended, pinned, budget) {
                annealer.offer();
                route = annealer.route();
            }
        }
    }

    /// The stars nearest to a random stop of `free`, which is the route up to its fixed `tail`.
    fn patch(&mut self, free: &[Node], tail: &[Node], may_end_anywhere: bool) -> Patch {
        let (graph, last) = (self.graph, free.len() - 1);
        let mut patch = Patch::default();
        patch.number(START);
        // Each star of the patch, with about the total at which the route would come by.
        let mut inside = FxHashMap::<Node, Length>::default();
        let hops: Vec<_> = graph.along(free).collect();
        let centre = if self.rng.u8(..8) == 0 { last } else { self.rng.usize(..=last) };
        let passing = hops[..centre].iter().map(|hop| hop.length).sum();
        let mut stars = vec![free[centre]];
        inside.insert(free[centre], passing);
        let mut next = 0;
        while next < stars.len() && stars.len() < self.stars {
            let pick = self.rng.usize(next..stars.len().min(next + 4));
            stars.swap(next, pick);
            for hop in graph.hops(stars[next]) {
                if !tail.contains(&hop.to) && inside.insert(hop.to, passing).is_none() {
                    stars.push(hop.to);
                }
            }
            next += 1;
        }

        let (mut from, mut length, mut total) = (0, 0, 0);
        for (stop, hop) in (1..).zip(&hops) {
            (length, total) = (length + hop.length, total + hop.length);
            if inside.get_mut(&hop.to).map(|passing| *passing = total).is_some() || stop == last {
                let ends = [patch.number(free[from]), patch.number(hop.to)];
                patch.sketch.links.push((ends, length));
                patch.stretches.push(from + 1..stop);
                (from, length) = (stop, 0);
            }
        }
        let direct = patch.stretches.iter().filter(|stops| stops.is_empty());
        let used: FxHashSet<_> =
            direct.map(|stops| [free[stops.end - 1], free[stops.end]]).collect();
        for &star in &stars {
            for hop in graph.hops(star).iter().filter(|hop| star < hop.to) {
                let Some(&other) = inside.get(&hop.to) else { continue };
                let is_new = !used.contains(&[star, hop.to]) && !used.contains(&[hop.to, star]);
                if is_new && inside[&star].min(other) + hop.length <= hop.deadline {
                    let ends = [patch.number(star), patch.number(hop.to)];
                    patch.sketch.links.push((ends, hop.length));
                }
            }
        }
        let may_end = |&node: &Node| may_end_anywhere || node == free[last];
        patch.sketch.may_end = patch.nodes.iter().map(may_end).collect();
        patch
    }
}
