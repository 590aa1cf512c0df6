//! The planned crossing, and the searches that add to it.

use std::sync::Arc;

use bevy::prelude::*;

use super::form::Form;
use super::spread::Spread;
use super::survey::Survey;
use crate::crossing::{
    Alternatives, Crossing, End, Error, Findings, Fitting, Request, Route, Saving, Ship, Source,
    Standing, Star, Warning,
};
use crate::game::state::Background;
use crate::jobs::{FindWayBack, ListAlternatives, Passage, PlanCrossing, SendProbes};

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
    pub savings: Vec<Saving>,
    pub warnings: Vec<Warning>,
    /// The way that the pilot is on and where, if the route started where the journal had him.
    pub pilot: Option<(Show, Standing)>,
    /// The route has changed since he was last looked for on it.
    pub is_unchecked: bool,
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
        let surveyed = self.found.as_ref().map(|found| found.survey.clone());
        (self.error, self.planning) = match form.request(source) {
            Ok(request) => {
                let job = PlanCrossing(request.clone());
                let lay_out =
                    move |findings: Result<_, _>| Ok(Found::of(findings?, &request, surveyed));
                (None, Some(Background::send_then(job, (), lay_out)))
            }
            Err(error) => (Some(error), None),
        };
    }
}

impl Found {
    /// Lays the corridor flat, unless it is the one already `surveyed`.
    fn of(findings: Findings, request: &Request, surveyed: Option<Arc<Survey>>) -> Self {
        let Findings { corridor, crossing: mut best, savings, .. } = findings;
        let ship = request.ship;
        let warnings = [Fitting::default().warnings(&ship), corridor.warnings(&ship)].concat();
        let same = surveyed.filter(|survey| *survey.corridor == corridor);
        let starts_at_the_pilot = matches!(request.query.ends[0], End::Visited(_));
        Self {
            way_back: best.way_back.take().map(|back| *back),
            survey: same.unwrap_or_else(|| Arc::new(Survey::new(corridor))),
            ship,
            best,
            savings,
            warnings,
            pilot: starts_at_the_pilot.then(default),
            is_unchecked: true,
            alternatives: None,
            chosen: 0,
            spread: None,
            listing: None,
            returning: None,
            probing: None,
        }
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

    /// Where the pilot is, if he is on the route that is shown.
    pub fn standing(&self, show: Show) -> Option<Standing> {
        self.pilot.filter(|&(way, _)| way == show && self.shown(way).is_some()).map(|it| it.1)
    }

    pub fn list_alternatives(&mut self) {
        self.listing = Some(Background::send(ListAlternatives(self.passage())));
    }

    pub fn choose(&mut self, alternative: usize) {
        (self.chosen, self.way_back, self.returning) = (alternative, None, None);
        (self.pilot, self.is_unchecked) = (self.pilot.map(|_| default()), true);
        if let Some(route) = self.route().filter(|route| route.supercharges()).cloned() {
            self.returning = Some(Background::send(FindWayBack(self.passage(), route)));
        }
    }

    pub fn send_probes(&mut self) {
        let (job, stars) = (SendProbes(self.passage()), self.stars().len());
        self.probing = Some(Background::send_then(job, (), move |it| Spread::new(it, stars)));
    }

    fn passage(&self) -> Passage {
        Passage { corridor: self.survey.corridor.clone(), ship: self.ship }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Show {
    #[default]
    WayOut,
    WayBack,
    Probes,
}
