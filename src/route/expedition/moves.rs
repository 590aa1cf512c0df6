//! The moves and actions that the engines choose from, and when one outcome makes another needless.

use super::arena::{Arena, Margin, START};
use crate::map::{Goal, Micro, Milli};
use crate::rules::Donkey;

/// A living donkey and his score. More is better: the goal `arrive` counts distance as a loss.
#[derive(Clone, Copy)]
pub struct Label {
    pub donkey: Donkey,
    pub value: i64,
}

/// How a place is reached: by the hop with this index, or by a jump.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Leg(pub u32);

impl Leg {
    pub const JUMP: Self = Self(u32::MAX);
}

/// One stop of a plan. The first stop's leg means nothing.
#[derive(Clone, Copy)]
pub struct Visit {
    pub place: u32,
    pub leg: Leg,
    pub eat: bool,
    pub research: bool,
}

/// What happens when he is too healthy for a meal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Appetite {
    /// It is refused, as the rules say.
    Real,
    /// He may throw away just enough health to be allowed it.
    Lenient,
}

impl Arena<'_> {
    /// What a unit of distance adds to the score.
    #[inline]
    pub fn distance_worth(&self) -> i64 {
        match self.goal {
            Goal::Distance => 1,
            Goal::Arrive => -1,
            Goal::Stars | Goal::Research => 0,
        }
    }

    #[inline]
    pub fn star_worth(&self) -> i64 {
        if self.goal == Goal::Stars { Milli::ONE.0 } else { 0 }
    }

    #[inline]
    pub fn study_worth(&self, place: u32) -> i64 {
        let counts = self.goal == Goal::Research && self[place].study;
        if counts { self.map[self[place].star].research_time.0 } else { 0 }
    }

    /// The donkey before the plan's first action.
    pub fn first_label(&self) -> Label {
        Label { donkey: self.donkey, value: self.star_worth() }
    }

    /// Calls `each` for every choice of the actions that are open where the donkey stands.
    pub fn first_choices(&self, each: impl FnMut(Label, Visit)) {
        self.choices(self.first_label(), Leg::JUMP, START, Appetite::Real, each);
    }

    #[inline]
    fn living(&self, donkey: Donkey, value: i64) -> Option<Label> {
        donkey.is_alive(self.map).then_some(Label { donkey, value })
    }

    /// After travelling to a place and meeting its hazard, if he survives both.
    #[inline]
    pub fn arrival(&self, from: Label, leg: Leg, place: u32) -> Option<Label> {
        let (rules, value) = (&self.map.rules, from.value + self.star_worth());
        let arrived = if leg == Leg::JUMP {
            self.living(from.donkey.jumped(rules), value)?
        } else {
            let hop = &self.hops[leg.0 as usize];
            if self.margin == Margin::Kept && !from.donkey.has_margin(rules, hop.distance) {
                return None;
            }
            let donkey = from.donkey.hopped(rules, hop.distance, self.effects[hop.effect as usize]);
            self.living(donkey, value + self.distance_worth() * hop.distance.0)?
        };
        match self[place].effect as usize {
            0 => Some(arrived),
            effect => self.living(arrived.donkey.affected(self.effects[effect]), arrived.value),
        }
    }

    /// A meal without enough grass gains nothing, so it is never tried.
    #[inline]
    fn fed(&self, from: Label, place: u32) -> Option<Label> {
        let (rules, star) = (&self.map.rules, &self.map[self[place].star]);
        if !(self[place].meal && from.donkey.may_eat(rules) && from.donkey.has_grass_for(star)) {
            return None;
        }
        self.living(from.donkey.fed(rules, star), from.value)
    }

    #[inline]
    fn studied(&self, from: Label, place: u32) -> Option<Label> {
        if !self[place].study {
            return None;
        }
        let donkey = from.donkey.researched(&self.map[self[place].star]);
        self.living(donkey, from.value + self.study_worth(place))
    }

    /// Calls `each` for every choice of actions that he survives after arriving at a place.
    #[inline]
    pub fn choices(
        &self,
        arrived: Label,
        leg: Leg,
        place: u32,
        appetite: Appetite,
        mut each: impl FnMut(Label, Visit),
    ) {
        let mut hungry = arrived;
        if appetite == Appetite::Lenient {
            let most = Micro::from(self.map.rules.eat_below_health) - Micro(1);
            hungry.donkey.health = hungry.donkey.health.min(most);
        }
        let studies = appetite == Appetite::Real || self[place].study_helps;
        for (eat, label) in [(false, Some(arrived)), (true, self.fed(hungry, place))] {
            let Some(label) = label else { continue };
            let studied = if studies { self.studied(label, place) } else { None };
            for (research, label) in [(false, Some(label)), (true, studied)] {
                if let Some(label) = label {
                    each(label, Visit { place, leg, eat, research });
                }
            }
        }
    }

    /// After one stop of a plan, if he survives it.
    #[inline]
    pub fn after(&self, from: Label, visit: Visit) -> Option<Label> {
        let Visit { place, leg, eat, research } = visit;
        let label = if place == START { from } else { self.arrival(from, leg, place)? };
        let label = if eat { self.fed(label, place)? } else { label };
        if research { self.studied(label, place) } else { Some(label) }
    }

    /// Whether `this` can copy every plan of `other` from the same place, and score as much.
    ///
    /// Every rule keeps the order of energy, of grass and of age. It keeps the order of health too,
    /// but more health can forbid a meal, so health must be equal unless the caller knows that
    /// `this` will never be refused one.
    #[inline]
    pub fn covers(&self, this: &Label, other: &Label, never_refused: bool) -> bool {
        let (a, b) = (&this.donkey, &other.donkey);
        (this.value >= other.value)
            & (a.energy >= b.energy)
            & (a.grass >= b.grass)
            & ((a.age <= b.age) | !self.map.rules.dies_of_age)
            & ((a.health == b.health) | (never_refused & (a.health > b.health)))
    }
}

/// A stop in a tree of plans that share their beginnings.
#[derive(Clone, Copy)]
pub struct Crumb {
    pub visit: Visit,
    /// The index of the stop before. The start's means nothing.
    pub before: u32,
}

impl Crumb {
    /// The whole plan that ends with this stop.
    pub fn path(self, crumb_at: impl Fn(u32) -> Self) -> Vec<Visit> {
        let before = |crumb: &Self| (crumb.visit.place != START).then(|| crumb_at(crumb.before));
        let mut path: Vec<_> = std::iter::successors(Some(self), before).map(|c| c.visit).collect();
        path.reverse();
        path
    }
}
