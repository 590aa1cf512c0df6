//! The review of a run: the best score that was still possible after each move.

use serde::{Deserialize, Serialize};

use super::Challenge;
use super::medals::falls_short;
use super::run::{Move, Position, Prospect, Run};
use crate::map::{Goal, Milli, StarIx, StarMap};
use crate::route::{Monitor, Status};
use crate::rules::{Plan, Stop};
use crate::text::Phrase;

/// Where a run lost its score. A score is `None` where the mission cannot be finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// Unless it is optimal or no route, time ran out, and the scores are only the best known.
    pub status: Status,
    /// The best score that was possible at the start.
    pub best: Option<Milli>,
    /// The run's own score.
    pub score: Option<Milli>,
    /// Two for each stop that he reached: what he did there, and how he left.
    pub choices: Vec<Choice>,
}

/// One move of a run, judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// The place in the run of the stop where it was made.
    pub stop: usize,
    /// That stop's star.
    pub star: StarIx,
    /// How many of the run's steps came before it.
    pub steps_before: usize,
    /// The move.
    pub made: Move,
    /// The best score that was possible before it.
    pub before: Option<Milli>,
    /// The best score that was possible after it.
    pub after: Option<Milli>,
    /// A move that would have lost nothing, if this one lost something.
    pub better: Option<Move>,
    /// If it was the only way to keep the best score, how many other moves he would have survived.
    /// It is 0 otherwise, and until [`Challenge::find_only_moves`].
    pub rivals_beaten: usize,
}

impl Review {
    /// For each stop that he reached, the best score once its actions were settled.
    pub fn possible(&self) -> impl Iterator<Item = Option<Milli>> {
        self.choices.iter().step_by(2).map(|choice| choice.after)
    }

    /// Whether every score in it is proven.
    pub fn is_proven(&self) -> bool {
        matches!(self.status, Status::Optimal | Status::NoRoute)
    }
}

impl Choice {
    /// What a loss did to the best score, or praise for an only move. Other moves get no words.
    pub fn remark(&self, map: &StarMap) -> Option<Phrase> {
        let words = match (self.better, self.before, self.after) {
            (Some(_), Some(before), Some(after)) => {
                let key = if after > before { "review-rose" } else { "review-fell" };
                Phrase::new(key).with("before", before).with("after", after)
            }
            (Some(_), Some(before), None) => Phrase::new("review-lost-all").with("before", before),
            _ if self.rivals_beaten > 0 => Phrase::new("review-only-move"),
            _ => return None,
        };
        Some(words.with("star", &map[self.star].label))
    }
}

impl Challenge<'_> {
    /// Judges each move of a run, until all are proven or the monitor says to stop.
    pub fn review(self, run: &Run, monitor: &Monitor) -> Review {
        let (goal, score) = (self.mission.goal, Position::end(self, run).score());
        let (mut choices, mut proven, mut last) = (Vec::new(), true, None);
        Position::walk(self, run, |at, made| {
            let known = last.take().and_then(|last| carried_over(last, at, goal, score));
            let prospect = last.insert(known.unwrap_or_else(|| at.prospect(monitor)));
            proven &= prospect.proven;
            let best_move = |plan: &Plan| match made {
                Move::Act { .. } => at.acting(plan.stops[0].taken()),
                Move::Leave(_) | Move::Finish => Move::leaving(plan),
            };
            choices.push(Choice {
                stop: at.stop,
                star: at.now.at,
                steps_before: at.steps,
                made,
                before: prospect.score,
                after: None,
                better: prospect.plan.as_ref().map(best_move),
                rivals_beaten: 0,
            });
        });
        // Whatever is possible later was possible earlier, even if a stopped search missed it.
        let mut best = score;
        for choice in choices.iter_mut().rev() {
            choice.after = best;
            if !falls_short(goal, best, choice.before) {
                (choice.before, choice.better) = (best, None);
            }
            best = choice.before;
        }
        let status = match (proven, best) {
            (true, Some(_)) => Status::Optimal,
            (true, None) => Status::NoRoute,
            (false, Some(_)) => Status::BestFound,
            (false, None) => Status::Unknown,
        };
        Review { status, best, score, choices }
    }

    /// Marks, in a run's review, each move that is proven to be the only way to keep its best score.
    pub fn find_only_moves(self, run: &Run, review: &mut Review, monitor: &Monitor) {
        let (best @ Some(_), Status::Optimal) = (review.best, review.status) else { return };
        let loses = |score| falls_short(self.mission.goal, score, best);
        let mut choices = review.choices.iter_mut().take_while(|choice| choice.after == best);
        Position::walk(self, run, |at, made| {
            let Some(choice) = choices.next() else { return };
            // Once he has the score, nothing is left to find.
            if !loses(at.score()) {
                return;
            }
            let rivals = at.rivals(made);
            let mut prospects = rivals.iter().map(|rival| rival.prospect(monitor));
            if prospects.all(|prospect| prospect.proven && loses(prospect.score)) {
                choice.rivals_beaten = rivals.len();
            }
        });
    }
}

/// The last position's prospect, if it holds at the next one too, which saves a search.
fn carried_over(
    mut last: Prospect,
    at: &Position,
    goal: Goal,
    run_score: Option<Milli>,
) -> Option<Prospect> {
    if !falls_short(goal, run_score, last.score) {
        return Some(Prospect { plan: None, ..last });
    }
    let plan = last.plan.as_mut()?;
    if plan.stops[0].star == at.now.at {
        plan.stops[0] = Stop { jump: plan.stops[0].jump, ..Stop::at(at.now.at) };
    } else {
        plan.stops.remove(0);
    }
    (at.score_after(plan) == last.score).then_some(last)
}
