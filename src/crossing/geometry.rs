//! Points, boxes and the corridor's tube, in light years.

use serde::{Deserialize, Serialize};

use crate::route::basics::larger;

/// Galactic x, y and z.
pub type Position = [f64; 3];

/// No coordinate, range or radius exceeds this. The galaxy is a tenth as wide.
pub(super) const FARTHEST: f64 = 1e6;

/// The straight-line distance.
pub fn distance(a: Position, b: Position) -> f64 {
    squared_distance(a, b).sqrt()
}

#[inline]
pub(super) fn squared_distance(a: Position, b: Position) -> f64 {
    squared_length([a[0] - b[0], a[1] - b[1], a[2] - b[2]])
}

#[inline]
fn squared_length([x, y, z]: Position) -> f64 {
    x * x + y * y + z * z
}

/// The largest squared distance whose root is within `reach`, so that comparing squares
/// includes the limit exactly as comparing distances does.
pub(super) fn squared_limit(reach: f64) -> f64 {
    let mut limit = reach * reach;
    while limit.sqrt() > reach {
        limit = limit.next_down();
    }
    while limit.next_up().sqrt() <= reach {
        limit = limit.next_up();
    }
    limit
}

pub(super) fn is_plausible(position: Position) -> bool {
    position.iter().all(|coordinate| coordinate.abs() <= FARTHEST)
}

/// An axis-aligned box.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub low: Position,
    pub high: Position,
}

impl Bounds {
    #[inline]
    pub fn point(position: Position) -> Self {
        Self { low: position, high: position }
    }

    #[inline]
    pub fn around(positions: impl IntoIterator<Item = Position>) -> Self {
        let mut bounds = Self { low: [f64::INFINITY; 3], high: [f64::NEG_INFINITY; 3] };
        for position in positions {
            for (axis, coordinate) in position.into_iter().enumerate() {
                let low = bounds.low[axis];
                bounds.low[axis] = if coordinate < low { coordinate } else { low };
                bounds.high[axis] = larger(bounds.high[axis], coordinate);
            }
        }
        bounds
    }

    /// Never more than the squared distance between a point of each, even after rounding.
    #[inline]
    pub fn squared_gap(&self, other: &Self) -> f64 {
        let gap = |axis: usize| {
            let [above, below] =
                [self.low[axis] - other.high[axis], other.low[axis] - self.high[axis]];
            larger(larger(above, below), 0.0)
        };
        squared_length([gap(0), gap(1), gap(2)])
    }

    pub fn centre(&self) -> Position {
        std::array::from_fn(|axis| self.low[axis].midpoint(self.high[axis]))
    }

    pub fn diagonal(&self) -> f64 {
        distance(self.low, self.high)
    }
}

/// Everything within a radius of a segment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tube {
    /// The segment's start and end.
    pub ends: [Position; 2],
    /// Infinite for the whole galaxy.
    pub radius: f64,
}

impl Tube {
    /// Whether the position is inside or on the surface.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        self.distance_from_axis(position) <= self.radius
    }

    #[inline]
    fn distance_from_axis(&self, position: Position) -> f64 {
        let [from, to] = self.ends;
        let along: f64 = (0..3).map(|i| (position[i] - from[i]) * (to[i] - from[i])).sum();
        let length = squared_distance(from, to);
        let nearest = match along {
            ..=0.0 => from,
            _ if along >= length => to,
            _ => self.along(along / length),
        };
        distance(position, nearest)
    }

    #[inline]
    fn along(&self, fraction: f64) -> Position {
        let [from, to] = self.ends;
        std::array::from_fn(|axis| from[axis] + fraction * (to[axis] - from[axis]))
    }

    /// Whether the box holds any point of the tube. A near miss counts too.
    pub(super) fn touches(&self, bounds: &Bounds) -> bool {
        const SLACK: f64 = 1e-3;
        let radius = self.radius + SLACK;
        let from_centre = self.distance_from_axis(bounds.centre());
        if from_centre <= radius || from_centre > radius + bounds.diagonal() / 2.0 {
            return from_centre <= radius;
        }
        // The distance to a box is convex along a segment, so thirds close in on the least.
        let gap = |fraction| bounds.squared_gap(&Bounds::point(self.along(fraction)));
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..60 {
            let third = (high - low) / 3.0;
            if gap(low + third) < gap(high - third) { high -= third } else { low += third }
        }
        gap(low).sqrt() <= radius
    }
}
