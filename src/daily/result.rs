//! How a daily flight went, and the line that tells friends without spoiling it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Ghost;
use crate::map::{Milli, StarMap};
use crate::mission::{Challenge, Choice, Medal, Move};
use crate::route::Monitor;
use crate::rules::Plan;

/// A loss of more than one part in this many of the best score is a blunder.
const WORST_SLIP: i64 = 6;

/// One decision of a flight, as the review judges it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Square {
    /// It lost nothing.
    Sound,
    /// It lost a sixth of the best score at most.
    Slip,
    /// It lost more, or his life.
    Blunder,
}

/// The scored flight of one day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// `None` if he did not finish.
    pub score: Option<Milli>,
    /// The score that gold takes.
    pub gold: Milli,
    /// What the score earned.
    pub medal: Option<Medal>,
    /// One for each way onward that he took, and each stop with something to take or leave.
    pub squares: Vec<Square>,
    /// The code of its [`Ghost`].
    pub code: String,
}

impl DailyResult {
    /// Reviews a flight on a date's map. `None` if it breaks the rules, or the monitor said to stop.
    pub fn of(date: Date, map: &StarMap, flight: &Plan, monitor: &Monitor) -> Option<Self> {
        let challenge = Challenge::of(map)?;
        let targets = challenge.targets(monitor).filter(|targets| targets.proven)?;
        let review = challenge.review(&challenge.run(flight).ok()?, monitor);
        let square = |choice: &Choice| match (choice.before, choice.after, choice.made) {
            (Some(_), None, _) => Some(Square::Blunder),
            (Some(before), Some(after), _) if before != after => {
                let is_slight = (before - after).0.abs() * WORST_SLIP <= targets.gold.0;
                Some(if is_slight { Square::Slip } else { Square::Blunder })
            }
            (None, ..) | (.., Move::Finish) => None,
            (.., Move::Act { on_offer, .. }) => on_offer.iter().next().map(|_| Square::Sound),
            (.., Move::Leave(_)) => Some(Square::Sound),
        };
        review.is_proven().then(|| Self {
            score: review.score,
            gold: targets.gold,
            medal: review.score.and_then(|score| targets.medal(score)),
            squares: review.choices.iter().filter_map(square).collect(),
            code: Ghost::of(date, map, flight).code(),
        })
    }

    /// The line to share, which names no star and reads the same in any language.
    pub fn line(&self, date: Date, streak: usize) -> String {
        let medal = match (self.medal, self.score) {
            (Some(medal), _) => ["🥉", "🥈", "🥇"][medal as usize],
            (None, Some(_)) => "🐴",
            (None, None) => "💀",
        };
        let squares: String =
            self.squares.iter().map(|&it| ['🟩', '🟨', '🟥'][it as usize]).collect();
        let streak = if streak > 1 { format!(" 🔥{streak}") } else { String::new() };
        let score = self.score.unwrap_or_default();
        format!("Starburro {date} {medal} {score}/{} {squares}{streak}", self.gold)
    }
}
