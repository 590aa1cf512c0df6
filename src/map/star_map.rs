//! The checked map: dense indices and flat adjacency, never changed once built.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Deref, Index};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::joining::Joins;
use super::lookup::IdCache;
use super::{
    Constellation, Effect, Extras, Link, LinkIx, Localized, Mechanics, Milli, Owner, Preset, Rules,
    Star, StarIx,
};
use crate::content::Content;
use crate::text::{Language, Phrase};

/// The donkey that a map starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StartingDonkey {
    /// From 0 to 100.
    pub energy: Milli,
    /// From 0 to 100.
    pub health: Milli,
    /// In kilograms.
    pub grass: Milli,
    /// In years.
    pub age: Milli,
    /// It counts only if the rules say `dies_of_age`.
    pub death_age: Milli,
}

impl Default for StartingDonkey {
    fn default() -> Self {
        let [energy, health, grass, age, death_age] = [100, 100, 300, 12, 3567].map(Milli::whole);
        Self { energy, health, grass, age, death_age }
    }
}

/// What an expedition or a mission is scored on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// The most distance travelled.
    #[default]
    Distance,
    /// The most stars visited, the start included.
    Stars,
    /// The greatest sum of research time.
    Research,
    /// The least distance to the destination.
    Arrive,
    /// The most, at the end, of the counter at this place in the map's list.
    #[value(skip)]
    Counter(u8),
}

impl Goal {
    /// Those that every map has, with their names in a file.
    pub const USUAL: [(Self, &'static str); 4] = [
        (Self::Distance, "distance"),
        (Self::Stars, "stars"),
        (Self::Research, "research"),
        (Self::Arrive, "arrive"),
    ];
}

/// A puzzle set on a map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mission {
    /// Its name in the campaign's list.
    pub title: Localized,
    /// What the player reads before setting out.
    pub briefing: Localized,
    /// Where every run begins.
    pub start: StarIx,
    /// What a run's score counts.
    pub goal: Goal,
    /// Where a run must end. [`Goal::Arrive`] always has one.
    pub destination: Option<StarIx>,
}

/// What a map is made of. Every index in it must be in range.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MapParts {
    /// The map's own name, if it gives one.
    pub name: Option<Localized>,
    /// In the order of the file. A [`StarIx`] is a place in this list.
    pub stars: Vec<Star>,
    /// Each link once. A [`LinkIx`] is a place in this list.
    pub links: Vec<Link>,
    /// In the order of the file.
    pub constellations: Vec<Constellation>,
    /// The links that start blocked. Which are blocked now is the situation's to say.
    pub blocked: BTreeSet<LinkIx>,
    /// The map's own hazards on links. Those in force are the situation's.
    pub on_cross: BTreeMap<LinkIx, Effect>,
    /// The map's own hazards on stars.
    pub on_arrive: BTreeMap<StarIx, Effect>,
    /// The links that run only from their first end.
    pub one_way: BTreeSet<LinkIx>,
    /// Its counters and traits.
    pub mechanics: Mechanics,
    /// The donkey at the start of a journey.
    pub donkey: StartingDonkey,
    /// Whether the file gives a `deathAge`, and so expects it to matter.
    pub gives_death_age: bool,
    /// The values that its preset and its overrides come to.
    pub rules: Rules,
    /// What makes it a puzzle, with medals.
    pub mission: Option<Mission>,
    /// The keys that the game does not know. [`StarMap::extra`] reads one.
    #[serde(skip)]
    pub extras: BTreeMap<Owner, Extras>,
}

/// A link as seen from one of its ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Neighbour {
    /// The star at the other end.
    pub star: StarIx,
    /// The link itself.
    pub link: LinkIx,
    /// The link's length.
    pub distance: Milli,
}

/// A map that is ready to play. Its [`MapParts`] are read as its fields.
///
/// It serialises for the planners' workers, without its extras. That is no file format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StarMap {
    parts: MapParts,
    /// Where each star's run of `neighbours` begins, and where the last ends.
    first_neighbour: Arc<[u32]>,
    neighbours: Vec<Neighbour>,
    joins: Joins,
    #[serde(skip)]
    pub(super) ids: IdCache,
}

