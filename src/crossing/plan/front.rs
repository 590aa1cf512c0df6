//! The ring that a flood is filling.

use super::jump::{Jump, Spent};
use super::seen::Seen;
use super::stock::Gate;
use super::tree::{Point, Slot, Tree};
use super::unsettled::Unsettled;
use crate::crossing::geometry::{Bounds, squared_distance};
use crate::crossing::ship::{Fuel, Physics};

#[derive(Clone, Copy)]
pub struct Arrival {
    pub slot: Slot,
    pub fuel: Fuel,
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
    senders: Vec<(Point, Arrival)>,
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
        self.ring.push(Arrival { slot, fuel: self.physics.start });
    }

    /// Jumps from every star of a ring. Those that share a leaf share one walk of the tree.
    #[inline]
    pub fn advance(&mut self, from: &[Arrival], jump: &Jump, jumps: u32) {
        let Self { ring, tree, physics, is_backwards, unsettled, seen, spent, gate, senders } =
            self;
        let counts = seen.counts(*spent, jumps);
        for neighbours in from.chunk_by(|a, b| tree.share_a_leaf(a.slot, b.slot)) {
            let able = neighbours.iter().filter(|sender| tree[sender.slot].site.allows(jump.kind));
            senders.clear();
            senders.extend(able.map(|sender| (tree[sender.slot], *sender)));
            if senders.is_empty() {
                continue;
            }
            senders.sort_by_key(|(_, sender)| std::cmp::Reverse(sender.fuel));
            let around = Bounds::around(senders.iter().map(|(point, _)| point.position));
            unsettled.sweep(&tree.reach(around, jump.reach), |slot, star| {
                let most = physics.most(star.site);
                // The fullest come first, so a later sender can do better only by being nearer.
                let (mut fullest, mut nearest) = (None, f64::INFINITY);
                let is_counted = most < physics.full;
                if is_counted && seen.has_had(slot, senders[0].1.fuel) {
                    return seen.has_had(slot, most + 1);
                }
                for (from, sender) in senders.iter() {
                    let squared = squared_distance(from.position, star.position);
                    if !jump.spans(squared) || squared >= nearest || sender.slot == slot {
                        continue;
                    }
                    let at = if *is_backwards { from.site } else { star.site };
                    if let Some(fuel) = jump.arrive(physics, sender.fuel, squared, at) {
                        (fullest, nearest) = (fullest.max(Some(fuel)), squared);
                        if fuel >= most {
                            break;
                        }
                    }
                }
                let Some(fuel) = fullest else { return false };
                if !gate.admits(slot) {
                    return true;
                }
                let rival = seen.rival(slot, counts, fuel);
                if rival.is_none() {
                    ring.push(Arrival { slot, fuel });
                }
                rival.unwrap_or(fuel) >= most
            });
        }
    }
}
