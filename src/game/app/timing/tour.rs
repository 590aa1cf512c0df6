//! The pan and zoom that frames are timed on, and what is said of the times.
//!
//! The benchmark's baseline includes this file, so that it follows the same tour.

use std::f64::consts::{PI, TAU};
use std::time::Duration;

use bevy::math::DVec2;

/// Frames that are left out, while pipelines compile and panels find their sizes.
pub const WARM_UP: u32 = 10;
/// The points between neighbouring stars when one of them has the view to itself.
const CLOSEST: f64 = 900.0;

/// From the whole map down to one star and back, circling on the way.
#[derive(Clone, Copy)]
pub struct Tour {
    pub center: DVec2,
    /// The scale that shows the whole map.
    pub scale: f64,
    pub star: DVec2,
    /// The usual distance between neighbouring stars.
    pub spacing: f64,
}

impl Tour {
    /// The centre and the scale, at a share of the way from 0 to 1.
    pub fn at(self, share: f64) -> (DVec2, f64) {
        let depth = 1.0 - (2.0 * share - 1.0).abs();
        let zoom = (CLOSEST / self.spacing / self.scale).max(1.0).powf(depth);
        let sway = DVec2::from_angle(3.0 * TAU * share) * 200.0 * (PI * depth).sin();
        let offset = (self.center - self.star) * (1.0 - depth) + sway / self.scale;
        (self.star + offset / zoom, self.scale * zoom)
    }
}

/// In milliseconds. There must be at least one time.
pub fn mean(times: &[Duration]) -> f64 {
    (times.iter().sum::<Duration>() / times.len() as u32).as_micros() as f64 / 1e3
}

/// The milliseconds that this share of the times are within. There must be at least one.
pub fn percentile(times: &[Duration], share: f64) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort();
    let rank = ((share * sorted.len() as f64).ceil() as usize).max(1);
    sorted[rank - 1].as_micros() as f64 / 1e3
}
