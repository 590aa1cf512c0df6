//! A k-d tree of the stars, and a view of it from which stars can be struck off.

use std::cmp::Ordering;

use crate::crossing::geometry::Bounds;
use crate::crossing::{Class, Position, Star};

/// A leaf's stars fit the bits of one mask.
const LEAF: usize = u32::BITS as usize;
/// Smaller subtrees are built faster than another thread wakes.
const PARALLEL_FROM: usize = 50_000;

/// A star's place in the tree's order, in which a node's stars are consecutive.
pub type Slot = u32;

#[derive(Clone, Copy)]
pub struct Point {
    pub position: Position,
    pub star: u32,
    pub class: Class,
}

/// The left child follows its parent.
struct Node {
    bounds: Bounds,
    first: Slot,
    count: u32,
    /// How far on the right child is, or 0 in a leaf.
    to_right: u32,
}

pub struct Tree {
    points: Vec<Point>,
    nodes: Vec<Node>,
    leaf_of: Vec<u32>,
}

impl std::ops::Index<Slot> for Tree {
    type Output = Point;

    #[inline]
    fn index(&self, slot: Slot) -> &Point {
        &self.points[slot as usize]
    }
}

impl Tree {
    pub fn new(stars: &[Star]) -> Self {
        let point = |(star, &Star { position, class, .. })| Point { position, star, class };
        let mut points: Vec<_> = (0..).zip(stars).map(point).collect();
        let mut nodes = Vec::with_capacity(stars.len() / 8);
        build(&mut points, 0, &mut nodes);
        let mut leaf_of = Vec::with_capacity(points.len());
        for (index, leaf) in (0..).zip(&nodes).filter(|(_, node)| node.to_right == 0) {
            leaf_of.extend(std::iter::repeat_n(index, leaf.count as usize));
        }
        Self { points, nodes, leaf_of }
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    pub fn slot_of(&self, star: usize) -> Slot {
        let slot = self.points.iter().position(|point| point.star as usize == star);
        slot.expect("the star is on the chart") as Slot
    }

    pub fn diameter(&self) -> f64 {
        self.nodes[0].bounds.diagonal()
    }

    #[inline]
    pub fn share_a_leaf(&self, a: Slot, b: Slot) -> bool {
        self.leaf_of[a as usize] == self.leaf_of[b as usize]
    }

    /// Visits the items that may be within reach of a position. They must be sorted by slot.
    pub fn near_among<T>(
        &self,
        items: &[T],
        slot: impl Fn(&T) -> Slot,
        (position, squared_reach): (Position, f64),
        mut visit: impl FnMut(&T),
    ) {
        let around = Bounds::point(position);
        let mut pending = smallvec::SmallVec::<[_; 32]>::from_slice(&[(0, items)]);
        while let Some((index, items)) = pending.pop() {
            let node = &self.nodes[index];
            if items.is_empty() || node.bounds.squared_gap(&around) > squared_reach {
                continue;
            }
            if node.to_right == 0 || items.len() <= LEAF {
                items.iter().for_each(&mut visit);
                continue;
            }
            let right = index + node.to_right as usize;
            let split = items.partition_point(|item| slot(item) < self.nodes[right].first);
            pending.extend([(right, &items[split..]), (index + 1, &items[..split])]);
        }
    }
}

fn build(points: &mut [Point], first: Slot, nodes: &mut Vec<Node>) {
    let bounds = Bounds::around(points.iter().map(|point| point.position));
    let (index, count) = (nodes.len(), points.len());
    nodes.push(Node { bounds, first, count: count as u32, to_right: 0 });
    if count <= LEAF {
        // The order of the catalogue must not decide between equal routes.
        points.sort_unstable_by(|a, b| compare(a, b, 0));
        return;
    }
    let middle = split(points, &bounds);
    let (left, right) = points.split_at_mut(middle);
    let right_first = first + middle as Slot;
    if count < PARALLEL_FROM {
        build(left, first, nodes);
        nodes[index].to_right = (nodes.len() - index) as u32;
        build(right, right_first, nodes);
    } else {
        let mut right_nodes = Vec::new();
        rayon::join(|| build(left, first, nodes), || build(right, right_first, &mut right_nodes));
        nodes[index].to_right = (nodes.len() - index) as u32;
        nodes.append(&mut right_nodes);
    }
}

/// Cuts the longest side in half, or at the median where that would leave the tree lopsided.
fn split(points: &mut [Point], bounds: &Bounds) -> usize {
    let side = |axis: &usize| bounds.high[*axis] - bounds.low[*axis];
    let axis = (0..3).max_by(|a, b| side(a).total_cmp(&side(b))).unwrap_or(0);
    let cut = bounds.centre()[axis];
    let mut below = 0;
    for index in 0..points.len() {
        // Swapping every time costs less than a branch that cannot be predicted.
        let is_below = points[index].position[axis] < cut;
        points.swap(below, index);
        below += usize::from(is_below);
    }
    if below.min(points.len() - below) <= points.len() / 32 {
        below = points.len() / 2;
        points.select_nth_unstable_by(below, |a, b| compare(a, b, axis));
    }
    below
}

#[inline]
fn compare(a: &Point, b: &Point, axis: usize) -> Ordering {
    let rest = || a.position.partial_cmp(&b.position).unwrap_or(Ordering::Equal);
    a.position[axis].total_cmp(&b.position[axis]).then_with(rest)
}

/// The stars that a search still cares about. A subtree with none left costs nothing to pass.
pub struct Unsettled<'a> {
    tree: &'a Tree,
    /// For each node, the round in which it was last changed and the bits of its open stars.
    open: Vec<(u32, u32)>,
    round: u32,
}

