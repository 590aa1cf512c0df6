//! Bounds on the boosts that a route needs, from putting a price on each grade.
//!
//! If the cheapest way on from a star costs more than the boosts in hand are worth, no route goes
//! through it. Any prices give a proof, and [`Tolls::sharpen`] looks for those that prove the most.

use super::islands::{Ferry, Islands, Lists};
use crate::crossing::plan::tree::Slot;

/// Boosts of grade 1, 2 and 3.
pub type Boosts = [u32; 3];

/// The price of grade 3. The others are whole numbers up to it.
const TOP_PRICE: u32 = 60;
const FIRST_PRICES: Prices = Prices([TOP_PRICE / 4, TOP_PRICE / 2, TOP_PRICE]);
/// The toll where there is no way.
const ENDLESS: u32 = u32::MAX;

/// For grade 1, 2 and 3. A higher grade can stand in for a lower, so it never costs less.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Prices(pub [u32; 3]);

impl Prices {
    fn all() -> impl Iterator<Item = Self> {
        (0..=TOP_PRICE).flat_map(|two| (0..=two).map(move |one| Self([one, two, TOP_PRICE])))
    }

    pub fn of(self, boosts: Boosts) -> i64 {
        (0..3).map(|grade| i64::from(self.0[grade]) * i64::from(boosts[grade])).sum()
    }

    /// The least toll between these islands and each other, and the first ferry of that way.
    pub fn tolls(
        self,
        ferries: &Lists<Ferry>,
        from: impl IntoIterator<Item = u32>,
    ) -> (Vec<u32>, Vec<Ferry>) {
        let [one, two, three] = self.0;
        let (prices, islands) = ([0, one, two, three], ferries.count() as usize);
        let (mut tolls, mut first) = (vec![ENDLESS; islands], vec![Ferry::default(); islands]);
        // No price reaches round the wheel, so each bucket holds one toll at a time.
        let mut wheel = vec![Vec::new(); (TOP_PRICE as usize + 1).next_power_of_two()];
        wheel[0].extend(from.into_iter().inspect(|&island| tolls[island as usize] = 0));
        let (mask, mut waiting, mut toll) = (wheel.len() - 1, wheel[0].len(), 0);
        while waiting > 0 {
            while let Some(here) = wheel[toll as usize & mask].pop() {
                waiting -= 1;
                if tolls[here as usize] != toll {
                    continue;
                }
                for ferry in ferries.of(here) {
                    let (there, toll) = (ferry.island(), toll + prices[ferry.grade() as usize]);
                    if toll < tolls[there as usize] {
                        tolls[there as usize] = toll;
                        first[there as usize] = Ferry::new(here, ferry.grade());
                        wheel[toll as usize & mask].push(there);
                        waiting += 1;
                    }
                }
            }
            toll += 1;
        }
        (tolls, first)
    }
}

/// The least toll from each island to the destination, at one set of prices.
pub struct Bound {
    pub prices: Prices,
    pub tolls: Vec<u32>,
    /// The boosts on the cheapest way from the start.
    pub way: Boosts,
}

pub struct Tolls<'a> {
    pub islands: &'a Islands,
    pub bounds: Vec<Bound>,
    ends: [u32; 2],
}

impl<'a> Tolls<'a> {
    /// There must be a route between the ends, given boosts enough.
    pub fn new(islands: &'a Islands, ends: [Slot; 2]) -> Self {
        Self { islands, bounds: Vec::new(), ends: ends.map(|it| islands.island_of[it as usize]) }
    }

    /// Only for a gate, which admits the stars from which any of these can be reached.
    pub fn toward(islands: &'a Islands, slots: &[Slot], prices: &[Prices]) -> Self {
        let targets = || slots.iter().map(|&slot| islands.island_of[slot as usize]);
        let bound = |&prices: &Prices| Bound {
            prices,
            tolls: prices.tolls(&islands.arriving, targets()).0,
            way: [0; 3],
        };
        Self { bounds: prices.iter().map(bound).collect(), ..Self::new(islands, [slots[0]; 2]) }
    }

    /// Prices at which these boosts cannot pay for any route.
    pub fn against(&self, boosts: Boosts) -> Option<Prices> {
        let refutes = |bound: &&Bound| bound.prices.of(bound.way) > bound.prices.of(boosts);
        self.bounds.iter().rev().find(refutes).map(|bound| bound.prices)
    }

    /// Adds a bound at the prices most likely to show that these boosts are too few, if any could.
    /// They must not be refuted already.
    pub fn sharpen(&mut self, boosts: Boosts) -> bool {
        // No toll is higher than that of a way that is known.
        let shortfall = |prices: Prices| {
            let known = self.bounds.iter().map(|bound| prices.of(bound.way)).min();
            known.map_or(i64::from(prices == FIRST_PRICES), |toll| toll - prices.of(boosts))
        };
        let best = Prices::all().max_by_key(|&prices| shortfall(prices));
        let Some(prices) = best.filter(|&prices| shortfall(prices) > 0) else { return false };

        let [mut island, destination] = self.ends;
        let (tolls, first) = prices.tolls(&self.islands.arriving, [destination]);
        assert_ne!(tolls[island as usize], ENDLESS, "the islands allow every route");
        let mut way = [0; 4];
        while island != destination {
            way[first[island as usize].grade() as usize] += 1;
            island = first[island as usize].island();
        }
        self.bounds.push(Bound { prices, tolls, way: [way[1], way[2], way[3]] });
        true
    }
}
