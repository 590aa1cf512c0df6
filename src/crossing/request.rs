//! A whole crossing, from the catalogue to the answer, in a corridor as wide as it needs.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Alternatives, Cache, Chart, Corridor, Crossing, Error, Method, Progress, Query, Saving, Ship,
    Source, Step, Totals,
};
use crate::clock::Instant;
use crate::route::Status;

/// All that a pilot asks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The catalogue.
    pub source: Source,
    /// Which of its stars to use.
    pub query: Query,
    /// A local catalogue's corridor doubles while there is no route, or while that saves a boost.
    pub widens: bool,
    /// The ship, which must have passed [`Ship::check`].
    pub ship: Ship,
    /// How to plan.
    pub method: Method,
    /// The trade-offs are wanted too.
    pub alternatives: bool,
    /// For each search. Those for the route, in every corridor, and for its savings count as one.
    pub time_limit: Duration,
}

/// The answer to a [`Request`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Findings {
    /// The corridor that the answer is for.
    pub corridor: Corridor,
    /// The route, or the advice. Its time includes arranging the stars, and any other corridors.
    pub crossing: Crossing,
    /// What would save a boost, or open a route.
    pub savings: Vec<Saving>,
    /// The trade-offs, if they were asked for.
    pub alternatives: Option<Alternatives>,
}

impl Request {
    /// The corridor doubles no further.
    pub const WIDEST_RADIUS: f64 = 4000.0;
    /// The time limit unless the pilot chooses another.
    pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);

    /// Reads and plans. Once there is a corridor, cancelling gives what has been found so far.
    pub fn plan(&self, cache: &Cache, progress: &Progress) -> Result<Findings, Error> {
        let mut work = Work { request: self, cache, progress, took: Duration::ZERO };
        let mut radius = self.query.radius;
        let corridor = loop {
            match (work.read(radius), self.doubled(radius)) {
                (Err(Error::EmptyCorridor), Some(wider)) => radius = wider,
                (corridor, _) => break corridor?,
            }
        };
        Ok(work.plan(corridor, None)?.expect("it has no rival"))
    }

    fn doubled(&self, radius: f64) -> Option<f64> {
        let can_widen = self.widens && matches!(self.source, Source::File(_)) && radius > 0.0;
        Some(radius * 2.0).filter(|&wider| can_widen && wider <= Self::WIDEST_RADIUS)
    }
}

struct Work<'a> {
    request: &'a Request,
    cache: &'a Cache,
    progress: &'a Progress,
    /// The time spent planning so far.
    took: Duration,
}

impl Work<'_> {
    fn read(&self, radius: f64) -> Result<Corridor, Error> {
        let Request { source, query, .. } = self.request;
        Corridor::read(source, &Query { radius, ..query.clone() }, self.cache, self.progress)
    }

    /// The findings in this corridor or a wider one, unless they save no boost on `rival`.
    fn plan(
        &mut self,
        mut corridor: Corridor,
        rival: Option<Totals>,
    ) -> Result<Option<Findings>, Error> {
        let Request { ship, method, time_limit, .. } = self.request;
        let (monitor, ends) = (&self.progress.monitor, corridor.ends);
        self.progress.begin(Step::Planning);
        let started = Instant::now();
        let mut chart = Chart::new(&corridor.stars);
        chart.time_limit = time_limit.saturating_sub(self.took);
        let mut crossing = chart.search(ship, ends, *method, monitor);
        self.took += started.elapsed();
        let totals = crossing.route.as_ref().map(|route| route.totals);
        if rival.is_some_and(|rival| !totals.is_some_and(|it| it.saves_a_boost_on(&rival))) {
            return Ok(None);
        }

        let is_cut_short = self.took >= *time_limit || monitor.should_stop();
        let may_gain = !is_cut_short && totals.is_none_or(|totals| totals.boosts() != [0; 3]);
        while let Some(radius) = self.request.doubled(corridor.tube.radius).filter(|_| may_gain) {
            let wider = match self.read(radius) {
                Err(Error::Cancelled) => break,
                wider => wider?,
            };
            if wider.stars.len() > corridor.stars.len() {
                if let Some(findings) = self.plan(wider, totals)? {
                    return Ok(Some(findings));
                }
            } else if totals.is_none() {
                corridor.tube.radius = radius;
                continue;
            }
            break;
        }

        self.progress.begin(Step::Planning);
        (chart.time_limit, crossing.took) = (*time_limit, self.took);
        chart.complete(&mut crossing, ship, ends, monitor);
        chart.time_limit = time_limit.saturating_sub(self.took);
        let savings = match crossing.status {
            Status::Optimal | Status::NoRoute => {
                chart.savings(ship, ends, crossing.route.as_ref(), monitor)
            }
            Status::BestFound | Status::Unknown => Vec::new(),
        };
        let alternatives = self.request.alternatives.then(|| {
            self.progress.begin(Step::Alternatives);
            chart.time_limit = *time_limit;
            chart.alternatives(ship, ends, *time_limit, monitor)
        });
        Ok(Some(Findings { corridor, crossing, savings, alternatives }))
    }
}
