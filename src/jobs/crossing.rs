//! Indexing a catalogue, planning a crossing, and the searches that add to it.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::job::Job;
use crate::crossing::{
    Alternatives, Cache, Chart, Corridor, Crossing, Error, Findings, Index, Method, Progress,
    Request, Route, Ship, Step, Swarm,
};

/// Tries of the probes are cut down so that together they visit no more stars than this.
const MOST_PROBES: usize = 3_000_000;

/// A ship in a corridor.
#[derive(Debug, Serialize, Deserialize)]
pub struct Passage {
    pub corridor: Arc<Corridor>,
    pub ship: Ship,
}

impl Passage {
    fn chart(&self, step: Step, progress: &Progress) -> Chart<'_> {
        progress.begin(step);
        let mut chart = Chart::new(&self.corridor.stars);
        chart.time_limit = Request::USUAL_TIME_LIMIT;
        chart
    }
}

/// Lists the best route's trade-offs.
#[derive(Debug, Serialize, Deserialize)]
pub struct ListAlternatives(pub Passage);

impl Job for ListAlternatives {
    type Output = Alternatives;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let Passage { corridor, ship } = &self.0;
        let chart = self.0.chart(Step::Alternatives, progress);
        chart.alternatives(ship, corridor.ends, chart.time_limit, &progress.monitor)
    }
}

/// Finds a route's way back, and marks the route with the fuel that it needs.
#[derive(Debug, Serialize, Deserialize)]
pub struct FindWayBack(pub Passage, pub Route);

impl Job for FindWayBack {
    type Output = (Route, Option<Crossing>);

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let Self(passage, mut route) = self;
        let chart = passage.chart(Step::Planning, progress);
        let way_back = chart.way_back(&passage.ship, &mut route, &progress.monitor);
        (route, way_back)
    }
}

/// Tries the probes.
#[derive(Debug, Serialize, Deserialize)]
pub struct SendProbes(pub Passage);

impl Job for SendProbes {
    type Output = Swarm;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let Passage { corridor, ship } = &self.0;
        let (chart, stars) = (self.0.chart(Step::Planning, progress), corridor.stars.len());
        let tries = Method::USUAL_TRIES.min((MOST_PROBES / stars).max(1) as u32);
        chart.probe(ship, corridor.ends, (tries, 0), &progress.monitor)
    }
}

/// Finds the best route.
#[derive(Debug, Serialize, Deserialize)]
pub struct PlanCrossing(pub Request);

impl Job for PlanCrossing {
    type Output = Result<Findings, Error>;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        self.0.plan(&Cache::of_user(), progress)
    }
}

/// Builds a dump's index.
#[derive(Debug, Serialize, Deserialize)]
pub struct GetIndex {
    pub dump: PathBuf,
    pub index: PathBuf,
    /// Whether an index that opens there is taken as it is.
    pub may_be_kept: bool,
}

impl Job for GetIndex {
    type Output = Result<(), Error>;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        if !self.may_be_kept || Index::open(&self.index).is_err() {
            progress.begin(Step::Sorting);
            Index::build(&self.dump, &self.index, progress)?;
        }
        Ok(())
    }
}
