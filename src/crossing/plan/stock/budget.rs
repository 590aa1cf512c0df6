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
    /// The least that the rest of a route spends from each star, and the most for all of it.
    horizon: Option<(&'a [Spent], Spent)>,
}

impl<'a> Budget<'a> {
    pub fn of(stock: Stock) -> Self {
        Self { stock, ..Self::default() }
    }

    /// The stock, with no more than so many boosts of grade 3 and of grade 2.
    pub(super) fn capped(stock: Stock, [grade3, grade2]: [u32; 2], tolls: &'a Tolls) -> Self {
        Self {
            ceiling: Some((stock.richest([u32::MAX, grade2, grade3]), grade2, tolls)),
            ..Self::of(stock)
        }
    }

    /// Any stock, for routes that come no later than `most` in the order of preference.
    pub fn up_to(most: Spent, least_onward: &'a [Spent]) -> Self {
        Self { horizon: Some((least_onward, most)), ..Self::default() }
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
        let gate = Gate { spent, horizon: self.horizon, ..Gate::default() };
        let Some((richest, _, tolls)) = self.ceiling else { return gate };
        // The newest bounds are the sharpest.
        let purses = tolls.bounds.iter().rev().map(|bound| {
            (&*bound.tolls, bound.prices.of(richest) - bound.prices.of(spent.boosts()))
        });
        Gate { island_of: &tolls.islands.island_of, purses: purses.collect(), ..gate }
    }
}

/// Keeps out the stars from which the boosts that are left cannot reach the destination.
#[derive(Default)]
pub struct Gate<'a> {
    island_of: &'a [u32],
    /// For each set of prices, every island's toll and what is left to pay it with.
    purses: Vec<(&'a [u32], i64)>,
    spent: Spent,
    horizon: Option<(&'a [Spent], Spent)>,
}

impl Gate<'_> {
    #[inline]
    pub fn admits(&self, slot: Slot) -> bool {
        let island = || self.island_of[slot as usize] as usize;
        self.purses.iter().all(|&(tolls, purse)| i64::from(tolls[island()]) <= purse)
            && self
                .horizon
                .is_none_or(|(onward, most)| self.spent.plus(onward[slot as usize]) <= most)
    }
}