impl<'a> Unsettled<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        Self { tree, open: vec![(0, 0); tree.nodes.len()], round: 1 }
    }

    /// Brings every star back.
    pub fn reopen(&mut self) {
        self.round += 1;
    }

    /// Offers each open star within reach of the box, and strikes it off if `settle` says so.
    pub fn sweep(
        &mut self,
        around: &Bounds,
        squared_reach: f64,
        mut settle: impl FnMut(Slot, &Point) -> bool,
    ) {
        self.descend(0, around, squared_reach, &mut settle);
    }

    /// Returns whether the node has open stars left.
    #[inline(always)]
    fn descend(
        &mut self,
        index: usize,
        around: &Bounds,
        squared_reach: f64,
        settle: &mut impl FnMut(Slot, &Point) -> bool,
    ) -> bool {
        self.open[index] != (self.round, 0)
            && (self.tree.nodes[index].bounds.squared_gap(around) > squared_reach
                || self.enter(index, around, squared_reach, settle))
    }

    fn enter(
        &mut self,
        index: usize,
        around: &Bounds,
        squared_reach: f64,
        settle: &mut impl FnMut(Slot, &Point) -> bool,
    ) -> bool {
        let node = &self.tree.nodes[index];
        let open = if node.to_right == 0 {
            let mut open = match self.open[index] {
                (round, open) if round == self.round => open,
                _ => ((1u64 << node.count) - 1) as u32,
            };
            let points = &self.tree.points[node.first as usize..][..node.count as usize];
            let near = bits(open).fold(0, |near, bit| {
                let gap = around.squared_gap(&Bounds::point(points[bit as usize].position));
                near | u32::from(gap <= squared_reach) << bit
            });
            for bit in bits(near) {
                open ^= u32::from(settle(node.first + bit, &points[bit as usize])) << bit;
            }
            open
        } else {
            let left = self.descend(index + 1, around, squared_reach, settle);
            let right = self.descend(index + node.to_right as usize, around, squared_reach, settle);
            u32::from(left | right)
        };
        self.open[index] = (self.round, open);
        open != 0
    }
}

#[inline]
fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        bit
    })
}
