//! Buying and selling between skies.

use serde::{Deserialize, Serialize};

use super::{Item, Stage, Voyage, Ware, Worn};

/// Buying one item, perhaps in place of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purchase {
    /// Its place in the market.
    pub ware: usize,
    /// The slot whose item is sold first.
    pub selling: Option<usize>,
}

/// Something that a pilot does at a market.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trade {
    /// He buys an item.
    Buy(Purchase),
    /// He pays for fresh wares.
    Restock,
}

/// Why he cannot buy an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSale {
    /// It is not for sale now, or he wears one already.
    Gone,
    /// He lacks this many coins.
    TooDear(u16),
    /// He must sell something first.
    NoSlot,
}

impl Item {
    /// What a market pays for it.
    pub fn resale(&self) -> u16 {
        self.price / 2
    }
}

impl Voyage {
    /// What the market has laid out, sold or not.
    pub fn display(&self) -> Vec<&Ware> {
        let (leg, stock) = (self.this_leg(), &self.chart.stock);
        match self.restocked.checked_sub(1).and_then(|set| leg.reserve.get(set)) {
            Some(set) => {
                set.iter().flat_map(|key| stock.iter().find(|it| it.key == *key)).collect()
            }
            None => leg.market.iter().collect(),
        }
    }

    /// The price of fresh wares, if the market has any more.
    pub fn restock_price(&self) -> Option<u16> {
        self.this_leg().reserve.get(self.restocked).filter(|_| self.stage == Stage::Market)?;
        self.chart.restocks.get(self.restocked).copied()
    }

    /// The voyage as it would be with fresh wares, if he can pay for them.
    pub fn after_restock(&self) -> Option<Self> {
        let coins = self.coins.checked_sub(self.restock_price()?)?;
        Some(Self { coins, sold: Vec::new(), restocked: self.restocked + 1, ..self.clone() })
    }

    /// What is still for sale, each with its place in the market.
    pub fn wares(&self) -> impl Iterator<Item = (usize, &Ware)> {
        let is_left = |(at, ware): &(usize, &Ware)| {
            let has_one = self.worn.iter().any(|it| it.ware.key == ware.key);
            self.stage == Stage::Market && !self.sold.contains(at) && !has_one
        };
        self.display().into_iter().enumerate().filter(is_left)
    }

    /// The voyage as it would be after a purchase.
    pub fn after(&self, purchase: Purchase) -> Result<Self, NoSale> {
        let (_, ware) = self.wares().find(|it| it.0 == purchase.ware).ok_or(NoSale::Gone)?;
        let mut after = self.clone();
        purchase.selling.into_iter().for_each(|slot| after.sell(slot));
        if after.worn.len() >= self.chart.slots.into() {
            return Err(NoSale::NoSlot);
        }
        let lacking = || NoSale::TooDear(ware.item.price - after.coins);
        after.coins = after.coins.checked_sub(ware.item.price).ok_or_else(lacking)?;
        after.worn.push(Worn { ware: ware.clone(), since: self.leg });
        after.sold.push(purchase.ware);
        Ok(after)
    }

    /// Each purchase that he can make, and what it leaves. He sells only to make room.
    pub fn purchases(&self) -> impl Iterator<Item = (Purchase, Self)> {
        let is_full = self.worn.len() >= self.chart.slots.into();
        let sales = move || (0..self.worn.len()).filter(move |_| is_full).map(Some).chain([None]);
        let all = self
            .wares()
            .flat_map(move |(ware, _)| sales().map(move |selling| Purchase { ware, selling }));
        all.filter_map(|purchase| Some((purchase, self.after(purchase).ok()?)))
    }

    /// Sells the item in a slot, if he is at a market.
    pub fn sell(&mut self, slot: usize) {
        if self.stage == Stage::Market && slot < self.worn.len() {
            self.coins = self.coins.saturating_add(self.worn.remove(slot).ware.item.resale());
        }
    }
}
