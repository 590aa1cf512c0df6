//! The donkey's resources, and all arithmetic on them.

use serde::{Deserialize, Serialize};

use super::{Actions, Offer, Refusal, Step};
use crate::map::{Amounts, Counts, Effect, Micro, Milli, Rules, StarIx, StarMap, Stock, Terms};

/// The donkey's four resources, and his counters.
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
    /// What he has of each of the map's counters.
    #[serde(default, skip_serializing_if = "Counts::is_none")]
    pub counters: Counts,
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

impl HealthState {
    /// All but `Dead`, the worst first.
    pub const LIVING: [Self; 4] = [Self::Dying, Self::Bad, Self::Good, Self::Excellent];
}

impl Donkey {
    /// The most energy or health.
    pub const FULL: Micro = Micro::whole(100);
    /// The most grass or age.
    pub const CAP: Micro = Micro::whole(1_000_000_000);

    /// The donkey that a map gives.
    pub fn starting(map: &StarMap) -> Self {
        let start = &map.donkey;
        let carrying = Self { counters: map.mechanics.start, ..Self::default() };
        carrying
            .clamped([start.energy, start.health, start.grass, start.age].map(Milli::millionths))
    }

    #[inline]
    fn clamped(self, [energy, health, grass, age]: [i128; 4]) -> Self {
        let within = |value: i128, most: Micro| Micro(value.clamp(0, most.0.into()) as i64);
        Self {
            energy: within(energy, Self::FULL),
            health: within(health, Self::FULL),
            grass: within(grass, Self::CAP),
            age: within(age, Self::CAP),
            counters: self.counters,
        }
    }

    /// Adds millionths to energy, health, grass and age.
    #[inline]
    fn changed(self, change: [i128; 4]) -> Self {
        let now = [self.energy, self.health, self.grass, self.age];
        self.clamped(std::array::from_fn(|i| i128::from(now[i].0) + change[i]))
    }

    /// All that he has.
    #[inline]
    pub fn amounts(self) -> Amounts {
        Amounts {
            resources: [self.energy, self.health, self.grass, self.age],
            counters: self.counters,
        }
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

    /// After a hop along a link with a hazard and no traits.
    #[inline]
    pub fn hopped(self, rules: &Rules, distance: Milli, on_cross: Effect) -> Self {
        self.travelled(rules, distance, on_cross.amounts().map(Milli::millionths))
    }

    /// A hop's cost and what the link adds are one change, clamped once.
    #[inline]
    fn travelled(self, rules: &Rules, distance: Milli, added: [i128; 4]) -> Self {
        self.changed([
            added[0] - distance.times(rules.energy_per_distance),
            added[1] - distance.times(rules.health_per_distance),
            added[2] - distance.times(rules.grass_per_distance),
            added[3] + distance.times(rules.age_per_distance),
        ])
    }

    /// After a hop on a link's terms, unless he lacks what they need.
    #[inline]
    pub fn crossed(self, map: &StarMap, distance: Milli, terms: &Terms) -> Option<Self> {
        let added = terms.effect.resources.map(|amount| amount.0.into());
        self.meets(terms).then(|| self.travelled(&map.rules, distance, added).counted(map, terms))
    }

    /// After a change on these terms, unless he lacks what they need.
    #[inline]
    pub fn dealt(self, map: &StarMap, terms: &Terms) -> Option<Self> {
        let added = terms.effect.resources.map(|amount| amount.0.into());
        self.meets(terms).then(|| self.changed(added).counted(map, terms))
    }

    #[inline]
    fn counted(self, map: &StarMap, terms: &Terms) -> Self {
        let counters = self.counters.zip(terms.effect.counters, i16::saturating_add);
        Self { counters: counters.zip(map.mechanics.most, i16::min), ..self }
    }

    /// Whether he has all that some terms need.
    #[inline]
    pub fn meets(self, terms: &Terms) -> bool {
        let (own, least) = (self.amounts(), terms.least());
        let enough = |index: usize| own.resources[index] >= least.resources[index];
        enough(0) & enough(1) & enough(2) & enough(3) & own.counters.covers(least.counters)
    }

    /// Each stock of which he has less than some terms need, with the amount needed.
    pub fn lacks(self, terms: &Terms) -> impl Iterator<Item = (Stock, Micro)> + use<> {
        terms.least().iter().filter(move |&(stock, least)| self.amounts().get(stock) < least)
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

    /// Whether he is hungry: ill enough to eat or, where he acts unasked, tired enough.
    #[inline]
    pub fn may_eat(self, rules: &Rules) -> bool {
        if rules.acts_unasked {
            self.energy < rules.eat_below_energy.into()
        } else {
            self.health < rules.eat_below_health.into()
        }
    }

    /// Whether he can pay for a step at a star. A hop or a jump has no price there.
    pub fn affords(self, map: &StarMap, star: StarIx, step: Step) -> bool {
        map.offer(star, step).is_none_or(|offer| self.meets(&offer.terms))
    }

    /// After an action. He may try a meal or research that he cannot pay for: he then loses all his
    /// grass or all his energy, and nothing else changes.
    #[inline]
    pub fn acted(self, map: &StarMap, offer: &Offer) -> Result<Self, Refusal> {
        match (offer.step, self.dealt(map, &offer.terms)) {
            (Step::Eat, _) if !self.may_eat(&map.rules) => Err(Refusal::TooHealthy),
            (_, Some(paid)) => Ok(paid),
            (Step::Eat, None) => Ok(Self { grass: Micro::ZERO, ..self }),
            (Step::Research, None) => Ok(Self { energy: Micro::ZERO, ..self }),
            (_, None) => Err(Refusal::Needs),
        }
    }

    /// After the meal and the research that he cannot decline on a first arrival, and which he had.
    #[inline]
    pub fn acted_unasked(mut self, map: &StarMap, star: StarIx) -> (Self, Actions) {
        let (rules, mut done) = (&map.rules, Actions::NONE);
        if rules.acts_unasked {
            let meal = Offer::unasked_meal(rules, &map[star], self);
            let research = Some(Offer::research(rules, &map[star])).filter(|it| !it.is_idle());
            for offer in meal.into_iter().chain(research) {
                if self.is_alive(map) {
                    done = done.with(offer.step, true);
                    self = self.acted(map, &offer).unwrap_or(self);
                }
            }
        }
        (self, done)
    }

    /// After a hypergiant's boost, before landing.
    #[inline]
    pub fn jumped(self, rules: &Rules) -> Self {
        let scaled = |amount: Micro, by: Milli| i128::from(amount.0) * i128::from(by.0) / 1000;
        self.clamped([
            scaled(self.energy, rules.jump_energy_factor),
            self.health.0.into(),
            scaled(self.grass, rules.jump_grass_factor),
            self.age.0.into(),
        ])
    }
}
