//! What `disk.rs` offers, on the files that `web/disk.js` holds. A folder exists while it holds one.

use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::{Facts, read_capped};
use crate::browser::host;
use crate::clock::SystemTime;

pub(crate) type ScratchFile = Cursor<Vec<u8>>;

/// A file that appears at its path only when it is committed.
#[derive(Debug)]
pub(crate) struct WholeFile(PathBuf, Vec<u8>);

/// A file that is read a part at a time.
pub(crate) struct OpenFile {
    name: String,
    at: AtomicU64,
    bytes: u64,
}

impl WholeFile {
    pub fn commit(self) -> io::Result<()> {
        write_whole(&self.0, &self.1)
    }
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Read for &OpenFile {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = host::read(&self.name, self.at.load(Relaxed) as f64, into);
        self.at.fetch_add(count as u64, Relaxed);
        Ok(count)
    }
}

impl Seek for &OpenFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let at = match to {
            SeekFrom::Start(at) => Some(at),
            SeekFrom::End(by) => self.bytes.checked_add_signed(by),
            SeekFrom::Current(by) => self.at.load(Relaxed).checked_add_signed(by),
        };
        at.inspect(|&at| self.at.store(at, Relaxed)).ok_or(ErrorKind::InvalidInput.into())
    }
}

impl Read for OpenFile {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        (&*self).read(into)
    }
}

impl Seek for OpenFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        (&*self).seek(to)
    }
}

fn name(path: &Path) -> String {
    real_path(path).to_string_lossy().into_owned()
}

/// What is under it outlasts the tab.
pub(crate) fn data_folder() -> Option<PathBuf> {
    Some("/home".into())
}

pub(crate) fn cache_folder() -> Option<PathBuf> {
    Some("/cache".into())
}

pub(crate) fn facts(path: &Path) -> io::Result<Facts> {
    let name = name(path);
    let size = host::size(&name);
    if size.is_none() && host::names(&name).is_empty() {
        return Err(ErrorKind::NotFound.into());
    }
    let written = |_| SystemTime::UNIX_EPOCH + Duration::from_millis(host::written(&name) as u64);
    let (is_file, bytes) = (size.is_some(), size.unwrap_or_default() as u64);
    Ok(Facts { is_file, is_folder: !is_file, bytes, modified: size.map(written) })
}

pub(crate) fn fingerprint(path: &Path) -> io::Result<String> {
    facts(path).map(|it| format!("{:?}", (path, it.bytes, it.modified)))
}

pub(crate) fn paths_in(folder: &Path) -> io::Result<impl Iterator<Item = PathBuf> + use<>> {
    let folder = folder.to_owned();
    Ok(host::names(&name(&folder)).into_iter().map(move |name| folder.join(name)))
}

pub(crate) fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) fn open(path: &Path) -> io::Result<OpenFile> {
    let name = name(path);
    let bytes = host::size(&name).ok_or(ErrorKind::NotFound)? as u64;
    Ok(OpenFile { name, at: 0.into(), bytes })
}

pub(crate) fn begin_whole(path: &Path) -> io::Result<WholeFile> {
    Ok(WholeFile(path.into(), Vec::new()))
}

pub(crate) fn scratch_in(_: &Path) -> io::Result<ScratchFile> {
    Ok(ScratchFile::default())
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    host::remove(&name(path));
    Ok(())
}

#[cfg(feature = "game")]
pub(super) fn remove_folder(folder: &Path) -> io::Result<()> {
    paths_in(folder)?.try_for_each(|path| remove_folder(&path))?;
    remove(folder)
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    write_whole(to, &read_capped(from)?)?;
    remove(from)
}

/// Replaces a file in one step. The page reports it later if the browser would not store it.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    host::write(&name(path), bytes);
    Ok(())
}

pub(crate) fn real_path(path: &Path) -> PathBuf {
    Path::new("/").join(path).components().collect()
}

/// A claim on a file. A killed tab could never let go of one, so the latest claim wins, and the
/// tab that has lost its own saves elsewhere.
#[cfg(feature = "game")]
pub(super) struct Lock(PathBuf, [u8; 8]);

#[cfg(feature = "game")]
impl Lock {
    pub fn take(path: &Path) -> io::Result<Self> {
        let token = fastrand::u64(..).to_le_bytes();
        write_whole(path, &token).map(|()| Self(path.into(), token))
    }

    pub fn holds(&self) -> bool {
        read_capped(&self.0).is_ok_and(|token| token == self.1)
    }
}
