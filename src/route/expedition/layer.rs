//! One layer of the beam: keeps the best-ranked states that no other covers.

use rustc_hash::FxHashMap;

use super::limits::{Ahead, HOPELESS};
use super::moves::{Crumb, Label};
use super::search::Search;

/// A plan so far.
#[derive(Clone, Copy)]
pub struct State {
    pub label: Label,
    pub crumb: Crumb,
    /// What the unvisited places could add, not counting the way out of this one.
    pub ahead: Ahead,
    pub bound: i64,
    pub rank: f64,
    /// How far the rank is below the priced bound.
    pub loss: f64,
    /// Of the visited places.
    pub hash: u64,
}

pub struct Layer {
    width: usize,
    states: Vec<State>,
    /// A state of this rank or less would not be kept.
    pub threshold: f64,
    /// The greatest bound of any state that was left out without being covered.
    pub dropped: i64,
    kept: Vec<State>,
    order: Vec<(i64, u32)>,
    /// By visited places and star: the newest of a chain of kept states.
    chains: FxHashMap<u64, u32>,
    older: Vec<u32>,
}

impl Layer {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            states: Vec::new(),
            threshold: f64::NEG_INFINITY,
            dropped: HOPELESS,
            kept: Vec::new(),
            order: Vec::new(),
            chains: FxHashMap::default(),
            older: Vec::new(),
        }
    }

    #[inline]
    pub fn drop_bound(&mut self, bound: i64) {
        self.dropped = self.dropped.max(bound);
    }

    #[inline]
    pub fn add(&mut self, state: State) {
        if state.rank > self.threshold {
            self.states.push(state);
        } else {
            self.drop_bound(state.bound);
        }
    }

    pub fn is_crowded(&self) -> bool {
        self.states.len() >= 2 * self.width
    }

    /// Cuts the states down to the width, best first. `same_past` says whether two stops of the
    /// layer before have visited the same places, so that no proof rests on a hash.
    pub fn select(&mut self, search: &Search, same_past: impl Fn(u32, u32) -> bool) {
        let Search { arena, limits, .. } = search;
        // When room is short, variants of one route or routes to one star must not take it all.
        let is_full = self.states.len() > self.width || self.threshold > f64::NEG_INFINITY;
        let (most_variants, most_at_one_star) =
            if is_full { (1 + self.width / 1024, 1 + self.width / 20) } else { (256, self.width) };
        let mut crowds = [0_u32; 256];
        self.order.clear();
        self.order.extend(self.states.iter().zip(0..).map(|(state, i)| (!ordinal(state.rank), i)));
        self.order.sort_unstable_by_key(|&(rank, _)| rank);
        self.chains.clear();
        self.older.clear();
        self.kept.clear();
        for &(_, index) in &self.order {
            let state = &self.states[index as usize];
            let place = state.crumb.visit.place;
            let crowd = &mut crowds[place as usize % 256];
            if self.kept.len() == self.width || *crowd as usize >= most_at_one_star {
                self.dropped = self.dropped.max(state.bound);
                continue;
            }
            let newest = self.chains.entry(state.hash ^ u64::from(place)).or_insert(u32::MAX);
            let (mut link, mut variants, mut is_covered) = (*newest, 0, false);
            while !is_covered && let Some(other) = self.kept.get(link as usize) {
                let never_refused = limits.never_refused(arena, &other.label, other.ahead.gains);
                is_covered = arena.covers(&other.label, &state.label, never_refused)
                    && other.crumb.visit.place == place
                    && same_past(other.crumb.before, state.crumb.before);
                // Being iller seldom helps when the healthier donkey may eat as well.
                let is_outdone = is_full
                    && other.label.donkey.may_eat(&arena.map.rules)
                    && arena.covers(&other.label, &state.label, true);
                variants += if is_outdone { most_variants } else { 1 };
                link = self.older[link as usize];
            }
            if !is_covered && variants >= most_variants {
                self.dropped = self.dropped.max(state.bound);
            } else if !is_covered {
                self.older.push(std::mem::replace(newest, self.kept.len() as u32));
                self.kept.push(*state);
                *crowd += 1;
            }
        }
        std::mem::swap(&mut self.states, &mut self.kept);
        if self.states.len() == self.width {
            self.threshold = self.states[self.width - 1].rank;
        }
    }

    /// Hands the selected states over, and starts an empty layer.
    pub fn finish(&mut self, states: &mut Vec<State>) {
        std::mem::swap(&mut self.states, states);
        self.states.clear();
        self.threshold = f64::NEG_INFINITY;
    }
}

/// A whole number that sorts as the float does.
fn ordinal(rank: f64) -> i64 {
    let bits = rank.to_bits() as i64;
    bits ^ ((bits >> 63) as u64 >> 1) as i64
}