impl StarMap {
    /// A map made in code. Unlike [`load`](super::load()), this checks nothing.
    pub fn new(mut parts: MapParts) -> Self {
        let joins = Joins::make(&mut parts);
        let mut first_neighbour = vec![0; parts.stars.len() + 1];
        for end in parts.links.iter().flat_map(|link| link.ends) {
            first_neighbour[end.index() + 1] += 1;
        }
        for star in 0..parts.stars.len() {
            first_neighbour[star + 1] += first_neighbour[star];
        }
        let mut next = first_neighbour.clone();
        let mut neighbours = vec![Neighbour::default(); 2 * parts.links.len()];
        for (link, &Link { ends: [a, b], distance }) in (0..).map(LinkIx).zip(&parts.links) {
            for (from, star) in [(a, b), (b, a)] {
                neighbours[next[from.index()] as usize] = Neighbour { star, link, distance };
                next[from.index()] += 1;
            }
        }
        Self {
            parts,
            first_neighbour: first_neighbour.into(),
            neighbours,
            joins,
            ids: IdCache::default(),
        }
    }

    /// The same map under other rule values. It keeps its counters and traits.
    pub fn with_rules(mut self, rules: Rules) -> Self {
        if std::mem::replace(&mut self.parts.rules, rules).joins_twins == rules.joins_twins {
            return self;
        }
        self.joins.undo(&mut self.parts);
        Self::new(self.parts)
    }

    /// The same map under a preset's rule values, if one is given.
    pub fn under(self, preset: Option<Preset>, content: &Content) -> Result<Self, Phrase> {
        let rules = preset.map_or(Ok(self.rules), |preset| preset.rules(content))?;
        Ok(self.with_rules(rules))
    }

    /// The same map with another donkey.
    pub fn with_donkey(mut self, donkey: StartingDonkey) -> Self {
        self.parts.donkey = donkey;
        self
    }

    /// Its mission's title, or else its name.
    pub fn title(&self) -> Option<&Localized> {
        let mut names = self.mission.iter().map(|mission| &mission.title).chain(&self.name);
        names.find(|name| !name.get(Language::English).is_empty())
    }

    /// Every star, in the order of the file.
    pub fn star_indices(&self) -> impl ExactSizeIterator<Item = StarIx> + Clone + use<> {
        (0..self.stars.len() as u32).map(StarIx)
    }

    /// Every link.
    pub fn link_indices(&self) -> impl ExactSizeIterator<Item = LinkIx> + Clone + use<> {
        (0..self.links.len() as u32).map(LinkIx)
    }

    /// A star's links, blocked or not, and whichever way they run.
    #[inline]
    pub fn neighbours(&self, star: StarIx) -> &[Neighbour] {
        let run = &self.first_neighbour[star.index()..][..2];
        &self.neighbours[run[0] as usize..run[1] as usize]
    }

    /// Whether a link may be taken from one of its ends, were it open.
    #[inline]
    pub fn runs_from(&self, link: LinkIx, from: StarIx) -> bool {
        !self.one_way.contains(&link) || self[link].ends[0] == from
    }

    /// Every star's neighbours, one run after another.
    pub(crate) fn all_neighbours(&self) -> &[Neighbour] {
        &self.neighbours
    }

    /// Where each star's run of neighbours begins, and where the last ends. Only this map and its
    /// clones share it, so it also tells whether work done on the links still holds.
    pub(crate) fn layout(&self) -> &Arc<[u32]> {
        &self.first_neighbour
    }

    /// The link that joins two stars, blocked or not.
    pub fn link_between(&self, from: StarIx, to: StarIx) -> Option<LinkIx> {
        self.neighbours(from).iter().find(|next| next.star == to).map(|next| next.link)
    }
}

impl Deref for StarMap {
    type Target = MapParts;
    fn deref(&self) -> &MapParts {
        &self.parts
    }
}

impl Index<StarIx> for StarMap {
    type Output = Star;
    fn index(&self, star: StarIx) -> &Star {
        &self.stars[star.index()]
    }
}

impl Index<LinkIx> for StarMap {
    type Output = Link;
    fn index(&self, link: LinkIx) -> &Link {
        &self.links[link.index()]
    }
}
