//! The exact search's first half: the fewest boosts, fumes and jumps that reach each star.
//!
//! Each amount spent gets a breadth-first flood of its own, in order of preference, fed by the
//! floods that are one boost cheaper. Light years play no part, so the first arrival at a star
//! settles it, and it is struck off the tree: the work grows with the stars, not with the pairs
//! in reach of each other. [`super::trace`] then picks the shortest of the routes that tie.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::jump::{Jump, Spent};
use super::seen::Seen;
use super::tree::{Slot, Tree};
use super::unsettled::Unsettled;
use crate::crossing::geometry::{Bounds, squared_distance};
use crate::crossing::{Position, Ship, distance};

#[derive(Clone, Copy)]
pub struct Arrival {
    pub slot: Slot,
    pub fuel: u8,
}

/// The arrivals for one amount spent: a ring for each number of jumps, sorted by slot.
#[derive(Default)]
struct Rings {
    fewest_jumps: u32,
    rings: Vec<Box<[Arrival]>>,
}

impl Rings {
    fn at(&self, jumps: u32) -> &[Arrival] {
        let index = jumps.checked_sub(self.fewest_jumps);
        index.and_then(|index| self.rings.get(index as usize)).map_or(&[], |ring| ring)
    }

    /// The first number of jumps past the last ring.
    fn end(&self) -> u32 {
        self.fewest_jumps + self.rings.len() as u32
    }

    fn add(&mut self, jumps: u32, ring: &mut Vec<Arrival>) {
        if ring.is_empty() {
            return;
        }
        if self.rings.is_empty() {
            self.fewest_jumps = jumps;
        }
        ring.sort_unstable_by_key(|arrival| arrival.slot);
        self.rings.resize_with((jumps - self.fewest_jumps) as usize, Box::default);
        self.rings.push(ring.as_slice().into());
        ring.clear();
    }
}

/// What a route costs, but for its length. The derived order is the order of preference.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    pub spent: Spent,
    pub jumps: u32,
}

/// The search was told to stop.
pub struct Stopped;

pub struct Flood<'a> {
    pub tree: &'a Tree,
    pub ship: Ship,
    pub jumps: Vec<Jump>,
    pub ends: [Slot; 2],
    /// The cost of the latest ring.
    progress: Cost,
    /// It stops once it has made this many more arrivals.
    arrivals_left: usize,
    floods: FxHashMap<Spent, Rings>,
    pending: BTreeSet<Spent>,
    landings: Vec<Cost>,
    front: Front<'a>,
}

impl<'a> Flood<'a> {
    pub fn new(tree: &'a Tree, ship: &Ship, jumps: &[Jump], ends: [Slot; 2], seen: Seen) -> Self {
        let unsettled = Unsettled::new(tree);
        let front = Front { tree, ship: *ship, unsettled, seen, ring: vec![], senders: vec![] };
        Self {
            tree,
            ship: *ship,
            jumps: jumps.into(),
            ends,
            progress: Cost::default(),
            arrivals_left: usize::MAX,
            floods: FxHashMap::default(),
            pending: BTreeSet::from([Spent::default()]),
            landings: Vec::new(),
            front,
        }
    }

    /// What it costs to land or to make so many arrivals, unless the flood runs dry before either.
    pub fn scout(mut self, arrivals: usize) -> Option<Cost> {
        self.arrivals_left = arrivals;
        self.next_landing(&|| false).unwrap_or(Some(self.progress))
    }

    /// The best landing not yet returned that no earlier one beats in everything.
    pub fn next_landing(&mut self, stop: &dyn Fn() -> bool) -> Result<Option<Cost>, Stopped> {
        while let Some(spent) = self.pending.pop_first() {
            let (rings, landing) = self.flood(spent, stop)?;
            if !rings.rings.is_empty() {
                let dearer = self.jumps.iter().map(|jump| spent.plus(jump.cost));
                let stock = self.ship.stock;
                self.pending.extend(dearer.filter(|&next| next > spent && next.is_within(stock)));
                self.floods.insert(spent, rings);
            }
            if landing.is_some() {
                self.landings.extend(landing);
                return Ok(landing);
            }
        }
        Ok(None)
    }

    pub fn ring(&self, spent: Spent, jumps: u32) -> &[Arrival] {
        self.floods.get(&spent).map_or(&[], |rings| rings.at(jumps))
    }

    pub fn reached(&self) -> impl Iterator<Item = Slot> {
        self.floods.values().flat_map(|flood| &flood.rings).flatten().map(|arrival| arrival.slot)
    }

