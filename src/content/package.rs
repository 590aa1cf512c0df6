//! One layer of files: the game's own, a zip's or a folder's.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::Bytes;
use super::archive::MOST_FILES;
use crate::store::{is_file, is_folder, names_in, read_capped, real_path};

/// The folders of `assets/`. The page fetches its sounds after the title.
static ASSETS: &[(&str, Dir)] = &[
    ("fonts", include_dir!("$CARGO_MANIFEST_DIR/assets/fonts")),
    #[cfg(not(target_family = "wasm"))]
    ("sounds", include_dir!("$CARGO_MANIFEST_DIR/assets/sounds")),
    ("text", include_dir!("$CARGO_MANIFEST_DIR/assets/text")),
];
static THEMES: [(&str, &[u8]); 2] = [
    ("theme.json", include_bytes!("../../assets/theme.json")),
    ("color-blind.json", include_bytes!("../../assets/color-blind.json")),
];
static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

/// The folder of `data/` whose folders are mods.
const BUILT_IN_MODS: &str = "mods";
/// No mod needs more, and a symbolic link can make a folder hold itself.
const MOST_DEPTH: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Package {
    /// In memory, by path.
    Held(Arc<BTreeMap<String, Bytes>>),
    /// On disk, under this real path.
    Folder(PathBuf),
}

impl Package {
    /// What the game has without any mod.
    pub fn base() -> &'static Self {
        static BASE: LazyLock<Package> =
            LazyLock::new(|| Package::Held(Arc::new(built_in().collect())));
        #[cfg(target_family = "wasm")]
        if let Some(whole) = with_late_files() {
            return whole;
        }
        &BASE
    }

    /// The mods that are built in, by their folders' names.
    pub fn built_in_mods() -> impl Iterator<Item = (String, Self)> {
        DATA.get_dir(BUILT_IN_MODS).into_iter().flat_map(Dir::dirs).map(|folder| {
            let name = folder.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
            let root = BUILT_IN_MODS.len() + name.len() + 2;
            let files = embedded(folder).into_iter().map(|(path, it)| (path[root..].into(), it));
            (name, Self::Held(Arc::new(files.collect())))
        })
    }

    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Held(_) => None,
            Self::Folder(root) => Some(root),
        }
    }

    pub fn has(&self, path: &str) -> bool {
        match self {
            Self::Held(files) => files.contains_key(path),
            Self::Folder(_) => self.file(path).is_some(),
        }
    }

    pub fn read(&self, path: &str) -> Option<Bytes> {
        match self {
            Self::Held(files) => files.get(path).cloned(),
            Self::Folder(_) => read_capped(&self.file(path)?).ok().map(Bytes::Owned),
        }
    }

    /// Where a file is on disk.
    pub fn file(&self, path: &str) -> Option<PathBuf> {
        self.on_disk(path).filter(|real| is_file(real))
    }

    /// The paths of the files in a folder, in order, and if `deep` those in its folders too.
    pub fn list(&self, folder: &str, deep: bool) -> Vec<String> {
        self.names(folder, deep).into_iter().filter(|path| self.has(path)).collect()
    }

    /// The same, with the names that lead out of it or nowhere.
    pub fn names(&self, folder: &str, deep: bool) -> BTreeSet<String> {
        let folder = folder.trim_end_matches('/');
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        if let Self::Held(files) = self {
            let is_near = |rest: &str| deep || !rest.contains('/');
            let paths = files.keys().filter(|path| path.strip_prefix(&prefix).is_some_and(is_near));
            return paths.cloned().collect();
        }
        let (mut found, mut waiting, mut room) = (BTreeSet::new(), vec![prefix], MOST_FILES);
        while let Some(prefix) = waiting.pop().filter(|_| room > 0) {
            let names = self.on_disk(&prefix).into_iter().flat_map(|real| names_in(&real));
            for path in names.filter(|name| is_visible(name)).map(|name| prefix.clone() + &name) {
                room = room.saturating_sub(1);
                if !self.on_disk(&path).is_some_and(|real| is_folder(&real)) {
                    found.insert(path);
                } else if deep && path.matches('/').count() < MOST_DEPTH {
                    waiting.push(path + "/");
                }
            }
        }
        found
    }

    /// Where a path really is, unless the path or a symbolic link leads out of the folder.
    fn on_disk(&self, path: &str) -> Option<PathBuf> {
        let root = self.folder()?;
        let plain = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        Some(real_path(&root.join(plain.then_some(path)?))).filter(|real| real.starts_with(root))
    }
}

fn built_in() -> impl Iterator<Item = (String, Bytes)> {
    let assets = ASSETS.iter().flat_map(|(name, folder)| {
        embedded(folder).into_iter().map(move |(path, bytes)| (format!("{name}/{path}"), bytes))
    });
    let themes = THEMES.iter().map(|&(name, bytes)| (name.into(), bytes.into()));
    let data = embedded(&DATA).into_iter();
    assets.chain(themes).chain(data.filter(|(path, _)| !Path::new(path).starts_with(BUILT_IN_MODS)))
}

/// The game's own files with the sounds and the spare fonts, once the page has fetched those.
#[cfg(target_family = "wasm")]
fn with_late_files() -> Option<&'static Package> {
    static WHOLE: std::sync::OnceLock<Package> = std::sync::OnceLock::new();
    WHOLE.get().or_else(|| {
        let zip = Some(Path::new("/cache/late.zip")).filter(|zip| is_file(zip))?;
        let late = super::archive::unzip(zip).unwrap_or_default();
        Some(WHOLE.get_or_init(|| Package::Held(Arc::new(built_in().chain(late).collect()))))
    })
}

fn embedded(folder: &'static Dir<'static>) -> Vec<(String, Bytes)> {
    let own = folder.files().map(|it| (it.path().to_string_lossy().into(), it.contents().into()));
    own.chain(folder.dirs().flat_map(embedded)).collect()
}

/// Whether a name is not that of a hidden or a backup file, or of what a desktop leaves behind.
pub(crate) fn is_visible(name: &str) -> bool {
    let is_litter = matches!(name, "__MACOSX" | "Thumbs.db" | "desktop.ini");
    !name.starts_with(['.', '#']) && !name.ends_with('~') && !is_litter
}
