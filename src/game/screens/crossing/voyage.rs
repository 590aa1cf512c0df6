//! The planned crossing, and the searches that add to it.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::form::Form;
use super::job::{Job, start};
use super::spread::Spread;
use super::survey::{Origin, Survey};
use crate::crossing::{
    Alternatives, Cache, Chart, Corridor, Crossing, Error, Method, Progress, Route, Ship, Source,
    Star, Step,
};

const TIME_FOR_TRADE_OFFS: Duration = Duration::from_secs(10);
/// Tries of the probes are cut down so that together they visit no more stars than this.
const MOST_PROBES: usize = 3_000_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Voyage>();
}

#[derive(Resource, Default)]
pub struct Voyage {
    pub planning: Option<Job<Result<Found, Error>>>,
    pub found: Option<Found>,
    pub error: Option<Error>,
}

pub struct Found {
    pub survey: Arc<Survey>,
    pub ship: Ship,
    pub best: Crossing,
    pub alternatives: Option<Alternatives>,
    /// Which of the alternatives is shown. The first is the best route.
    pub chosen: usize,
    pub way_back: Option<Crossing>,
    pub spread: Option<Spread>,
    pub listing: Option<Job<Alternatives>>,
    /// The chosen route, marked with the fuel that its way back needs, and that way.
    pub returning: Option<Job<(Route, Option<Crossing>)>>,
    pub probing: Option<Job<Spread>>,
}

impl Voyage {
    pub fn plan(&mut self, source: &Source, form: &Form) {
        let ship = form.ship();
        (self.error, self.planning) = match ship.check().and_then(|()| form.query()) {
            Err(error) => (Some(error), None),
            Ok(query) => {
                let origin = Origin::new(source.clone(), query);
                let last = self.found.as_ref().map(|found| found.survey.clone());
                let same = last.filter(|survey| survey.origin == origin);
                (None, Some(start(Step::Starting, move |it| Found::plan(origin, same, ship, it))))
            }
        };
    }
}

impl Found {
    fn plan(
        origin: Origin,
        surveyed: Option<Arc<Survey>>,
        ship: Ship,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let survey = match surveyed {
            Some(survey) => survey,
            None => {
                let cache = Cache::of_user();
                let corridor = Corridor::read(&origin.source, &origin.query, &cache, progress)?;
                progress.begin(Step::Planning);
                Arc::new(Survey::new(origin, corridor))
            }
        };
        progress.begin(Step::Planning);
        let Corridor { stars, ends, .. } = &survey.corridor;
        let mut best = Chart::new(stars).cross(&ship, *ends, Method::Exact, &progress.monitor);
        Ok(Self {
            way_back: best.way_back.take().map(|back| *back),
            survey,
            ship,
            best,
            alternatives: None,
            chosen: 0,
            spread: None,
            listing: None,
            returning: None,
            probing: None,
        })
    }

    pub fn stars(&self) -> &[Star] {
        &self.survey.corridor.stars
    }

    /// The way out that the pilot has chosen.
    pub fn route(&self) -> Option<&Route> {
        let chosen = self.alternatives.as_ref().and_then(|all| all.routes.get(self.chosen));
        chosen.or(self.best.route.as_ref())
    }

    /// The route that the stage shows. The probes are compared with the best one.
    pub fn shown(&self, show: Show) -> Option<&Route> {
        match show {
            Show::WayOut => self.route(),
            Show::WayBack => self.way_back.as_ref()?.route.as_ref(),
            Show::Probes => self.best.route.as_ref(),
        }
    }

    pub fn list_alternatives(&mut self) {
        self.listing = self.search(Step::Alternatives, |chart, ship, ends, progress| {
            chart.alternatives(ship, ends, TIME_FOR_TRADE_OFFS, &progress.monitor)
        });
    }

    pub fn choose(&mut self, alternative: usize) {
        (self.chosen, self.way_back, self.returning) = (alternative, None, None);
        if let Some(mut route) = self.route().filter(|route| route.supercharges()).cloned() {
            self.returning = self.search(Step::Planning, move |chart, ship, _, progress| {
                let way_back = chart.way_back(ship, &mut route, &progress.monitor);
                (route, way_back)
            });
        }
    }

    pub fn send_probes(&mut self) {
        let stars = self.stars().len();
        let tries = Method::USUAL_TRIES.min((MOST_PROBES / stars).max(1) as u32);
        self.probing = self.search(Step::Planning, move |chart, ship, ends, progress| {
            Spread::new(chart.probe(ship, ends, (tries, 0), &progress.monitor), stars)
        });
    }

    fn search<T: Send + 'static>(
        &self,
        step: Step,
        search: impl FnOnce(&Chart, &Ship, [usize; 2], &Progress) -> T + Send + 'static,
    ) -> Option<Job<T>> {
        let (survey, ship) = (self.survey.clone(), self.ship);
        Some(start(step, move |progress| {
            search(&Chart::new(&survey.corridor.stars), &ship, survey.corridor.ends, progress)
        }))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Show {
    #[default]
    WayOut,
    WayBack,
    Probes,
}
