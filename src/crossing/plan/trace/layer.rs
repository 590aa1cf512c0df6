//! Measures the ways on from one of the flood's rings, given those from the layers after it.

use rustc_hash::FxHashMap;

use crate::crossing::geometry::{Bounds, squared_distance};
use crate::crossing::plan::flood::{Course, Stop, Stopped};
use crate::crossing::plan::front::Arrival;
use crate::crossing::plan::jump::Jump;
use crate::crossing::plan::tree::Slot;
use crate::crossing::ship::{Fuel, Physics};
use crate::crossing::{Kind, Position, distance};

/// A way on from a star, by the flood's physics. A star that gives no fuel may have several, the
/// shortest first.
#[derive(Clone, Copy)]
pub struct Stage {
    pub slot: Slot,
    /// The fuel that it needs here. Zero where the tank is filled anyway.
    pub want: Fuel,
    /// From here to the flood's target.
    pub light_years: f64,
    /// That and the straight line to its source: no route that takes this way is shorter.
    pub estimate: f64,
}

/// A way on from a star that gives no fuel, and what its first jump asks.
#[derive(Clone, Copy)]
struct Offer {
    light_years: f64,
    want: Fuel,
    on_arrival: Fuel,
    share_of_reach: f64,
}

/// A star of a later layer, and its ways on.
type Onward<'a> = (Position, &'a [Stage]);

pub struct Layer<'a> {
    course: &'a Course<'a>,
    ring: &'a [Arrival],
    is_first: bool,
    /// For each arrival that has fuel for certain, its shortest way and that way's estimate.
    shortest: Vec<[f64; 2]>,
    /// For each of the others, the ways that no other beats in both length and fuel.
    offers: FxHashMap<usize, Vec<Offer>>,
}

impl<'a> Layer<'a> {
    pub fn new(course: &'a Course, ring: &'a [Arrival], is_first: bool) -> Self {
        let shortest = vec![[f64::INFINITY; 2]; ring.len()];
        Self { course, ring, is_first, shortest, offers: FxHashMap::default() }
    }

    pub fn stages(self) -> Vec<Stage> {
        let Course { tree, source, .. } = self.course;
        let found = self.ring.iter().zip(self.shortest).filter(|(_, way)| way[0].is_finite());
        let mut stages = Vec::from_iter(found.map(|(arrival, [light_years, estimate])| Stage {
            slot: arrival.slot,
            want: 0,
            light_years,
            estimate,
        }));
        for (index, offers) in self.offers {
            let slot = self.ring[index].slot;
            let straight = distance(tree[slot].position, tree[*source].position);
            stages.extend(offers.into_iter().map(|Offer { light_years, want, .. }| Stage {
                slot,
                want,
                light_years,
                estimate: light_years + straight,
            }));
        }
        stages.sort_by_key(|stage| (stage.slot, stage.light_years.to_bits()));
        stages
    }

    /// Tries this jump to each of the `onward` stars. Those that lie close share a tree walk.
    pub fn reach(&mut self, onward: &[Stage], jump: &Jump, stop: Stop) -> Result<(), Stopped> {
        if onward.is_empty() {
            return Ok(());
        }
        let (tree, ring) = (self.course.tree, self.ring);
        let is_able = |&index: &u32| {
            !jump.kind.is_supercharge() || tree[ring[index as usize].slot].site.allows(jump.kind)
        };
        let able = Vec::from_iter((0..ring.len() as u32).filter(is_able));
        let slot = |&index: &u32| ring[index as usize].slot;
        let least = |leaf: &[Stage]| leaf.iter().map(|stage| stage.estimate.to_bits()).min();
        let mut leaves = Vec::from_iter(onward.chunk_by(|a, b| tree.share_a_leaf(a.slot, b.slot)));
        leaves.sort_by_cached_key(|leaf| least(leaf));
        let around = |stars: &[Onward]| Bounds::around(stars.iter().map(|star| star.0));
        let mut stars = Vec::new();
        for (count, leaf) in (1u32..).zip(leaves) {
            if count.is_multiple_of(16) && stop() {
                return Err(Stopped);
            }
            let ways = leaf.chunk_by(|a, b| a.slot == b.slot);
            stars.clear();
            stars.extend(ways.map(|ways| (tree[ways[0].slot].position, ways)));
            stars.sort_unstable_by_key(|(_, ways)| ways[0].estimate.to_bits());
            let is_close = around(&stars).diagonal() < 3.0 * jump.reach;
            for batch in stars.chunks(if is_close { stars.len() } else { 1 }) {
                let around = around(batch);
                tree.root.near_among(&able, &slot, &tree.reach(around, jump.reach), &mut |place| {
                    self.improve(able[place] as usize, batch, &around, jump);
                });
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn improve(&mut self, index: usize, batch: &[Onward], around: &Bounds, jump: &Jump) {
        let Course { tree, physics, source, is_backwards, .. } = self.course;
        let [shortest, estimate] = &mut self.shortest[index];
        // Estimates never fall along a way, and the batch has the least first.
        if *estimate <= batch[0].1[0].estimate {
            return;
        }
        let Arrival { slot, fuel: aboard, .. } = self.ring[index];
        let here = &tree[slot];
        if !jump.reaches(around.squared_gap(&Bounds::point(here.position))) {
            return;
        }
        let is_counted = !self.is_first && !physics.fills_at(here.site);
        let mut offers = is_counted.then(|| self.offers.entry(index).or_default());
        for (position, ways) in batch {
            if *estimate <= ways[0].estimate {
                break;
            }
            let squared = squared_distance(*position, here.position);
            if !jump.spans(squared) || ways[0].slot == slot {
                continue;
            }
            let length = squared.sqrt();
            for way in *ways {
                let light_years = way.light_years + length;
                if light_years >= *shortest {
                    break;
                }
                let arrives_at = if *is_backwards { here.site } else { tree[way.slot].site };
                let on_arrival = way.want.max(physics.least(arrives_at.supply));
                if let Some(offers) = &mut offers {
                    let share_of_reach = length / physics.reach(jump.kind, false);
                    let new = Offer { light_years, want: aboard, on_arrival, share_of_reach };
                    offer(offers, new, physics, jump.kind, length);
                } else if physics.leaves(aboard, jump.kind, length, on_arrival) {
                    *shortest = light_years;
                    *estimate = light_years + distance(here.position, tree[*source].position);
                }
            }
        }
    }
}

/// Keeps the new way unless it needs more than its `want`, or as much as one that is no longer.
fn offer(offers: &mut Vec<Offer>, mut new: Offer, physics: &Physics, kind: Kind, length: f64) {
    for old in offers.iter().filter(|old| old.light_years <= new.light_years) {
        if old.on_arrival <= new.on_arrival && old.share_of_reach <= new.share_of_reach {
            return;
        }
        new.want = new.want.min(old.want - 1);
    }
    if new.want > new.on_arrival
        && physics.leaves(new.want, kind, length, new.on_arrival)
        && let Some(want) = physics.needed(new.on_arrival, kind, length)
    {
        offers.retain(|old| old.light_years < new.light_years || old.want < want);
        offers.push(Offer { want, ..new });
    }
}
