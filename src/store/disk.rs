//! The plain things that the rest of the program asks of the file system.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::Facts;

/// A file that appears at its path only when it is committed.
pub(crate) type WholeFile = atomic_write_file::AtomicWriteFile;
/// An open file, for what is too large to read whole.
pub(crate) type OpenFile = fs::File;
/// A file with no name, which goes when it is closed.
pub(crate) type ScratchFile = fs::File;

/// The folder that `STARBURRO_HOME` names, or else the platform's for data.
pub(crate) fn data_folder() -> Option<PathBuf> {
    chosen_home().or_else(|| Some(usual_folders()?.data_dir().into()))
}

pub(crate) fn cache_folder() -> Option<PathBuf> {
    let chosen = chosen_home().map(|home| home.join("cache"));
    chosen.or_else(|| Some(usual_folders()?.cache_dir().into()))
}

fn chosen_home() -> Option<PathBuf> {
    std::env::var_os("STARBURRO_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

fn usual_folders() -> Option<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "starburro")
}

pub(crate) fn facts(path: &Path) -> io::Result<Facts> {
    let it = path.metadata()?;
    let (is_file, is_folder) = (it.is_file(), it.is_dir());
    Ok(Facts { is_file, is_folder, bytes: it.len(), modified: it.modified().ok() })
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

pub(crate) fn scratch_in(folder: &Path) -> io::Result<ScratchFile> {
    tempfile::tempfile_in(folder)
}

/// Deletes a file.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

#[cfg(feature = "game")]
pub(super) fn remove_folder(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder)
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Replaces a file in one step, so that a crash leaves the old one or the new. As a plain write
/// would, it follows symbolic links and refuses a read-only file.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match path.metadata() {
        // A device or a pipe is written to, never replaced.
        Ok(other) if !other.is_file() => return fs::write(path, bytes),
        Ok(file) if file.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let mut file = begin_whole(&real_path(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// The file behind any symbolic links, or where it would be if it does not exist.
pub(crate) fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}

/// A claim on a file that no other window gets. The system lets go of it when the program ends,
/// however that happens.
#[cfg(feature = "game")]
pub(super) struct Lock(fs::File);

#[cfg(feature = "game")]
impl Lock {
    pub fn take(path: &Path) -> io::Result<Self> {
        let file = fs::File::create(path)?;
        match file.try_lock() {
            Err(busy @ fs::TryLockError::WouldBlock) => Err(busy.into()),
            // On a drive that has no locks, the time of writing is the only guard.
            Ok(()) | Err(fs::TryLockError::Error(_)) => Ok(Self(file)),
        }
    }

    pub fn holds(&self) -> bool {
        true
    }
}

#[cfg(feature = "game")]
impl Drop for Lock {
    /// Closing is not enough while a child process that is just starting shares the file.
    fn drop(&mut self) {
        _ = self.0.unlock();
    }
}
