//! Missions: how a run is scored, what greedy play manages, the medals, hints and the review.
//!
//! ```
//! # use starburro::map::StarMap;
//! use starburro::mission::{Challenge, Medal};
//! use starburro::route::Monitor;
//!
//! fn medal_of_greedy_play(map: &StarMap) -> Option<Medal> {
//!     let challenge = Challenge::of(map)?;
//!     let targets = challenge.targets(&Monitor::default())?;
//!     targets.medal(challenge.score(&challenge.greedy()).ok()?)
//! }
//! ```

mod advice;
mod medals;
mod review;
mod run;

pub use advice::{Advice, Gold};
pub use medals::{Medal, Targets};
pub use review::{Choice, Review};
pub use run::{Move, Run};

use crate::map::{Goal, Milli, Mission, StarMap};
use crate::route::{Answer, Expedition, Monitor, Planner, Request, Status};
use crate::rules::{Cause, Forecast, Outcome, Plan, Refusal, Situation, Step};
use crate::text::Phrase;

/// A mission together with its map.
#[derive(Clone, Copy, Debug)]
pub struct Challenge<'a> {
    /// The map that it is set on.
    pub map: &'a StarMap,
    /// That map's mission.
    pub mission: &'a Mission,
}

/// Why a run has no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfinished {
    /// The donkey did not survive it.
    Died(Cause),
    /// It ends somewhere else.
    NotAtDestination,
    /// It breaks the rules, or enters a star twice.
    Broken(Refusal),
}

/// The best thing to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The first step of the best way to finish.
    Take(Step),
    /// Nothing more can be gained: end the run here.
    Finish,
    /// The mission cannot be finished from here.
    Lost,
    /// The search was stopped before it found a way to finish.
    Unknown,
}

impl<'a> Challenge<'a> {
    /// The map's mission, if it has one.
    pub fn of(map: &'a StarMap) -> Option<Self> {
        map.mission.as_ref().map(|mission| Self { map, mission })
    }

    /// How things stand when a run begins.
    pub fn start(self) -> Situation {
        Situation::start(self.map, self.mission.start)
    }

    /// What to ask [`Expedition`] for the best run, or for the best rest of one.
    pub fn request(self) -> Request {
        let Mission { goal, destination, .. } = *self.mission;
        Request { goal, destination, ..Request::default() }
    }

    /// [`Situation::outcome`] under a mission's extra rule: no star is entered twice.
    pub fn outcome(self, now: &Situation, step: Step) -> Result<Outcome, Refusal> {
        match (step, now.outcome(self.map, step)?) {
            (Step::Hop(to), _) if now.visited.contains(&to) => Err(Refusal::AlreadyVisited),
            (_, outcome) => Ok(outcome),
        }
    }

    /// Greedy play: always the nearest new star that the donkey survives, the first in the file
    /// among equals, and the routine actions. It never jumps, and may miss the destination.
    pub fn greedy(self) -> Plan {
        let mut now = self.start();
        let mut plan = Plan::through([now.at]);
        while Some(now.at) != self.mission.destination {
            let survivable = self.map.neighbours(now.at).iter().filter(|next| {
                !now.visited.contains(&next.star) && now.survives(self.map, Step::Hop(next.star))
            });
            let Some(next) = survivable.min_by_key(|next| (next.distance, next.star)) else {
                break;
            };
            now.take(self.map, Step::Hop(next.star)).expect("the hop was just tried");
            plan.stops.push(now.take_routine_actions(self.map));
        }
        plan
    }

    /// The goal's count for a run from the start, finished or not.
    /// A number of stars is a whole number of [`Milli::ONE`].
    pub fn progress(self, run: &Forecast) -> Milli {
        self.count(&run.end, run.travelled, run.research)
    }

    pub(crate) fn count(self, end: &Situation, travelled: Milli, research: Milli) -> Milli {
        match self.mission.goal {
            Goal::Distance | Goal::Arrive => travelled,
            Goal::Stars => Milli::whole(end.visited.len() as i64),
            Goal::Research => research,
            Goal::Counter(index) => Milli::whole(end.donkey.counters.0[usize::from(index)].into()),
        }
    }

    /// The score of a whole run from the start.
    pub fn score(self, run: &Plan) -> Result<Milli, Unfinished> {
        let forecast = run.forecast(self.map, &self.start());
        let forecast = forecast.map_err(|broken| Unfinished::Broken(broken.refusal))?;
        self.check_finish(&forecast.end, run.stops.len()).map(|()| self.progress(&forecast))
    }

    /// Whether a run of this many stops, which leaves things so, has a score.
    pub(crate) fn check_finish(self, end: &Situation, stops: usize) -> Result<(), Unfinished> {
        if let Some(cause) = end.donkey.death(self.map) {
            Err(Unfinished::Died(cause))
        } else if end.visited.len() < stops {
            Err(Unfinished::Broken(Refusal::AlreadyVisited))
        } else if self.mission.destination.is_some_and(|goal| goal != end.at) {
            Err(Unfinished::NotAtDestination)
        } else {
            Ok(())
        }
    }

    /// Searches for the best run, until it is proven or the monitor says to stop.
    /// There are no targets if no way to finish was found.
    pub fn targets(self, monitor: &Monitor) -> Option<Targets> {
        self.targets_so_far(Expedition.plan(self.map, &self.start(), &self.request(), monitor))
    }

    /// The targets by an answer that may not be final, such as [`Monitor::take_report`]'s.
    pub fn targets_so_far(self, answer: Answer) -> Option<Targets> {
        let greedy = self.greedy();
        let greedy = self.score(&greedy).ok().map(|score| (greedy, score));
        Targets::new(self, greedy, answer)
    }

    /// A number that divides every score, which is 1 on a map of whole numbers.
    fn grain(self) -> Milli {
        let is_whole = |number: Milli| number.0 % Milli::ONE.0 == 0;
        let all_whole = match self.mission.goal {
            Goal::Distance | Goal::Arrive => self.map.links.iter().all(|it| is_whole(it.distance)),
            Goal::Research => self.map.stars.iter().all(|it| is_whole(it.research_time)),
            Goal::Stars | Goal::Counter(_) => true,
        };
        if all_whole { Milli::ONE } else { Milli(1) }
    }

    /// The best score that comes of doing nothing. There is none where getting there is the task.
    fn idle_score(self) -> Option<Milli> {
        let Mission { goal, destination, .. } = *self.mission;
        let may_only_lose =
            matches!(goal, Goal::Counter(_) | Goal::Arrive) && destination.is_some();
        (!may_only_lose).then(|| self.count(&self.start(), Milli::ZERO, Milli::ZERO))
    }

    /// The first step of the best way to finish from here, or of the best found in the time.
    pub fn hint(self, now: &Situation, monitor: &Monitor) -> Hint {
        let answer = Expedition.plan(self.map, now, &self.request(), monitor);
        match (answer.plan.map(|plan| plan.first_step()), answer.status) {
            (Some(Some(step)), _) => Hint::Take(step),
            (Some(None), Status::Optimal) => Hint::Finish,
            (_, Status::NoRoute) => Hint::Lost,
            _ => Hint::Unknown,
        }
    }
}

impl From<Unfinished> for Phrase {
    fn from(unfinished: Unfinished) -> Self {
        match unfinished {
            Unfinished::Died(cause) => Self::new("unfinished-died").quoting("cause", cause),
            Unfinished::NotAtDestination => Self::new("unfinished-not-at-destination"),
            Unfinished::Broken(refusal) => refusal.into(),
        }
    }
}
