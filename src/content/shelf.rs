//! The user's folder of mods: what it holds, which are switched off, and adding a zip to it.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::package::{Package, is_visible};
use super::{Content, Mod, Standing};
use crate::map::{Problem, Severity, read_file};
use crate::store::{self, names_in};

/// The file beside the mods that says which are switched off.
pub(crate) const MOD_LIST: &str = "mod-list.json";

#[derive(Default, Serialize, Deserialize)]
struct ModList {
    off: BTreeSet<String>,
}

pub(crate) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

/// Whether there is a folder or a zip at a path.
pub(crate) fn is_mod(path: &Path) -> bool {
    store::is_folder(path) || is_zip(path) && store::is_file(path)
}

/// The built-in mods, the shelf's and the `extra` ones, and those of `extra` that are not there.
pub(super) fn find(
    shelf: Option<&Path>,
    extra: &[PathBuf],
    known: &[Mod],
) -> (Vec<Mod>, Vec<PathBuf>) {
    let mut mods: Vec<_> = Package::built_in_mods().map(|(name, it)| Mod::of(name, it)).collect();
    let installed = shelf.into_iter().flat_map(|shelf| {
        let names: BTreeSet<_> = names_in(shelf).filter(|name| is_visible(name)).collect();
        names.into_iter().map(|name| (shelf.join(name), false))
    });
    let mut missing = Vec::new();
    for (path, is_given) in installed.chain(extra.iter().map(|path| (path.clone(), true))) {
        match open(&path, known) {
            Some(mut found) => {
                mods.retain(|earlier| earlier.place != found.place);
                found.is_given = is_given;
                mods.push(found);
            }
            None => missing.extend(is_given.then_some(path)),
        }
    }
    let off = shelf.and_then(|shelf| read_list(shelf).ok()).unwrap_or_default().off;
    for it in mods.iter_mut().filter(|it| !it.is_given && off.contains(&it.name)) {
        it.standing = Standing::Off;
    }
    (mods, missing)
}

fn open(path: &Path, known: &[Mod]) -> Option<Mod> {
    let real = is_mod(path).then(|| store::real_path(path))?;
    let name = if store::is_folder(path) { path.file_name() } else { path.file_stem() };
    let name = name.or(real.file_name()).unwrap_or_default().to_string_lossy().into();
    Some(Mod::open(name, real, known))
}

/// It fails only for a file that must not be written over.
fn read_list(shelf: &Path) -> io::Result<ModList> {
    match store::load(&shelf.join(MOD_LIST)) {
        Err(stuck) if stuck.set_aside.is_none() => Err(io::Error::other(stuck.reason)),
        list => Ok(list.ok().flatten().unwrap_or_default()),
    }
}

impl Content {
    /// Switches a mod on, with the mods that it needs, or off. It shows once [`Self::rescanned`].
    pub fn switch(&self, name: &str, on: bool) -> io::Result<()> {
        let shelf = self.shelf().ok_or(io::ErrorKind::NotFound)?;
        let mut list = read_list(shelf)?;
        let mut waiting = vec![name];
        while let Some(name) = waiting.pop() {
            if !on {
                list.off.insert(name.into());
            } else if list.off.remove(name) {
                let named = self.mods().iter().filter(|it| it.name == name);
                waiting.extend(named.flat_map(|it| it.manifest.needs.keys().map(String::as_str)));
            }
        }
        store::save(&shelf.join(MOD_LIST), &list)
    }

    /// Copies a zip to the shelf and switches it on, if it unpacks and has a file that `is_read`.
    pub(crate) fn shelve(
        &self,
        zip: &Path,
        is_read: fn(&str) -> bool,
    ) -> Result<Mod, Box<Problem>> {
        let no_mod = || Box::new(Problem::new(Severity::Error, "not-a-mod", |say| say));
        let found = open(zip, &[]).filter(|it| it.package.folder().is_none()).ok_or_else(no_mod)?;
        if let Standing::Unreadable(why) = found.standing {
            return Err(why);
        }
        if !found.paths().iter().any(|path| is_read(path)) {
            return Err(no_mod());
        }
        let version = found.manifest.version.as_ref().map(|version| format!("_{version}"));
        let name = found.name.replace(|c: char| !c.is_alphanumeric() && !" -_.()".contains(c), "-");
        let file = format!("{}{}.zip", name.trim_start_matches('.'), version.unwrap_or_default());
        let bytes = read_file(zip)?;
        let shelf = self.shelf().ok_or(io::Error::from(io::ErrorKind::NotFound));
        let copied = shelf.and_then(|shelf| store::write_with_folder(&shelf.join(file), &bytes));
        copied.and_then(|()| self.switch(&found.name, true)).map_err(|why| {
            Problem::new(Severity::Error, "not-installed", |say| say.with("why", &why))
        })?;
        Ok(found)
    }
}
