//! The first part of a route, with the good ways of acting along it, for the beam to finish.

use super::arena::START;
use super::guide::Guide;
use super::limits::Ahead;
use super::moves::{Appetite, Crumb, Label, Leg};
use super::prices::Prices;
use super::search::Search;
use crate::map::Micro;
use crate::rules::Donkey;

/// How many ways of acting an opening keeps.
const MOST_ENDS: usize = 12;
/// A varied opening keeps one for each of this many bands of energy, times as many of health.
const BANDS: usize = 8;
/// None of those is further behind the best than this many typical stops' worth.
const MOST_BEHIND: f64 = 8.0;

type Ranked = (f64, Label, Crumb);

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
    /// Whether it keeps unlike ways of acting, which is slower, and gets him through lean stretches.
    pub is_varied: bool,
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
            is_varied: false,
        }
    }

    pub fn at(&self) -> u32 {
        self.ends[0].1.visit.place
    }

    /// Goes on to a place by any of these legs, choosing the actions there, unless he cannot.
    pub fn extend(
        &mut self,
        search: &Search,
        prices: &Prices,
        guide: Guide,
        place: u32,
        legs: impl Iterator<Item = Leg>,
    ) -> bool {
        let arena = &search.arena;
        let Some(waypoints) = arena[place].admits(self.waypoints) else { return false };
        let mut ranked = Vec::with_capacity(4 * self.ends.len());
        for leg in legs {
            for (before, (label, _)) in (self.trail.len() as u32..).zip(&self.ends) {
                let Some(arrived) = arena.arrival(*label, leg, place) else { continue };
                arena.choices(arrived, leg, place, Appetite::Real, |label, visit| {
                    let priced = prices.bound(arena, &label, &Ahead::default());
                    let rank = guide.rank(search, &label, place, waypoints, priced);
                    ranked.push((rank, label, Crumb { visit, before }));
                });
            }
        }
        if ranked.is_empty() {
            return false;
        }
        self.trail.extend(self.ends.drain(..).map(|(_, crumb)| crumb));
        if self.is_varied && ranked.len() > MOST_ENDS {
            self.keep_varied(search, &ranked);
        } else {
            self.keep_best(search, ranked);
        }
        insert(&mut self.visited, place);
        self.waypoints = waypoints;
        true
    }

    fn keep_best(&mut self, Search { arena, .. }: &Search, mut ranked: Vec<Ranked>) {
        ranked.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        for (_, label, crumb) in ranked {
            let is_covered =
                || self.ends.iter().any(|(kept, _)| arena.covers(kept, &label, !arena.has_meals));
            if self.ends.len() == MOST_ENDS {
                self.is_complete = false;
            } else if !is_covered() {
                self.ends.push((label, crumb));
            }
        }
    }

    fn keep_varied(&mut self, search: &Search, ranked: &[Ranked]) {
        let band = |gauge: Micro| (gauge.0 * BANDS as i64 / (Donkey::FULL.0 + 1)) as usize;
        let (mut cells, mut top) = ([[None::<&Ranked>; BANDS]; BANDS], f64::MIN);
        for way @ (rank, Label { donkey, .. }, _) in ranked {
            let cell = &mut cells[band(donkey.energy)][band(donkey.health)];
            *cell = cell.filter(|kept| kept.0 >= *rank).or(Some(way));
            top = top.max(*rank);
        }
        let least = top - MOST_BEHIND * search.scale.worth;
        let kept = cells.as_flattened().iter().flatten().filter(|way| way.0 >= least);
        self.ends.extend(kept.map(|&&(_, label, crumb)| (label, crumb)));
        self.is_complete = false;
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
