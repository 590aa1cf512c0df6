//! Where a map comes from, and how to ask for it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::map::{Preset, StarMap};

/// Where a map comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum MapSource {
    /// A file, which is reloaded whenever it is saved.
    File(PathBuf),
    /// A path in the game's content or a mod's, such as `maps/real-sky.json`.
    Content(String),
    /// The text of a map that has no file.
    Text(Arc<str>),
    /// A map that is already checked.
    Made(Arc<StarMap>),
}

impl MapSource {
    /// The map that a new player sees first.
    pub fn first() -> Self {
        Self::Content("maps/constellations.json".into())
    }

    /// Its file's name, if it has a file.
    pub fn file_name(&self) -> Option<String> {
        let path = match self {
            Self::File(path) => path.as_path(),
            Self::Content(path) => path.as_ref(),
            Self::Text(_) | Self::Made(_) => return None,
        };
        Some(path.file_name()?.to_string_lossy().into_owned())
    }
}

/// Asks for a map. The answer is a [`MapOpened`](crate::game::MapOpened) or a
/// [`MapRefused`](crate::game::MapRefused).
#[derive(Message, Clone, Debug)]
pub struct OpenMap {
    /// The map to open.
    pub source: MapSource,
    /// A preset to replace the map's own rules.
    pub rules: Option<Preset>,
    /// Whether it is a new version of the open map, so that the view and the trip should stay.
    pub reload: bool,
}

impl From<MapSource> for OpenMap {
    fn from(source: MapSource) -> Self {
        Self { source, rules: None, reload: false }
    }
}