    fn flood(
        &mut self,
        spent: Spent,
        stop: &dyn Fn() -> bool,
    ) -> Result<(Rings, Option<Cost>), Stopped> {
        let Self { tree, front, ends: [start, destination], .. } = self;
        if !front.seen.settles_for_good() {
            front.unsettled.reopen();
        }
        let (free, paid): (Vec<&Jump>, Vec<_>) =
            self.jumps.iter().partition(|jump| jump.cost == Spent::default());
        let feeders: Vec<_> = (paid.into_iter())
            .filter_map(|jump| Some((jump, self.floods.get(&spent.minus(jump.cost)?)?)))
            .collect();
        let mut jumps = feeders.iter().map(|(_, rings)| rings.fewest_jumps + 1).min().unwrap_or(0);
        let fed_until = feeders.iter().map(|(_, rings)| rings.end()).max().unwrap_or(0);

        let cheaper = self.landings.iter().filter(|landing| spent.minus(landing.spent).is_some());
        let to_beat = cheaper.map(|landing| landing.jumps).min();
        let longest = self.jumps.iter().map(|jump| jump.reach).fold(0.0, f64::max);

        let mut own = Rings::default();
        while jumps <= fed_until.max(own.end()) && to_beat.is_none_or(|most| jumps < most) {
            if self.arrivals_left == 0 || stop() {
                return Err(Stopped);
            }
            self.progress = Cost { spent, jumps };
            if jumps == 0 {
                front.seen.rival(*start, [0; 4], self.ship.fuel);
                front.ring.push(Arrival { slot: *start, fuel: self.ship.fuel });
            } else {
                let sources = free.iter().map(|&jump| (jump, &own)).chain(feeders.iter().copied());
                for (jump, rings) in sources {
                    front.advance(rings.at(jumps - 1), jump, self.progress);
                }
            }
            if front.ring.iter().any(|arrival| arrival.slot == *destination) {
                front.ring.clear();
                return Ok((own, Some(self.progress)));
            }
            if let Some(most) = to_beat {
                // A hair over, so that rounding never drops a route of full-length jumps.
                let within = f64::from(most - 1 - jumps) * longest * (1.0 + 1e-9);
                let goal = tree[*destination].position;
                front.ring.retain(|arrival| distance(tree[arrival.slot].position, goal) <= within);
            }
            self.arrivals_left = self.arrivals_left.saturating_sub(front.ring.len());
            own.add(jumps, &mut front.ring);
            jumps += 1;
        }
        Ok((own, None))
    }
}

/// The ring that is being filled.
struct Front<'a> {
    tree: &'a Tree,
    ship: Ship,
    unsettled: Unsettled<'a>,
    seen: Seen,
    ring: Vec<Arrival>,
    senders: Vec<(Position, Arrival)>,
}

impl Front<'_> {
    /// Jumps from every star of a ring. Those that share a leaf share one walk of the tree.
    fn advance(&mut self, from: &[Arrival], jump: &Jump, cost: Cost) {
        let Self { tree, ship, unsettled, seen, ring, senders } = self;
        let counts = seen.counts(cost.spent, cost.jumps);
        for neighbours in from.chunk_by(|a, b| tree.share_a_leaf(a.slot, b.slot)) {
            let able = neighbours.iter().filter(|sender| jump.can_leave(tree[sender.slot].class));
            senders.clear();
            senders.extend(able.map(|sender| (tree[sender.slot].position, *sender)));
            if senders.is_empty() {
                continue;
            }
            // The first sender in reach is then the one that brings the most fuel.
            senders.sort_by_key(|(_, sender)| std::cmp::Reverse(sender.fuel));
            let around = Bounds::around(senders.iter().map(|&(position, _)| position));
            unsettled.sweep(&tree.reach(around, jump.reach), |slot, star| {
                let in_reach = |(from, sender): &&(Position, Arrival)| {
                    jump.spans(squared_distance(*from, star.position)) && sender.slot != slot
                };
                let Some((_, sender)) = senders.iter().find(in_reach) else { return false };
                let mut fuel = ship.fuel_after(sender.fuel, jump.on_fumes, star.class);
                if fuel > 0 {
                    match seen.rival(slot, counts, fuel) {
                        Some(fuller) => fuel = fuller,
                        None => ring.push(Arrival { slot, fuel }),
                    }
                }
                fuel >= ship.most_fuel(star.class)
            });
        }
    }
}
