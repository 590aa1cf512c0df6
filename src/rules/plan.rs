//! Plans, and the forecast of what following one does.

use serde::{Deserialize, Serialize};

use super::situation::require;
use super::{Actions, Cause, Donkey, OpenActions, Refusal, Situation, Step};
use crate::map::{MOST_OFFERS, Milli, StarIx, StarMap};

/// A star of a plan and the actions taken there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    /// Where it is.
    pub star: StarIx,
    /// Whether he has a meal there.
    pub eat: bool,
    /// Whether he researches there, after any meal.
    pub research: bool,
    /// Whether he takes each of the offers of the star's traits, after any research.
    #[serde(default)]
    pub offers: [bool; MOST_OFFERS],
    /// Whether the next stop is reached by a jump.
    pub jump: bool,
}

impl Stop {
    /// A stop with no actions.
    pub fn at(star: StarIx) -> Self {
        Self { star, ..Self::default() }
    }

    /// A stop with these actions, and no jump.
    pub fn taking(star: StarIx, actions: Actions) -> Self {
        let [eat, research, offers @ ..] = Actions::ORDER.map(|step| actions.has(step));
        Self { star, eat, research, offers, jump: false }
    }

    /// The actions that he takes there.
    pub fn taken(self) -> Actions {
        let flags = [self.eat, self.research].into_iter().chain(self.offers);
        Actions::ORDER.into_iter().zip(flags).filter(|it| it.1).map(|it| it.0).collect()
    }

    /// Its meal, its research and its offers, in their order.
    pub fn actions(self) -> impl Iterator<Item = Step> {
        self.taken().iter()
    }

    /// Takes an action there, or skips it.
    pub fn set(&mut self, action: Step, is_taken: bool) {
        *self = Self {
            jump: self.jump,
            ..Self::taking(self.star, self.taken().with(action, is_taken))
        };
    }
}

/// A list of stops. The first is where the donkey stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// In the order in which he reaches them.
    pub stops: Vec<Stop>,
}

/// Where a plan breaks the rules, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BrokenPlan {
    /// The stop at which, or on the way to which, it does.
    pub stop: usize,
    /// The rule that it breaks.
    pub refusal: Refusal,
}

/// Where a plan kills the donkey, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Death {
    /// The first of the causes that holds.
    pub cause: Cause,
    /// The stop at which, or on the way to which, he dies.
    pub stop: usize,
}

/// What following a plan does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The donkey after all of each stop's actions, up to the stop of his death.
    pub after: Vec<Donkey>,
    /// The donkey as he reaches each stop, and the actions on offer there.
    pub arrivals: Vec<(Donkey, OpenActions)>,
    /// What he does unasked at each stop that he reaches.
    pub unasked: Vec<Actions>,
    /// `None` if he survives the whole plan.
    pub death: Option<Death>,
    /// The length of the whole plan.
    pub distance: Milli,
    /// The part of it that he survives.
    pub travelled: Milli,
    /// The sum of the research time of the stars researched.
    pub research: Milli,
    /// How things stand after the last step that he takes.
    pub end: Situation,
}

impl Plan {
    /// Whether it comes to these stars in this order. One stop passes a star that is repeated.
    pub fn passes(&self, stars: &[StarIx]) -> bool {
        let mut left = stars.iter().peekable();
        self.stops.iter().for_each(|stop| while left.next_if_eq(&&stop.star).is_some() {});
        left.peek().is_none()
    }

    /// A plan of hops with no actions.
    pub fn through(stars: impl IntoIterator<Item = StarIx>) -> Self {
        Self { stops: stars.into_iter().map(Stop::at).collect() }
    }

    /// A plan of hops with the routine actions: a meal when it is allowed and there is grass
    /// enough, then research, each where the star has it and unless it would kill him on the spot.
    pub fn routine(
        map: &StarMap,
        from: &Situation,
        stars: impl IntoIterator<Item = StarIx>,
    ) -> Self {
        let mut plan = Self::through(stars);
        let mut now = from.clone();
        for (index, stop) in plan.stops.iter_mut().enumerate() {
            if index > 0 && now.take(map, Step::Hop(stop.star)).is_err() {
                break;
            }
            *stop = Stop { star: stop.star, ..now.take_routine_actions(map) };
        }
        plan
    }

    /// A plan of one step.
    pub fn of_step(at: StarIx, step: Step) -> Self {
        let mut plan = Self::through([at]);
        plan.push(step);
        plan
    }

    /// Adds a step at the end. It panics if the plan has no stop to take it from.
    pub fn push(&mut self, step: Step) {
        let last = self.stops.last_mut().expect("a plan begins where the donkey stands");
        last.set(step, true);
        last.jump |= matches!(step, Step::Jump(_));
        self.stops.extend(step.destination().map(Stop::at));
    }

    /// What the donkey does next, unless the plan is done.
    pub fn first_step(&self) -> Option<Step> {
        self.steps().next().map(|(_, step)| step)
    }

