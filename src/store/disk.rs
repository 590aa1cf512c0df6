//! The plain things that the rest of the program asks of the file system.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::clock::SystemTime;

/// A file that appears at its path only when it is committed.
pub(crate) type WholeFile = atomic_write_file::AtomicWriteFile;
/// An open file, for what is too large to read whole.
pub(crate) type OpenFile = fs::File;

/// What is at a path, behind any symbolic links.
pub(crate) struct Facts {
    pub is_file: bool,
    pub is_folder: bool,
    pub bytes: u64,
    pub modified: Option<SystemTime>,
}

pub(crate) fn facts(path: &Path) -> io::Result<Facts> {
    let it = path.metadata()?;
    let (is_file, is_folder) = (it.is_file(), it.is_dir());
    Ok(Facts { is_file, is_folder, bytes: it.len(), modified: it.modified().ok() })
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

/// Words that change whenever the file does. Files in the cache are named after them.
pub(crate) fn fingerprint(path: &Path) -> io::Result<String> {
    let it = path.metadata()?;
    // Unlike the time of modification, which downloads and copies preserve, this is never set back.
    #[cfg(unix)]
    let changed = {
        use std::os::unix::fs::MetadataExt;
        (it.ino(), it.ctime(), it.ctime_nsec())
    };
    #[cfg(not(unix))]
    let changed = it.created().ok();
    Ok(format!("{:?}", (path.canonicalize()?, it.len(), it.modified().ok(), changed)))
}

/// The paths of what a folder holds, in no order.
pub(crate) fn paths_in(folder: &Path) -> io::Result<impl Iterator<Item = PathBuf> + use<>> {
    Ok(folder.read_dir()?.flatten().map(|entry| entry.path()))
}

/// Makes a folder and those above it, unless they are there.
pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

/// Opens a file for reading.
pub(crate) fn open(path: &Path) -> io::Result<OpenFile> {
    OpenFile::open(path)
}

/// Opens a file for adding to its end, and makes it if need be.
#[cfg(feature = "game")]
pub(crate) fn append_to(path: &Path) -> io::Result<OpenFile> {
    OpenFile::options().append(true).create(true).open(path)
}

/// Begins a file that is too large to write at once.
pub(crate) fn begin_whole(path: &Path) -> io::Result<WholeFile> {
    WholeFile::open(path)
}

/// A file with no name in a folder, which goes when it is closed.
pub(crate) fn scratch_in(folder: &Path) -> io::Result<OpenFile> {
    tempfile::tempfile_in(folder)
}

/// Deletes a file.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}
