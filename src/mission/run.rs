//! A run as a row of moves: at each stop, what he does there and how he leaves.

use super::Challenge;
use crate::map::{Milli, StarMap};
use crate::route::{Expedition, Monitor, Planner, Status};
use crate::rules::{BrokenPlan, OpenActions, Outcome, Plan, Situation, Step};
use crate::text::Phrase;

/// A run, finished or not, by its steps as they turned out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// How things stood when he set out. Other ways on are judged under its hazards and blocks.
    pub start: Situation,
    /// Every step since, in order.
    pub steps: Vec<Outcome>,
}

/// One of the two things that are decided at each stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// What he does there. An action that is not on offer is `None`.
    Act {
        /// Whether he has the meal.
        eat: Option<bool>,
        /// Whether he does the research.
        research: Option<bool>,
    },
    /// The hop or the jump that he leaves by.
    Leave(Step),
    /// He goes no farther.
    Finish,
}

impl Move {
    /// How a plan leaves its first stop, once that has no actions left.
    pub(super) fn leaving(plan: &Plan) -> Self {
        plan.first_step().map_or(Self::Finish, Self::Leave)
    }

    /// As an instruction, such as "hop to Duna".
    pub fn phrase(self, map: &StarMap) -> Phrase {
        let meal = |eat| Phrase::new(if eat { "move-eat" } else { "move-no-meal" });
        let study = |does| Phrase::new(if does { "move-research" } else { "move-no-research" });
        match self {
            Self::Act { eat: Some(eat), research: Some(research) } => Phrase::new("move-both")
                .quoting("meal", meal(eat))
                .quoting("research", study(research)),
            Self::Act { eat: None, research: Some(research) } => study(research),
            Self::Act { eat, research: None } => meal(eat == Some(true)),
            Self::Leave(Step::Eat) => meal(true),
            Self::Leave(Step::Research) => study(true),
            Self::Leave(Step::Hop(to)) => Phrase::new("move-hop").with("to", &map[to].label),
            Self::Leave(Step::Jump(to)) => Phrase::new("move-jump").with("to", &map[to].label),
            Self::Finish => Phrase::new("move-finish"),
        }
    }
}

/// Where a run stands before one of its moves.
#[derive(Clone)]
pub(super) struct Position<'a> {
    challenge: Challenge<'a>,
    pub now: Situation,
    /// The place of this stop in the run.
    pub stop: usize,
    /// How many steps lie behind.
    pub steps: usize,
    travelled: Milli,
    research: Milli,
}

/// The best way known to finish from a position.
#[derive(Clone)]
pub(super) struct Prospect {
    /// The score of the whole run, with what lies behind.
    pub score: Option<Milli>,
    pub plan: Option<Plan>,
    pub proven: bool,
}

impl<'a> Position<'a> {
    fn start(challenge: Challenge<'a>, run: &Run) -> Self {
        let (travelled, research) = Default::default();
        Self { challenge, now: run.start.clone(), stop: 0, steps: 0, travelled, research }
    }

    /// After a run's last step, with any actions there still open.
    pub fn end(challenge: Challenge<'a>, run: &Run) -> Self {
        let mut at = Self::start(challenge, run);
        run.steps.iter().for_each(|outcome| at.apply(outcome));
        at
    }

    /// Calls `visit` with each move of a run, and the position that it was made in.
    pub fn walk(challenge: Challenge<'a>, run: &Run, mut visit: impl FnMut(&Self, Move)) {
        let mut at = Self::start(challenge, run);
        loop {
            let rest = &run.steps[at.steps..];
            let actions =
                rest.iter().take_while(|it| matches!(it.step, Step::Eat | Step::Research));
            let takes = |step| actions.clone().any(|outcome| outcome.step == step);
            visit(&at, at.acting(takes(Step::Eat), takes(Step::Research)));
            actions.for_each(|outcome| at.apply(outcome));
            at.settle();
            let Some(leg) = run.steps.get(at.steps) else { return visit(&at, Move::Finish) };
            visit(&at, Move::Leave(leg.step));
            if leg.arrives.is_none() {
                return;
            }
            at.apply(leg);
        }
    }