    /// Leaves the plan that remains after its first step.
    pub fn drop_first_step(&mut self) {
        match self.first_step() {
            Some(Step::Hop(_) | Step::Jump(_)) => _ = self.stops.remove(0),
            Some(action) => self.stops[0].set(action, false),
            None => {}
        }
    }

    /// Every step in order, each with the stop that it happens at or leads to.
    pub fn steps(&self) -> impl Iterator<Item = (usize, Step)> + '_ {
        self.stops.iter().enumerate().flat_map(|(index, &stop)| {
            let arrive =
                |left: Stop| if left.jump { Step::Jump(stop.star) } else { Step::Hop(stop.star) };
            let arrival = index.checked_sub(1).map(|before| arrive(self.stops[before]));
            arrival.into_iter().chain(stop.actions()).map(move |step| (index, step))
        })
    }

    /// The steps that are his to choose. Where he acts unasked, `eat` and `research` only report.
    pub fn chosen_steps(&self, map: &StarMap) -> impl Iterator<Item = (usize, Step)> + use<'_> {
        let unasked = map.rules.acts_unasked;
        self.steps()
            .filter(move |(_, step)| !(unasked && matches!(step, Step::Eat | Step::Research)))
    }

    /// The part before the first hop or jump whose needs he lacks, if there is such a gate.
    /// Shortest ignores needs, so its plan may have one.
    pub fn before_gate(&self, map: &StarMap, from: &Situation) -> Option<Self> {
        if map.mechanics.traits.is_empty() {
            return None;
        }
        let BrokenPlan { stop, refusal } = self.forecast(map, from).err()?;
        let mut stops = self.stops[..stop].to_vec();
        stops.last_mut()?.jump = false;
        (refusal == Refusal::Needs).then_some(Self { stops })
    }

    /// Follows the plan on paper.
    pub fn forecast(&self, map: &StarMap, from: &Situation) -> Result<Forecast, BrokenPlan> {
        let mut forecast = Forecast {
            after: vec![from.donkey],
            arrivals: vec![(from.donkey, from.open)],
            unasked: vec![Actions::NONE],
            death: None,
            distance: self.checked_distance(map, from)?,
            travelled: Milli::ZERO,
            research: Milli::ZERO,
            end: from.clone(),
        };
        for (stop, step) in self.chosen_steps(map) {
            if !forecast.end.donkey.is_alive(map) {
                break;
            }
            let outcome = forecast.end.outcome(map, step);
            let outcome = outcome.map_err(|refusal| BrokenPlan { stop, refusal })?;
            forecast.research += forecast.end.research_in(map, &outcome);
            forecast.end.apply(&outcome);
            forecast.travelled += outcome.travelled;
            forecast.arrivals.extend(outcome.arrives.map(|_| (outcome.donkey, outcome.open)));
            forecast.unasked.extend(outcome.arrives.map(|_| outcome.unasked));
            match step {
                Step::Eat | Step::Research | Step::Offer(_) => {
                    forecast.after[stop] = outcome.donkey
                }
                Step::Hop(_) => forecast.after.push(outcome.donkey),
                Step::Jump(_) => {
                    // The boost is the last action of the stop that he leaves.
                    forecast.after[stop - 1] = outcome.on_the_way;
                    forecast.after.extend(outcome.arrives.map(|_| outcome.donkey));
                }
            }
        }
        let stop = forecast.after.len() - 1;
        forecast.death = forecast.end.donkey.death(map).map(|cause| Death { cause, stop });
        Ok(forecast)
    }

    /// The whole length, after checking what does not depend on the donkey's state.
    fn checked_distance(&self, map: &StarMap, from: &Situation) -> Result<Milli, BrokenPlan> {
        let at = |stop| move |refusal| BrokenPlan { stop, refusal };
        let starts_here = self.stops.first().is_some_and(|first| first.star == from.at);
        require(starts_here, Refusal::WrongStart).map_err(at(0))?;
        let last = self.stops.len() - 1;
        require(!self.stops[last].jump, Refusal::EndsWithJump).map_err(at(last))?;
        let hops = self.stops.windows(2).zip(1..).filter(|(pair, _)| !pair[0].jump);
        hops.map(|(pair, stop)| {
            let link = from.open_link(map, pair[0].star, pair[1].star).map_err(at(stop))?;
            Ok(map[link].distance)
        })
        .sum()
    }
}

impl Situation {
    /// Takes the routine actions where the donkey stands, and says which they were.
    pub fn take_routine_actions(&mut self, map: &StarMap) -> Stop {
        let mut stop = Stop::at(self.at);
        for offer in map.offers(self.at).filter(|offer| !matches!(offer.step, Step::Offer(_))) {
            let takes = self.donkey.meets(&offer.terms) && self.take_if_safe(map, offer.step);
            stop.set(offer.step, takes);
        }
        stop
    }
}
