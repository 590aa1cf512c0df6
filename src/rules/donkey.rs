//! The donkey's resources, and all arithmetic on them.

use serde::{Deserialize, Serialize};

use super::Step;
use crate::map::{Effect, Micro, Milli, Rules, Star, StarMap};

/// The donkey's four resources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Donkey {
    /// From 0 to 100.
    pub energy: Micro,
    /// From 0 to 100.
    pub health: Micro,
    /// In kilograms.
    pub grass: Micro,
    /// In years.
    pub age: Micro,
}

/// Why a donkey died, in the order that the causes are checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// Health is 0.
    #[serde(rename = "Health depleted")]
    Health,
    /// Energy is 0.
    #[serde(rename = "Energy depleted")]
    Energy,
    /// Grass is 0, and energy is below `starveBelowEnergy`.
    #[serde(rename = "Starvation (no grass)")]
    Starvation,
    /// Age has reached `deathAge`, under rules with `diesOfAge`.
    #[serde(rename = "Old age")]
    OldAge,
}

/// The name for a quarter of the health gauge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HealthState {
    /// At 0.
    Dead,
    /// Above 0.
    Dying,
    /// Above 25.
    Bad,
    /// Above 50.
    Good,
    /// Above 75.
    Excellent,
}

impl Donkey {
    /// The most energy or health.
    pub const FULL: Micro = Micro::whole(100);
    /// The most grass or age.
    pub const CAP: Micro = Micro::whole(1_000_000_000);

    /// The donkey that a map gives.
    pub fn starting(map: &StarMap) -> Self {
        let start = &map.donkey;
        Self::clamped([start.energy, start.health, start.grass, start.age].map(Milli::millionths))
    }

    #[inline]
    fn clamped([energy, health, grass, age]: [i128; 4]) -> Self {
        let within = |value: i128, most: Micro| Micro(value.clamp(0, most.0.into()) as i64);
        Self {
            energy: within(energy, Self::FULL),
            health: within(health, Self::FULL),
            grass: within(grass, Self::CAP),
            age: within(age, Self::CAP),
        }
    }

    /// Adds millionths to energy, health, grass and age.
    #[inline]
    fn changed(self, change: [i128; 4]) -> Self {
        let now = [self.energy, self.health, self.grass, self.age];
        Self::clamped(std::array::from_fn(|i| i128::from(now[i].0) + change[i]))
    }

    /// The word for his health.
    pub fn health_state(self) -> HealthState {
        match self.health {
            health if health > Micro::whole(75) => HealthState::Excellent,
            health if health > Micro::whole(50) => HealthState::Good,
            health if health > Micro::whole(25) => HealthState::Bad,
            health if health > Micro::ZERO => HealthState::Dying,
            _ => HealthState::Dead,
        }
    }

    /// The first cause of death that holds, if any does.
    #[inline]
    pub fn death(self, map: &StarMap) -> Option<Cause> {
        let rules = &map.rules;
        if self.health == Micro::ZERO {
            Some(Cause::Health)
        } else if self.energy == Micro::ZERO {
            Some(Cause::Energy)
        } else if self.grass == Micro::ZERO && self.energy < rules.starve_below_energy.into() {
            Some(Cause::Starvation)
        } else if rules.dies_of_age && self.age >= map.donkey.death_age.into() {
            Some(Cause::OldAge)
        } else {
            None
        }
    }

    /// Whether no cause of death holds.
    #[inline]
    pub fn is_alive(self, map: &StarMap) -> bool {
        self.death(map).is_none()
    }

    /// After a hop. Its cost and the link's hazard are one change, clamped once.
    #[inline]
    pub fn hopped(self, rules: &Rules, distance: Milli, on_cross: Effect) -> Self {
        self.changed([
            on_cross.energy.millionths() - distance.times(rules.energy_per_distance),
            on_cross.health.millionths() - distance.times(rules.health_per_distance),
            on_cross.grass.millionths() - distance.times(rules.grass_per_distance),
            on_cross.age.millionths() + distance.times(rules.age_per_distance),
        ])
    }

    /// After a hazard or a gift.
    #[inline]
    pub fn affected(self, effect: Effect) -> Self {
        self.changed(effect.amounts().map(Milli::millionths))
    }

    /// Whether he has the safety margin that Longest wants before a hop.
    #[inline]
    pub fn has_margin(self, rules: &Rules, distance: Milli) -> bool {
        let least = self.energy.min(self.health).min(self.grass);
        rules.safety_margin == Milli::ZERO
            || i128::from(least.0) > distance.times(rules.safety_margin)
    }

    /// Whether he is ill enough to eat.
    #[inline]
    pub fn may_eat(self, rules: &Rules) -> bool {
        self.health < rules.eat_below_health.into()
    }

    /// Whether he has the grass that a star's meal takes.
    #[inline]
    pub fn has_grass_for(self, star: &Star) -> bool {
        self.grass >= star.meal_grass.into()
    }

    /// After a meal. With too little grass he loses what he has and gains nothing.
    #[inline]
    pub fn fed(self, rules: &Rules, star: &Star) -> Self {
        if !self.has_grass_for(star) {
            return Self { grass: Micro::ZERO, ..self };
        }
        let health = if star.hypergiant { rules.hypergiant_meal_health } else { Milli::ZERO };
        let (energy, grass) = (star.meal_energy, -star.meal_grass);
        self.affected(Effect { energy, health, grass, age: Milli::ZERO })
    }

    /// Whether he has the energy that a star's research takes.
    #[inline]
    pub fn has_energy_for(self, star: &Star) -> bool {
        i128::from(self.energy.0) >= star.research_time.times(star.energy_per_research_time)
    }

    /// Whether he can pay for a step at a star. Only a meal and research have a price.
    pub fn affords(self, star: &Star, step: Step) -> bool {
        match step {
            Step::Eat => self.has_grass_for(star),
            Step::Research => self.has_energy_for(star),
            Step::Hop(_) | Step::Jump(_) => true,
        }
    }

    /// After research. With too little energy he loses what he has and nothing else changes.
    #[inline]
    pub fn researched(self, star: &Star) -> Self {
        if !self.has_energy_for(star) {
            return Self { energy: Micro::ZERO, ..self };
        }
        let cost = star.research_time.times(star.energy_per_research_time);
        self.changed([-cost, star.health_impact.millionths(), 0, star.age_impact.millionths()])
    }

    /// After a hypergiant's boost, before landing.
    #[inline]
    pub fn jumped(self, rules: &Rules) -> Self {
        let scaled = |amount: Micro, by: Milli| i128::from(amount.0) * i128::from(by.0) / 1000;
        Self::clamped([
            scaled(self.energy, rules.jump_energy_factor),
            self.health.0.into(),
            scaled(self.grass, rules.jump_grass_factor),
            self.age.0.into(),
        ])
    }
}
