//! A run as a row of moves: at each stop, what he does there and how he leaves.

use serde::{Deserialize, Serialize};

use super::Challenge;
use crate::map::{Milli, StarIx, StarMap};
use crate::route::{Expedition, Monitor, Planner, Status};
use crate::rules::{Actions, BrokenPlan, OpenActions, Outcome, Plan, Situation, Step};
use crate::text::{Language, Phrase};

/// A run, finished or not, by its steps as they turned out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// How things stood when he set out. Other ways on are judged under its hazards and blocks.
    pub start: Situation,
    /// Every step since, in order.
    pub steps: Vec<Outcome>,
}

/// One of the two things that are decided at each stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// What he does there.
    Act {
        /// The actions that he may choose among.
        on_offer: Actions,
        /// Those that he takes.
        taken: Actions,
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

    /// As an instruction for a move at a star, such as "hop to Duna".
    pub fn phrase(self, map: &StarMap, star: StarIx, language: Language) -> Phrase {
        let words = |step, is_taken: bool| {
            let key = |yes, no| Phrase::new(if is_taken { yes } else { no });
            match step {
                Step::Eat => key("move-eat", "move-no-meal"),
                Step::Research => key("move-research", "move-no-research"),
                Step::Offer(index) => {
                    let name =
                        map.mechanics.offering(star).nth(index.into()).map(|it| &it.looks.name);
                    key("move-offer", "move-no-offer")
                        .with("name", name.map_or("", |name| name.get(language)))
                }
                Step::Hop(to) => Phrase::new("move-hop").with("to", &map[to].label),
                Step::Jump(to) => Phrase::new("move-jump").with("to", &map[to].label),
            }
        };
        match self {
            Self::Act { on_offer, taken } => {
                (on_offer.iter().map(|step| words(step, taken.has(step))))
                    .reduce(|first, next| {
                        Phrase::new("move-both").quoting("meal", first).quoting("research", next)
                    })
                    .unwrap_or_else(|| words(Step::Eat, false))
            }
            Self::Leave(step) => words(step, true),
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
            let actions = rest.iter().take_while(|it| it.step.destination().is_none());
            visit(&at, at.acting(actions.clone().map(|outcome| outcome.step).collect()));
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
    pub fn acting(&self, taken: Actions) -> Move {
        let map = self.challenge.map;
        // An earlier action can pay for a trait's offer.
        let is_on_offer = |&step: &Step| match step {
            Step::Offer(_) => self.now.open.allows(step),
            _ => self.now.outcome(map, step).is_ok(),
        };
        let on_offer: Actions =
            map.offers(self.now.at).map(|it| it.step).filter(is_on_offer).collect();
        Move::Act { on_offer, taken: taken.iter().filter(|&step| on_offer.has(step)).collect() }
    }

    /// Where each other move of the same kind leads, if he survives it.
    pub fn rivals(&self, made: Move) -> Vec<Self> {
        let moves: Vec<_> = match made {
            Move::Act { on_offer, .. } => {
                on_offer.subsets().map(|taken| Move::Act { on_offer, taken }).collect()
            }
            _ => self.now.ways_onward(self.challenge.map).map(Move::Leave).collect(),
        };
        moves.into_iter().filter(|&other| other != made).filter_map(|it| self.after(it)).collect()
    }

    fn after(&self, made: Move) -> Option<Self> {
        let (map, mut next) = (self.challenge.map, self.clone());
        let mut take = |step| next.now.outcome(map, step).ok().map(|it| next.apply(&it));
        match made {
            Move::Act { taken, .. } => {
                taken.iter().try_for_each(take)?;
                next.settle();
            }
            Move::Leave(step) => take(step)?,
            Move::Finish => {}
        }
        next.now.donkey.is_alive(map).then_some(next)
    }

    fn apply(&mut self, outcome: &Outcome) {
        self.research += self.now.research_in(self.challenge.map, outcome);
        self.stop += usize::from(outcome.step.destination().is_some());
        self.steps += 1;
        self.travelled += outcome.travelled;
        self.now.apply(outcome);
    }

    /// Closes the actions, and leaves the way onward open.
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
        plan.chosen_steps(self.map).scan(from.clone(), move |now, (stop, step)| {
            now.donkey.is_alive(self.map).then(|| {
                let outcome = self.outcome(now, step).inspect(|outcome| now.apply(outcome));
                outcome.map_err(|refusal| BrokenPlan { stop, refusal })
            })
        })
    }
}
