//! The moves and actions that the engines choose from, and when one outcome makes another needless.

use super::arena::{Arena, Margin, START};
use crate::map::{Effect, MOST_OFFERS, Micro};
use crate::rules::{Actions, Donkey, Step};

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
    pub actions: Actions,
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
    /// The donkey before the plan's first action.
    pub fn first_label(&self) -> Label {
        let value = self.scoring.star + self.scoring.of_counts(self.donkey.counters);
        Label { donkey: self.donkey, value }
    }

    /// Calls `each` for every choice of the actions that are open where the donkey stands.
    pub fn first_choices(&self, each: impl FnMut(Label, Visit)) {
        self.choices(self.first_label(), Leg::JUMP, START, Appetite::Real, each);
    }

    /// A label with a changed donkey and what the change was worth, if he is alive.
    #[inline(always)]
    fn living(&self, from: Label, donkey: Donkey, worth: i64) -> Option<Label> {
        let counted =
            self.scoring.of_counts(donkey.counters) - self.scoring.of_counts(from.donkey.counters);
        donkey.is_alive(self.map).then_some(Label { donkey, value: from.value + worth + counted })
    }

    /// After travelling to a place and all that he cannot decline there, if he may and survives.
    #[inline]
    pub fn arrival(&self, from: Label, leg: Leg, place: u32) -> Option<Label> {
        let (map, rules) = (self.map, &self.map.rules);
        let arrived = if leg == Leg::JUMP {
            self.living(from, from.donkey.jumped(rules), self.scoring.star)?
        } else {
            let hop = &self.hops[leg.0 as usize];
            if !hop.is_open
                || self.margin == Margin::Kept && !from.donkey.has_margin(rules, hop.distance)
            {
                return None;
            }
            let donkey = match hop.terms as usize {
                0 => from.donkey.hopped(rules, hop.distance, Effect::default()),
                terms => from.donkey.crossed(map, hop.distance, &self.terms[terms])?,
            };
            self.living(from, donkey, self.scoring.star + self.scoring.distance * hop.distance.0)?
        };
        if self[place].terms == 0 && !rules.acts_unasked {
            Some(arrived)
        } else {
            self.admitted(arrived, place)
        }
    }

    #[inline(never)]
    fn admitted(&self, from: Label, place: u32) -> Option<Label> {
        let admitted = from.donkey.dealt(self.map, &self.terms[self[place].terms as usize])?;
        let (donkey, done) = admitted.acted_unasked(self.map, self[place].star);
        let research = || self.scoring.of_research(&self.offer(place, Step::Research));
        self.living(from, donkey, if done.has(Step::Research) { research() } else { 0 })
    }

    /// An action that he cannot pay for gains nothing, so it is never tried.
    #[inline(always)]
    fn acted(&self, from: Label, place: u32, step: Step) -> Option<Label> {
        if step == Step::Eat && !from.donkey.may_eat(&self.map.rules) {
            return None;
        }
        let offer = self.offer(place, step);
        self.living(
            from,
            from.donkey.dealt(self.map, &offer.terms)?,
            self.scoring.of_research(&offer),
        )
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
        let (mut hungry, mut open) = (arrived, self[place].actions);
        if appetite == Appetite::Lenient {
            let most = Micro::from(self.map.rules.eat_below_health) - Micro(1);
            (hungry.donkey.health, open) = (hungry.donkey.health.min(most), self[place].helpful);
        }
        let fed = if open.has(Step::Eat) { self.acted(hungry, place, Step::Eat) } else { None };
        for (eat, label) in [(false, Some(arrived)), (true, fed)] {
            let Some(label) = label else { continue };
            let studied = if open.has(Step::Research) {
                self.acted(label, place, Step::Research)
            } else {
                None
            };
            for (research, label) in [(false, Some(label)), (true, studied)] {
                let Some(label) = label else { continue };
                let actions = Actions::NONE.with(Step::Eat, eat).with(Step::Research, research);
                let visit = Visit { place, leg, actions };
                if open.has_trait_offers() {
                    self.trait_choices(label, visit, open, 0, &mut each);
                } else {
                    each(label, visit);
                }
            }
        }
    }

    /// Calls `each` for every choice among the offers of a place's traits, from one of them on.
    #[inline(never)]
    fn trait_choices(
        &self,
        label: Label,
        visit: Visit,
        open: Actions,
        first: u8,
        each: &mut impl FnMut(Label, Visit),
    ) {
        each(label, visit);
        for index in (first..MOST_OFFERS as u8).filter(|&index| open.has(Step::Offer(index))) {
            if let Some(label) = self.acted(label, visit.place, Step::Offer(index)) {
                let actions = visit.actions.with(Step::Offer(index), true);
                self.trait_choices(label, Visit { actions, ..visit }, open, index + 1, each);
            }
        }
    }

    /// After one stop of a plan, if he survives it.
    #[inline]
    pub fn after(&self, from: Label, visit: Visit) -> Option<Label> {
        let Visit { place, leg, actions } = visit;
        let label = if place == START { from } else { self.arrival(from, leg, place)? };
        actions.iter().try_fold(label, |label, step| self.acted(label, place, step))
    }

    /// Whether `this` can copy every plan of `other` from the same place, and score as much.
    ///
    /// Every rule keeps the order of energy, of grass, of counters and of age. It keeps the order of
    /// health too, but more health can forbid a meal, so health must be equal unless the caller
    /// knows that `this` will never be refused one. An age can be needed as well. And a meal that
    /// he has unasked keeps no order at all.
    #[inline]
    pub fn covers(&self, this: &Label, other: &Label, never_refused: bool) -> bool {
        let (a, b) = (&this.donkey, &other.donkey);
        let has_no_less = (this.value >= other.value)
            & (a.energy >= b.energy)
            & (a.grass >= b.grass)
            & ((a.age <= b.age) | !self.map.rules.dies_of_age)
            & ((a.health == b.health) | (never_refused & (a.health > b.health)));
        has_no_less
            && a.counters.covers(b.counters)
            && (!self.minds_age || a.age == b.age)
            && (!self.map.rules.acts_unasked
                || (a.energy, a.health, a.grass) == (b.energy, b.health, b.grass))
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
