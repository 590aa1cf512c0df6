//! Campaigns: which missions belong together, in what order, and when each opens.

mod file;

use std::collections::BTreeSet;

pub use file::{Campaign, Ending};

use crate::content::Content;
use crate::map::JsonFile;
use crate::text::data_key;

/// The path of the mission with this name.
pub fn mission_path(name: &str) -> String {
    format!("missions/{name}.json")
}

/// The name of the mission at this path, if it is a mission's.
pub fn mission_name(path: &str) -> Option<&str> {
    path.strip_prefix("missions/")?.strip_suffix(".json")
}

impl Campaign {
    /// Every campaign that has a mission: the game's, and then each mod's. The missions of a mod
    /// that no campaign lists make one more, in the order of their names.
    pub fn all(content: &Content) -> Vec<Self> {
        // A file that replaces another keeps the other's place.
        let layer = |path: &str| content.suppliers(path).first().copied();
        let written = |path: String| Some((layer(&path)?, Self::load(content, &path)?));
        let mut all: Vec<_> = content.list("campaigns").into_iter().filter_map(written).collect();
        let listed: BTreeSet<_> = all.iter().flat_map(|(_, it)| it.missions.clone()).collect();
        let paths = content.list_deep("missions");
        let loose = paths.iter().filter_map(|path| Some((layer(path)?, mission_name(path)?)));
        let loose: Vec<_> = loose.filter(|(_, name)| !listed.contains(*name)).collect();
        for (layer, it) in (1..).zip(content.loaded()) {
            let own = loose.iter().filter(|(from, _)| *from == layer);
            let campaign = Self {
                name: it.name.clone(),
                title: it.title(),
                about: it.manifest.about.clone(),
                missions: own.map(|(_, name)| (*name).to_owned()).collect(),
                ..Self::default()
            };
            all.push((layer, campaign));
        }
        all.sort_by_key(|(layer, _)| *layer);
        all.into_iter().map(|(_, it)| it).filter(|it| !it.missions.is_empty()).collect()
    }

    /// The latest version of a campaign's file that has no mistake.
    fn load(content: &Content, path: &str) -> Option<Self> {
        let name = path.strip_prefix("campaigns/")?.strip_suffix(".json")?.to_owned();
        let mut versions = content.layers(path).into_iter().rev();
        let read = versions.find_map(|bytes| JsonFile::new(&bytes).ok()?.read().ok())?;
        Some(Self { name, ..read })
    }

    /// How the keys of the messages that translate its words begin.
    pub fn key(&self) -> String {
        data_key(&format!("campaigns/{}.json", self.name))
    }

    /// A mission that must be won before the one at this place opens, unless that is open.
    pub fn locked_by(&self, place: usize, is_won: impl Fn(&str) -> bool) -> Option<&str> {
        let mission = self.missions.get(place).filter(|mission| !is_won(mission))?;
        let mut needed = self.after.iter().chain(self.needs.get(mission).into_iter().flatten());
        let in_turn = || {
            let mut ahead = self.missions[..place].iter().rev().filter(|earlier| !is_won(earlier));
            ahead.nth(self.open_at_once?.get() - 1)
        };
        needed.find(|other| !is_won(other)).or_else(in_turn).map(String::as_str)
    }
}
