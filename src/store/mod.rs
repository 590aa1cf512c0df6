//! The one place that reaches the file system, or what a browser has for one.
//!
//! The user's files are written whole or not at all. Those that the game keeps for the player
//! are versioned too, and never overwritten if they could not be read.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod disk;
#[cfg(feature = "game")]
mod slots;

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::clock::SystemTime;
pub use disk::write_whole;
pub(crate) use disk::*;
#[cfg(feature = "game")]
pub(crate) use slots::{LOCK, Slot, Slots};

/// The largest file that is read whole.
pub(crate) const MOST_BYTES: usize = 512 << 20;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Versioned<T> {
    format_version: u32,
    content: T,
}

/// What is at a path, behind any symbolic links.
pub(crate) struct Facts {
    pub is_file: bool,
    pub is_folder: bool,
    pub bytes: u64,
    pub modified: Option<SystemTime>,
}

pub(crate) fn exists(path: &Path) -> bool {
    facts(path).is_ok()
}

pub(crate) fn is_file(path: &Path) -> bool {
    facts(path).is_ok_and(|it| it.is_file)
}

pub(crate) fn is_folder(path: &Path) -> bool {
    facts(path).is_ok_and(|it| it.is_folder)
}

/// A file that could not be used.
#[derive(Debug)]
pub struct Unreadable {
    /// What the system or the parser said.
    pub reason: String,
    /// Where it is now. If it could not be moved, nothing must be written over it.
    pub set_aside: Option<PathBuf>,
}

/// Reads a file, if there is one. One that cannot be read is moved aside.
pub fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Unreadable> {
    load_version(path, 1)
}

/// [`load`] for a kind of file whose layout has this version. One with a later one is set aside.
pub(crate) fn load_version<T: DeserializeOwned>(
    path: &Path,
    newest: u32,
) -> Result<Option<T>, Unreadable> {
    let parsed = match read_capped(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => Err(error.into()),
        Ok(bytes) => parse(&encoding_rs::UTF_8.decode(&bytes).0, newest),
    };
    parsed
        .map(Some)
        .map_err(|error| Unreadable { reason: error.to_string(), set_aside: set_aside(path) })
}

/// What a file of at most this format version holds.
pub(crate) fn parse<T: DeserializeOwned>(
    text: &str,
    newest: u32,
) -> Result<T, Box<dyn std::error::Error>> {
    let version = serde_json::from_str::<Versioned<serde::de::IgnoredAny>>(text)?.format_version;
    if version > newest {
        return Err(format!("format version {version} is newer than this game's").into());
    }
    Ok(serde_json::from_str::<Versioned<T>>(text)?.content)
}

/// Renames a file to the first free name such as `journey.set-aside-1.json`.
pub fn set_aside(path: &Path) -> Option<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("set-aside-{number}.json")));
    names.find(|name| !exists(name)).filter(|name| rename(path, name).is_ok())
}

/// Writes a file for [`load`], making its folder if need be.
pub fn save(path: &Path, content: &impl Serialize) -> io::Result<()> {
    save_version(path, 1, content)
}

/// Writes a file for [`load_version`].
pub(crate) fn save_version(
    path: &Path,
    format_version: u32,
    content: &impl Serialize,
) -> io::Result<()> {
    let versioned = Versioned { format_version, content };
    write_with_folder(path, &serde_json::to_vec_pretty(&versioned)?)
}

/// [`write_whole`], after making the file's folder if need be.
pub(crate) fn write_with_folder(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), make_folder)?;
    write_whole(path, bytes)
}

/// A file's bytes, unless there are too many. It need not know its size, as a pipe does not.
pub(crate) fn read_capped(path: &Path) -> io::Result<Vec<u8>> {
    let within_cap =
        |size| (size <= MOST_BYTES as u64).then_some(()).ok_or(ErrorKind::FileTooLarge);
    let (file, size) = (open(path)?, facts(path)?.bytes);
    within_cap(size)?;
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    within_cap(bytes.len() as u64)?;
    Ok(bytes)
}

/// The names of what a folder holds. One that cannot be read holds nothing.
pub(crate) fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let paths = paths_in(folder).into_iter().flatten();
    paths.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
}

/// How long ago a file was last changed.
#[cfg(feature = "game")]
pub(crate) fn age(path: &Path) -> io::Result<std::time::Duration> {
    Ok(facts(path)?.modified.and_then(|it| it.elapsed().ok()).unwrap_or_default())
}

/// The JSON in a file that people edit, with blanks for its comments and trailing commas.
pub(crate) fn plain_json(file: &[u8]) -> io::Result<Vec<u8>> {
    let text = encoding_rs::UTF_8.decode(file).0;
    let mut json = text.as_bytes().to_vec();
    json_strip_comments::strip_slice(&mut json)?;
    // That blanks the line breaks within a comment too, and errors would name the wrong line.
    memchr::memchr_iter(b'\n', text.as_bytes()).for_each(|at| json[at] = b'\n');
    Ok(json)
}
