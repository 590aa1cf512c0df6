//! The objects of the format whose keys have an order, or several spellings.

use crate::map::document::{
    ConstellationEntry, DonkeyEntry, Keys, LinkEntry, LooseLinkEntry, MapDocument, MissionEntry,
    RulesEntry, StarEntry,
};

/// What an object is, or what a list holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    Map,
    Rules,
    Mission,
    Donkey,
    Constellation,
    Star,
    Link,
    LooseLink,
    #[default]
    Other,
}

impl Kind {
    /// The kind of what stands under a key.
    pub fn under(self, name: &str) -> Self {
        match (self, name) {
            (Self::Map, "rules") => Self::Rules,
            (Self::Map, "mission") => Self::Mission,
            (Self::Map, "burro") => Self::Donkey,
            (Self::Map, "constellations") => Self::Constellation,
            (Self::Map, "links") => Self::LooseLink,
            (Self::Constellation, "starts") => Self::Star,
            (Self::Star, "linkedTo") => Self::Link,
            _ => Self::Other,
        }
    }

    fn keys(self) -> Keys {
        match self {
            Self::Map => MapDocument::KEYS,
            Self::Rules => RulesEntry::KEYS,
            Self::Mission => MissionEntry::KEYS,
            Self::Donkey => DonkeyEntry::KEYS,
            Self::Constellation => ConstellationEntry::KEYS,
            Self::Star => StarEntry::KEYS,
            Self::Link => LinkEntry::KEYS,
            Self::LooseLink => LooseLinkEntry::KEYS,
            Self::Other => &[],
        }
    }

    /// A key's place in the usual order, if it is known.
    pub fn rank(self, key: &str) -> Option<usize> {
        self.keys().iter().position(|spellings| spellings.contains(&key))
    }

    /// A key's usual spelling.
    pub fn usual(self, key: &str) -> &str {
        self.rank(key).map_or(key, |rank| self.keys()[rank][0])
    }
}
