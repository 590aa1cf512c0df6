//! What a star offers. A meal, research and a trait's offer are three cases of one value.

use serde::{Deserialize, Serialize};

use super::{Donkey, HealthState, Step};
use crate::map::{Amounts, Micro, Milli, Rules, Star, StarIx, StarMap, Stock, Terms};

/// An action at a star, with its amounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The step that takes it.
    pub step: Step,
    /// What it needs and what it adds.
    pub terms: Terms,
    /// What it adds to the score of research.
    pub worth: Milli,
}

/// A set of the actions at one star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actions(pub(crate) u8);

impl Actions {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// Every action, in the order in which they are taken.
    pub const ORDER: [Step; 5] =
        [Step::Eat, Step::Research, Step::Offer(0), Step::Offer(1), Step::Offer(2)];

    #[inline]
    fn bit(step: Step) -> u8 {
        match step {
            Step::Eat => 1,
            Step::Research => 2,
            Step::Offer(index @ 0..3) => 4 << index,
            _ => 0,
        }
    }

    /// Whether it has this action.
    #[inline]
    pub fn has(self, step: Step) -> bool {
        self.0 & Self::bit(step) != 0
    }

    /// Whether it has any of a trait's offers.
    #[inline]
    pub fn has_trait_offers(self) -> bool {
        self.0 >= Self::bit(Step::Offer(0))
    }

    /// The set with an action, or without it.
    #[inline]
    #[must_use]
    pub fn with(self, step: Step, is_in: bool) -> Self {
        Self(if is_in { self.0 | Self::bit(step) } else { self.0 & !Self::bit(step) })
    }

    /// Its actions, in their order.
    pub fn iter(self) -> impl Iterator<Item = Step> {
        Self::ORDER.into_iter().filter(move |&step| self.has(step))
    }

    /// Every set that it contains, the empty one first.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=self.0).filter(move |set| set & !self.0 == 0).map(Self)
    }
}

impl FromIterator<Step> for Actions {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        steps.into_iter().fold(Self::NONE, |set, step| set.with(step, true))
    }
}

impl Offer {
    /// A star's meal. Where he acts unasked it is the whole portion, in the best of health.
    #[inline(always)]
    pub fn meal(rules: &Rules, star: &Star) -> Self {
        if rules.acts_unasked {
            let rates = HealthState::LIVING.map(|state| energy_per_kg(rules, state));
            return Self::grazing(portion(star), rates.into_iter().max().unwrap_or_default());
        }
        let health = if star.hypergiant { rules.hypergiant_meal_health } else { Milli::ZERO };
        let [energy, health, grass] = [star.meal_energy, health, star.meal_grass].map(Micro::from);
        let needs = Amounts::of([Micro::ZERO, Micro::ZERO, grass, Micro::ZERO]);
        let effect = Amounts::of([energy, health, -grass, Micro::ZERO]);
        Self { step: Step::Eat, terms: Terms { needs, effect }, worth: Milli::ZERO }
    }

    /// The meal that a donkey who acts unasked has at a star, if he has one.
    pub fn unasked_meal(rules: &Rules, star: &Star, donkey: Donkey) -> Option<Self> {
        let eaten = portion(star).min(donkey.grass);
        (donkey.may_eat(rules) && eaten > Micro::ZERO)
            .then(|| Self::grazing(eaten, energy_per_kg(rules, donkey.health_state())))
    }

    #[inline]
    fn grazing(grass: Micro, energy_per_kg: Milli) -> Self {
        let effect = Amounts::of([product(grass, energy_per_kg), Micro::ZERO, -grass, Micro::ZERO]);
        Self { step: Step::Eat, terms: Terms { effect, ..Terms::default() }, worth: Milli::ZERO }
    }

    /// A star's research.
    #[inline(always)]
    pub fn research(rules: &Rules, star: &Star) -> Self {
        let cost = if rules.acts_unasked {
            product(portion(star), star.meal_energy)
        } else {
            Micro(star.research_time.0.saturating_mul(star.energy_per_research_time.0))
                .min(Donkey::CAP)
        };
        let needs = Amounts::of([cost, Micro::ZERO, Micro::ZERO, Micro::ZERO]);
        let effect =
            Amounts::of([-cost, star.health_impact.into(), Micro::ZERO, star.age_impact.into()]);
        Self { step: Step::Research, terms: Terms { needs, effect }, worth: star.research_time }
    }

    /// What it adds, in the order in which it is read: a trade is its price, and then what that buys.
    pub fn changes(&self) -> Vec<(Stock, Micro)> {
        let mut changes: Vec<_> = self.terms.effect.iter().collect();
        if let Step::Offer(_) = self.step {
            changes.sort_by_key(|&(_, change)| change > Micro::ZERO);
        }
        changes
    }

    /// Whether it is a meal or research that changes nothing.
    pub fn is_idle(&self) -> bool {
        !matches!(self.step, Step::Offer(_))
            && self.terms == Terms::default()
            && self.worth == Milli::ZERO
    }
}

impl StarMap {
    /// What an action at a star would do. Every star has a meal and research, which may be idle.
    pub fn offer(&self, star: StarIx, step: Step) -> Option<Offer> {
        match step {
            Step::Eat => Some(Offer::meal(&self.rules, &self[star])),
            Step::Research => Some(Offer::research(&self.rules, &self[star])),
            Step::Offer(index) => {
                let terms = self.mechanics.offering(star).nth(index.into())?.offer?;
                Some(Offer { step, terms, worth: Milli::ZERO })
            }
            Step::Hop(_) | Step::Jump(_) => None,
        }
    }

    /// The same, unless it is idle.
    pub fn on_offer(&self, star: StarIx, step: Step) -> Option<Offer> {
        self.offer(star, step).filter(|offer| !offer.is_idle())
    }

    /// Whether an action is one that he has on arriving, with no say in it.
    pub fn is_unasked(&self, step: Step) -> bool {
        self.rules.acts_unasked && matches!(step, Step::Eat | Step::Research)
    }

    /// A star's offers that are not idle, in their order.
    pub fn offers(&self, star: StarIx) -> impl Iterator<Item = Offer> {
        let all = Actions::ORDER.into_iter().map_while(move |step| self.offer(star, step));
        all.filter(|offer| !offer.is_idle())
    }
}

/// The kg that he eats at a star, and the time that he researches there, where he acts unasked.
fn portion(star: &Star) -> Micro {
    if star.stay == Milli::ZERO || star.meal_grass == Milli::ZERO {
        return Micro::ONE;
    }
    Micro(star.stay.0 * Micro::ONE.0 / (2 * star.meal_grass.0)).min(Donkey::CAP)
}

fn energy_per_kg(rules: &Rules, health: HealthState) -> Milli {
    match health {
        HealthState::Excellent => rules.energy_per_kg_excellent,
        HealthState::Good => rules.energy_per_kg_good,
        HealthState::Bad => rules.energy_per_kg_bad,
        HealthState::Dying | HealthState::Dead => rules.energy_per_kg_dying,
    }
}

fn product(amount: Micro, rate: Milli) -> Micro {
    Micro((i128::from(amount.0) * i128::from(rate.0) / 1000).min(Donkey::CAP.0.into()) as i64)
}
