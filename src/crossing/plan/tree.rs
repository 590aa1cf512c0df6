//! A wide tree of the stars, whose nodes test all their children at once.
//!
//! The tests use single precision and err towards "near", so callers measure again.

use rayon::prelude::*;

use crate::crossing::geometry::Bounds;
use crate::crossing::{Class, Position, Star};
use crate::route::basics::{larger, members};

const LEAF: usize = 32;
const BRANCH: usize = 16;
/// Smaller subtrees are built faster than another thread wakes.
const PARALLEL_FROM: usize = 8000;

/// A star's place in the tree's order, in which a node's stars are consecutive.
pub type Slot = u32;

#[derive(Clone, Copy)]
pub struct Point {
    pub position: Position,
    pub star: u32,
    pub class: Class,
}

pub struct Node {
    /// Numbers the nodes, for those who keep something for each.
    pub id: u32,
    pub first: Slot,
    /// A bit for each child, or for each star of a leaf.
    pub all: u32,
    /// Empty in a leaf.
    pub children: Vec<Node>,
    /// For each axis, a leaf's coordinates, or the children's lower and then upper bounds.
    lanes: [[f32; LEAF]; 3],
}

/// Everything within some distance of a box.
pub struct Reach {
    low: [f32; 3],
    high: [f32; 3],
    squared: f32,
}

impl Node {
    /// The bits of the children, or stars, that may be within reach.
    #[inline]
    pub fn near(&self, reach: &Reach) -> u32 {
        if self.children.is_empty() { self.test::<LEAF>(reach) } else { self.test::<BRANCH>(reach) }
    }

    /// Free of branches, so that it compiles to vector instructions.
    #[inline(always)]
    fn test<const N: usize>(&self, reach: &Reach) -> u32 {
        const BITS: [u32; LEAF] = {
            let (mut bits, mut lane) = ([0; LEAF], 0);
            while lane < LEAF {
                bits[lane] = 1 << lane;
                lane += 1;
            }
            bits
        };
        let mut near = 0;
        for (lane, bit) in BITS[..N].iter().enumerate() {
            let squared_gap = |axis: usize| {
                let (low, high) = (self.lanes[axis][lane], self.lanes[axis][LEAF - N + lane]);
                let gap = larger(larger(low - reach.high[axis], reach.low[axis] - high), 0.0);
                gap * gap
            };
            let is_near = squared_gap(0) + squared_gap(1) + squared_gap(2) <= reach.squared;
            near |= bit & u32::from(is_near).wrapping_neg();
        }
        near & self.all
    }
}

pub struct Tree {
    pub root: Node,
    pub node_count: u32,
    points: Vec<Point>,
    leaf_of: Vec<u32>,
    bounds: Bounds,
    /// More than rounding to single precision can add to any distance.
    slack: f64,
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
        let bounds = bounds_of(&points);
        let (mut root, _) = Part { points: &mut points, first: 0, cell: bounds }.build();
        let (mut node_count, mut leaf_of) = (0, Vec::with_capacity(points.len()));
        number(&mut root, &mut node_count, &mut leaf_of);
        let farthest =
            bounds.low.iter().chain(&bounds.high).fold(0.0, |most, it| it.abs().max(most));
        let slack = farthest * 8.0 * f64::from(f32::EPSILON);
        Self { root, node_count, points, leaf_of, bounds, slack }
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    pub fn classes(&self) -> impl Iterator<Item = Class> {
        self.points.iter().map(|point| point.class)
    }

    pub fn slot_of(&self, star: usize) -> Slot {
        let slot = self.points.iter().position(|point| point.star as usize == star);
        slot.expect("the star is on the chart") as Slot
    }

    pub fn diameter(&self) -> f64 {
        self.bounds.diagonal()
    }

    #[inline]
    pub fn share_a_leaf(&self, a: Slot, b: Slot) -> bool {
        self.leaf_of[a as usize] == self.leaf_of[b as usize]
    }

    #[inline]
    pub fn reach(&self, from: Bounds, light_years: f64) -> Reach {
        // `map` on the arrays is not inlined, and costs a twentieth of a sparse flood.
        let single = |[x, y, z]: Position| [x as f32, y as f32, z as f32];
        let (low, high) = (single(from.low), single(from.high));
        Reach { low, high, squared: (light_years * 1.000_001 + self.slack).powi(2) as f32 }
    }
}

