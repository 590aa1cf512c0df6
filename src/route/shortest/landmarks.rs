//! Lower bounds on distances, from each star's distance to a few landmarks at the map's edge.
//!
//! Two stars are at least as far apart as their distances to a landmark differ. Those are measured
//! with every link open both ways, so the bounds hold whatever is blocked or avoided later.

use std::sync::Arc;

use super::ground::Ground;
use super::wave::{Halt, Wave};
use crate::map::{StarIx, StarMap};

const COUNT: usize = 16;

/// A star's distances in whole steps, rounded down.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Row([i16; COUNT]);

pub struct Landmarks {
    /// Shared with the map that they were measured on, and its clones.
    layout: Arc<[u32]>,
    step: i64,
    rows: Vec<Row>,
}

impl Landmarks {
    /// Nothing may be closed on the ground.
    pub fn new(ground: &Ground, wave: &mut Wave) -> Result<Self, Halt> {
        let map = ground.map;
        let (radius, mut landmark) = furthest_in_main_part(ground, wave)?;
        let step = 2 * radius / i64::from(i16::MAX) + 1;
        let mut rows = Vec::with_capacity(map.stars.len());
        for column in 0..COUNT {
            wave.flood(ground, landmark)?;
            let mut next = (0, landmark);
            for star in map.star_indices() {
                if star.0.is_multiple_of(4096) && ground.monitor.should_stop() {
                    return Err(Halt::Stopped);
                }
                rows.extend((column == 0).then(Row::default));
                let (mark, Row(row)) = (wave.mark(star), &mut rows[star.index()]);
                if mark.is_from_start() {
                    row[column] = (mark.distance().0 / step) as i16;
                    // Far from the nearest landmark, and at the edge, where the furthest is far too.
                    let range =
                        |(least, most): (i16, i16), &it: &i16| (least.min(it), most.max(it));
                    let (least, most) = row[..=column].iter().fold((i16::MAX, 0), range);
                    next = next
                        .max(((i32::from(least) + i32::from(most)) * i32::from(least > 0), star));
                }
            }
            landmark = next.1;
        }
        Ok(Self { layout: map.layout().clone(), step, rows })
    }

    pub fn are_for(&self, map: &StarMap) -> bool {
        Arc::ptr_eq(&self.layout, map.layout())
    }

    /// A lower bound on each star's distance to `end`.
    pub fn estimate(&self, end: StarIx) -> impl Fn(StarIx) -> i64 {
        let Row(end) = self.rows[end.index()];
        move |star| {
            let Row(row) = &self.rows[star.index()];
            let gaps = row.iter().zip(end).map(|(&a, b)| a.wrapping_sub(b).max(b.wrapping_sub(a)));
            // Rounding may have added up to a step.
            i64::from(gaps.fold(1, i16::max) - 1) * self.step
        }
    }
}

/// The furthest star from a star of the largest linked part that a few tries find, and how far.
fn furthest_in_main_part(ground: &Ground, wave: &mut Wave) -> Result<(i64, StarIx), Halt> {
    let stars = ground.map.stars.len();
    let mut best = (0, (0, StarIx(0)));
    for seed in (0..4).map(|quarter| StarIx((quarter * stars / 4) as u32)) {
        wave.flood(ground, seed)?;
        let reached = ground.map.star_indices().filter(|&star| wave.mark(star).is_from_start());
        best = best.max(reached.fold((0, (0, seed)), |(size, furthest), star| {
            (size + 1, furthest.max((wave.mark(star).distance().0, star)))
        }));
        if 2 * best.0 >= stars {
            break;
        }
    }
    Ok(best.1)
}
