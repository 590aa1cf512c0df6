//! The files that the game is made of: those built in, and those of mods laid over them.

mod archive;
mod manifest;
mod one_mod;
mod order;
mod package;
mod shelf;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

pub use archive::{MOST_FILES, MOST_UNPACKED_BYTES};
pub use manifest::{MANIFEST, Manifest};
pub use one_mod::{Mod, Standing};
use package::Package;
#[cfg(not(target_family = "wasm"))]
pub(crate) use shelf::is_mod;
#[cfg(feature = "game")]
pub(crate) use {
    archive::{unzip, within_limits},
    package::is_visible,
    shelf::{MOD_LIST, is_zip},
};

/// A file's bytes.
pub type Bytes = Cow<'static, [u8]>;

/// Where the user's mods, saves and drafts are kept: the folder that the variable `STARBURRO_HOME`
/// names, or else the platform's folder for data. It may not exist yet.
pub fn user_folder() -> Option<PathBuf> {
    crate::store::data_folder()
}

/// Where themes, text, sounds, maps and missions come from. The default has only what is built in.
///
/// Paths are those within `assets/` and `data/`, such as `theme.json` or `maps/real-sky.json`, and
/// a mod has the same layout. The files of a folder are read anew on every call.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Whereabouts", into = "Whereabouts")]
pub struct Content {
    mods: Arc<[Mod]>,
    missing: Vec<PathBuf>,
    folders: Vec<PathBuf>,
    shelf: Option<PathBuf>,
    extra: Vec<PathBuf>,
}

/// Where the mods are, which is enough to find them again.
#[derive(Serialize, Deserialize)]
struct Whereabouts(Option<PathBuf>, Vec<PathBuf>);

impl From<Content> for Whereabouts {
    fn from(content: Content) -> Self {
        Self(content.shelf, content.extra)
    }
}

impl From<Whereabouts> for Content {
    fn from(Whereabouts(shelf, extra): Whereabouts) -> Self {
        Self::with_mods_in(shelf, extra)
    }
}

impl Default for Content {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Content> = LazyLock::new(|| Content::from_folders([]));
        BUILT_IN.clone()
    }
}

impl Content {
    /// The mods in the user's folder in the order of their names, and then `extra`. A later one wins.
    pub fn with_mods(extra: &[PathBuf]) -> Self {
        Self::with_mods_in(user_folder().map(|folder| folder.join("mods")), extra.to_vec())
    }

    /// Just these mods, each a folder or a zip. A later one wins.
    pub fn from_folders(folders: impl IntoIterator<Item = PathBuf>) -> Self {
        Self::with_mods_in(None, folders.into_iter().collect())
    }

    /// Each folder and zip in `shelf` as a mod, in the order of their names, and then `extra`.
    /// A mod comes after those that it needs.
    pub fn with_mods_in(shelf: Option<PathBuf>, extra: Vec<PathBuf>) -> Self {
        Self::scan(shelf, extra, &[])
    }

    /// The same content, with the mods that have come, gone or changed since.
    pub fn rescanned(&self) -> Self {
        Self::scan(self.shelf.clone(), self.extra.clone(), &self.mods)
    }

    fn scan(shelf: Option<PathBuf>, extra: Vec<PathBuf>, known: &[Mod]) -> Self {
        let (found, missing) = shelf::find(shelf.as_deref(), &extra, known);
        let mods: Arc<[Mod]> = order::arrange(found).into();
        let folders = mods.iter().filter(|it| it.is_loaded()).filter_map(|it| it.package.folder());
        Self { folders: folders.map(PathBuf::from).collect(), mods, missing, shelf, extra }
    }

    /// The folder in which new mods appear. It may not exist yet.
    pub fn shelf(&self) -> Option<&Path> {
        self.shelf.as_deref()
    }

    /// Every mod that was found, loaded or not, in the order of loading.
    pub fn mods(&self) -> &[Mod] {
        &self.mods
    }

    /// The folders of the loaded mods that are folders.
    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    /// The mods that were asked for, but are neither folders nor zips.
    pub fn missing(&self) -> &[PathBuf] {
        &self.missing
    }

    /// The file that wins at this path.
    pub fn read(&self, path: &str) -> Option<Bytes> {
        self.packages().rev().find_map(|package| package.read(path))
    }

    /// Every version of a file, the built-in one first.
    pub fn layers(&self, path: &str) -> Vec<Bytes> {
        self.packages().filter_map(|package| package.read(path)).collect()
    }

    /// Whether there is a file at this path.
    pub fn has(&self, path: &str) -> bool {
        self.packages().any(|package| package.has(path))
    }

    /// Where on disk the file that wins at this path is, unless it is built in or zipped.
    pub fn source(&self, path: &str) -> Option<PathBuf> {
        self.packages().rfind(|package| package.has(path))?.file(path)
    }

    /// The paths of the files in a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        self.paths(folder, false)
    }

    /// The same, with those in the folders within it.
    pub fn list_deep(&self, folder: &str) -> Vec<String> {
        self.paths(folder, true)
    }

    /// The winning version of each file in a folder that ends in `ending`, such as `.json`, by its
    /// name without that.
    pub fn read_all(&self, folder: &str, ending: &str) -> Vec<(String, Bytes)> {
        let named = |path: String| {
            let name = path.rsplit('/').next()?.strip_suffix(ending)?;
            Some((name.to_owned(), self.read(&path)?))
        };
        self.list(folder).into_iter().filter_map(named).collect()
    }

    /// Every version of each file in a folder that ends in `ending`, with its path: all that are
    /// built in, and then each mod's in turn.
    pub(crate) fn layers_in(&self, folder: &str, ending: &str) -> Vec<(String, Bytes)> {
        let of_package = |package: &Package| {
            let paths = package.list(folder, false).into_iter().filter(|it| it.ends_with(ending));
            paths.filter_map(|path| Some((path.clone(), package.read(&path)?))).collect::<Vec<_>>()
        };
        self.packages().flat_map(of_package).collect()
    }

    /// The layers that have a file, in order: 0 is the game's own, and 1 the first loaded mod.
    pub(crate) fn suppliers(&self, path: &str) -> Vec<usize> {
        let layers = self.packages().enumerate();
        layers.filter(|(_, package)| package.has(path)).map(|(layer, _)| layer).collect()
    }

    /// The same with a mod loaded, whatever stands in its way.
    pub(crate) fn with_loaded(&self, it: &Mod) -> Self {
        let forced = (!it.is_loaded()).then(|| Mod { standing: Standing::Loaded, ..it.clone() });
        Self { mods: self.mods.iter().cloned().chain(forced).collect(), ..self.clone() }
    }

    pub(crate) fn loaded(&self) -> impl DoubleEndedIterator<Item = &Mod> {
        self.mods.iter().filter(|it| it.is_loaded())
    }

    fn paths(&self, folder: &str, deep: bool) -> Vec<String> {
        let paths = self.packages().flat_map(|package| package.list(folder, deep));
        paths.collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn packages(&self) -> impl DoubleEndedIterator<Item = &Package> {
        std::iter::once(Package::base()).chain(self.loaded().map(|it| &it.package))
    }
}
