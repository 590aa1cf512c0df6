//! The campaign that is shown, and what the player has won in it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::campaign::{Campaign, Ending, mission_path};
use crate::game::gui::Gui;
use crate::game::scene::{Pictures, Plate};
use crate::game::simulation::{Award, Campaigns, Medals, mission_source};
use crate::game::state::MapSource;
use crate::map::Problem;
use crate::mission::Medal;
use crate::text::{Phrase, data_key};

/// The place of the campaign that the pages show.
#[derive(Resource, Clone, Copy, Default)]
pub(super) struct Chosen(pub usize);

/// Its methods take a mission by its place in the chosen campaign.
#[derive(SystemParam)]
pub(super) struct Winnings<'w> {
    pub campaigns: Res<'w, Campaigns>,
    pub medals: Res<'w, Medals>,
    pub pictures: Res<'w, Pictures>,
    chosen: Res<'w, Chosen>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gold {
    Unassisted,
    Assisted,
}

impl Winnings<'_> {
    /// It is the first if the chosen one has gone with its mod.
    pub fn which(&self) -> usize {
        if self.chosen.0 < self.campaigns.all.len() { self.chosen.0 } else { 0 }
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaigns.all[self.which()]
    }

    pub fn count(&self) -> usize {
        self.campaign().missions.len()
    }

    pub fn name(&self, place: usize) -> &str {
        &self.campaign().missions[place]
    }

    pub fn source(&self, place: usize) -> MapSource {
        mission_source(self.name(place))
    }

    pub fn plate(&self, place: usize) -> Option<&Plate> {
        self.pictures.plate(self.name(place))
    }

    pub fn title(&self, gui: &Gui, place: usize) -> String {
        self.title_of(gui, self.name(place))
    }

    fn title_of(&self, gui: &Gui, name: &str) -> String {
        let map = self.campaigns.missions.get(name).and_then(|listed| listed.map.as_ref().ok());
        let title = map.and_then(|map| map.title());
        gui.translated(&(data_key(&mission_path(name)) + "-title"), title)
            .unwrap_or_else(|| name.into())
    }

    /// Why the mission does not load.
    pub fn fault(&self, place: usize) -> Option<&Problem> {
        self.campaigns.missions[self.name(place)].map.as_ref().err()
    }

    /// The title of the mission that must be won first.
    pub fn lock(&self, gui: &Gui, place: usize) -> Option<String> {
        let first = self.campaigns.lock(self.campaign(), place, &self.medals);
        first.map(|name| self.title_of(gui, name))
    }

    pub fn award(&self, place: usize) -> Option<Award> {
        self.campaigns.award(self.name(place), &self.medals)
    }

    /// If the mission has gold, whether that took help.
    pub fn gold(&self, place: usize) -> Option<Gold> {
        let award = self.award(place)?;
        let gold = if award.unassisted { Gold::Unassisted } else { Gold::Assisted };
        (award.medal == Medal::Gold).then_some(gold)
    }

    /// The count of golds, with the assisted ones apart.
    pub fn tally(&self) -> Phrase {
        let all = self.count();
        let count = |kind| (0..all).filter(|&place| self.gold(place) == Some(kind)).count();
        let golds = Phrase::new("golds").with("won", count(Gold::Unassisted)).with("all", all);
        match count(Gold::Assisted) {
            0 => golds,
            assisted => Phrase::new("golds-and-assisted")
                .quoting("golds", golds)
                .counting("assisted", assisted),
        }
    }

    /// The campaign's ending, once every mission has a medal.
    pub fn ending(&self) -> Option<&Ending> {
        let is_earned = self.campaigns.is_finished(self.campaign(), &self.medals);
        self.campaign().ending.as_ref().filter(|_| is_earned)
    }
}
