//! Keeps what was slow to get: names and corridors from dumps, and cubes from the API.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::archive::{Archive, Signature, Writer};
use super::dump::Dump;
use super::record;
use crate::crossing::{Error, Position, Star, Tube};
use crate::names::folded;
use crate::store;

const SIGNATURE: Signature = b"starburro cache\n";
const STARS_A_BLOCK: usize = 4096;
/// Past this, the oldest of what came from dumps is forgotten.
const MOST_BYTES_FROM_DUMPS: u64 = 1 << 30;

/// A folder of results that can be fetched again. One that is damaged is fetched again, silently.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cache {
    /// `None` keeps nothing.
    pub folder: Option<PathBuf>,
    /// Fetch everything anew, and replace what was kept.
    pub refresh: bool,
}

impl Cache {
    /// In the user's cache folder, or under the folder that `STARBURRO_HOME` names.
    pub fn of_user() -> Self {
        Self { folder: store::cache_folder(), refresh: false }
    }

    /// Where an index of this dump, as it is now, can be kept.
    pub fn index_path(&self, dump: &Path) -> Option<PathBuf> {
        let shelf = self.for_dump(Dump::open(dump).ok()?.fingerprint());
        let (path, _) = shelf.place(Key::Index)?;
        let folder = path.parent()?;
        store::make_folder(folder).and_then(|()| forget_oldest(folder, shelf.most_bytes)).ok()?;
        Some(path.with_extension("index"))
    }

    /// Like the API's, the label says what was read, so that what lacks it is read again.
    pub(super) fn for_dump(&self, fingerprint: &str) -> Shelf<'_> {
        let home = Some((self, "dumps"));
        Shelf {
            home,
            source: format!("{fingerprint} with bodies"),
            most_bytes: MOST_BYTES_FROM_DUMPS,
            trouble: None,
        }
    }

    /// Cubes take a second each to fetch, so they are never forgotten.
    pub(super) fn for_api(&self, url: &str) -> Shelf<'_> {
        Shelf { home: Some((self, "edsm")), source: format!("{url} with permits"), ..Shelf::none() }
    }
}

/// What a file of the cache holds. Its text is part of the format, as it names the file.
#[derive(Clone, Copy)]
pub(super) enum Key<'a> {
    Name(&'a str),
    /// The API's cube with this centre.
    Cube(Position),
    Corridor(&'a Tube),
    Index,
}

impl fmt::Display for Key<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Name(name) => write!(out, "name {}", folded(name)),
            Self::Cube([x, y, z]) => write!(out, "cube {x} {y} {z}"),
            Self::Corridor(tube) if tube.radius.is_finite() => write!(out, "{tube:?}"),
            Self::Corridor(_) => out.write_str("all"),
            Self::Index => out.write_str("index"),
        }
    }
}

/// One source's part of the cache.
pub(super) struct Shelf<'a> {
    home: Option<(&'a Cache, &'static str)>,
    source: String,
    most_bytes: u64,
    /// Why something could not be kept.
    pub trouble: Option<String>,
}

impl Shelf<'_> {
    pub fn none() -> Self {
        Self { home: None, source: String::new(), most_bytes: u64::MAX, trouble: None }
    }

    /// The file for a key, and the label that says that it is the right one.
    fn place(&self, key: Key) -> Option<(PathBuf, String)> {
        let (cache, shelf) = self.home?;
        let label = format!("{}\n{key}", self.source);
        let name = format!("{:032x}.stars", xxhash_rust::xxh3::xxh3_128(label.as_bytes()));
        Some((cache.folder.as_ref()?.join(shelf).join(name), label))
    }

    pub fn get(&self, key: Key) -> Option<Vec<Star>> {
        self.home.filter(|(cache, _)| !cache.refresh)?;
        let (path, label) = self.place(key)?;
        let archive = Archive::open(&path, SIGNATURE).ok()?;
        archive.blocks.first().filter(|first| archive.label(first) == label.as_bytes())?;
        let mut stars = Vec::with_capacity((archive.blocks.len() - 1) * STARS_A_BLOCK);
        for block in &archive.blocks {
            record::each(&archive.read(block).ok()?, |star| stars.push(star.owned())).ok()?;
        }
        Some(stars)
    }

    pub fn put(&mut self, key: Key, stars: &[Star]) {
        let Some((path, label)) = self.place(key) else { return };
        if let Err(error) = self.write(&path, &label, stars) {
            self.trouble = Some(format!("{}: {error}", path.display()));
        }
    }

    pub fn get_or_fetch(
        &mut self,
        key: Key,
        fetch: impl FnOnce() -> Result<Vec<Star>, Error>,
    ) -> Result<Vec<Star>, Error> {
        self.get(key).map_or_else(|| fetch().inspect(|stars| self.put(key, stars)), Ok)
    }

    fn write(&self, path: &Path, label: &str, stars: &[Star]) -> io::Result<()> {
        let folder = path.parent().expect("a shelf is a folder");
        store::make_folder(folder)?;
        if self.most_bytes < u64::MAX {
            forget_oldest(folder, self.most_bytes)?;
        }
        let mut archive = Writer::new(path, SIGNATURE)?;
        archive.add(label.as_bytes(), &[])?;
        let mut block = Vec::new();
        for stars in stars.chunks(STARS_A_BLOCK) {
            block.clear();
            stars.iter().for_each(|star| record::write(&star.borrowed(), &mut block));
            archive.add(&[], &block)?;
        }
        archive.finish()
    }
}

fn forget_oldest(folder: &Path, most_bytes: u64) -> io::Result<()> {
    let entries = store::paths_in(folder)?.filter_map(|path| {
        let facts = store::facts(&path).ok()?;
        Some((facts.modified?, facts.bytes, path))
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort_unstable();
    let mut kept = 0;
    for (_, bytes, path) in entries.into_iter().rev() {
        kept += bytes;
        if kept > most_bytes {
            // Another run may have removed it first.
            store::remove(&path).ok();
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Release 0.1.0 wrote these files, which do not say where a permit is needed.
    #[test]
    fn downloads_made_without_permits_are_not_used() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/core/crossing/version-1");
        let (cache, url) =
            (Cache { folder: Some(folder), refresh: false }, "http://127.0.0.1:36183");
        let (now, then) = (cache.for_api(url), Shelf { source: url.into(), ..cache.for_api(url) });
        for key in [Key::Name("Stable"), Key::Cube([0.0; 3])] {
            assert!(then.get(key).is_some() && now.get(key).is_none(), "{key}");
        }
    }
}
