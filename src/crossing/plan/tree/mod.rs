//! A wide tree of the stars, whose nodes test all their children at once.
//!
//! The tests use single precision and err towards "near", so callers measure again.

mod build;

use std::ops::Range;

use crate::crossing::Position;
use crate::crossing::geometry::Bounds;
use crate::crossing::star::Site;
use crate::route::basics::{larger, members};

const LEAF: usize = 32;
const BRANCH: usize = 16;

/// A star's place in the tree's order, in which a node's stars are consecutive.
pub type Slot = u32;

#[derive(Clone, Copy)]
pub struct Point {
    pub position: Position,
    pub star: u32,
    pub site: Site,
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

    /// Visits the places of the items that may be within reach. They must be sorted by slot.
    #[inline]
    pub fn near_among<T>(
        &self,
        items: &[T],
        slot: &impl Fn(&T) -> Slot,
        reach: &Reach,
        visit: &mut impl FnMut(usize),
    ) {
        self.near_in(items, 0..items.len(), slot, reach, visit);
    }

    /// The items at `places` are in this node.
    fn near_in<T>(
        &self,
        items: &[T],
        places: Range<usize>,
        slot: &impl Fn(&T) -> Slot,
        reach: &Reach,
        visit: &mut impl FnMut(usize),
    ) {
        if self.children.is_empty() || places.len() <= BRANCH {
            for place in places {
                visit(place);
            }
            return;
        }
        let start_of = |child: usize| match self.children.get(child) {
            Some(child) => {
                places.start + items[places.clone()].partition_point(|it| slot(it) < child.first)
            }
            None => places.end,
        };
        for child in members(self.near(reach)).map(|bit| bit as usize) {
            self.children[child].near_in(
                items,
                start_of(child)..start_of(child + 1),
                slot,
                reach,
                visit,
            );
        }
    }
}

pub struct Tree {
    pub root: Node,
    pub node_count: u32,
    /// From this slot on, stars supercharge. No child of the root has stars on both sides of it.
    pub first_charger: Slot,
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
    pub fn len(&self) -> usize {
        self.points.len()
    }

    pub fn sites(&self) -> impl Iterator<Item = Site> {
        self.points.iter().map(|point| point.site)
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
