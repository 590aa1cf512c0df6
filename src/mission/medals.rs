//! The scores that earn a mission's medals.

use serde::{Deserialize, Serialize};

use super::Challenge;
use crate::map::{Goal, Milli};
use crate::route::Answer;
use crate::rules::Plan;
use crate::text::Phrase;

/// What a finished run earns. A better medal compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    /// As good as greedy play.
    Bronze,
    /// Halfway to the best.
    Silver,
    /// The best that is known.
    Gold,
}

/// The score that each medal takes: at most that for [`Goal::Arrive`], and otherwise at least.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Targets {
    /// What the scores count.
    pub goal: Goal,
    /// Greedy play's score. Where greedy play fails there is none, and finishing is enough.
    pub bronze: Option<Milli>,
    /// Halfway from bronze to gold. With no bronze score, half of gold away from it.
    pub silver: Milli,
    /// The score of `best`.
    pub gold: Milli,
    /// The best run known.
    pub best: Plan,
    /// Whether no run beats `best`.
    pub proven: bool,
    idle: Option<Milli>,
}

impl Targets {
    pub(super) fn new(
        challenge: Challenge,
        greedy: Option<(Plan, Milli)>,
        answer: Answer,
    ) -> Option<Self> {
        let goal = challenge.mission.goal;
        let bronze = greedy.as_ref().map(|&(_, score)| score);
        // A search that was stopped early may not have caught up with greedy play.
        let found = answer.plan.map(|plan| (plan, answer.value));
        let (best, gold) =
            greedy.into_iter().chain(found).max_by_key(|&(_, score)| merit(goal, score))?;
        let worst = if goal == Goal::Arrive { gold + gold } else { Milli::ZERO };
        // Rounded towards gold, so that bronze's score is never enough.
        let grain = challenge.grain().0;
        let half_gap = (gold - bronze.unwrap_or(worst)).0 / (2 * grain) * grain;
        let silver = gold - Milli(half_gap);
        Some(Self {
            goal,
            bronze,
            silver,
            gold,
            best,
            proven: gold == answer.bound,
            idle: challenge.idle_score(),
        })
    }

    /// The medal for a finished run's score. One worse than greedy play's earns none, and nor does
    /// one that [takes nothing](Self::is_idle).
    pub fn medal(&self, score: Milli) -> Option<Medal> {
        let earned = |&medal: &Medal| {
            self.score_for(medal).is_none_or(|target| !self.is_better(target, score))
        };
        [Medal::Gold, Medal::Silver, Medal::Bronze]
            .into_iter()
            .find(earned)
            .filter(|_| !self.is_idle(score))
    }

    /// Whether a score is no more than he has at the start. A race is not scored that way.
    pub fn is_idle(&self, score: Milli) -> bool {
        self.idle.is_some_and(|idle| score <= idle)
    }

    /// The score that a medal takes, unless finishing is enough.
    pub fn score_for(&self, medal: Medal) -> Option<Milli> {
        match medal {
            Medal::Bronze => self.bronze,
            Medal::Silver => Some(self.silver),
            Medal::Gold => Some(self.gold),
        }
    }

    /// Whether a score is strictly better than another, for this goal.
    pub fn is_better(&self, score: Milli, than: Milli) -> bool {
        merit(self.goal, score) > merit(self.goal, than)
    }
}

/// Whether a score is worse than another, where not finishing is the worst of all.
pub(super) fn falls_short(goal: Goal, score: Option<Milli>, of: Option<Milli>) -> bool {
    score.map(|score| merit(goal, score)) < of.map(|of| merit(goal, of))
}

/// A score, turned so that more is better.
fn merit(goal: Goal, score: Milli) -> Milli {
    if goal == Goal::Arrive { -score } else { score }
}

impl From<Medal> for Phrase {
    fn from(medal: Medal) -> Self {
        Self::new(match medal {
            Medal::Bronze => "medal-bronze",
            Medal::Silver => "medal-silver",
            Medal::Gold => "medal-gold",
        })
    }
}
