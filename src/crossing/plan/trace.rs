//! The exact search's second half: the shortest of the routes that tie in everything else.
//!
//! A* runs back from the destination, and steps only to stars that the flood reached for exactly
//! one jump less. So it sees nothing but stars that lie on a tying route.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::flood::{Arrival, Cost, Flood, Stopped};
use super::jump::Spent;
use super::tree::Slot;
use crate::crossing::geometry::{Bounds, squared_distance};
use crate::crossing::{Route, Star, distance};

/// Being at a star, at a cost so far, with the fuel that the rest of the route needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    slot: Slot,
    spent: Spent,
    jumps: u32,
    fuel: u8,
}

/// The best known way on from a state.
struct Onward {
    state: State,
    light_years: f64,
    /// The next entry, and which of the flood's jumps leads to it.
    next: Option<(usize, usize)>,
    expanded: bool,
}

pub fn trace(
    stars: &[Star],
    flood: &Flood,
    Cost { spent, jumps }: Cost,
    stop: &dyn Fn() -> bool,
) -> Result<Route, Stopped> {
    let Flood { tree, ship, ends: [start, destination], .. } = flood;
    let state = State { slot: *destination, spent, jumps, fuel: 1 };
    let mut entries = vec![Onward { state, light_years: 0.0, next: None, expanded: false }];
    let mut known = FxHashMap::default();
    // The bits of a float that is not negative sort as it does.
    let mut queue = BinaryHeap::from([Reverse((0u64, 0))]);
    let mut expansions = 0u32;
    let first = loop {
        let Reverse((_, index)) = queue.pop().expect("a landing has a route behind it");
        if std::mem::replace(&mut entries[index].expanded, true) {
            continue;
        }
        let Onward { state: here, light_years: so_far, .. } = entries[index];
        if here.jumps == 0 {
            break index;
        }
        expansions += 1;
        if expansions.is_multiple_of(256) && stop() {
            return Err(Stopped);
        }
        let point = &tree[here.slot];
        let scoops = ship.scoops(point.class);
        let (jumps, fuel) = (here.jumps - 1, if scoops { 1 } else { here.fuel + 1 });
        for (way, jump) in flood.jumps.iter().enumerate() {
            let Some(spent) = here.spent.minus(jump.cost).filter(|_| scoops || !jump.on_fumes)
            else {
                continue;
            };
            let mut step_back = |arrival: &Arrival| {
                let from = &tree[arrival.slot];
                let squared = squared_distance(from.position, point.position);
                let is_able = arrival.fuel >= fuel && jump.can_leave(from.class);
                if !jump.spans(squared) || !is_able || arrival.slot == here.slot {
                    return;
                }
                let state = State { slot: arrival.slot, spent, jumps, fuel };
                let light_years = so_far + squared.sqrt();
                let onward =
                    Onward { state, light_years, next: Some((index, way)), expanded: false };
                let entry = match known.entry(state) {
                    Entry::Vacant(vacant) => {
                        entries.push(onward);
                        *vacant.insert(entries.len() - 1)
                    }
                    Entry::Occupied(old) if light_years < entries[*old.get()].light_years => {
                        entries[*old.get()] = onward;
                        *old.get()
                    }
                    Entry::Occupied(_) => return,
                };
                let estimate = light_years + distance(from.position, tree[*start].position);
                queue.push(Reverse((estimate.to_bits(), entry)));
            };
            let reach = tree.reach(Bounds::point(point.position), jump.reach);
            tree.root.near_among(flood.ring(spent, jumps), &|it| it.slot, &reach, &mut step_back);
        }
    };
    let steps = std::iter::successors(entries[first].next, |&(index, _)| entries[index].next);
    let jumps = steps.map(|(index, way)| {
        let jump = &flood.jumps[way];
        (tree[entries[index].state.slot].star as usize, jump.kind, jump.on_fumes)
    });
    Ok(Route::flown(stars, ship, tree[*start].star as usize, jumps))
}
