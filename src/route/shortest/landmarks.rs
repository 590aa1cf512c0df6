//! Lower bounds on distances, from each star's distance to a few landmarks at the map's edge.
//!
//! Two stars are at least as far apart as their distances to a landmark differ. Those are measured
//! with every link open, so the bounds hold whatever is blocked or avoided later.

use std::sync::Arc;

use super::marks::{Marks, Side};
use super::wave::{Ground, Stopped, flood};
use crate::map::{StarIx, StarMap};

const COUNT: usize = 8;
/// Greater distances count as this one, which only weakens a bound.
const FAR: i32 = i32::MAX;

pub struct Landmarks {
    /// Shared with the map that they were measured on, and its clones.
    layout: Arc<[u32]>,
    distances: Vec<[i32; COUNT]>,
}

impl Landmarks {
    /// Each landmark is the star furthest from those before it. Nothing may be closed.
    pub fn new(ground: &Ground, marks: &mut Marks) -> Result<Self, Stopped> {
        let map = ground.map;
        let mut distances = vec![[0; COUNT]; map.stars.len()];
        let mut landmark = furthest_in_main_part(ground, marks)?;
        for column in 0..COUNT {
            flood(ground, marks, landmark)?;
            let mut furthest = (0, landmark);
            for (star, row) in map.star_indices().zip(&mut distances) {
                if star.0 % 4096 == 0 && ground.monitor.should_stop() {
                    return Err(Stopped);
                }
                if let Some(cost) = marks.cost(Side::Start, star) {
                    row[column] = cost.distance().0.try_into().unwrap_or(FAR);
                    furthest =
                        furthest.max((row[..=column].iter().fold(FAR, |a, &b| a.min(b)), star));
                }
            }
            landmark = furthest.1;
        }
        Ok(Self { layout: map.layout().clone(), distances })
    }

    pub fn are_for(&self, map: &StarMap) -> bool {
        Arc::ptr_eq(&self.layout, map.layout())
    }

    /// A lower bound on a star's distance to `end`, less one on its distance to `start`.
    pub fn bias(&self, ends: [StarIx; 2]) -> impl Fn(StarIx) -> i64 {
        let [start, end] = ends.map(|star| self.distances[star.index()]);
        move |star| {
            let row = &self.distances[star.index()];
            let apart =
                |other: [i32; COUNT]| (0..COUNT).fold(0, |m, i| m.max((row[i] - other[i]).abs()));
            i64::from(apart(end) - apart(start))
        }
    }
}

/// A star at the edge of the largest linked part that a few tries find.
fn furthest_in_main_part(ground: &Ground, marks: &mut Marks) -> Result<StarIx, Stopped> {
    let stars = ground.map.stars.len();
    let mut best = (0, StarIx(0));
    for seed in (0..4).map(|quarter| StarIx((quarter * stars / 4) as u32)) {
        flood(ground, marks, seed)?;
        let costs =
            ground.map.star_indices().filter_map(|s| Some((marks.cost(Side::Start, s)?, s)));
        let (size, furthest) =
            costs.fold((0, None), |(size, most), cost| (size + 1, most.max(Some(cost))));
        best = best.max((size, furthest.map_or(seed, |(_, star)| star)));
        if 2 * size >= stars {
            break;
        }
    }
    Ok(best.1)
}
