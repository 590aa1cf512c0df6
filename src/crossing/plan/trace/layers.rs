//! The stars that lie on tying routes, jump by jump, each with its shortest way to the target.

use rustc_hash::FxHashMap;

use super::layer::{Layer, Stage};
use crate::crossing::plan::flood::{Cost, Course, Flood, Stop, Stopped};
use crate::crossing::plan::jump::Spent;

/// A layer keeps so many of its most promising ways, and all that could be on so short a route.
#[derive(Clone, Copy)]
pub struct Width {
    pub stars: usize,
    pub light_years: f64,
}

pub struct Layers {
    /// Each is sorted by slot.
    stages: FxHashMap<Cost, Vec<Stage>>,
    /// No route through a star that was left out is shorter.
    pub least_dropped: f64,
}

impl Layers {
    pub fn new(flood: &Flood, cost: Cost, width: Width, stop: Stop) -> Result<Self, Stopped> {
        let Course { jumps: kinds, target, .. } = flood.course;
        let slot = target.expect("a flood that has landed has a target");
        let last = vec![Stage { slot, want: 0, light_years: 0.0, estimate: 0.0 }];
        let mut layers =
            Self { stages: FxHashMap::from_iter([(cost, last)]), least_dropped: f64::INFINITY };
        let (mut later, mut earlier) = (vec![cost.spent], Vec::<Spent>::new());
        for jumps in (0..cost.jumps).rev() {
            earlier.extend(
                later
                    .drain(..)
                    .flat_map(|it| kinds.iter().filter_map(move |jump| it.minus(jump.cost))),
            );
            earlier.sort_unstable();
            earlier.dedup();
            for spent in earlier.drain(..).filter(|&spent| !flood.ring(spent, jumps).is_empty()) {
                let mut layer = Layer::new(&flood.course, flood.ring(spent, jumps), jumps == 0);
                for jump in kinds {
                    let onward = Cost { spent: spent.plus(jump.cost), jumps: jumps + 1 };
                    layer.reach(layers.at(onward), jump, stop)?;
                }
                let stages = layers.narrowed(layer.stages(), width);
                if !stages.is_empty() {
                    later.push(spent);
                    layers.stages.insert(Cost { spent, jumps }, stages);
                }
            }
        }
        Ok(layers)
    }

    pub fn at(&self, cost: Cost) -> &[Stage] {
        self.stages.get(&cost).map_or(&[], |stages| stages)
    }

    fn narrowed(&mut self, mut stages: Vec<Stage>, width: Width) -> Vec<Stage> {
        if stages.len() > width.stars {
            let mut estimates = Vec::from_iter(stages.iter().map(|stage| stage.estimate));
            let cut = estimates.select_nth_unstable_by(width.stars, f64::total_cmp).1;
            let most = cut.max(width.light_years);
            let dropped = estimates.into_iter().filter(|&estimate| estimate > most);
            self.least_dropped = dropped.fold(self.least_dropped, f64::min);
            stages.retain(|stage| stage.estimate <= most);
        }
        stages
    }
}
