//! The planned crossing, and the searches that add to it.

use std::sync::Arc;

use bevy::prelude::*;

use super::form::Form;
use super::searches::{FindWayBack, ListAlternatives, Passage, SendProbes};
use super::spread::Spread;
use super::survey::{Origin, Survey};
use crate::crossing::{
    Alternatives, Cache, Chart, Corridor, Crossing, Error, Method, Progress, Route, Ship, Source,
    Star, Step,
};
use crate::game::state::{Background, Job};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Voyage>();
}

#[derive(Resource, Default)]
pub struct Voyage {
    pub planning: Option<Background<Result<Found, Error>>>,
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
    pub listing: Option<Background<Alternatives>>,
    /// The chosen route, marked with the fuel that its way back needs, and that way.
    pub returning: Option<Background<(Route, Option<Crossing>)>>,
    pub probing: Option<Background<Spread>>,
}

impl Voyage {
    pub fn plan(&mut self, source: &Source, form: &Form) {
        let ship = form.ship();
        (self.error, self.planning) = match ship.check().and_then(|()| form.query()) {
            Err(error) => (Some(error), None),
            Ok(query) => {
                let origin = Origin::new(source.clone(), query);
                let last = self.found.as_ref().map(|found| found.survey.clone());
                let surveyed = last.filter(|survey| survey.origin == origin);
                (None, Some(Background::start(PlanCrossing { origin, surveyed, ship })))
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
        self.listing = Some(Background::start(ListAlternatives(self.passage())));
    }

    pub fn choose(&mut self, alternative: usize) {
        (self.chosen, self.way_back, self.returning) = (alternative, None, None);
        if let Some(route) = self.route().filter(|route| route.supercharges()).cloned() {
            self.returning = Some(Background::start(FindWayBack(self.passage(), route)));
        }
    }

    pub fn send_probes(&mut self) {
        self.probing = Some(Background::start(SendProbes(self.passage())));
    }

    fn passage(&self) -> Passage {
        Passage { survey: self.survey.clone(), ship: self.ship }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Show {
    #[default]
    WayOut,
    WayBack,
    Probes,
}

/// Reads a corridor, unless it has been surveyed, and finds its best route.
#[derive(Debug)]
struct PlanCrossing {
    origin: Origin,
    surveyed: Option<Arc<Survey>>,
    ship: Ship,
}

impl Job for PlanCrossing {
    type Output = Result<Found, Error>;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        Found::plan(self.origin, self.surveyed, self.ship, progress)
    }
}
