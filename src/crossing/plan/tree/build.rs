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
        let (mut root, _) = Part { points: &mut points, first: 0, cell: bounds }.build();
        let (mut node_count, mut leaf_of) = (0, Vec::with_capacity(points.len()));
        number(&mut root, &mut node_count, &mut leaf_of);
        let farthest =
            bounds.low.iter().chain(&bounds.high).fold(0.0, |most, it| it.abs().max(most));
        let slack = farthest * 8.0 * f64::from(f32::EPSILON);
        Self { root, node_count, points, leaf_of, bounds, slack }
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
