//! Amounts of what the donkey carries, and the terms on which they change.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::{Effect, Micro};

/// The most counters in a map.
pub const MOST_COUNTERS: usize = 8;
/// No counter holds more than this.
pub const LARGEST_COUNT: i16 = 9999;

/// A whole number for each of a map's counters, in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Counts(pub [i16; MOST_COUNTERS]);

impl Counts {
    /// 0 of each.
    pub const NONE: Self = Self([0; MOST_COUNTERS]);

    /// Whether each is 0.
    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }

    /// Whether each is at least the other's.
    #[inline]
    pub fn covers(self, other: Self) -> bool {
        self.0.iter().zip(other.0).fold(true, |all, (&own, other)| all & (own >= other))
    }

    #[inline]
    pub(crate) fn zip(self, other: Self, each: impl Fn(i16, i16) -> i16) -> Self {
        Self(std::array::from_fn(|index| each(self.0[index], other.0[index])))
    }
}

/// One thing that the donkey has an amount of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stock {
    /// His energy.
    Energy,
    /// His health.
    Health,
    /// The grass in his bags.
    Grass,
    /// His age.
    Age,
    /// The counter at this place in the map's list.
    Counter(u8),
}

impl Stock {
    /// The four that every map has, with their keys in a file.
    pub const RESOURCES: [(Self, &'static str); 4] = [
        (Self::Energy, "energy"),
        (Self::Health, "health"),
        (Self::Grass, "grass"),
        (Self::Age, "age"),
    ];

    /// The resources, and then every counter that a map could have.
    pub fn all() -> impl Iterator<Item = Self> {
        let resources = Self::RESOURCES.into_iter().map(|(stock, _)| stock);
        resources.chain((0..MOST_COUNTERS as u8).map(Self::Counter))
    }
}

/// An amount of each stock, of either sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Amounts {
    /// Of energy, health, grass and age.
    pub resources: [Micro; 4],
    /// Of the counters.
    pub counters: Counts,
}

impl Amounts {
    /// Amounts of energy, health, grass and age alone.
    #[inline]
    pub fn of(resources: [Micro; 4]) -> Self {
        Self { resources, counters: Counts::NONE }
    }

    /// The amount of one stock.
    #[inline]
    pub fn get(&self, stock: Stock) -> Micro {
        match stock {
            Stock::Energy => self.resources[0],
            Stock::Health => self.resources[1],
            Stock::Grass => self.resources[2],
            Stock::Age => self.resources[3],
            Stock::Counter(index) => Micro::whole(self.counters.0[usize::from(index)].into()),
        }
    }

    /// Sets one. A counter loses any fraction.
    pub fn set(&mut self, stock: Stock, amount: Micro) {
        match stock {
            Stock::Energy => self.resources[0] = amount,
            Stock::Health => self.resources[1] = amount,
            Stock::Grass => self.resources[2] = amount,
            Stock::Age => self.resources[3] = amount,
            Stock::Counter(index) => {
                let count = (amount.0 / Micro::ONE.0).clamp(i16::MIN.into(), i16::MAX.into());
                self.counters.0[usize::from(index)] = count as i16;
            }
        }
    }

    /// Those that are not 0.
    pub fn iter(self) -> impl Iterator<Item = (Stock, Micro)> {
        Stock::all().map(move |stock| (stock, self.get(stock))).filter(|it| it.1 != Micro::ZERO)
    }
}

impl From<Effect> for Amounts {
    #[inline]
    fn from(effect: Effect) -> Self {
        Self::of(effect.amounts().map(Micro::from))
    }
}

/// What a step needs, and what it adds. Whatever it takes from a counter is needed too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The least that he must have.
    pub needs: Amounts,
    /// What is added.
    pub effect: Amounts,
}

impl Terms {
    /// The least that he must have, with what the effect takes from counters.
    #[inline]
    pub fn least(&self) -> Amounts {
        let or_taken = |needed: i16, added: i16| needed.max(added.saturating_neg());
        Amounts { counters: self.needs.counters.zip(self.effect.counters, or_taken), ..self.needs }
    }

    /// Whether the effect takes anything from him, or ages him.
    pub fn has_price(&self) -> bool {
        self.effect.iter().any(|(stock, change)| (change < Micro::ZERO) != (stock == Stock::Age))
    }

    /// What he must have beyond what the effect takes: a key, and not a price.
    pub fn conditions(self) -> impl Iterator<Item = (Stock, Micro)> {
        self.needs.iter().filter(move |&(stock, least)| least > -self.effect.get(stock))
    }
}

impl From<Effect> for Terms {
    fn from(effect: Effect) -> Self {
        Self { effect: effect.into(), ..Self::default() }
    }
}

impl Add for Terms {
    type Output = Self;

    /// Both at once: every need must hold, and the effects are summed.
    fn add(self, other: Self) -> Self {
        let (mut needs, mut effect) = (self.needs, self.effect);
        for index in 0..4 {
            needs.resources[index] = needs.resources[index].max(other.needs.resources[index]);
            effect.resources[index] += other.effect.resources[index];
        }
        needs.counters = needs.counters.zip(other.needs.counters, i16::max);
        effect.counters = effect.counters.zip(other.effect.counters, i16::saturating_add);
        Self { needs, effect }
    }
}
