//! The jobs that add to a crossing once it is planned.

use std::sync::Arc;

use super::spread::Spread;
use super::survey::Survey;
use crate::crossing::{
    Alternatives, Chart, Crossing, Method, Progress, Request, Route, Ship, Step,
};
use crate::game::state::Job;

/// Tries of the probes are cut down so that together they visit no more stars than this.
const MOST_PROBES: usize = 3_000_000;

/// A ship in a corridor.
#[derive(Debug)]
pub struct Passage {
    pub survey: Arc<Survey>,
    pub ship: Ship,
}

impl Passage {
    fn chart(&self, step: Step, progress: &Progress) -> Chart<'_> {
        progress.begin(step);
        let mut chart = Chart::new(&self.survey.corridor.stars);
        chart.time_limit = Request::USUAL_TIME_LIMIT;
        chart
    }
}

/// Lists the best route's trade-offs.
#[derive(Debug)]
pub struct ListAlternatives(pub Passage);

impl Job for ListAlternatives {
    type Output = Alternatives;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let Passage { survey, ship } = &self.0;
        let chart = self.0.chart(Step::Alternatives, progress);
        chart.alternatives(ship, survey.corridor.ends, chart.time_limit, &progress.monitor)
    }
}

/// Finds a route's way back, and marks the route with the fuel that it needs.
#[derive(Debug)]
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
#[derive(Debug)]
pub struct SendProbes(pub Passage);

impl Job for SendProbes {
    type Output = Spread;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let Passage { survey, ship } = &self.0;
        let (chart, stars) = (self.0.chart(Step::Planning, progress), survey.corridor.stars.len());
        let tries = Method::USUAL_TRIES.min((MOST_PROBES / stars).max(1) as u32);
        Spread::new(chart.probe(ship, survey.corridor.ends, (tries, 0), &progress.monitor), stars)
    }
}
