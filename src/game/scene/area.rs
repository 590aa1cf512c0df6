//! A rectangle in a map's coordinates.

use bevy::math::DVec2;
use rstar::AABB;

/// A rectangle in a map's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub min: DVec2,
    pub max: DVec2,
}

impl Area {
    pub fn around(points: impl IntoIterator<Item = DVec2>) -> Self {
        let nothing = Self { min: DVec2::MAX, max: DVec2::MIN };
        points
            .into_iter()
            .fold(nothing, |Self { min, max }, at| Self { min: min.min(at), max: max.max(at) })
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn center(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    /// How far apart `count` points would be if spread evenly over it.
    pub fn spacing(self, count: usize) -> f64 {
        let (size, count) = (self.size(), count.max(1) as f64);
        let spacing = (size.x * size.y / count).sqrt().max(size.max_element() / count);
        if spacing > 0.0 { spacing } else { 100.0 }
    }

    pub(super) fn envelope(self) -> AABB<[f64; 2]> {
        AABB::from_corners(self.min.into(), self.max.into())
    }
}
