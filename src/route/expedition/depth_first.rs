//! The engine that proves: branch and bound over routes, where at most 64 stars are in reach.
//!
//! A route carries every way of acting along it that no other way covers. A branch is cut only when
//! a bound says that it cannot beat the best plan, when a label that covers it has been searched
//! from the same spot, or when a probe finds nothing there.
//!
//! A probe is the same search under [`Appetite::Lenient`]. It allows every real plan, so what it
//! cannot reach no real plan can; and it is far smaller, because more health is then never worse.

use std::ops::Range;

use smallvec::SmallVec;

use super::arena::START;
use super::limits::{Ahead, HOPELESS};
use super::memory::{Memory, Spot};
use super::moves::{Appetite, Crumb, Label};
use super::pace::{Pace, Stopped};
use super::prices::Prices;
use super::search::Search;
use super::survey::{Branch, Branches, Surveyor, has, set_of};
use super::tuning::{Schedule, Standpoint, Tuner};
use crate::route::basics::members;

/// A route keeps this many labels together, and searches any more in further batches.
const MOST_LABELS: usize = 512;
/// With fewer stars free, searching again is quicker than remembering.
const WORTH_REMEMBERING: u32 = 8;
/// A node gets prices of its own once this much work has gone into it, counted in labels.
const WORTH_RETUNING: usize = 1000;
const RETUNING: Schedule = Schedule { rounds: 40, first_step: 0.4, last_step: 0.02, reserve: 0.0 };

/// Why a branch was not searched to its end.
enum Halt {
    Stopped,
    /// A probe has reached a score that would be an improvement.
    Hopeful,
}

/// The end of a route.
#[derive(Clone, Copy)]
struct Node {
    at: u32,
    free: u64,
    /// Where its labels begin on the stack.
    first: usize,
    appetite: Appetite,
}

struct DepthFirst<'a> {
    search: &'a Search<'a>,
    surveyor: Surveyor,
    tuner: Tuner,
    /// The labels of each star on the route.
    stack: Vec<(Label, Crumb)>,
    memory: Memory,
    work: usize,
    pace: Pace,
}

/// Searches every plan, unless it is stopped.
pub fn run(search: &Search, prices: &Prices) -> Result<(), Stopped> {
    let arena = &search.arena;
    let mut engine = DepthFirst {
        search,
        surveyor: Surveyor::new(arena),
        tuner: Tuner::default(),
        stack: Vec::new(),
        memory: Memory::default(),
        work: 0,
        pace: Pace::default(),
    };
    arena.first_choices(|label, visit| {
        let crumb = Crumb { visit, before: 0 };
        if engine.is_better(&label, START, arena.waypoints.len() as u32) {
            search.offer(vec![visit]);
        }
        engine.stack.push((label, crumb));
    });
    let root = Node { at: START, free: set_of(arena.others()), first: 0, appetite: Appetite::Real };
    engine.descend(root, prices).map_err(|_| Stopped)?;
    search.limit(HOPELESS);
    Ok(())
}

