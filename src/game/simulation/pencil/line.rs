//! A route on paper, and what each stroke of the pencil makes of it.

use crate::map::{Goal, StarIx, StarMap};
use crate::route::{Monitor, Planner, Request};
use crate::rules::{Donkey, Forecast, OpenActions, Plan, Refusal, Situation, Step, Stop};
use crate::text::Phrase;

/// A plan that is being edited. It always has the stop where the donkey stands.
#[derive(Clone)]
pub(crate) struct Line<'a> {
    pub(super) map: &'a StarMap,
    from: &'a Situation,
    pub plan: Plan,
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
    ) -> Result<(), Phrase> {
        if let Some(stop) = self.stop_at(star) {
            self.end_at(stop);
        } else if self.map.mission.is_some() && self.from.visited.contains(&star) {
            return Err(Refusal::AlreadyVisited.into());
        } else if let Some(step) = self.step_to(star) {
            self.extend([step]);
        } else if self.map.mission.as_ref().is_some_and(|it| it.destination == Some(star)) {
            return Err(Phrase::new("pencil-find-the-way"));
        } else {
            let mut request = Request::to(star);
            if self.map.mission.is_some() {
                let drawn = self.plan.stops.iter().map(|stop| stop.star);
                request.avoid.extend(drawn.chain(self.from.visited.iter().copied()));
            }
            let from_tip = Situation { at: self.tip(), ..self.from.clone() };
            let way = shortest.plan(self.map, &from_tip, &request, monitor).plan;
            let way = way.ok_or_else(|| Phrase::new("pencil-no-way"))?;
            self.extend(way.stops[1..].iter().map(|stop| Step::Hop(stop.star)));
        }
        Ok(())
    }

    /// A drag that passes over a star: one hop on, or one back. It overlooks any other star.
    pub fn drag_over(&mut self, star: StarIx) {
        let last = self.plan.stops.len() - 1;
        match self.stop_at(star) {
            Some(stop) if stop + 1 == last => self.end_at(stop),
            None if self.can_hop(last, star) => self.extend([Step::Hop(star)]),
            _ => {}
        }
    }

    pub fn end_at(&mut self, stop: usize) {
        self.plan.stops.truncate(stop + 1);
        self.plan.stops[stop].jump = false;
    }

    /// Takes the meal or the research at a stop, or skips it if it is taken.
    pub fn toggle(&mut self, stop: usize, action: Step) -> Result<(), Phrase> {
        let before = self.chances();
        let arrival = self.forecast().and_then(|forecast| forecast.arrivals.get(stop).copied());
        let here = &mut self.plan.stops[stop];
        Self::offers(self.map, here.star, arrival, action)?;
        *choice(here, action) ^= true;
        self.choose_again(&before);
        Ok(())
    }

    /// Leaves a stop by a jump in place of a hop, or the other way, where both lead to the next.
    pub fn toggle_jump(&mut self, stop: usize) -> Result<(), Phrase> {
        let next = self.plan.stops.get(stop + 1).map(|next| next.star);
        if !next.is_some_and(|next| self.can_hop(stop, next) && self.can_jump(stop, next)) {
            return Err("pencil-how-to-jump".into());
        }
        let before = self.chances();
        self.plan.stops[stop].jump ^= true;
        self.choose_again(&before);
        Ok(())
    }

    /// Whether a donkey who arrives so can have a star's meal or its research, or else why not.
    pub fn offers(
        map: &StarMap,
        star: StarIx,
        arrival: Option<(Donkey, OpenActions)>,
        action: Step,
    ) -> Result<(), Phrase> {
        let (index, star, is_meal) = (star, &map[star], action == Step::Eat);
        let needs = if is_meal { OpenActions::All } else { OpenActions::ResearchAndJump };
        Err(match arrival {
            _ if is_meal && !star.has_meal() => "no-meal".into(),
            _ if !is_meal && !star.has_research() => "no-research".into(),
            None => "pencil-dead-by-then".into(),
            Some((_, open)) if open < needs => Refusal::ActionClosed.into(),
            Some((donkey, _)) if is_meal && !donkey.may_eat(&map.rules) => {
                Phrase::new("too-healthy").with("health", map.rules.eat_below_health)
            }
            Some((donkey, _)) if is_meal && !donkey.affords(map, index, action) => {
                "pencil-short-of-grass".into()
            }
            Some(_) => return Ok(()),
        })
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
            && is_open()
            && self.is_new_after(stop, to)
    }

    pub(super) fn extend(&mut self, steps: impl IntoIterator<Item = Step>) {
        let before = self.chances();
        steps.into_iter().for_each(|step| self.plan.push(step));
        self.choose_again(&before);
    }

    /// For each stop that he reaches, whether he could have its meal and its research and live.
    fn chances(&self) -> Vec<[bool; 2]> {
        self.clone().walk(|_, _, taken, _| taken)
    }

    /// Keeps each choice that an edit has not touched. What it has opened is taken, unless it is
    /// research and the goal is something else, and what it has closed or made deadly is dropped.
    fn choose_again(&mut self, before: &[[bool; 2]]) {
        let studies = self.map.mission.as_ref().is_none_or(|it| it.goal == Goal::Research);
        self.walk(|stop, action, taken, is_safe| {
            let was_safe = before.get(stop).is_some_and(|it| it[usize::from(action != Step::Eat)]);
            match (was_safe, is_safe) {
                (false, true) => taken || action == Step::Eat || studies,
                (true, false) => false,
                _ => taken,
            }
        });
    }

    /// Follows the line, letting `choose` make each choice, and returns its chances.
    fn walk(&mut self, choose: impl Fn(usize, Step, bool, bool) -> bool) -> Vec<[bool; 2]> {
        let (map, mut now) = (self.map, self.from.clone());
        let (mut jumps, mut chances) = (false, Vec::new());
        for (index, stop) in self.plan.stops.iter_mut().enumerate() {
            let (star, jumped) = (stop.star, std::mem::replace(&mut jumps, stop.jump));
            let leg = if jumped { Step::Jump(star) } else { Step::Hop(star) };
            if index > 0 && !now.take_if_safe(map, leg) {
                break;
            }
            let arrival = Some((now.donkey, now.open));
            chances.push([Step::Eat, Step::Research].map(|action| {
                let is_offered = Self::offers(map, star, arrival, action).is_ok();
                let (is_safe, taken) =
                    (is_offered && now.survives(map, action), choice(stop, action));
                let is_wanted = choose(index, action, *taken, is_safe);
                *taken = is_wanted && is_offered && now.take(map, action).is_ok();
                is_safe
            }));
        }
        chances
    }
}

fn choice(stop: &mut Stop, action: Step) -> &mut bool {
    if action == Step::Eat { &mut stop.eat } else { &mut stop.research }
}
