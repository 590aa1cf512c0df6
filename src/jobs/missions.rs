//! The searches behind a mission's medals, hints, review and comets.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::same_map;
use crate::crossing::Progress;
use crate::daily::{DailyResult, Date};
use crate::map::{LinkIx, Milli, StarMap};
use crate::mission::{Advice, Challenge, Review, Run, Targets};
use crate::route::Monitor;
use crate::rules::Plan;
use crate::sabotage::{MOST_COMETS, Sabotage, Strike};

/// After this, a modder's mission that is too large to prove keeps its best known gold.
const PROOF_LIMIT: Duration = Duration::from_secs(30);
const HINT_LIMIT: Duration = Duration::from_secs(3);
const REVIEW_LIMIT: Duration = Duration::from_secs(10);
/// A mission offers as many comets as are proven by then.
const SURVEY_LIMIT: Duration = Duration::from_secs(8);

/// Searches for a mission's best run.
#[derive(Debug, Serialize, Deserialize)]
pub struct FindTargets(#[serde(with = "same_map")] pub Arc<StarMap>);

impl Job for FindTargets {
    type Output = Option<Targets>;

    fn monitor(&self) -> Monitor {
        Monitor::with_time_limit(PROOF_LIMIT)
    }

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        Challenge::of(&self.0)?.targets(&progress.monitor)
    }
}

/// Works out the hints for a run so far.
#[derive(Debug, Serialize, Deserialize)]
pub struct Advise {
    #[serde(with = "same_map")]
    pub map: Arc<StarMap>,
    pub run: Run,
    pub gold: Milli,
}

impl Job for Advise {
    type Output = Option<Advice>;
    const IS_URGENT: bool = true;

    fn monitor(&self) -> Monitor {
        Monitor::with_time_limit(HINT_LIMIT)
    }

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        Some(Challenge::of(&self.map)?.advise(&self.run, self.gold, &progress.monitor))
    }
}

/// Judges each move of a run.
#[derive(Debug, Serialize, Deserialize)]
pub struct ReviewRun(#[serde(with = "same_map")] pub Arc<StarMap>, pub Run);

impl Job for ReviewRun {
    type Output = Option<Review>;
    const IS_URGENT: bool = true;

    fn monitor(&self) -> Monitor {
        Monitor::with_time_limit(REVIEW_LIMIT)
    }

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let mission = Challenge::of(&self.0)?;
        let mut review = mission.review(&self.1, &progress.monitor);
        mission.find_only_moves(&self.1, &mut review, &progress.monitor);
        Some(review)
    }
}

/// Finds the best links to block.
#[derive(Debug, Serialize, Deserialize)]
pub struct Survey(#[serde(with = "same_map")] pub Arc<StarMap>);

impl Job for Survey {
    type Output = Option<Sabotage>;

    fn monitor(&self) -> Monitor {
        Monitor::with_time_limit(SURVEY_LIMIT)
    }

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        Sabotage::of(Challenge::of(&self.0)?, MOST_COMETS, &progress.monitor)
    }
}

/// Finds his best route with these links blocked.
#[derive(Debug, Serialize, Deserialize)]
pub struct Reply(#[serde(with = "same_map")] pub Arc<StarMap>, pub Vec<LinkIx>);

impl Job for Reply {
    type Output = Option<Strike>;
    const IS_URGENT: bool = true;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        Strike::of(Challenge::of(&self.0)?, &self.1, &progress.monitor)
    }
}

/// Scores a flight of a date's sky.
#[derive(Debug, Serialize, Deserialize)]
pub struct JudgeFlight(pub Date, #[serde(with = "same_map")] pub Arc<StarMap>, pub Plan);

impl Job for JudgeFlight {
    type Output = (Date, Option<DailyResult>);
    const IS_URGENT: bool = true;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        (self.0, DailyResult::of(self.0, &self.1, &self.2, &progress.monitor))
    }
}