impl DepthFirst<'_> {
    /// Searches on from the labels at the top of the stack, after a probe if one could help.
    fn descend(&mut self, node: Node, prices: &Prices) -> Result<(), Halt> {
        let (arena, end) = (&self.search.arena, self.stack.len());
        if arena.destination == Some(node.at) {
            return Ok(());
        }
        if node.appetite == Appetite::Real && arena.has_meals {
            for index in node.first..end {
                self.push(self.stack[index], end, |_| true);
            }
            match self.explore(Node { first: end, appetite: Appetite::Lenient, ..node }, prices) {
                Err(Halt::Hopeful) => self.stack.truncate(end),
                settled => return settled,
            }
        }
        self.explore(node, prices)
    }

    fn explore(&mut self, node: Node, prices: &Prices) -> Result<(), Halt> {
        let (search, Node { at, first, .. }) = (self.search, node);
        let began = self.work;
        self.work += 4 + self.stack.len() - first;
        search.check(&mut self.pace, 8 * (self.work - began)).map_err(|Stopped| Halt::Stopped)?;
        let mut branches = Branches::new();
        let (free, ahead) = self.surveyor.survey(search, prices, at, node.free, &mut branches);
        let node = Node { free, ..node };
        let spot = |label: &Label| {
            let any_health = node.appetite == Appetite::Lenient
                || search.limits.never_refused(&search.arena, label, ahead.gains);
            Spot { free, at, health: if any_health { 0 } else { label.donkey.health.0 as u32 } }
        };
        let is_worth_remembering = free.count_ones() >= WORTH_REMEMBERING;
        for index in (first..self.stack.len()).rev() {
            let label = &self.stack[index].0;
            if search.bound(prices, label, at, &ahead) < search.best.target()
                || is_worth_remembering && self.memory.covers(&search.arena, spot(label), label)
            {
                self.stack.swap_remove(index);
            }
        }

        let (labels, mut tuned, mut next) = (first..self.stack.len(), None, 0);
        while !labels.is_empty() && next < branches.len() {
            if tuned.is_none() && self.work - began > WORTH_RETUNING {
                let prices = &*tuned.insert(self.tuned(node, prices, &ahead));
                let taken = branches.drain(..).take(std::mem::take(&mut next));
                let taken: SmallVec<[_; 8]> = taken.map(|it| (it.leg, it.place)).collect();
                self.surveyor.survey(search, prices, at, free, &mut branches);
                branches.retain(|branch| !taken.contains(&(branch.leg, branch.place)));
            } else {
                let prices = tuned.as_ref().unwrap_or(prices);
                self.follow(node, labels.clone(), &branches[next], prices, ahead.jumps)?;
                next += 1;
            }
        }
        for (label, _) in self.stack[labels].iter().filter(|_| is_worth_remembering) {
            self.memory.add(spot(label), *label);
        }
        Ok(())
    }

    /// Takes a branch with each of a node's labels.
    fn follow(
        &mut self,
        node: Node,
        labels: Range<usize>,
        branch: &Branch,
        prices: &Prices,
        jumps: u32,
    ) -> Result<(), Halt> {
        let (search @ Search { arena, limits, best, .. }, end) = (self.search, labels.end);
        let &Branch { leg, place, ref after, .. } = branch;
        let is_probe = node.appetite == Appetite::Lenient;
        let ahead = Ahead { priced: branch.before, jumps, ..Ahead::default() };
        for before in labels {
            let (label, mut is_hopeful) = (self.stack[before].0, false);
            if prices.bound(arena, &label, &ahead) >= best.target() as f64
                && let Some(arrived) = arena.arrival(label, leg, place)
            {
                arena.choices(arrived, leg, place, node.appetite, |label, visit| {
                    let crumb = Crumb { visit, before: before as u32 };
                    if self.is_better(&label, place, after.waypoints) {
                        is_hopeful = is_probe;
                        if !is_probe {
                            search.offer(crumb.path(|index| self.stack[index as usize].1));
                        }
                    }
                    if search.bound(prices, &label, place, after) >= best.target() {
                        let never_refused = |label: &Label| {
                            is_probe || limits.never_refused(arena, label, after.gains)
                        };
                        self.push((label, crumb), end, never_refused);
                    }
                });
            }
            if is_hopeful {
                return Err(Halt::Hopeful);
            }
            let waiting = self.stack.len() - end;
            if waiting > MOST_LABELS || waiting > 0 && before + 1 == end {
                let free = node.free & !(1 << place);
                self.descend(Node { at: place, free, first: end, ..node }, prices)?;
                self.stack.truncate(end);
            }
        }
        Ok(())
    }

    #[inline]
    fn is_better(&self, label: &Label, place: u32, waypoints: u32) -> bool {
        label.value >= self.search.best.target()
            && waypoints == 0
            && self.search.arena.may_end_at(place)
    }

    /// Adds a label to those from `first` up, leaving none that another covers.
    #[inline]
    fn push(&mut self, new: (Label, Crumb), first: usize, never_refused: impl Fn(&Label) -> bool) {
        let covers = |a: &Label, b: &Label| self.search.arena.covers(a, b, never_refused(a));
        let mut index = first;
        while let Some((other, _)) = self.stack.get(index) {
            if covers(other, &new.0) {
                return;
            } else if covers(&new.0, other) {
                self.stack.swap_remove(index);
            } else {
                index += 1;
            }
        }
        self.stack.push(new);
    }

    /// Prices that suit a node's most promising label.
    fn tuned(&mut self, node: Node, prices: &Prices, ahead: &Ahead) -> Prices {
        let promise = |label: &Label| prices.bound(&self.search.arena, label, ahead) as i64;
        let labels = self.stack[node.first..].iter().map(|(label, _)| *label);
        let label = labels.max_by_key(promise).expect("a searched route has a label");
        let free: Vec<_> = members(node.free).collect();
        let standpoint =
            Standpoint { at: node.at, label, free: &free, is_free: |to| has(node.free, to) };
        let mut prices = prices.clone();
        self.tuner.tune(self.search, &mut prices, &standpoint, RETUNING);
        prices
    }
}
