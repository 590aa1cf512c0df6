//! What the ladder of hints has to tell about a run that is not over.

use serde::{Deserialize, Serialize};

use super::Challenge;
use super::medals::falls_short;
use super::run::{Move, Position, Run};
use crate::map::{Milli, StarIx};
use crate::route::Monitor;
use crate::rules::Plan;

/// Whether a run can still end in gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gold {
    /// Some way on from its end earns it.
    Possible,
    /// None does.
    Lost {
        /// How many stops before the end it was lost. `None` if no move is known to be to blame.
        stops_ago: Option<usize>,
    },
    /// The search was stopped before it could tell.
    Unknown,
}

/// The three hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// Whether gold is still possible, and if not, since when.
    pub gold: Gold,
    /// The move to make where gold was lost, or else at the run's end, if there is a way to finish.
    pub best: Option<Move>,
    /// Where to make it.
    pub star: StarIx,
    /// How many of the run's steps come before it.
    pub steps_before: usize,
}

impl Challenge<'_> {
    /// Judges a run so far against the score that gold takes.
    pub fn advise(self, run: &Run, gold: Milli, monitor: &Monitor) -> Advice {
        let misses = |score| falls_short(self.mission.goal, score, Some(gold));
        let end = Position::end(self, run);
        let prospect = end.prospect(monitor);
        let next = |plan: &Plan| match plan.stops[0] {
            stop if stop.actions().next().is_some() => end.acting(stop.taken()),
            _ => Move::leaving(plan),
        };
        let best = prospect.plan.as_ref().map(next);
        let onward = |gold| Advice { gold, best, star: end.now.at, steps_before: end.steps };
        if !misses(prospect.score) {
            return onward(Gold::Possible);
        } else if !prospect.proven {
            return onward(Gold::Unknown);
        }
        let review = self.review(run, monitor);
        let blamed = review.choices.iter().find(|it| !misses(it.before) && misses(it.after));
        match blamed.filter(|_| review.is_proven()) {
            Some(choice) => Advice {
                gold: Gold::Lost { stops_ago: Some(end.stop - choice.stop) },
                best: choice.better,
                star: choice.star,
                steps_before: choice.steps_before,
            },
            None => onward(Gold::Lost { stops_ago: None }),
        }
    }
}
