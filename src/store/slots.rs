//! Folders that several windows share, each written by one window at a time.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::{Lock, facts, make_folder, paths_in, remove_folder};
use crate::clock::SystemTime;

/// The file in a slot that says which window has it.
pub(crate) const LOCK: &str = "lock";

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
    locks: BTreeMap<PathBuf, Lock>,
}

impl Slots {
    /// A folder within `folder` is a slot once it has `main_file`.
    pub fn new(folder: PathBuf, main_file: &'static str) -> Self {
        Self { folder, main_file, locks: BTreeMap::new() }
    }

    pub fn list(&self) -> Vec<Slot> {
        paths_in(&self.folder).into_iter().flatten().filter_map(|it| self.look_at(it)).collect()
    }

    fn look_at(&self, folder: PathBuf) -> Option<Slot> {
        let written = facts(&folder.join(self.main_file)).ok()?.modified?;
        Some(Slot { folder, written })
    }

    pub fn is_taken(&self, slot: &Slot) -> bool {
        self.locks.get(&slot.folder).is_some_and(Lock::holds)
    }

    /// Makes a slot this window's own until it closes, unless another window has it or has written
    /// it since it was looked at.
    pub fn take(&mut self, slot: &Slot) -> bool {
        let is_unchanged = || self.look_at(slot.folder.clone()).as_ref() == Some(slot);
        if !self.is_taken(slot)
            && is_unchanged()
            && let Ok(lock) = Lock::take(&slot.folder.join(LOCK))
            && is_unchanged()
        {
            self.locks.insert(slot.folder.clone(), lock);
        }
        self.is_taken(slot)
    }

    /// Makes an empty slot, and takes it.
    pub fn take_new(&mut self) -> io::Result<Slot> {
        let folder = self.folder.join(format!("{:016x}", fastrand::u64(..)));
        make_folder(&folder)?;
        self.locks.insert(folder.clone(), Lock::take(&folder.join(LOCK))?);
        Ok(Slot::written_now(folder))
    }

    /// Deletes a slot that this window has taken.
    pub fn remove(&mut self, slot: &Slot) -> io::Result<()> {
        self.locks.remove(&slot.folder);
        remove_folder(&slot.folder)
    }
}
