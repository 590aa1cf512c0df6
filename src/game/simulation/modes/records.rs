//! What the player has done in voyages, the daily sky, the endless skies and as the comet.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::logbook::{Career, Logged};
use crate::daily::{DailyResult, Date, Ghost, Streak};
use crate::generate::Recipe;
use crate::map::Localized;
use crate::mission::Medal;
use crate::rules::Plan;
use crate::voyage::Ticket;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// Each date whose sky has been opened.
    pub days: BTreeMap<Date, Day>,
    /// The code of a friend's flight, which is shown once the player has flown that date's sky.
    ghosts: BTreeMap<Date, String>,
    /// The oldest first.
    pub endless: Vec<EndlessSky>,
    /// By the map's fingerprint, and then by the number of comets.
    pub comets: BTreeMap<u64, BTreeMap<usize, Medal>>,
    /// By their ids.
    pub voyages: BTreeMap<u32, Logged>,
}

/// One date's sky, and its scored flight so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Day {
    pub fingerprint: u64,
    /// With the step that he has begun.
    pub flight: Plan,
    /// What is drawn and not yet flown.
    #[serde(default)]
    pub line: Plan,
    pub ended: bool,
    /// It follows soon after the end.
    pub result: Option<DailyResult>,
}

/// An endless sky that has been opened. Its medal is kept as any mission's is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EndlessSky {
    pub fingerprint: u64,
    pub title: Localized,
    pub kind: String,
    pub recipe: Recipe,
}

impl Day {
    pub fn is_begun(&self) -> bool {
        self.flight.first_step().is_some()
    }

    fn progress(&self) -> (bool, bool, usize) {
        (self.result.is_some(), self.ended, self.flight.steps().count())
    }
}

impl Records {
    pub fn streak(&self, today: Date) -> Streak {
        let flown = self.days.iter().filter(|(_, day)| day.ended).map(|(&date, _)| date);
        Streak::of(&flown.collect(), today)
    }

    pub fn ghost(&self, date: Date) -> Option<Ghost> {
        Ghost::read(self.ghosts.get(&date)?).ok()
    }

    /// In place of any other of its date.
    pub fn keep_ghost(&mut self, ghost: &Ghost) {
        self.ghosts.insert(ghost.date, ghost.code());
    }

    pub fn comet_medal(&self, fingerprint: u64, comets: usize) -> Option<Medal> {
        self.comets.get(&fingerprint)?.get(&comets).copied()
    }

    pub fn award_comet(&mut self, fingerprint: u64, comets: usize, medal: Medal) {
        let best = self.comets.entry(fingerprint).or_default().entry(comets).or_insert(medal);
        *best = medal.max(*best);
    }

    /// Takes in what is stored, which another window may have written. The first flight to end stands.
    pub fn merge(&mut self, stored: &Self) {
        for (&date, theirs) in &stored.days {
            let ours = self.days.entry(date).or_insert_with(|| theirs.clone());
            if theirs.progress() > ours.progress() || theirs.ended && theirs.flight != ours.flight {
                *ours = Day { fingerprint: ours.fingerprint, ..theirs.clone() };
            }
        }
        for (&date, code) in &stored.ghosts {
            self.ghosts.entry(date).or_insert_with(|| code.clone());
        }
        let ours = std::mem::replace(&mut self.endless, stored.endless.clone());
        ours.into_iter().for_each(|sky| self.note_endless(sky));
        stored.voyages.iter().for_each(|(&id, logged)| self.note_voyage(id, logged.clone()));
        for (&fingerprint, medals) in &stored.comets {
            for (&comets, &medal) in medals {
                self.award_comet(fingerprint, comets, medal);
            }
        }
    }

    pub fn note_voyage(&mut self, id: u32, logged: Logged) {
        if self.voyages.get(&id).is_none_or(|known| known.flights < logged.flights) {
            self.voyages.insert(id, logged);
        }
    }

    /// Of the voyages that a test picks, by their ids and their tickets.
    pub fn career(&self, counts: impl Fn(u32, &Ticket) -> bool) -> Career {
        Career::of(self.voyages.iter().filter(|(id, it)| counts(**id, &it.ticket)).map(|it| it.1))
    }

    pub fn note_endless(&mut self, sky: EndlessSky) {
        if self.endless.iter().all(|known| known.fingerprint != sky.fingerprint) {
            self.endless.push(sky);
        }
    }
}
