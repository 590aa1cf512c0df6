//! What the pilot has typed and ticked.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::crossing::{End, Error, Fitting, Logbook, Method, Query, Request, Ship, Source, Star};
use crate::game::gui::icon;
use crate::names::same_name;

/// What the pilot has said of a system, from its menu on the map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Avoid,
    Scoopable,
    Dry,
}

impl Mark {
    pub fn icon(self) -> &'static str {
        match self {
            Self::Avoid => icon::PROHIBIT,
            Self::Scoopable => icon::GAS_PUMP,
            Self::Dry => icon::X_CIRCLE,
        }
    }
}

#[derive(Resource, Clone)]
pub struct Form {
    pub ends: [String; 2],
    /// The ship of the journal or of a loadout. Without one it is a rough ship.
    pub logbook: Option<Logbook>,
    /// A rough ship's range.
    pub range: f64,
    /// Everything else that he says of the ship.
    pub fitting: Fitting,
    pub neutrons: Option<PathBuf>,
    pub companions: bool,
    /// Until he sets one, the corridor widens as it needs.
    pub radius: Option<f64>,
    pub every_star: bool,
    /// Separated by commas.
    pub permits: String,
    pub marks: Vec<(Mark, Star)>,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            ends: default(),
            logbook: None,
            range: 50.0,
            fitting: default(),
            neutrons: None,
            companions: false,
            radius: None,
            every_star: false,
            permits: String::new(),
            marks: Vec::new(),
        }
    }
}

impl Form {
    pub fn is_filled_in(&self) -> bool {
        self.ends.iter().all(|end| !end.trim().is_empty())
    }

    pub fn has_real_ship(&self) -> bool {
        self.logbook.as_ref().is_some_and(|logbook| logbook.loadout.real.is_some())
    }

    /// Where the journal says that the pilot is.
    pub fn place(&self) -> Option<&Star> {
        self.logbook.as_ref()?.place.as_ref()
    }

    pub fn starts_at_the_pilot(&self) -> bool {
        self.place().is_some_and(|place| same_name(&place.name, self.ends[0].trim()))
    }

    /// Changes the ship. What the journal has news of replaces what was typed for it.
    pub fn board(&mut self, logbook: Option<Logbook>) {
        let follows = self.starts_at_the_pilot() || self.ends[0].trim().is_empty();
        let before = std::mem::replace(&mut self.logbook, logbook).unwrap_or_default();
        let (now, fitting) = (self.logbook.clone().unwrap_or_default(), &mut self.fitting);
        if now.loadout != before.loadout {
            (fitting.fumes_range, fitting.tank, fitting.fuel) = (None, None, None);
            (fitting.reserve, fitting.neutron_factor) = (None, None);
            let rough = now.loadout.safe_range.unwrap_or(self.range);
            self.range = rough.min(now.loadout.fumes_range.unwrap_or(rough));
        }
        fitting.fuel_tonnes.take_if(|_| (&now.loadout, now.fuel) != (&before.loadout, before.fuel));
        fitting.cargo.take_if(|_| (&now.loadout, now.cargo) != (&before.loadout, before.cargo));
        if let Some(place) = now.place.filter(|_| follows) {
            self.ends[0] = place.name.into();
        }
    }

    pub fn mark(&mut self, mark: Mark, star: &Star) {
        self.marks.retain(|(_, marked)| !marked.is_same_system(star));
        self.marks.push((mark, star.clone()));
    }

    pub fn ship(&self) -> Result<Ship, Error> {
        let mut fitting = self.fitting;
        if !self.has_real_ship() {
            let logged = self.logbook.as_ref().and_then(|logbook| logbook.loadout.fumes_range);
            fitting.range = Some(self.range);
            fitting.fumes_range = fitting.fumes_range.or(logged).map(|it| it.max(self.range));
        }
        fitting.ship(self.logbook.as_ref())
    }

    pub fn request(&self, source: &Source) -> Result<Request, Error> {
        let from = match self.place().filter(|_| self.starts_at_the_pilot()) {
            Some(place) => End::Visited(place.clone()),
            None => self.ends[0].parse()?,
        };
        let marked = |wanted| {
            let stars = self.marks.iter().filter(|(mark, _)| *mark == wanted);
            stars.map(|(_, star)| End::Visited(star.clone())).collect()
        };
        let permits = self.permits.split(',').map(str::trim).filter(|name| !name.is_empty());
        let radius = self.every_star.then_some(f64::INFINITY).or(self.radius);
        Ok(Request {
            source: source.clone(),
            query: Query {
                ends: [from, self.ends[1].parse()?],
                radius: radius.unwrap_or(Query::USUAL_RADIUS),
                avoid: marked(Mark::Avoid),
                neutrons: self.neutrons.clone(),
                companions: self.companions,
                scoopable: marked(Mark::Scoopable),
                dry: marked(Mark::Dry),
                permits: permits.map(String::from).collect(),
            },
            widens: radius.is_none(),
            ship: self.ship()?,
            method: Method::Exact,
            alternatives: false,
            time_limit: Request::USUAL_TIME_LIMIT,
        })
    }

    /// Changes a rough ship's range, and its range on fumes in proportion.
    pub fn scale_range(&mut self, range: f64) {
        let stretched = self.ship().ok().map(|ship| ship.stretched_to(range).fumes_range());
        (self.range, self.fitting.fumes_range) = (range, stretched.filter(|&fumes| fumes > range));
    }
}
