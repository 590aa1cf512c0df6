//! Folders that several windows share, each written by one window at a time.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::clock::SystemTime;

/// One folder, as it was when it was looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub folder: PathBuf,
    /// When its main file was last written.
    pub written: SystemTime,
}

impl Slot {
    pub fn written_now(folder: PathBuf) -> Self {
        Self { folder, written: SystemTime::now() }
    }

    pub fn age(&self) -> Duration {
        self.written.elapsed().unwrap_or_default()
    }
}

/// The slots in a folder, and this window's locks on those that it has taken.
pub struct Slots {
    folder: PathBuf,
    main_file: &'static str,
    locks: BTreeMap<PathBuf, File>,
}

impl Slots {
    /// A folder within `folder` is a slot once it has `main_file`.
    pub fn new(folder: PathBuf, main_file: &'static str) -> Self {
        Self { folder, main_file, locks: BTreeMap::new() }
    }

    pub fn list(&self) -> Vec<Slot> {
        let folders = self.folder.read_dir().into_iter().flatten().flatten();
        folders.filter_map(|entry| self.look_at(entry.path())).collect()
    }

    fn look_at(&self, folder: PathBuf) -> Option<Slot> {
        let written = folder.join(self.main_file).metadata().ok()?.modified().ok()?;
        Some(Slot { folder, written })
    }

    pub fn is_taken(&self, slot: &Slot) -> bool {
        self.locks.contains_key(&slot.folder)
    }

    /// Makes a slot this window's own until it closes, unless another window has it or has written
    /// it since it was looked at.
    pub fn take(&mut self, slot: &Slot) -> bool {
        if !self.is_taken(slot)
            && let Ok(lock) = lock(&slot.folder)
            && self.look_at(slot.folder.clone()).as_ref() == Some(slot)
        {
            self.locks.insert(slot.folder.clone(), lock);
        }
        self.is_taken(slot)
    }

    /// Makes an empty slot, and takes it.
    pub fn take_new(&mut self) -> io::Result<Slot> {
        let folder = self.folder.join(format!("{:016x}", fastrand::u64(..)));
        fs::create_dir_all(&folder)?;
        self.locks.insert(folder.clone(), lock(&folder)?);
        Ok(Slot::written_now(folder))
    }

    /// Deletes a slot that this window has taken.
    pub fn remove(&mut self, slot: &Slot) -> io::Result<()> {
        self.locks.remove(&slot.folder);
        fs::remove_dir_all(&slot.folder)
    }
}

impl Drop for Slots {
    /// Closing is not enough while a child process that is just starting shares the file.
    fn drop(&mut self) {
        self.locks.values().for_each(|lock| _ = lock.unlock());
    }
}

/// The system lets go of it when the program ends, however that happens.
fn lock(folder: &Path) -> io::Result<File> {
    let file = File::create(folder.join("lock"))?;
    match file.try_lock() {
        Err(busy @ TryLockError::WouldBlock) => Err(busy.into()),
        // On a drive that has no locks, the time of writing is the only guard.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
