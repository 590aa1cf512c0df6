//! Learns that a map's file or a mod has changed.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::watcher::Watcher;
use crate::clock::Instant;
use crate::content::{Content, MANIFEST, MOD_LIST, is_visible, is_zip};
use crate::game::state::MapSource;
use crate::route::basics::lock;
use crate::store;

/// A save is several writes and renames, and is over once they have paused for this long.
const QUIET: Duration = Duration::from_millis(40);
/// Writes that never pause hold a reload back no longer than this.
const LONGEST_WAIT: Duration = Duration::from_millis(250);

/// The files and folders that matter. None of them has to exist.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Interests {
    /// Each map's file, and the link to it if it was opened through one.
    files: Vec<PathBuf>,
    /// The paths of maps that any mod may supply.
    in_mods: Vec<String>,
    /// The mods, and the folder in which more may appear.
    folders: Vec<PathBuf>,
}

/// What has happened since the last look.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Changes {
    pub map: bool,
    pub mods: bool,
    /// A watched folder has itself come or gone, so the watch must be set up again.
    pub folders: bool,
}

pub(super) struct Watch {
    pub interests: Interests,
    pending: Arc<Mutex<Option<Pending>>>,
    watcher: Watcher,
}

struct Pending {
    changes: Changes,
    first: Instant,
    last: Instant,
}

impl Interests {
    pub fn new<'a>(maps: impl Iterator<Item = &'a MapSource>, content: &Content) -> Self {
        let mut interests = Self::default();
        for map in maps {
            match map {
                MapSource::File(path) => {
                    let folder = std::path::absolute(path).ok();
                    let folder = folder.as_deref().and_then(Path::parent).map(real);
                    let link = folder.zip(path.file_name()).map(|(folder, name)| folder.join(name));
                    interests.files.extend(link.into_iter().chain([real(path)]));
                }
                MapSource::Content(path) => interests.in_mods.push(path.clone()),
                _ => {}
            }
        }
        let mods = content.mods().iter().filter_map(|it| it.place.as_ref());
        let mods = mods.chain(content.missing()).map(PathBuf::as_path);
        interests.folders = mods.chain(content.shelf()).map(real).collect();
        interests
    }

    fn note(&self, path: &Path, changes: &mut Changes) {
        let leads_to = |wanted: &PathBuf| wanted.starts_with(path);
        let visible = |rest: &Path| rest.iter().all(|name| is_visible(&name.to_string_lossy()));
        let in_mod = self.folders.iter().any(|folder| path.strip_prefix(folder).is_ok_and(visible));
        let holds_mod = self.folders.iter().any(leads_to);
        // Any map may be played under a mod's rules, and these decide which mods count.
        let bears_on_maps = || {
            is_zip(path)
                || [MANIFEST, MOD_LIST].iter().any(|name| path.ends_with(name))
                || path.parent().is_some_and(|folder| folder.ends_with("rules"))
                || path.extension().is_none() && !store::is_file(path)
                || self.in_mods.iter().any(|map| path.ends_with(map))
        };
        changes.mods |= in_mod || holds_mod;
        changes.map |= self.files.iter().any(leads_to) || (in_mod || holds_mod) && bears_on_maps();
        changes.folders |=
            holds_mod || self.files.iter().any(|file| leads_to(file) && file != path);
    }

    /// A file is watched through its folder, because saving by renaming replaces the file. What
    /// does not exist yet is watched through the nearest folder that does. Each says whether its depths count.
    fn roots(&self) -> Vec<(&Path, bool)> {
        let wanted = self.folders.iter().map(|folder| (folder.as_path(), true));
        let wanted =
            wanted.chain(self.files.iter().filter_map(|file| Some((file.parent()?, false))));
        let mut roots: Vec<_> = wanted
            .filter_map(|(path, deep)| {
                let existing = path.ancestors().find(|it| store::is_folder(it))?;
                Some((existing, deep && existing == path))
            })
            .collect();
        roots.sort_by_key(|&(root, deep)| (root, !deep));
        roots.dedup_by(|(inner, _), (outer, deep)| {
            inner == outer || *deep && inner.starts_with(outer)
        });
        roots
    }
}

impl Watch {
    /// Calls `wake` from another thread whenever something of interest changes. Whatever `earlier`
    /// has seen and not yet told is kept. An error leaves the rest of the watch working.
    pub fn new(
        interests: Interests,
        earlier: Option<Self>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> (Self, Result<(), String>) {
        let pending = earlier.as_ref().map(|watch| watch.pending.clone()).unwrap_or_default();
        let (wanted, shared): (_, Arc<Mutex<Option<Pending>>>) =
            (interests.clone(), Arc::clone(&pending));
        let on_change = move |paths: &[PathBuf], lost: bool| {
            let mut seen = Changes { map: lost, mods: lost, folders: lost };
            paths.iter().for_each(|path| wanted.note(path, &mut seen));
            if seen != Changes::default() {
                let (mut pending, now) = (lock(&shared), Instant::now());
                let Pending { changes, last, .. } =
                    pending.get_or_insert(Pending { changes: seen, first: now, last: now });
                changes.map |= seen.map;
                changes.mods |= seen.mods;
                changes.folders |= seen.folders;
                *last = now;
                wake();
            }
        };
        let (watcher, started) = Watcher::start(&interests.roots(), on_change);
        (Self { interests, pending, watcher }, started)
    }

    pub fn is_pending(&self) -> bool {
        lock(&self.pending).is_some()
    }

    /// The changes so far, once the save that made them is over.
    pub fn take(&self) -> Option<Changes> {
        self.watcher.poll();
        let mut pending = lock(&self.pending);
        let is_over =
            |it: &mut Pending| it.last.elapsed() >= QUIET || it.first.elapsed() >= LONGEST_WAIT;
        pending.take_if(is_over).map(|pending| pending.changes)
    }
}

/// A path as the operating system reports it: absolute, and with links followed as far as it exists.
fn real(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let resolved = |known: &Path| {
        let mut real = store::exists(known).then(|| store::real_path(known))?;
        real.extend(path.strip_prefix(known).ok()?);
        Some(real)
    };
    path.ancestors().find_map(resolved).unwrap_or_else(|| path.clone())
}