    /// The move that takes these actions, of those that are on offer here.
    pub fn acting(&self, eat: bool, research: bool) -> Move {
        let map = self.challenge.map;
        let (star, allows) = (&map[self.now.at], |step| self.now.outcome(map, step).is_ok());
        Move::Act {
            eat: (star.has_meal() && allows(Step::Eat)).then_some(eat),
            research: (star.has_research() && allows(Step::Research)).then_some(research),
        }
    }

    /// Where each other move of the same kind leads, if he survives it.
    pub fn rivals(&self, made: Move) -> Vec<Self> {
        let either =
            |offer: Option<bool>| offer.map_or(vec![None], |_| vec![Some(false), Some(true)]);
        let moves: Vec<_> = match made {
            Move::Act { eat, research } => {
                let with = |eat| either(research).into_iter().map(move |research| (eat, research));
                let both = either(eat).into_iter().flat_map(with);
                both.map(|(eat, research)| Move::Act { eat, research }).collect()
            }
            _ => self.now.ways_onward(self.challenge.map).map(Move::Leave).collect(),
        };
        moves.into_iter().filter(|&other| other != made).filter_map(|it| self.after(it)).collect()
    }

    fn after(&self, made: Move) -> Option<Self> {
        let (map, mut next) = (self.challenge.map, self.clone());
        let mut take = |step| next.now.outcome(map, step).ok().map(|it| next.apply(&it));
        match made {
            Move::Act { eat, research } => {
                for (step, taken) in [(Step::Eat, eat), (Step::Research, research)] {
                    if taken == Some(true) {
                        take(step)?;
                    }
                }
                next.settle();
            }
            Move::Leave(step) => take(step)?,
            Move::Finish => {}
        }
        next.now.donkey.is_alive(map).then_some(next)
    }

    fn apply(&mut self, outcome: &Outcome) {
        match outcome.step {
            Step::Eat => {}
            Step::Research => self.research += self.challenge.map[self.now.at].research_time,
            Step::Hop(_) | Step::Jump(_) => self.stop += 1,
        }
        self.steps += 1;
        self.travelled += outcome.travelled;
        self.now.apply(outcome);
    }

    /// Closes the meal and the research, and leaves the way onward open.
    fn settle(&mut self) {
        self.now.open = self.now.open.min(OpenActions::Jump);
    }

    /// The score if the run ends here.
    pub fn score(&self) -> Option<Milli> {
        self.score_after(&Plan::through([self.now.at]))
    }

    /// The score if the run ends with this plan.
    pub fn score_after(&self, plan: &Plan) -> Option<Milli> {
        let rest = plan.forecast(self.challenge.map, &self.now).ok()?;
        self.challenge.check_finish(&rest.end, self.stop + plan.stops.len()).ok()?;
        let (travelled, research) =
            (self.travelled + rest.travelled, self.research + rest.research);
        Some(self.challenge.count(&rest.end, travelled, research))
    }

    /// Searches for the best way to finish.
    pub fn prospect(&self, monitor: &Monitor) -> Prospect {
        let Challenge { map, .. } = self.challenge;
        let answer = Expedition.plan(map, &self.now, &self.challenge.request(), monitor);
        Prospect {
            score: answer.plan.as_ref().and_then(|plan| self.score_after(plan)),
            proven: matches!(answer.status, Status::Optimal | Status::NoRoute),
            plan: answer.plan,
        }
    }
}

impl Challenge<'_> {
    /// A plan as a run from the mission's start. What follows a death is left out.
    pub fn run(self, plan: &Plan) -> Result<Run, BrokenPlan> {
        let start = self.start();
        plan.forecast(self.map, &start)?;
        Ok(Run { steps: self.follow(&start, plan).collect::<Result<_, _>>()?, start })
    }

    /// What each step of a plan leaves, for as long as he lives.
    pub(crate) fn follow(
        self,
        from: &Situation,
        plan: &Plan,
    ) -> impl Iterator<Item = Result<Outcome, BrokenPlan>> {
        plan.steps().scan(from.clone(), move |now, (stop, step)| {
            now.donkey.is_alive(self.map).then(|| {
                let outcome = self.outcome(now, step).inspect(|outcome| now.apply(outcome));
                outcome.map_err(|refusal| BrokenPlan { stop, refusal })
            })
        })
    }
}
