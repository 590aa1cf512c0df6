//! Builds the tree by halving boxes, on every core where that pays.

use rayon::prelude::*;

use super::{BRANCH, LEAF, Node, Point, Slot, Tree};
use crate::crossing::geometry::Bounds;
use crate::crossing::{Position, Star};

/// Smaller subtrees are built faster than another thread wakes.
const PARALLEL_FROM: usize = 8000;

impl Tree {
    pub fn new(stars: &[Star]) -> Self {
        let point =
            |(star, it): (u32, &Star)| Point { position: it.position, star, site: it.site() };
        let mut points: Vec<_> = (0..).zip(stars).map(point).collect();
        let bounds = bounds_of(&points);
        let usual = partition(&mut points, |point| !(point.site.neutron | point.site.white_dwarf));
        let (mut root, _) = Part { points: &mut points, first: 0, cell: bounds }.root(usual);
        let (mut node_count, mut leaf_of) = (0, Vec::with_capacity(points.len()));
        number(&mut root, &mut node_count, &mut leaf_of);
        let farthest =
            bounds.low.iter().chain(&bounds.high).fold(0.0, |most, it| it.abs().max(most));
        let slack = farthest * 8.0 * f64::from(f32::EPSILON);
        Self { root, node_count, points, leaf_of, bounds, slack, first_charger: usual as Slot }
    }
}

/// Consecutive points, and a box that they are all in.
struct Part<'a> {
    points: &'a mut [Point],
    first: Slot,
    cell: Bounds,
}

impl Part<'_> {
    /// Stars that supercharge get subtrees of their own. A real ship never settles them, and mixed
    /// in they would keep every leaf open to its longest jumps.
    fn root(self, usual: usize) -> (Node, Bounds) {
        let is_mixed = (1..self.points.len()).contains(&usual);
        if is_mixed { Self::branch(self.split_at(usual).into()) } else { self.build() }
    }

    /// Gives the node and its tight bounds.
    fn build(self) -> (Node, Bounds) {
        if self.points.len() > LEAF {
            return Self::branch(vec![self]);
        }
        let (mut lanes, all) = ([[0.0; LEAF]; 3], mask(self.points.len()));
        self.points
            .iter()
            .enumerate()
            .for_each(|(lane, point)| set(&mut lanes, lane, point.position));
        (
            Node { id: 0, first: self.first, all, children: Vec::new(), lanes },
            bounds_of(self.points),
        )
    }

    /// A node over these consecutive parts, the largest of which are halved until it is full.
    fn branch(mut parts: Vec<Self>) -> (Node, Bounds) {
        let (first, mut lanes) = (parts[0].first, [[0.0; LEAF]; 3]);
        let count: usize = parts.iter().map(|part| part.points.len()).sum();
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
            set(&mut lanes, lane, bounds.low);
            set(&mut lanes, LEAF - BRANCH + lane, bounds.high);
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
        let mut cut = cell.centre()[axis];
        let mut below = partition(points, |point| point.position[axis] < cut);
        if below.min(points.len() - below) <= points.len() / 16 {
            cell = bounds_of(points);
            (axis, below) = (longest(cell), points.len() / 2);
            let order = |a: &Point, b: &Point| a.position[axis].total_cmp(&b.position[axis]);
            cut = points.select_nth_unstable_by(below, order).1.position[axis];
        }
        let mut halves = Self { points, first, cell }.split_at(below);
        (halves[0].cell.high[axis], halves[1].cell.low[axis]) = (cut, cut);
        halves
    }

    fn split_at(self, count: usize) -> [Self; 2] {
        let Self { points, first, cell } = self;
        let (lower, upper) = points.split_at_mut(count);
        [(lower, first), (upper, first + count as Slot)].map(|(points, first)| Self {
            points,
            first,
            cell,
        })
    }
}

/// Moves the points that pass to the front, and counts them.
#[inline]
fn partition(points: &mut [Point], passes: impl Fn(&Point) -> bool) -> usize {
    let mut count = 0;
    for index in 0..points.len() {
        // Swapping every time costs less than a branch that cannot be predicted.
        let has_passed = passes(&points[index]);
        points.swap(count, index);
        count += usize::from(has_passed);
    }
    count
}

fn mask(count: usize) -> u32 {
    ((1u64 << count) - 1) as u32
}

fn set(lanes: &mut [[f32; LEAF]; 3], lane: usize, position: Position) {
    (0..3).for_each(|axis| lanes[axis][lane] = position[axis] as f32);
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
