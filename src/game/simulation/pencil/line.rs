//! A route on paper, and what each stroke of the pencil makes of it.

use crate::map::{Micro, StarIx, StarMap, Stock};
use crate::route::{Monitor, Planner, Request};
use crate::rules::{Forecast, OpenActions, Plan, Refusal, Situation, Step};
use crate::text::Phrase;

/// A plan that is being edited. It always has the stop where the donkey stands.
#[derive(Clone)]
pub(crate) struct Line<'a> {
    pub(super) map: &'a StarMap,
    pub(super) from: &'a Situation,
    pub plan: Plan,
}

/// Why a stroke did nothing, or less than was asked.
pub(crate) enum Snag {
    Said(Phrase),
    NotHungry,
    /// What an action needs and he lacks.
    Lacks(Vec<(Stock, Micro)>),
    /// The same for the way to a star, before which the line now ends.
    Shut(StarIx, Vec<(Stock, Micro)>),
}

impl<P: Into<Phrase>> From<P> for Snag {
    fn from(phrase: P) -> Self {
        Self::Said(phrase.into())
    }
}

impl<'a> Line<'a> {
    pub fn new(map: &'a StarMap, from: &'a Situation, plan: &Plan) -> Self {
        let plan = if plan.stops.is_empty() { Plan::through([from.at]) } else { plan.clone() };
        Self { map, from, plan }
    }

    /// The star where it ends.
    pub fn tip(&self) -> StarIx {
        self.plan.stops[self.plan.stops.len() - 1].star
    }

    /// Its last stop at a star.
    pub fn stop_at(&self, star: StarIx) -> Option<usize> {
        self.plan.stops.iter().rposition(|stop| stop.star == star)
    }

    pub fn forecast(&self) -> Option<Forecast> {
        self.plan.forecast(self.map, self.from).ok()
    }

    /// Whether the rules allow it, and in a mission whether it enters no star twice.
    pub fn check(&self) -> Result<(), Refusal> {
        if self.plan.stops.iter().any(|stop| stop.star.index() >= self.map.stars.len()) {
            return Err(Refusal::NoLink);
        }
        self.plan.forecast(self.map, self.from).map_err(|broken| broken.refusal)?;
        let mut entered = self.from.visited.clone();
        let mut onward = self.plan.stops[1..].iter();
        match self.map.mission.is_none() || onward.all(|stop| entered.insert(stop.star)) {
            true => Ok(()),
            false => Err(Refusal::AlreadyVisited),
        }
    }

    /// The hop that would lengthen it to a star, or else the jump.
    pub fn step_to(&self, star: StarIx) -> Option<Step> {
        let last = self.plan.stops.len() - 1;
        let hop = self.can_hop(last, star).then_some(Step::Hop(star));
        hop.or_else(|| self.can_jump(last, star).then_some(Step::Jump(star)))
    }

    /// A click: back to a star that it has, or on to another by the shortest way.
    pub fn draw_to(
        &mut self,
        star: StarIx,
        shortest: &dyn Planner,
        monitor: &Monitor,
    ) -> Result<(), Snag> {
        let (map, tip) = (self.map, self.tip());
        if let Some(stop) = self.stop_at(star) {
            self.end_at(stop);
            Ok(())
        } else if map.mission.is_some() && self.from.visited.contains(&star) {
            Err(Refusal::AlreadyVisited.into())
        } else if let Some(step) = self.step_to(star) {
            self.extend([step])
        } else if self.from.open_link(map, tip, star) == Err(Refusal::OneWay) {
            Err(Refusal::OneWay.into())
        } else if map.mission.as_ref().is_some_and(|it| it.destination == Some(star)) {
            Err("pencil-find-the-way".into())
        } else {
            let mut request = Request::to(star);
            if map.mission.is_some() {
                let drawn = self.plan.stops.iter().map(|stop| stop.star);
                request.avoid.extend(drawn.chain(self.from.visited.iter().copied()));
            }
            let from_tip = Situation { at: tip, ..self.from.clone() };
            match shortest.plan(map, &from_tip, &request, monitor).plan {
                Some(way) => self.extend(way.stops[1..].iter().map(|stop| Step::Hop(stop.star))),
                None if map[tip].hypergiant && self.stays_in_galaxy(tip, star) => {
                    Err(Refusal::SameGalaxy.into())
                }
                None => Err("pencil-no-way".into()),
            }
        }
    }

    /// A drag that passes over a star: one hop on, or one back. It overlooks any other star.
    pub fn drag_over(&mut self, star: StarIx) -> Result<(), Snag> {
        let last = self.plan.stops.len() - 1;
        match self.stop_at(star) {
            Some(stop) if stop + 1 == last => self.end_at(stop),
            None if self.can_hop(last, star) => return self.extend([Step::Hop(star)]),
            _ => {}
        }
        Ok(())
    }

    pub fn end_at(&mut self, stop: usize) {
        self.plan.stops.truncate(stop + 1);
        self.plan.stops[stop].jump = false;
    }

    /// Leaves a stop by a jump in place of a hop, or the other way, where both lead to the next.
    pub fn toggle_jump(&mut self, stop: usize) -> Result<(), Snag> {
        let next = self.plan.stops.get(stop + 1).map(|next| next.star);
        if !next.is_some_and(|next| self.can_hop(stop, next) && self.can_jump(stop, next)) {
            return Err("pencil-how-to-jump".into());
        }
        let before = self.chances();
        self.plan.stops[stop].jump ^= true;
        self.choose_again(&before)
    }

    fn is_new_after(&self, stop: usize, star: StarIx) -> bool {
        !self.from.visited.contains(&star)
            && self.plan.stops[..=stop].iter().all(|stop| stop.star != star)
    }

    fn can_hop(&self, stop: usize, to: StarIx) -> bool {
        self.from.open_link(self.map, self.plan.stops[stop].star, to).is_ok()
            && (self.map.mission.is_none() || self.is_new_after(stop, to))
    }

    fn can_jump(&self, stop: usize, to: StarIx) -> bool {
        let at = self.plan.stops[stop].star;
        let is_open = || match stop.checked_sub(1) {
            Some(before) => self.is_new_after(before, at),
            None => self.from.open >= OpenActions::Jump,
        };
        self.map[at].hypergiant
            && self.map[at].jumps_to.as_ref().is_none_or(|targets| targets.contains(&to))
            && !self.stays_in_galaxy(at, to)
            && is_open()
            && self.is_new_after(stop, to)
    }

    fn stays_in_galaxy(&self, from: StarIx, to: StarIx) -> bool {
        self.map.rules.jumps_leave_galaxy && self.map[from].shares_galaxy_with(&self.map[to])
    }

    pub(super) fn extend(&mut self, steps: impl IntoIterator<Item = Step>) -> Result<(), Snag> {
        let before = self.chances();
        steps.into_iter().for_each(|step| self.plan.push(step));
        self.choose_again(&before)
    }
}
