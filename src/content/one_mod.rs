//! One mod: its files, what it says of itself, and whether it is loaded.

use std::path::PathBuf;
use std::sync::Arc;

use super::archive::unpack;
use super::package::Package;
use super::{Bytes, MANIFEST, Manifest};
use crate::map::{JsonFile, Localized, Problem};
use crate::store::{fingerprint, is_folder};

/// A folder or a zip of files to lay over the game's, or such a folder that is built in.
#[derive(Clone, Debug, PartialEq)]
pub struct Mod {
    /// The manifest's, or else its folder's or zip's.
    pub name: String,
    /// Empty if it has no `mod.json`.
    pub manifest: Manifest,
    /// The real path of its folder or zip, unless it is built in.
    pub place: Option<PathBuf>,
    /// Whether it was asked for by its path, in which case it cannot be switched off.
    pub is_given: bool,
    /// Whether it is loaded, or why not.
    pub standing: Standing,
    pub(super) package: Package,
    /// The fingerprint of the zip whose files it holds.
    pub(super) unpacked: Option<String>,
}

impl Eq for Mod {}

/// Whether a mod is loaded, or why not.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    /// Its files count.
    Loaded,
    /// The player has switched it off.
    Off,
    /// Another version of it is preferred.
    Superseded,
    /// Its zip cannot be unpacked.
    Unreadable(Box<Problem>),
    /// Its manifest has a mistake, or asks for what is not there.
    Refused(Box<Problem>),
}

impl Mod {
    /// The mod at a real path. A zip among those `known` is not unpacked again unless it has changed.
    pub(super) fn open(name: String, place: PathBuf, known: &[Self]) -> Self {
        let unpacked = fingerprint(&place).ok().filter(|_| !is_folder(&place));
        let package = match known.iter().find(|it| unpacked.is_some() && it.unpacked == unpacked) {
            Some(same) => Ok(same.package.clone()),
            None if is_folder(&place) => Ok(Package::Folder(place.clone())),
            None => unpack(&place),
        };
        let opened = match package {
            Ok(package) => Self { unpacked, ..Self::of(name, package) },
            Err(why) => {
                let empty = Self::of(name, Package::Held(Arc::default()));
                Self { standing: Standing::Unreadable(why), ..empty }
            }
        };
        Self { place: Some(place), ..opened }
    }

    pub(super) fn of(name: String, package: Package) -> Self {
        let read = package.read(MANIFEST).map(|bytes| JsonFile::new(&bytes)?.read::<Manifest>());
        let (manifest, standing) = match read.transpose() {
            Ok(manifest) => (manifest.unwrap_or_default(), Standing::Loaded),
            Err(mistake) => (Manifest::default(), Standing::Refused(mistake)),
        };
        let name = manifest.name.clone().unwrap_or(name);
        Self { name, manifest, place: None, is_given: false, standing, package, unpacked: None }
    }

    /// Whether its files count.
    pub fn is_loaded(&self) -> bool {
        self.standing == Standing::Loaded
    }

    /// What players see it called.
    pub fn title(&self) -> Localized {
        self.manifest.title.clone().unwrap_or_else(|| self.name.as_str().into())
    }

    /// The paths of all its files, in order, with those that cannot be read.
    pub fn paths(&self) -> Vec<String> {
        self.package.names("", true).into_iter().collect()
    }

    /// Its own version of a file.
    pub fn read(&self, path: &str) -> Option<Bytes> {
        self.package.read(path)
    }

    /// Keeps it from loading, for a problem that lies at these keys of its manifest.
    pub(super) fn refuse(&mut self, keys: &[&str], problem: Problem) {
        let bytes = self.read(MANIFEST).unwrap_or_default();
        let placed = JsonFile::new(&bytes).map(|file| file.at(keys, problem.clone()));
        self.standing = Standing::Refused(placed.unwrap_or(problem).into());
    }
}
