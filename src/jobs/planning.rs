//! The list of planners, and what is asked of them.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::same_map;
use crate::crossing::Progress;
use crate::map::{Milli, StarMap};
use crate::route::{Answer, Expedition, Longest, Monitor, Planner, Reached, Request, Shortest};
use crate::rules::Situation;

/// The planners by their names.
#[derive(Clone)]
pub struct Planners {
    named: Vec<(String, Arc<dyn Planner>)>,
    /// The built-in Shortest, with what it has prepared for the open map.
    pub shortest: Arc<Shortest>,
}

impl Default for Planners {
    fn default() -> Self {
        let mut planners = Self { named: Vec::new(), shortest: Arc::default() };
        planners.set(Self::SHORTEST, planners.shortest.clone());
        planners.set(Self::LONGEST, Arc::new(Longest));
        planners.set(Self::EXPEDITION, Arc::new(Expedition));
        planners
    }
}

impl Planners {
    pub const SHORTEST: &str = "shortest";
    pub const LONGEST: &str = "longest";
    pub const EXPEDITION: &str = "expedition";

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.named.iter().map(|(name, _)| name.as_str())
    }

    pub fn get(&self, name: &str) -> Option<&dyn Planner> {
        self.named.iter().find(|(known, _)| known == name).map(|(_, planner)| &**planner)
    }

    pub fn set(&mut self, name: &str, planner: Arc<dyn Planner>) {
        match self.named.iter_mut().find(|(known, _)| known == name) {
            Some(entry) => entry.1 = planner,
            None => self.named.push((name.into(), planner)),
        }
    }
}

/// Asks the planner with this name for a route.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindRoute {
    pub planner: String,
    #[serde(with = "same_map")]
    pub map: Arc<StarMap>,
    pub from: Situation,
    pub request: Request,
    pub time_limit: Option<Duration>,
    pub is_recorded: bool,
}

impl Job<Planners> for FindRoute {
    type Output = (Answer, Duration);

    fn monitor(&self) -> Monitor {
        let monitor = self.time_limit.map_or_else(Monitor::default, Monitor::with_time_limit);
        if self.is_recorded { monitor.recording() } else { monitor }
    }

    fn run(self, planners: Planners, progress: &Progress) -> Self::Output {
        let planner = planners.get(&self.planner).expect("it was in the list when the job began");
        let monitor = &progress.monitor;
        (planner.plan(&self.map, &self.from, &self.request, monitor), monitor.elapsed())
    }

    fn cut_short(monitor: &Monitor, best: Option<Answer>) -> Option<Self::Output> {
        Some((best.unwrap_or(Answer::unknown(Milli::ZERO)), monitor.elapsed()))
    }
}

/// Finds the shortest way to every star.
#[derive(Debug, Serialize, Deserialize)]
pub struct Measure {
    #[serde(with = "same_map")]
    pub map: Arc<StarMap>,
    pub from: Situation,
    pub request: Request,
}

impl Job<Planners> for Measure {
    type Output = Option<Vec<Option<Reached>>>;

    fn run(self, planners: Planners, progress: &Progress) -> Self::Output {
        planners.shortest.all(&self.map, &self.from, &self.request, &progress.monitor)
    }
}

/// Makes Shortest's later routes on a map faster.
#[derive(Debug, Serialize, Deserialize)]
pub struct PrepareShortest(#[serde(with = "same_map")] pub Arc<StarMap>);

impl Job<Planners> for PrepareShortest {
    type Output = ();

    fn run(self, planners: Planners, progress: &Progress) -> Self::Output {
        planners.shortest.prepare(&self.0, &progress.monitor);
    }
}
