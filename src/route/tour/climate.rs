//! What an annealing run accepts: its temperature, and a price on cost that keeps it near the budget.

use fastrand::Rng;

use super::net::{Net, Value};

/// The price doubles this many typical stops over the budget.
const LEEWAY: f64 = 30.0;
/// The most that the price changes by at once, as a fraction.
const HASTE: f64 = 0.05;

pub struct Climate {
    budget: i64,
    /// A typical stop's worth and cost.
    stop: [f64; 2],
    /// The price of a unit of cost at the budget.
    price: f64,
    leeway: f64,
    temperature: f64,
}

impl Climate {
    pub fn new(net: &Net) -> Self {
        let stop = net.typical_stop();
        let leeway = stop[1] * LEEWAY;
        Self { budget: net.budget, stop, price: stop[0] / stop[1] / 2.0, leeway, temperature: 0.0 }
    }

    pub fn budget(&self) -> i64 {
        self.budget
    }

    pub fn set_budget(&mut self, budget: i64) {
        self.budget = budget;
    }

    /// Sets the temperature, in typical stops' worth, and lets the price follow a path's cost.
    pub fn settle(&mut self, heat: f64, cost: i64) {
        self.temperature = heat * self.stop[0];
        let usual = self.stop[0] / self.stop[1];
        let excess = ((cost - self.budget) as f64 / self.leeway).clamp(-1.0, 1.0);
        self.price = (self.price * (HASTE * excess).exp()).clamp(1e-4 * usual, 1e3 * usual);
    }

    /// The price of one more unit, for a path of this cost.
    #[inline]
    pub fn price_at(&self, cost: i64) -> f64 {
        self.price * (1.0 + ((cost - self.budget) as f64 / self.leeway).max(-1.0))
    }

    /// What a change to a path of this cost is worth.
    #[inline]
    pub fn gain(&self, cost: i64, change: Value) -> f64 {
        change.at(self.price_at(cost + change.cost / 2))
    }

    /// The least gain to accept next, which is 0 or less.
    #[inline]
    pub fn threshold(&self, rng: &mut Rng) -> f64 {
        self.temperature * f64::from((1.0 - rng.f32()).ln())
    }

    pub fn stop_worth(&self) -> f64 {
        self.stop[0]
    }
}
