//! The exact search's first half: the fewest boosts, fumes and jumps that reach each star.
//!
//! Each amount spent gets a breadth-first flood of its own, in order of preference, fed by the
//! floods that are one boost cheaper. Light years play no part, so the first arrival with a full
//! tank settles a star, and it is struck off the tree: the work grows with the stars, not with the
//! pairs in reach of each other. [`super::trace`] then picks the shortest of the routes that tie.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::front::{Arrival, Front};
use super::jump::{Jump, Spent};
use super::seen::Seen;
use super::stock::Budget;
use super::tree::{Slot, Tree};
use crate::crossing::distance;
use crate::crossing::ship::Physics;

/// Says whether to give up.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// The search was told to stop.
pub struct Stopped;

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
        // Of two arrivals at one star, only the fuller counts.
        ring.sort_unstable_by_key(|it| u64::from(it.slot) << 32 | u64::from(!it.fuel));
        ring.dedup_by_key(|arrival| arrival.slot);
        self.rings.resize_with((jumps - self.fewest_jumps) as usize, Box::default);
        self.rings.push(ring.as_slice().into());
        ring.clear();
    }
}

/// What a route costs, but for its length. The derived order is the order of preference.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost {
    pub spent: Spent,
    pub jumps: u32,
}

/// What a flood is asked.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub tree: &'a Tree,
    pub physics: Physics,
    pub jumps: &'a [Jump],
    pub budget: Budget<'a>,
    pub source: Slot,
    /// With none, it reaches all that it can.
    pub target: Option<Slot>,
    /// The source is the destination. That takes a tank that is always full.
    pub is_backwards: bool,
}

impl Course<'_> {
    pub fn reversed(&self) -> Option<Self> {
        let (physics, target) = (self.physics.boundless(), Some(self.source));
        Some(Self { physics, source: self.target?, target, is_backwards: true, ..*self })
    }
}

pub struct Flood<'a> {
    pub course: Course<'a>,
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
    /// A flood that looks for the best route alone.
    pub fn new(course: Course<'a>) -> Self {
        let stars = course.tree.len();
        let seen = match course.budget.is_limited() {
            true => Seen::Boosts(vec![Vec::new(); stars]),
            false => Seen::Fuel(vec![0; stars]),
        };
        Self::seeing(course, seen)
    }

    /// A flood that lands once for every trade-off.
    pub fn of_trade_offs(course: Course<'a>) -> Self {
        Self::seeing(course, Seen::Everything(vec![Vec::new(); course.tree.len()]))
    }

    fn seeing(course: Course<'a>, seen: Seen) -> Self {
        Self {
            course,
            progress: Cost::default(),
            arrivals_left: usize::MAX,
            floods: FxHashMap::default(),
            pending: BTreeSet::from([Spent::default()]),
            landings: Vec::new(),
            front: Front::new(course.tree, course.physics, course.is_backwards, seen),
        }
    }

    /// What it costs to land or to make so many arrivals, unless the flood runs dry before either.
    pub fn scout(&mut self, arrivals: usize, stop: Stop) -> Option<Cost> {
        self.arrivals_left = arrivals;
        self.next_landing(stop).unwrap_or(Some(self.progress))
    }

    /// For each star, what the flood spent to reach it, or else what it has spent so far.
    pub fn least_spent(&self) -> Vec<Spent> {
        let mut least = vec![self.progress.spent; self.course.tree.len()];
        for (&spent, flood) in &self.floods {
            for arrival in flood.rings.iter().flatten() {
                least[arrival.slot as usize] = spent.min(least[arrival.slot as usize]);
            }
        }
        least
    }

    /// The best landing not yet returned that no earlier one beats in everything.
    pub fn next_landing(&mut self, stop: Stop) -> Result<Option<Cost>, Stopped> {
        let Course { jumps, budget, .. } = self.course;
        while let Some(spent) = self.pending.pop_first() {
            let (rings, landing) = self.flood(spent, stop)?;
            if !rings.rings.is_empty() {
                let dearer = jumps.iter().map(|jump| spent.plus(jump.cost));
                self.pending.extend(dearer.filter(|&next| next > spent && budget.allows(next)));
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

    fn flood(&mut self, spent: Spent, stop: Stop) -> Result<(Rings, Option<Cost>), Stopped> {
        let Self { front, course: Course { tree, jumps: kinds, source, target, .. }, .. } = self;
        front.begin(spent, self.course.budget.gate(spent));
        // Supercharges first, which leave little for the plain jumps from the same stars.
        let free = || kinds.iter().rev().filter(|jump| jump.cost == Spent::default());
        let feeders: SmallVec<[_; 12]> =
            (kinds.iter().filter(|jump| jump.cost != Spent::default()))
                .filter_map(|jump| Some((jump, self.floods.get(&spent.minus(jump.cost)?)?)))
                .collect();
        let mut jumps = feeders.iter().map(|(_, rings)| rings.fewest_jumps + 1).min().unwrap_or(0);
        let fed_until = feeders.iter().map(|(_, rings)| rings.end()).max().unwrap_or(0);

        let cheaper = self.landings.iter().filter(|landing| spent.minus(landing.spent).is_some());
        let to_beat = cheaper.map(|landing| landing.jumps).min();
        let longest = kinds.iter().map(|jump| jump.reach).fold(0.0, f64::max);

        let (mut own, mut unwatched) = (Rings::default(), usize::MAX);
        while jumps <= fed_until.max(own.end()) && to_beat.is_none_or(|most| jumps < most) {
            // Most rings are tiny, and asking reads the clock.
            if self.arrivals_left == 0 || unwatched > 256 && stop() {
                return Err(Stopped);
            }
            unwatched = if unwatched > 256 { 0 } else { unwatched };
            self.progress = Cost { spent, jumps };
            if jumps == 0 {
                front.set_out(*source);
            } else {
                let sources = free().map(|jump| (jump, &own)).chain(feeders.iter().copied());
                for (jump, rings) in sources {
                    let ring = rings.at(jumps - 1);
                    if !ring.is_empty() {
                        unwatched += ring.len();
                        front.advance(ring, jump, jumps);
                    }
                }
            }
            if front.ring.iter().any(|arrival| Some(arrival.slot) == *target) {
                front.ring.clear();
                return Ok((own, Some(self.progress)));
            }
            if let Some((most, target)) = to_beat.zip(*target) {
                // A hair over, so that rounding never drops a route of full-length jumps.
                let within = f64::from(most - 1 - jumps) * longest * (1.0 + 1e-9);
                let goal = tree[target].position;
                front.ring.retain(|arrival| distance(tree[arrival.slot].position, goal) <= within);
            }
            self.arrivals_left = self.arrivals_left.saturating_sub(front.ring.len());
            own.add(jumps, &mut front.ring);
            jumps += 1;
        }
        Ok((own, None))
    }
}