impl Node {
    /// Visits the items that may be within reach. They must be in this node, and sorted by slot.
    pub fn near_among<T>(
        &self,
        items: &[T],
        slot: &impl Fn(&T) -> Slot,
        reach: &Reach,
        visit: &mut impl FnMut(&T),
    ) {
        if self.children.is_empty() || items.len() <= LEAF {
            return items.iter().for_each(visit);
        }
        let start_of = |child: usize| match self.children.get(child) {
            Some(child) => items.partition_point(|item| slot(item) < child.first),
            None => items.len(),
        };
        for child in members(self.near(reach)).map(|bit| bit as usize) {
            let inside = &items[start_of(child)..start_of(child + 1)];
            self.children[child].near_among(inside, slot, reach, visit);
        }
    }
}

/// Consecutive points, and a box that they are all in.
struct Part<'a> {
    points: &'a mut [Point],
    first: Slot,
    cell: Bounds,
}

impl Part<'_> {
    /// Gives the node and its tight bounds.
    fn build(self) -> (Node, Bounds) {
        let (first, count) = (self.first, self.points.len());
        let mut lanes = [[0.0; LEAF]; 3];
        let mut set = |lane: usize, position: Position| {
            (0..3).for_each(|axis| lanes[axis][lane] = position[axis] as f32);
        };
        let mask = |count: usize| ((1u64 << count) - 1) as u32;
        if count <= LEAF {
            self.points.iter().enumerate().for_each(|(lane, point)| set(lane, point.position));
            let leaf = Node { id: 0, first, all: mask(count), children: Vec::new(), lanes };
            return (leaf, bounds_of(self.points));
        }
        let mut parts = vec![self];
        while parts.len() < BRANCH
            && let Some(largest) = (0..parts.len()).max_by_key(|&part| parts[part].points.len())
            && parts[largest].points.len() > LEAF
        {
            let halves = parts.swap_remove(largest).halves();
            parts.extend(halves);
        }
        parts.sort_unstable_by_key(|part| part.first);
        let (children, boxes): (Vec<_>, Vec<_>) = if count < PARALLEL_FROM {
            parts.into_iter().map(Part::build).unzip()
        } else {
            parts.into_par_iter().map(Part::build).unzip()
        };
        for (lane, bounds) in boxes.iter().enumerate() {
            set(lane, bounds.low);
            set(LEAF - BRANCH + lane, bounds.high);
        }
        let bounds = Bounds::around(boxes.iter().flat_map(|bounds| [bounds.low, bounds.high]));
        (Node { id: 0, first, all: mask(children.len()), children, lanes }, bounds)
    }

    /// Cuts the longest side in half, or at the median where that would leave the tree lopsided.
    fn halves(self) -> [Self; 2] {
        let Self { points, first, mut cell } = self;
        let longest = |cell: Bounds| {
            let side = |axis: &usize| cell.high[*axis] - cell.low[*axis];
            (0..3).max_by(|a, b| side(a).total_cmp(&side(b))).unwrap_or(0)
        };
        let mut axis = longest(cell);
        let (mut cut, mut below) = (cell.centre()[axis], 0);
        for index in 0..points.len() {
            // Swapping every time costs less than a branch that cannot be predicted.
            let is_below = points[index].position[axis] < cut;
            points.swap(below, index);
            below += usize::from(is_below);
        }
        if below.min(points.len() - below) <= points.len() / 16 {
            cell = bounds_of(points);
            (axis, below) = (longest(cell), points.len() / 2);
            let order = |a: &Point, b: &Point| a.position[axis].total_cmp(&b.position[axis]);
            cut = points.select_nth_unstable_by(below, order).1.position[axis];
        }
        let (lower, upper) = points.split_at_mut(below);
        let mut halves = [(lower, first), (upper, first + below as Slot)]
            .map(|(points, first)| Self { points, first, cell });
        (halves[0].cell.high[axis], halves[1].cell.low[axis]) = (cut, cut);
        halves
    }
}

fn bounds_of(points: &[Point]) -> Bounds {
    Bounds::around(points.iter().map(|point| point.position))
}

fn number(node: &mut Node, count: &mut u32, leaf_of: &mut Vec<u32>) {
    (node.id, *count) = (*count, *count + 1);
    if node.children.is_empty() {
        leaf_of.extend(std::iter::repeat_n(node.id, node.all.count_ones() as usize));
    }
    node.children.iter_mut().for_each(|child| number(child, count, leaf_of));
}
