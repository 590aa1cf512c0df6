//! A saved journey's file, and the copy of its map that lies beside it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::content::Content;
use crate::game::simulation::record::Record;
use crate::game::state::{MapSource, Sky};
use crate::map::{self, Localized, Preset, StarMap};
use crate::store;

pub(super) const FILE: &str = "journey.json";
pub(super) const VERSION: u32 = 2;
const COPY_PREFIX: &str = "map-";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct JourneyFile {
    pub map: SavedMap,
    pub journey: Record,
}

/// The map that a journey is on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SavedMap {
    pub title: Localized,
    /// Where it came from, unless it has no file.
    origin: Option<Origin>,
    /// Whether it had edits that were not saved there.
    edited: bool,
    pub rules: Option<Preset>,
    fingerprint: String,
    /// The hash of its text, which names the copy.
    text_hash: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Origin {
    File(PathBuf),
    Content(String),
}

impl Origin {
    fn of(source: &MapSource) -> Option<Self> {
        match source {
            MapSource::File(path) => Some(Self::File(store::real_path(path))),
            MapSource::Content(path) => Some(Self::Content(path.clone())),
            MapSource::Text(_) | MapSource::Made(_) => None,
        }
    }
}

impl SavedMap {
    /// A map that was made in memory has no text, so its journeys are not saved.
    pub fn of(sky: &Sky) -> Option<Self> {
        Some(Self {
            text_hash: Some(hex(xxh3_64(sky.text.as_ref()?))),
            title: title(Some(&sky.map), sky.origin()),
            origin: Origin::of(sky.origin()),
            edited: sky.edited_from.is_some(),
            rules: sky.rules,
            fingerprint: hex(sky.fingerprint()),
        })
    }

    /// Whether it is the open map, or another version of that, under the same rules.
    pub fn is_version_of(&self, sky: &Sky) -> bool {
        let is_same_map = match Origin::of(sky.origin()) {
            None => self.has_fingerprint(sky.fingerprint()),
            origin => self.origin == origin && self.edited == sky.edited_from.is_some(),
        };
        is_same_map && self.rules == sky.rules
    }

    pub fn has_fingerprint(&self, fingerprint: u64) -> bool {
        self.fingerprint == hex(fingerprint)
    }

    /// The file that held it, which may have changed since.
    pub fn source(&self) -> Option<MapSource> {
        Some(match self.origin.clone().filter(|_| !self.edited)? {
            Origin::File(path) => MapSource::File(path),
            Origin::Content(path) => MapSource::Content(path),
        })
    }

    /// The name of its copy.
    pub fn copy(&self) -> Option<String> {
        let hash = u64::from_str_radix(self.text_hash.as_ref()?, 16).ok()?;
        Some(format!("{COPY_PREFIX}{}.json", hex(hash)))
    }
}

impl JourneyFile {
    /// Writes the map's copy first and removes the older one last, so a crash leaves a whole pair.
    pub fn write(&self, path: &Path, map_text: Option<&[u8]>) -> io::Result<()> {
        let (folder, copy) = (path.parent().unwrap_or(path), self.map.copy());
        let copies: Vec<_> =
            store::names_in(folder).filter(|name| name.starts_with(COPY_PREFIX)).collect();
        if let Some((name, text)) = copy.as_ref().filter(|it| !copies.contains(it)).zip(map_text) {
            store::write_with_folder(&folder.join(name), text)?;
        }
        store::save_version(path, VERSION, self)?;
        let mut older = copies.iter().filter(|&name| Some(name) != copy.as_ref());
        older.try_for_each(|name| store::remove(&folder.join(name)))
    }
}

/// The one journey that format version 1 kept, with no copy of a map that had a file.
#[derive(Deserialize)]
pub(super) struct Version1 {
    map: MapInVersion1,
    rules: Option<Preset>,
    fingerprint: String,
    #[serde(flatten)]
    journey: Record,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum MapInVersion1 {
    File(PathBuf),
    Content(String),
    Text(Arc<str>),
}

impl Version1 {
    /// The journey in today's format, and its map's text if that is still to be found.
    pub fn migrate(self, content: &Content) -> (JourneyFile, Option<Vec<u8>>) {
        let Self { map, rules, fingerprint, journey } = self;
        let (texts, source): (Vec<Vec<u8>>, _) = match map {
            MapInVersion1::File(path) => {
                (store::read_capped(&path).into_iter().collect(), MapSource::File(path))
            }
            MapInVersion1::Content(path) => {
                let layers = content.layers(&path).into_iter().rev();
                (layers.map(Vec::from).collect(), MapSource::Content(path))
            }
            MapInVersion1::Text(text) => (vec![text.as_bytes().into()], MapSource::Text(text)),
        };
        let fits = |text: Vec<u8>| {
            let then =
                map::load_as_first_released(&text)?.under(rules, &Content::default()).ok()?;
            let now = map::load_with(&text, content).map?.under(rules, content).ok()?;
            (hex(then.fingerprint()) == fingerprint).then_some((now, text))
        };
        let (map, text) = texts.into_iter().find_map(fits).unzip();
        let map = SavedMap {
            title: title(map.as_ref(), &source),
            origin: Origin::of(&source),
            edited: false,
            rules,
            // Keys that were unknown then may be read now, and count in the hash.
            fingerprint: map.map_or(fingerprint, |map| hex(map.fingerprint())),
            text_hash: text.as_deref().map(xxh3_64).map(hex),
        };
        (JourneyFile { map, journey }, text)
    }
}

fn title(map: Option<&StarMap>, source: &MapSource) -> Localized {
    let own = map.and_then(StarMap::title).cloned();
    own.unwrap_or_else(|| source.file_name().unwrap_or_default().into())
}

fn hex(hash: u64) -> String {
    format!("{hash:016x}")
}
