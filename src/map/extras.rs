//! The keys of a map that the game does not know, kept for plugins and for saving.

use compact_str::CompactString;
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};

use super::{Exact, LinkIx, StarIx, StarMap};

/// The part of a map that a key is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// The top level of the file.
    Map,
    /// The `rules` object.
    Rules,
    /// The `mission` object.
    Mission,
    /// By its place in the map's list.
    Constellation(u32),
    /// Any copy of a star.
    Star(StarIx),
    /// Any listing of a link.
    Link(LinkIx),
}

/// The unknown keys of one object, in the order of the file, each with its value as JSON text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras(pub(super) Vec<(CompactString, CompactString)>);

impl Extras {
    /// Whether there is no such key.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A key's value as JSON text. Among a star's copies or a link's listings, the first gives it.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    /// Each key, and its value as JSON text.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, json)| (key.as_str(), json.as_str()))
    }
}

impl Serialize for Extras {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(key, json)| (key, Exact(json))))
    }
}

impl StarMap {
    /// Reads a key that the game does not know. It is `None` if absent or null, and an error if
    /// its value is not a `T`.
    ///
    /// ```
    /// use starburro::map::{Owner, StarIx, load};
    /// let text = r#"{ "constellations": [{ "starts": [{ "id": 1, "x": 0, "y": 0, "toll": 5 }] }] }"#;
    /// let map = load(text.as_bytes()).map.unwrap();
    /// assert_eq!(map.extra::<u32>(Owner::Star(StarIx(0)), "toll").unwrap(), Some(5));
    /// ```
    pub fn extra<T: DeserializeOwned>(
        &self,
        owner: Owner,
        key: &str,
    ) -> serde_json::Result<Option<T>> {
        let json = self.extras.get(&owner).and_then(|extras| extras.get(key));
        json.map_or(Ok(None), serde_json::from_str)
    }
}
