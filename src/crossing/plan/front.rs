//! The ring that a flood is filling.

use std::cell::Cell;
use std::cmp::Reverse;

use super::jump::{Jump, Spent};
use super::seen::Seen;
use super::stock::Gate;
use super::tree::{Point, Slot, Tree};
use super::unsettled::Unsettled;
use crate::crossing::geometry::{Bounds, squared_distance};
use crate::crossing::ship::{Fuel, Physics};

#[derive(Clone)]
pub struct Arrival {
    pub slot: Slot,
    pub fuel: Fuel,
    /// A bit for each kind of jump that is known to reach nothing more on fumes. Few do, so each
    /// walk of the tree looks that much farther, and saves a second one.
    idle_on_fumes: Cell<u8>,
}

impl Arrival {
    fn new(slot: Slot, fuel: Fuel) -> Self {
        Self { slot, fuel, idle_on_fumes: Cell::new(0) }
    }
}

pub struct Front<'a> {
    pub ring: Vec<Arrival>,
    tree: &'a Tree,
    physics: Physics,
    is_backwards: bool,
    unsettled: Unsettled<'a>,
    seen: Seen,
    spent: Spent,
    gate: Gate<'a>,
    senders: Vec<(Point, Slot, Fuel)>,
}

impl<'a> Front<'a> {
    pub fn new(tree: &'a Tree, physics: Physics, is_backwards: bool, seen: Seen) -> Self {
        let (unsettled, spent, gate) = (Unsettled::new(tree), Spent::default(), Gate::default());
        Self {
            ring: vec![],
            tree,
            physics,
            is_backwards,
            unsettled,
            seen,
            spent,
            gate,
            senders: vec![],
        }
    }

    /// Turns to the arrivals that have spent so much.
    pub fn begin(&mut self, spent: Spent, gate: Gate<'a>) {
        if !self.seen.stays_settled(self.spent, spent) {
            self.unsettled.reopen();
        }
        (self.spent, self.gate) = (spent, gate);
    }

    pub fn set_out(&mut self, slot: Slot) {
        self.seen.rival(slot, [0; 4], self.physics.start);
        self.ring.push(Arrival::new(slot, self.physics.start));
    }

    /// Jumps from every star of a ring. Those that share a leaf share one walk of the tree.
    #[inline]
    pub fn advance(&mut self, from: &[Arrival], jump: &Jump, jumps: u32) {
        let Self { ring, tree, physics, is_backwards, unsettled, seen, spent, gate, senders } =
            self;
        let (counts, kind) = (seen.counts(*spent, jumps), 1 << jump.kind as u8);
        let to_chargers = *is_backwards && jump.kind.is_supercharge();
        for neighbours in from.chunk_by(|a, b| tree.share_a_leaf(a.slot, b.slot)) {
            let is_of_use = |it: &&Arrival| !jump.on_fumes || it.idle_on_fumes.get() & kind == 0;
            let able = neighbours
                .iter()
                .filter(is_of_use)
                .filter(|it| *is_backwards || tree[it.slot].site.allows(jump.kind));
            senders.clear();
            senders.extend(able.map(|it| (tree[it.slot], it.slot, it.fuel)));
            if senders.is_empty() {
                continue;
            }
            senders.sort_by_key(|&(.., fuel)| Reverse(fuel));
            let around = Bounds::around(senders.iter().map(|(point, ..)| point.position));
            let mut needs_fumes = false;
            unsettled.sweep_some(
                &tree.reach(around, jump.reach_on_fumes),
                to_chargers,
                |slot, star| {
                    if to_chargers && !star.site.allows(jump.kind) {
                        return false;
                    }
                    let most = physics.most(star.site);
                    let is_counted = most < physics.full;
                    if is_counted && seen.has_had(slot, senders[0].2) {
                        return seen.has_had(slot, most + 1);
                    }
                    // The fullest come first, so a later sender can do better only by being nearer.
                    let (mut fullest, mut nearest, mut beyond) =
                        (None, f64::INFINITY, f64::INFINITY);
                    for &(ref from, sender, fuel) in senders.iter() {
                        if is_counted && seen.has_had(slot, fuel) {
                            break;
                        }
                        let squared = squared_distance(from.position, star.position);
                        if !jump.reaches(squared) {
                            beyond = beyond.min(squared);
                        } else if jump.spans(squared) && squared < nearest && sender != slot {
                            if is_counted
                                && seen.has_had(slot, physics.at_best(fuel, jump.kind, squared) + 1)
                            {
                                continue;
                            }
                            let at = if *is_backwards { from.site } else { star.site };
                            if let Some(fuel) = jump.arrive(physics, fuel, squared, at) {
                                (fullest, nearest) = (fullest.max(Some(fuel)), squared);
                                if fuel >= most {
                                    break;
                                }
                            }
                        }
                    }
                    let is_on_fumes =
                        beyond <= jump.reach_on_fumes * jump.reach_on_fumes * (1.0 + 1e-9);
                    if (fullest.is_some() || is_on_fumes) && !gate.admits(slot) {
                        return true;
                    }
                    let is_settled = fullest.is_some_and(|fuel| {
                        let rival = seen.rival(slot, counts, fuel);
                        if rival.is_none() {
                            ring.push(Arrival::new(slot, fuel));
                        }
                        rival.unwrap_or(fuel) >= most
                    });
                    if is_on_fumes && !is_settled && !needs_fumes {
                        let aboard = physics.most_aboard(jump.kind, beyond.sqrt());
                        needs_fumes =
                            aboard.is_some_and(|fuel| !is_counted || !seen.has_had(slot, fuel));
                    }
                    is_settled
                },
            );
            if jump.reach_on_fumes > jump.reach && !needs_fumes {
                neighbours
                    .iter()
                    .for_each(|it| it.idle_on_fumes.set(it.idle_on_fumes.get() | kind));
            }
        }
    }
}
