//! A goal as one number to make the most of: what each hop, star and action adds to it.

use crate::map::{Counts, Goal, Milli, Terms};
use crate::rules::Offer;

/// With ties broken by distance, a star is worth this many of the longest conceivable route.
const ROUTES_TO_A_STAR: i64 = 1000;

#[derive(Clone, Copy)]
pub struct Scoring {
    goal: Goal,
    /// What a thousandth of distance adds.
    pub distance: i64,
    /// What a star adds.
    pub star: i64,
    /// Where distance only breaks ties between counts of stars, no route is longer. Otherwise 0.
    farthest: i64,
}

impl Scoring {
    pub fn new(goal: Goal) -> Self {
        let distance = i64::from(goal == Goal::Distance) - i64::from(goal == Goal::Arrive);
        let star = if goal == Goal::Stars { Milli::ONE.0 } else { 0 };
        Self { goal, distance, star, farthest: 0 }
    }

    /// Prefers the shortest of the plans with most stars, unless the map is too vast to count so.
    pub fn break_ties(&mut self, farthest: i64, stars: usize) {
        let star = farthest.saturating_mul(ROUTES_TO_A_STAR);
        if farthest > 0 && star.saturating_mul(stars as i64 + 1) < 1 << 60 {
            *self = Self { distance: -1, star, farthest, ..*self };
        }
    }

    /// What having these counts is worth.
    #[inline]
    pub fn of_counts(&self, counts: Counts) -> i64 {
        match self.goal {
            Goal::Counter(index) => Milli::whole(counts.0[usize::from(index)].into()).0,
            _ => 0,
        }
    }

    /// The most that a change on these terms adds. A full counter takes less.
    #[inline]
    pub fn of_terms(&self, terms: &Terms) -> i64 {
        self.of_counts(terms.effect.counters)
    }

    /// What an action adds by its research alone.
    #[inline]
    pub fn of_research(&self, offer: &Offer) -> i64 {
        if self.goal == Goal::Research { offer.worth.0 } else { 0 }
    }

    #[inline]
    pub fn of_offer(&self, offer: &Offer) -> i64 {
        self.of_research(offer) + self.of_terms(&offer.terms)
    }

    /// A bound on the plans that carry on from a value, rounded down to a whole number of stars.
    #[inline]
    pub fn attainable(&self, value: i64, bound: i64) -> i64 {
        if self.farthest == 0 || bound < 0 {
            return bound;
        }
        let travelled = (-value).rem_euclid(self.star);
        bound.min(bound.saturating_add(self.farthest) / self.star * self.star - travelled)
    }

    /// The score that players know a value by.
    pub fn score(&self, value: i64) -> Milli {
        match self.goal {
            Goal::Arrive => Milli(-value),
            _ if self.farthest > 0 => Milli::whole((value + self.farthest).div_euclid(self.star)),
            _ => Milli(value),
        }
    }

    /// The greatest value that a bound on the score allows.
    pub fn value(&self, bound: Milli) -> i64 {
        if self.farthest > 0 { bound.0 / Milli::ONE.0 * self.star } else { bound.0 }
    }
}
