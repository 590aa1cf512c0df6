//! A* through the layers, from the flood's source to its target, counting the fuel.
//!
//! The layers know the shortest way on from each star, so unless fuel forbids that way, the walk
//! goes straight there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::layer::Stage;
use super::layers::Layers;
use crate::crossing::Kind;
use crate::crossing::geometry::{Bounds, squared_distance};
use crate::crossing::plan::flood::{Cost, Course, Stop, Stopped};
use crate::crossing::plan::tree::Slot;
use crate::crossing::route::Hop;
use crate::crossing::ship::{Fuel, Physics};

/// A way from the flood's source to a star.
#[derive(Clone, Copy)]
struct Step {
    slot: Slot,
    cost: Cost,
    /// The star's place in its layer.
    place: usize,
    /// What the tank lacks here, or walking back from the destination, what it must hold.
    want: Fuel,
    light_years: f64,
    /// The step before, and the kind of jump between them.
    before: (usize, Kind),
}

/// What is known of the ways to one star at one cost.
#[derive(Clone, Copy)]
struct Ways {
    /// The length of the shortest, and what it wants.
    shortest: (f64, Fuel),
    /// They are followed shortest first, so a later one matters only if it wants less than this.
    least_want: Fuel,
}

const NO_WAYS: Ways = Ways { shortest: (f64::INFINITY, Fuel::MAX), least_want: Fuel::MAX };

/// The shortest route that can be flown, and its length, unless it is over `longest`.
pub fn walk(
    course: &Course,
    layers: &Layers,
    physics: &Physics,
    (landing, longest): (Cost, f64),
    stop: Stop,
) -> Result<Option<(Vec<Hop>, f64)>, Stopped> {
    let Course { tree, jumps: kinds, source, is_backwards, .. } = *course;
    let want = if is_backwards { 0 } else { physics.full - physics.start };
    let (cost, before) = (Cost::default(), (0, Kind::Start));
    let mut steps = vec![Step { slot: source, cost, place: 0, want, light_years: 0.0, before }];
    // The bits of a float that is not negative sort as it does.
    let mut queue = BinaryHeap::from([Reverse((0u64, 0))]);
    let mut known = FxHashMap::from_iter([(cost, vec![NO_WAYS])]);
    while let Some(Reverse((_, index))) = queue.pop() {
        let here = steps[index];
        let least = &mut known.get_mut(&here.cost).expect("it was queued")[here.place].least_want;
        if here.want >= *least {
            continue;
        }
        *least = here.want;
        if here.cost == landing {
            return Ok(Some((hops(course, &steps, index), here.light_years)));
        }
        if index % 64 == 63 && stop() {
            return Err(Stopped);
        }
        let point = &tree[here.slot];
        for jump in kinds.iter().filter(|jump| point.site.allows(jump.kind)) {
            let cost = Cost { spent: here.cost.spent.plus(jump.cost), jumps: here.cost.jumps + 1 };
            let layer = layers.at(cost);
            if layer.is_empty() {
                continue;
            }
            let known = known.entry(cost).or_insert_with(|| vec![NO_WAYS; layer.len()]);
            let mut step = |place: usize| {
                let Stage { slot, want: wanted_on, light_years: onward, .. } = layer[place];
                let squared = squared_distance(tree[slot].position, point.position);
                if !jump.spans(squared) || slot == here.slot {
                    return;
                }
                let (length, site) = (squared.sqrt(), tree[slot].site);
                let (light_years, Ways { shortest, least_want }) =
                    (here.light_years + length, &mut known[place]);
                let to_beat = if light_years < shortest.0 {
                    *least_want
                } else {
                    shortest.1.min(*least_want)
                };
                let is_full = physics.fills_at(site);
                let is_beaten = to_beat == 0 || !is_full && to_beat <= here.want && cost != landing;
                if is_beaten || light_years + onward > longest {
                    return;
                }
                let want = |kind| {
                    if !is_backwards {
                        let fuel = physics.arrive(physics.full - here.want, kind, length, site)?;
                        return (fuel >= wanted_on).then_some(physics.full - fuel);
                    }
                    let on_arrival = here.want.max(physics.least(point.site.supply));
                    if cost == landing || is_full {
                        let fuel = if cost == landing { physics.start } else { physics.full };
                        return physics.leaves(fuel, kind, length, on_arrival).then_some(0);
                    }
                    physics.needed(on_arrival, kind, length)
                };
                let want = jump.if_needed(squared, |kind| want(kind).map(Reverse));
                if let Some(want) = want.map(|Reverse(want)| want).filter(|&want| want < to_beat) {
                    if light_years < shortest.0 {
                        *shortest = (light_years, want);
                    }
                    queue.push(Reverse(((light_years + onward).to_bits(), steps.len())));
                    let before = (index, jump.kind);
                    steps.push(Step { slot, cost, place, want, light_years, before });
                }
            };
            let reach = tree.reach(Bounds::point(point.position), jump.reach);
            tree.root.near_among(layer, &|stage| stage.slot, &reach, &mut step);
        }
    }
    Ok(None)
}

/// The route from the start, given the walk's last step.
fn hops(course: &Course, steps: &[Step], last: usize) -> Vec<Hop> {
    let before = |&index: &usize| (index > 0).then(|| steps[index].before.0);
    let way = std::iter::successors(Some(last), before).map(|index| &steps[index]);
    let (mut stars, mut kinds): (Vec<_>, Vec<_>) =
        way.map(|step| (course.tree[step.slot].star as usize, step.before.1)).unzip();
    if course.is_backwards {
        kinds.rotate_right(1);
    } else {
        stars.reverse();
        kinds.reverse();
    }
    stars.into_iter().zip(kinds).collect()
}
