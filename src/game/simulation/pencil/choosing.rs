//! The meals, the research and the offers along a line: which he can have, and which he takes.

use super::line::{Line, Snag};
use crate::map::{Goal, Micro, StarIx, StarMap, Stock};
use crate::rules::{Actions, Donkey, Forecast, Offer, OpenActions, Refusal, Step};

/// Whether the pencil takes an offer unless told not to: a meal, what scores, what only gives,
/// and what he picks up to deliver.
pub(crate) fn is_usual(map: &StarMap, offer: &Offer) -> bool {
    match (offer.step, map.mission.as_ref().map(|mission| mission.goal)) {
        (Step::Eat, _) => true,
        (Step::Research, goal) => goal.is_none_or(|goal| goal == Goal::Research),
        (_, Some(Goal::Counter(index))) => {
            let score = Stock::Counter(index);
            offer.terms.effect.get(score) > Micro::ZERO
                || !offer.terms.has_price()
                || is_a_load(map, offer, score)
        }
        _ => !offer.terms.has_price(),
    }
}

/// Whether it costs only energy, and gives a counter that some offer turns into the score.
fn is_a_load(map: &StarMap, offer: &Offer, score: Stock) -> bool {
    let mut trades = map.mechanics.traits.iter().filter_map(|it| Some(it.offer?.effect));
    let gifts = || offer.terms.effect.iter().filter(|it| it.0 != Stock::Energy);
    gifts().all(|(stock, change)| matches!(stock, Stock::Counter(_)) && change > Micro::ZERO)
        && trades.any(|trade| {
            trade.get(score) > Micro::ZERO && gifts().any(|it| trade.get(it.0) < Micro::ZERO)
        })
}

impl Line<'_> {
    /// Takes an action at a stop, or skips it if it is taken.
    pub fn toggle(&mut self, stop: usize, action: Step) -> Result<(), Snag> {
        let (before, forecast) = (self.chances(), self.forecast().ok_or(Refusal::Blocked)?);
        self.allows(&forecast, stop, action)?;
        let here = &mut self.plan.stops[stop];
        here.set(action, !here.taken().has(action));
        self.choose_again(&before)
    }

    /// Whether he can choose an action at a stop, or else why not.
    pub fn allows(&self, forecast: &Forecast, stop: usize, action: Step) -> Result<(), Snag> {
        let turn = self.turn_of(forecast, stop, action);
        allows(self.map, self.plan.stops[stop].star, turn, action)
    }

    /// The donkey when an action's turn comes at a stop, and what was open as he arrived.
    pub fn turn_of(
        &self,
        forecast: &Forecast,
        stop: usize,
        action: Step,
    ) -> Option<(Donkey, OpenActions)> {
        let (here, (mut donkey, open)) = (self.plan.stops[stop], *forecast.arrivals.get(stop)?);
        let earlier = Actions::ORDER.into_iter().take_while(|&it| it != action);
        for step in earlier.filter(|&it| here.taken().has(it)) {
            donkey = donkey.acted(self.map, &self.map.offer(here.star, step)?).ok()?;
        }
        Some((donkey, open))
    }

    /// For each stop that he reaches, the actions that he could take there and live.
    pub(super) fn chances(&self) -> Vec<Actions> {
        self.clone().walk(|_, _, taken, _| taken).0
    }

    /// Keeps each choice that an edit has not touched. What it has opened is taken if that is
    /// usual, and what it has closed or made deadly is dropped. The line ends at any gate.
    pub(super) fn choose_again(&mut self, before: &[Actions]) -> Result<(), Snag> {
        let map = self.map;
        let choose = |stop: usize, offer: &Offer, taken, is_safe| match (
            before.get(stop).is_some_and(|it| it.has(offer.step)),
            is_safe,
        ) {
            (false, true) => taken || is_usual(map, offer),
            (true, false) => false,
            _ => taken,
        };
        self.walk(choose).1
    }

    /// Follows the line, letting `choose` make each choice, and returns its chances.
    fn walk(
        &mut self,
        choose: impl Fn(usize, &Offer, bool, bool) -> bool,
    ) -> (Vec<Actions>, Result<(), Snag>) {
        let (map, mut now, mut chances) = (self.map, self.from.clone(), Vec::new());
        for index in 0..self.plan.stops.len() {
            let star = self.plan.stops[index].star;
            if let Some(last) = index.checked_sub(1) {
                let leg = if self.plan.stops[last].jump { Step::Jump } else { Step::Hop }(star);
                match now.take(map, leg) {
                    Ok(outcome) if outcome.donkey.is_alive(map) => {}
                    Err(Refusal::Needs) => {
                        self.end_at(last);
                        return (chances, Err(Snag::Shut(star, now.lacks(map, leg))));
                    }
                    _ => break,
                }
            }
            let (stop, mut safe) = (&mut self.plan.stops[index], Actions::NONE);
            let open = now.open;
            for offer in map.offers(star) {
                let action = offer.step;
                let is_allowed = allows(map, star, Some((now.donkey, open)), action).is_ok();
                let is_safe = is_allowed && now.survives(map, action);
                let is_wanted = choose(index, &offer, stop.taken().has(action), is_safe);
                stop.set(action, is_wanted && is_allowed && now.take(map, action).is_ok());
                safe = safe.with(action, is_safe);
            }
            chances.push(safe);
        }
        (chances, Ok(()))
    }
}

/// Research that he cannot pay for is allowed, and kills him.
fn allows(
    map: &StarMap,
    star: StarIx,
    turn: Option<(Donkey, OpenActions)>,
    action: Step,
) -> Result<(), Snag> {
    let offer = map.on_offer(star, action).ok_or(match action {
        Step::Eat => "no-meal",
        Step::Research => "no-research",
        _ => "refusal-no-offer",
    })?;
    let (donkey, open) = turn.ok_or("pencil-dead-by-then")?;
    if map.is_unasked(action) {
        Err("pencil-unasked".into())
    } else if !open.allows(action) {
        Err(Refusal::ActionClosed.into())
    } else if action == Step::Eat && !donkey.may_eat(&map.rules) {
        Err(Snag::NotHungry)
    } else if action != Step::Research && !donkey.meets(&offer.terms) {
        Err(Snag::Lacks(donkey.lacks(&offer.terms).collect()))
    } else {
        Ok(())
    }
}
