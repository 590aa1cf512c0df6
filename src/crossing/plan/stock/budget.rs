//! What a flood may spend, and which stars are of any use with what is then left.

use super::tolls::{Boosts, Tolls};
use crate::crossing::Stock;
use crate::crossing::plan::jump::Spent;
use crate::crossing::plan::tree::Slot;

#[derive(Clone, Copy, Default)]
pub struct Budget<'a> {
    stock: Stock,
    /// The richest boosts allowed, beyond whose grades 3 and 2 no route goes, and their tolls.
    ceiling: Option<(Boosts, u32, &'a Tolls<'a>)>,
}

impl<'a> Budget<'a> {
    pub fn of(stock: Stock) -> Self {
        Self { stock, ceiling: None }
    }

    /// The stock, with no more than so many boosts of grade 3 and of grade 2.
    pub(super) fn capped(stock: Stock, [grade3, grade2]: [u32; 2], tolls: &'a Tolls) -> Self {
        Self { stock, ceiling: Some((stock.richest([u32::MAX, grade2, grade3]), grade2, tolls)) }
    }

    pub fn is_limited(&self) -> bool {
        self.stock != Stock::Unlimited
    }

    pub fn allows(&self, spent: Spent) -> bool {
        let is_under = |(richest, grade2, _): (Boosts, u32, _)| {
            spent.grade3 <= richest[2] && spent.grade2 <= grade2
        };
        spent.is_within(self.stock) && self.ceiling.is_none_or(is_under)
    }

    pub fn gate(&self, spent: Spent) -> Gate<'a> {
        let Some((richest, _, tolls)) = self.ceiling else { return Gate::default() };
        // The newest bounds are the sharpest.
        let purses = tolls.bounds.iter().rev().map(|bound| {
            (&*bound.tolls, bound.prices.of(richest) - bound.prices.of(spent.boosts()))
        });
        Gate { island_of: &tolls.islands.island_of, purses: purses.collect() }
    }
}

/// Keeps out the stars from which the boosts that are left cannot reach the destination.
#[derive(Default)]
pub struct Gate<'a> {
    island_of: &'a [u32],
    /// For each set of prices, every island's toll and what is left to pay it with.
    purses: Vec<(&'a [u32], i64)>,
}

impl Gate<'_> {
    #[inline]
    pub fn admits(&self, slot: Slot) -> bool {
        let island = || self.island_of[slot as usize] as usize;
        self.purses.iter().all(|&(tolls, purse)| i64::from(tolls[island()]) <= purse)
    }
}
