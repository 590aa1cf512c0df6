//! The stars that lie on tying routes, jump by jump, each with its shortest way to the target.

use rustc_hash::FxHashMap;

use crate::crossing::geometry::{Bounds, squared_distance};
use crate::crossing::plan::flood::{Cost, Course, Flood, Stop, Stopped};
use crate::crossing::plan::front::Arrival;
use crate::crossing::plan::jump::{Jump, Spent};
use crate::crossing::plan::tree::Slot;
use crate::crossing::ship::Fuel;
use crate::crossing::{Position, distance};

/// A star at one cost. Each figure is the least over all its ways on, by the flood's physics.
#[derive(Clone, Copy)]
pub struct Stage {
    pub slot: Slot,
    /// The fuel that the rest of the route needs here. Zero where the tank is filled anyway.
    pub want: Fuel,
    /// From here to the flood's target.
    pub light_years: f64,
    /// That and the straight line to its source: no route through here is shorter.
    estimate: f64,
}

/// A layer keeps so many of its most promising stars, and all that could be on so short a route.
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

/// A layer that is being measured: what is known so far of each arrival in one of the flood's rings.
struct Layer<'a> {
    course: &'a Course<'a>,
    ring: &'a [Arrival],
    is_first: bool,
    stages: Vec<Stage>,
}

impl<'a> Layer<'a> {
    fn new(course: &'a Course, ring: &'a [Arrival], is_first: bool) -> Self {
        let endless = f64::INFINITY;
        let unreached = |&Arrival { slot, .. }| Stage {
            slot,
            want: Fuel::MAX,
            light_years: endless,
            estimate: endless,
        };
        Self { course, ring, is_first, stages: ring.iter().map(unreached).collect() }
    }

    fn stages(mut self) -> Vec<Stage> {
        self.stages.retain(|stage| stage.light_years.is_finite());
        self.stages.shrink_to_fit();
        self.stages
    }

    /// Tries this jump to each of the `onward` stars. Those that share a leaf share a tree walk.
    fn reach(&mut self, onward: &[Stage], jump: &Jump, stop: Stop) -> Result<(), Stopped> {
        if onward.is_empty() {
            return Ok(());
        }
        let (tree, ring) = (self.course.tree, self.ring);
        let is_able = |&index: &u32| {
            !jump.kind.is_supercharge() || tree[ring[index as usize].slot].site.allows(jump.kind)
        };
        let able = Vec::from_iter((0..ring.len() as u32).filter(is_able));
        let mut batch = Vec::new();
        let least = |leaf: &[Stage]| leaf.iter().map(|stage| stage.estimate.to_bits()).min();
        let mut leaves = Vec::from_iter(onward.chunk_by(|a, b| tree.share_a_leaf(a.slot, b.slot)));
        leaves.sort_by_cached_key(|leaf| least(leaf));
        for (count, leaf) in (1u32..).zip(leaves) {
            if count.is_multiple_of(16) && stop() {
                return Err(Stopped);
            }
            batch.clear();
            batch.extend(leaf.iter().map(|stage| (tree[stage.slot].position, *stage)));
            batch.sort_unstable_by(|a, b| a.1.estimate.total_cmp(&b.1.estimate));
            let around = Bounds::around(batch.iter().map(|(position, _)| *position));
            let (slot, reach) =
                (|&index: &u32| ring[index as usize].slot, tree.reach(around, jump.reach));
            tree.root.near_among(&able, &slot, &reach, &mut |able_one| {
                self.improve(able[able_one] as usize, &batch, &around, jump);
            });
        }
        Ok(())
    }

    #[inline(always)]
    fn improve(&mut self, index: usize, batch: &[(Position, Stage)], around: &Bounds, jump: &Jump) {
        let Course { tree, physics, source, is_backwards, .. } = self.course;
        let stage = &mut self.stages[index];
        // Estimates never fall along a way, and the batch has the least first.
        let is_settled =
            |stage: &Stage, next: &Stage| stage.want == 0 && stage.estimate <= next.estimate;
        if is_settled(stage, &batch[0].1) {
            return;
        }
        let (here, aboard) = (&tree[stage.slot], self.ring[index].fuel);
        if !jump.reaches(around.squared_gap(&Bounds::point(here.position))) {
            return;
        }
        let is_given = self.is_first || physics.fills_at(here.site);
        for (position, next) in batch {
            if is_settled(stage, next) {
                break;
            }
            let squared = squared_distance(*position, here.position);
            if !jump.spans(squared) || next.slot == stage.slot {
                continue;
            }
            let length = squared.sqrt();
            let light_years = next.light_years + length;
            if light_years >= stage.light_years && stage.want <= next.want {
                continue;
            }
            let arrives_at = if *is_backwards { here.site } else { tree[next.slot].site };
            let on_arrival = next.want.max(physics.least(arrives_at.supply));
            if !physics.leaves(aboard, jump.kind, length, on_arrival) {
                continue;
            }
            if is_given {
                stage.want = 0;
            } else if physics.leaves(stage.want - 1, jump.kind, length, on_arrival) {
                stage.want = physics.needed(on_arrival, jump.kind, length).unwrap_or(stage.want);
            }
            if light_years < stage.light_years {
                let estimate = light_years + distance(here.position, tree[*source].position);
                (stage.light_years, stage.estimate) = (light_years, estimate);
            }
        }
    }
}
