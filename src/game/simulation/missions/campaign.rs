//! The campaigns, the game's and the mods', and how far the player has come in each.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use super::medals::{Award, Medals};
use crate::campaign::{Campaign, mission_name, mission_path};
use crate::game::state::{Files, GameSet, MapOpened, MapSource, Sky};
use crate::map::{Problem, Severity, StarMap};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Campaigns>().add_systems(
        Update,
        (gather.run_if(resource_changed::<Files>), note_opening.in_set(GameSet::Input)),
    );
}

/// Every campaign, in order, and their missions.
#[derive(Resource, Default)]
pub(crate) struct Campaigns {
    pub all: Vec<Campaign>,
    /// By name.
    pub missions: BTreeMap<String, Listed>,
    /// Whether the open mission's campaign had missions to win when it was opened.
    was_unfinished: bool,
}

/// One mission of a campaign.
pub(crate) struct Listed {
    /// Its map, or the first reason why that does not load.
    pub map: Result<Arc<StarMap>, Problem>,
    fingerprint: Option<u64>,
}

/// The way to open the mission with this name.
pub(crate) fn mission_source(name: &str) -> MapSource {
    MapSource::Content(mission_path(name))
}

impl Campaigns {
    /// Whether the open map plays as one of these does, wherever its file is.
    pub fn has(&self, sky: &Sky) -> bool {
        let is_open = |listed: &Listed| listed.fingerprint == Some(sky.fingerprint());
        sky.map.mission.is_some() && self.missions.values().any(is_open)
    }

    /// The place of a mission's campaign, and its own place in that.
    pub fn find(&self, source: &MapSource) -> Option<(usize, usize)> {
        let MapSource::Content(path) = source else { return None };
        let name = mission_name(path)?;
        let place_in = |it: &Campaign| it.missions.iter().position(|other| other == name);
        self.all.iter().enumerate().find_map(|(which, it)| Some((which, place_in(it)?)))
    }

    pub fn award(&self, mission: &str, medals: &Medals) -> Option<Award> {
        medals.get(self.missions.get(mission)?.fingerprint?)
    }

    /// Whether it has a medal, or can have none and so must not bar the way.
    fn is_passed(&self, mission: &str, medals: &Medals) -> bool {
        let map = self.missions.get(mission).and_then(|listed| listed.map.as_ref().ok());
        map.is_none_or(|map| map.mission.is_none()) || self.award(mission, medals).is_some()
    }

    /// The mission that must be won before the one at this place opens.
    pub fn lock<'a>(&self, of: &'a Campaign, place: usize, medals: &Medals) -> Option<&'a str> {
        of.locked_by(place, |mission| self.is_passed(mission, medals))
    }

    /// The place of its first open mission that has no medal.
    pub fn up_next_in(&self, campaign: &Campaign, medals: &Medals) -> Option<usize> {
        (0..campaign.missions.len()).find(|&place| {
            !self.is_passed(&campaign.missions[place], medals)
                && self.lock(campaign, place, medals).is_none()
        })
    }

    /// The same over all campaigns.
    pub fn up_next(&self, medals: &Medals) -> Option<MapSource> {
        let next = |it: &Campaign| Some(mission_source(&it.missions[self.up_next_in(it, medals)?]));
        self.all.iter().find_map(next)
    }

    pub fn is_finished(&self, campaign: &Campaign, medals: &Medals) -> bool {
        campaign.missions.iter().all(|mission| self.is_passed(mission, medals))
            && campaign.missions.iter().any(|mission| self.award(mission, medals).is_some())
    }

    /// Whether the open mission has finished its campaign, or is the last of a finished one.
    pub fn ends_with(&self, source: &MapSource, medals: &Medals) -> bool {
        self.find(source).is_some_and(|(which, place)| {
            let is_last = place + 1 == self.all[which].missions.len();
            (is_last || self.was_unfinished) && self.is_finished(&self.all[which], medals)
        })
    }

    /// Where Next leads from the open mission: to the next that is open, or back to one unwon.
    pub fn after(&self, source: &MapSource, medals: &Medals) -> Option<MapSource> {
        let (which, place) = self.find(source).filter(|_| !self.ends_with(source, medals))?;
        let campaign = &self.all[which];
        let can_fly = |&next: &usize| {
            self.missions[&campaign.missions[next]].map.is_ok()
                && self.lock(campaign, next, medals).is_none()
        };
        let unwon = || self.up_next_in(campaign, medals).filter(|&other| other != place);
        let next = (place + 1..campaign.missions.len()).find(can_fly).or_else(unwon)?;
        Some(mission_source(&campaign.missions[next]))
    }
}

fn gather(mut campaigns: ResMut<Campaigns>, files: Res<Files>) {
    let listed = |name: &String| {
        let loaded =
            files.read(&mission_path(name)).map(|text| crate::map::load_with(&text, &files));
        let loaded = loaded.unwrap_or_default();
        let absent = || Problem::new(Severity::Error, "mod-gone", |say| say);
        let why_not = || loaded.problems.into_iter().find(Problem::is_error).unwrap_or_else(absent);
        let fingerprint = loaded.map.as_ref().map(StarMap::fingerprint);
        (name.clone(), Listed { fingerprint, map: loaded.map.map(Arc::new).ok_or_else(why_not) })
    };
    let all = Campaign::all(&files);
    campaigns.missions = all.iter().flat_map(|it| &it.missions).map(listed).collect();
    campaigns.all = all;
}

fn note_opening(
    mut opened: MessageReader<MapOpened>,
    mut campaigns: ResMut<Campaigns>,
    sky: Res<Sky>,
    medals: Res<Medals>,
) {
    if opened.read().any(|opened| !opened.reloaded) {
        let own = campaigns.find(sky.origin()).map(|(which, _)| &campaigns.all[which]);
        let was_unfinished = own.is_some_and(|own| !campaigns.is_finished(own, &medals));
        // A change would have every picture read again.
        campaigns.bypass_change_detection().was_unfinished = was_unfinished;
    }
}
