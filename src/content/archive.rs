//! Unpacks a zipped mod into memory. Nothing in it is ever written to disk.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::package::{Package, is_visible};
use super::{Bytes, MANIFEST};
use crate::map::{Problem, Severity, read_file};
use crate::store::facts;

/// The most that a zipped mod may hold.
pub const MOST_UNPACKED_BYTES: u64 = 256 << 20;
/// The most files in a zipped mod.
pub const MOST_FILES: usize = 10_000;

pub(super) fn unpack(file: &Path) -> Result<Package, Box<Problem>> {
    Ok(Package::Held(Arc::new(unwrapped(unzip(file)?))))
}

/// A zip's visible files, by their paths.
pub(crate) fn unzip(file: &Path) -> Result<BTreeMap<String, Bytes>, Box<Problem>> {
    within_limits(facts(file).map_or(0, |it| it.bytes), 0)?;
    let mut zip = ZipArchive::new(Cursor::new(read_file(file)?)).map_err(damaged)?;
    within_limits(0, zip.len())?;
    // All that can be refused from the table of contents is, before anything is unpacked.
    let (mut wanted, mut total) = (Vec::new(), 0_u64);
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(damaged)?;
        let name = entry.name().map_err(damaged)?;
        let path = inside(&name).filter(|_| !entry.is_symlink()).ok_or_else(|| {
            Problem::new(Severity::Error, "zip-escapes", |say| say.with("path", &name))
        })?;
        total = total.saturating_add(entry.size());
        if !name.ends_with(['/', '\\']) && path.split('/').all(is_visible) {
            wanted.push((index, path, entry.size()));
        }
    }
    within_limits(total, 0)?;
    let mut files = BTreeMap::new();
    for (index, path, size) in wanted {
        let mut bytes = Vec::new();
        let entry = zip.by_index(index).map_err(damaged)?;
        entry.take(size + 1).read_to_end(&mut bytes).map_err(damaged)?;
        if bytes.len() as u64 != size {
            return Err(damaged(format!("{path} is not of the size that it claims")));
        }
        files.insert(path, bytes.into());
    }
    Ok(files)
}

pub(crate) fn within_limits(bytes: u64, files: usize) -> Result<(), Box<Problem>> {
    if bytes <= MOST_UNPACKED_BYTES && files <= MOST_FILES {
        return Ok(());
    }
    Err(Box::new(Problem::new(Severity::Error, "zip-too-large", |say| {
        say.with("most", MOST_UNPACKED_BYTES >> 20).with("files", MOST_FILES)
    })))
}

fn damaged(why: impl Display) -> Box<Problem> {
    Problem::new(Severity::Error, "zip-damaged", |say| say.with("why", &why)).into()
}

/// An entry's path, spelled the same from every system, unless it leads outside.
fn inside(name: &str) -> Option<String> {
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
    let parts: Vec<_> = parts.collect();
    let is_absolute = name.starts_with(['/', '\\']) || name.get(1..2) == Some(":");
    (!is_absolute && !parts.contains(&"..")).then(|| parts.join("/").nfc().collect())
}

/// Takes off the folder around a mod that was zipped with its folder.
fn unwrapped(files: BTreeMap<String, Bytes>) -> BTreeMap<String, Bytes> {
    let Some((top, _)) = files.keys().next().and_then(|path| path.split_once('/')) else {
        return files;
    };
    let prefix = format!("{top}/");
    let is_part_of_a_mod = top == "art" || !Package::base().names(top, true).is_empty();
    let is_wrapper = !is_part_of_a_mod || files.contains_key(&format!("{prefix}{MANIFEST}"));
    if !is_wrapper || !files.keys().all(|path| path.starts_with(&prefix)) {
        return files;
    }
    files.into_iter().map(|(path, bytes)| (path[prefix.len()..].to_owned(), bytes)).collect()
}
