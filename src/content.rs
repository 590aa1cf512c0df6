//! The files that the game is made of: those built in, and those of mods laid over them.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::store::{names_in, read_capped};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

/// Where the user's mods, saves and drafts are kept: the folder that the variable `STARBURRO_HOME`
/// names, or else the platform's folder for data. It may not exist yet.
pub fn user_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("STARBURRO_HOME").filter(|folder| !folder.is_empty());
    let usual = || Some(directories::ProjectDirs::from("", "", "starburro")?.data_dir().into());
    chosen.map(PathBuf::from).or_else(usual)
}

/// Where themes, text, sounds, maps and missions come from. The default has no mods.
///
/// Paths are those within `assets/` and `data/`, such as `theme.json` or `maps/real-sky.json`, and
/// a mod's folder has the same layout. Its files are read anew on every call.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Content {
    mods: Vec<PathBuf>,
    missing: Vec<PathBuf>,
    shelf: Option<PathBuf>,
    extra: Vec<PathBuf>,
}

impl Content {
    /// The mods in the user's folder in the order of their names, and then `extra`. A later one wins.
    pub fn with_mods(extra: &[PathBuf]) -> Self {
        Self::with_mods_in(user_folder().map(|folder| folder.join("mods")), extra.to_vec())
    }

    /// Just these mods. A later one wins.
    pub fn from_folders(folders: impl IntoIterator<Item = PathBuf>) -> Self {
        Self::with_mods_in(None, folders.into_iter().collect())
    }

    /// Each folder in `shelf` as a mod, in the order of their names, and then `extra`.
    pub fn with_mods_in(shelf: Option<PathBuf>, extra: Vec<PathBuf>) -> Self {
        let installed = shelf.iter().flat_map(|folder| {
            let paths = visible_names(folder).into_iter().map(move |name| folder.join(name));
            paths.filter(|path| path.is_dir())
        });
        let folders: Vec<_> = installed.chain(extra.iter().cloned()).collect();
        let mut content = Self { shelf, extra, ..Self::default() };
        for folder in folders {
            match folder.canonicalize() {
                Ok(real) if real.is_dir() => {
                    content.mods.retain(|earlier| *earlier != real);
                    content.mods.push(real);
                }
                _ => content.missing.push(folder),
            }
        }
        content
    }

    /// The same content, with the mods that have come or gone since.
    pub fn rescanned(&self) -> Self {
        Self::with_mods_in(self.shelf.clone(), self.extra.clone())
    }

    /// The folder in which new mods appear. It may not exist yet.
    pub fn shelf(&self) -> Option<&Path> {
        self.shelf.as_deref()
    }

    /// The mods' folders.
    pub fn folders(&self) -> &[PathBuf] {
        &self.mods
    }

    /// The mods that were asked for, but are not folders.
    pub fn missing(&self) -> &[PathBuf] {
        &self.missing
    }

    /// The file that wins at this path.
    pub fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        self.versions(path).next_back()
    }

    /// Every version of a file, the built-in one first.
    pub fn layers(&self, path: &str) -> Vec<Cow<'static, [u8]>> {
        self.versions(path).collect()
    }

    /// Where on disk the file that wins at this path is, unless it is built in.
    pub fn source(&self, path: &str) -> Option<PathBuf> {
        self.in_mods(path).rfind(|file| file.is_file())
    }

    /// The paths of the files in a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let folder = folder.trim_end_matches('/');
        let built_in = [&ASSETS, &DATA]
            .into_iter()
            .filter_map(|root| if folder.is_empty() { Some(root) } else { root.get_dir(folder) })
            .flat_map(Dir::files)
            .map(|file| file.path().to_string_lossy().into_owned());
        let modded = self
            .in_mods(folder)
            .flat_map(|real| visible_names(&real))
            .map(|name| if folder.is_empty() { name } else { format!("{folder}/{name}") })
            .filter(|path| self.source(path).is_some());
        built_in.chain(modded).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Every version of each file in a folder, with its path: all that are built in, and then each
    /// mod's in turn.
    pub(crate) fn layers_in(&self, folder: &str) -> Vec<(String, Cow<'static, [u8]>)> {
        let paths = &self.list(folder);
        let own = paths.iter().map(|path| (path, built_in(path)));
        let modded = (self.mods.iter())
            .flat_map(|root| paths.iter().map(move |path| (path, read_in_mod(root, path))));
        own.chain(modded).filter_map(|(path, bytes)| Some((path.clone(), bytes?))).collect()
    }

    fn versions(&self, path: &str) -> impl DoubleEndedIterator<Item = Cow<'static, [u8]>> {
        let modded = self.mods.iter().filter_map(move |root| read_in_mod(root, path));
        built_in(path).into_iter().chain(modded)
    }

    fn in_mods(&self, path: &str) -> impl DoubleEndedIterator<Item = PathBuf> {
        self.mods.iter().filter_map(move |root| in_mod(root, path))
    }
}

fn built_in(path: &str) -> Option<Cow<'static, [u8]>> {
    Some(ASSETS.get_file(path).or_else(|| DATA.get_file(path))?.contents().into())
}

/// What a mod has at a path, unless the path or a symbolic link leads out of its folder.
fn in_mod(root: &Path, path: &str) -> Option<PathBuf> {
    let plain = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    root.join(plain.then_some(path)?).canonicalize().ok().filter(|real| real.starts_with(root))
}

fn read_in_mod(root: &Path, path: &str) -> Option<Cow<'static, [u8]>> {
    let file = in_mod(root, path).filter(|file| file.is_file())?;
    read_capped(&file).ok().map(Cow::Owned)
}

/// What a folder holds, in order, but for what text editors leave behind.
fn visible_names(folder: &Path) -> BTreeSet<String> {
    names_in(folder).filter(|name| is_visible(name)).collect()
}

/// Whether a name is not that of a hidden or a backup file.
pub(crate) fn is_visible(name: &str) -> bool {
    !name.starts_with(['.', '#']) && !name.ends_with('~')
}
