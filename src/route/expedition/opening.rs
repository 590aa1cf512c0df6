//! The first part of a route, with the good ways of acting along it, for the beam to finish.

use super::arena::START;
use super::guide::Guide;
use super::limits::Ahead;
use super::moves::{Appetite, Crumb, Label, Visit};
use super::prices::Prices;
use super::search::Search;

/// How many ways of acting an opening keeps.
const MOST_ENDS: usize = 12;

#[derive(Clone)]
pub struct Opening {
    /// A bit for each place.
    pub visited: Vec<u64>,
    /// How many waypoints are left.
    pub waypoints: u32,
    /// The stops before the last.
    pub trail: Vec<Crumb>,
    /// The last stop of each way of acting. There is at least one.
    pub ends: Vec<(Label, Crumb)>,
    /// Whether every way of acting that was dropped is covered by one that was kept.
    pub is_complete: bool,
}

impl Opening {
    /// Standing still, with every choice of the actions that are open.
    pub fn new(search: &Search) -> Self {
        let mut visited = vec![0; search.arena.places.len().div_ceil(64)];
        insert(&mut visited, START);
        let mut ends = Vec::new();
        search.arena.first_choices(|label, visit| ends.push((label, Crumb { visit, before: 0 })));
        Self {
            visited,
            waypoints: search.arena.waypoints.len() as u32,
            trail: Vec::new(),
            ends,
            is_complete: true,
        }
    }

    pub fn at(&self) -> u32 {
        self.ends[0].1.visit.place
    }

    /// Goes on to a stop's place by its leg, choosing the actions afresh, unless he cannot.
    pub fn extend(&mut self, search: &Search, prices: &Prices, guide: Guide, to: Visit) -> bool {
        let (arena, Visit { leg, place, .. }) = (&search.arena, to);
        let Some(waypoints) = arena[place].admits(self.waypoints) else { return false };
        let mut ranked = Vec::with_capacity(4 * self.ends.len());
        for (before, (label, _)) in (self.trail.len() as u32..).zip(&self.ends) {
            let Some(arrived) = arena.arrival(*label, leg, place) else { continue };
            arena.choices(arrived, leg, place, Appetite::Real, |label, visit| {
                let priced = prices.bound(arena, &label, &Ahead::default());
                let rank = guide.rank(search, &label, place, waypoints, priced);
                ranked.push((rank, label, Crumb { visit, before }));
            });
        }
        if ranked.is_empty() {
            return false;
        }
        ranked.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        self.trail.extend(self.ends.drain(..).map(|(_, crumb)| crumb));
        for (_, label, crumb) in ranked {
            let is_covered =
                || self.ends.iter().any(|(kept, _)| arena.covers(kept, &label, !arena.has_meals));
            if self.ends.len() == MOST_ENDS {
                self.is_complete = false;
            } else if !is_covered() {
                self.ends.push((label, crumb));
            }
        }
        insert(&mut self.visited, place);
        self.waypoints = waypoints;
        true
    }
}

#[inline]
pub fn contains(set: &[u64], place: u32) -> bool {
    set[place as usize / 64] >> (place % 64) & 1 == 1
}

#[inline]
pub fn insert(set: &mut [u64], place: u32) {
    set[place as usize / 64] |= 1 << (place % 64);
}
