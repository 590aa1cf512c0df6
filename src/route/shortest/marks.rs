//! The best cost found to each star from each end, in space that is reused without clearing it.

use std::ops::{Add, Sub};

use crate::map::{Milli, StarIx};

/// A distance and then a count of hops, compared in that order. Every link costs more than nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u128);

impl Cost {
    /// The lowest bit is left for a mark to say that its star has been scanned.
    #[inline]
    pub fn of_hop(distance: Milli) -> Self {
        Self(u128::from(distance.0 as u64) << 32 | 2)
    }

    #[inline]
    pub fn distance(self) -> Milli {
        Milli((self.0 >> 32) as i64)
    }

    #[inline]
    pub fn hops(self) -> u32 {
        self.0 as u32 / 2
    }
}

impl Add for Cost {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// Which end a search spreads from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Start,
    End,
}

/// More than any cost.
const SPAN: u128 = 1 << 96;

/// A mark is the search's origin less a cost. Each search has a higher origin than the last, so a
/// greater mark is a better one, and any cost beats what earlier searches left behind.
#[derive(Default)]
pub struct Marks {
    marks: Vec<[u128; 2]>,
    origin: u128,
}

impl Marks {
    /// Forgets every cost.
    pub fn reset(&mut self, stars: usize) {
        if self.marks.len() != stars || self.origin > u128::MAX - 4 * SPAN {
            // Zeroed memory costs nothing until it is touched, so a short route stays quick.
            *self = Self { marks: vec![[0; 2]; stars], origin: 0 };
        }
        self.origin += 2 * SPAN;
    }

    /// Makes a star unreachable: no cost improves on its mark, and it has none.
    pub fn shut(&mut self, star: StarIx) {
        self.marks[star.index()] = [self.origin + 3; 2];
    }

    #[inline]
    pub fn cost(&self, side: Side, star: StarIx) -> Option<Cost> {
        let cost = self.origin.wrapping_sub(self.marks[star.index()][side as usize] & !1);
        (cost < SPAN).then_some(Cost(cost))
    }

    #[inline]
    pub fn is_improved_by(&self, side: Side, star: StarIx, cost: Cost) -> bool {
        self.origin - cost.0 > self.marks[star.index()][side as usize]
    }

    #[inline]
    pub fn set(&mut self, side: Side, star: StarIx, cost: Cost) {
        self.marks[star.index()][side as usize] = self.origin - cost.0;
    }

    /// A marked star's cost, unless it has been scanned at that cost already.
    #[inline]
    pub fn scan(&mut self, side: Side, star: StarIx) -> Option<Cost> {
        let mark = &mut self.marks[star.index()][side as usize];
        let before = std::mem::replace(mark, *mark | 1);
        (before & 1 == 0).then(|| Cost(self.origin - before))
    }

    /// Reads a star's marks only to bring them into the cache.
    #[inline]
    pub fn touch(&self, star: StarIx) -> u64 {
        let [start, end] = self.marks[star.index()];
        (start ^ end) as u64
    }
}
