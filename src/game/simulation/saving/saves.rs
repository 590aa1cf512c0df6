//! Reads the player's files, and writes them in the background.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use serde::de::DeserializeOwned;

use super::journey_file::JourneyFile;
use crate::crossing::Progress;
use crate::game::simulation::missions::{Medals, Spoilers};
use crate::game::simulation::modes::{KeptVoyage, Records};
use crate::game::state::{Background, Notice, Settings};
use crate::jobs::Job;
use crate::store;
use crate::text::Phrase;

/// What one of the player's files holds.
#[derive(Debug)]
pub(super) enum Saved {
    Settings(Settings),
    Medals(Medals),
    Spoilers(Spoilers),
    Records(Records),
    Voyage(KeptVoyage),
    /// With its map's text.
    Journey(Arc<JourneyFile>, Option<Arc<Vec<u8>>>),
}

/// Writes files, and says which it could not.
#[derive(Debug)]
struct WriteFiles(BTreeMap<PathBuf, Saved>);

impl Job for WriteFiles {
    type Output = Vec<Phrase>;
    const IS_URGENT: bool = true;

    fn run(self, (): (), _: &Progress) -> Self::Output {
        let write = |(path, content): (PathBuf, Saved)| {
            let written = match content {
                Saved::Settings(settings) => store::save(&path, &settings),
                Saved::Medals(medals) => store::save(&path, &medals),
                Saved::Spoilers(spoilers) => store::save(&path, &spoilers),
                Saved::Records(records) => store::save(&path, &records),
                Saved::Voyage(kept) => store::save(&path, &kept),
                Saved::Journey(file, map) => file.write(&path, map.as_deref().map(Vec::as_slice)),
            };
            Some(failure(&path, written.err()?))
        };
        self.0.into_iter().filter_map(write).collect()
    }
}

fn failure(path: &Path, why: io::Error) -> Phrase {
    Phrase::new("save-failed").with("file", file_name(path)).with("reason", why)
}

fn file_name(path: &Path) -> impl ToString {
    path.file_name().unwrap_or_default().display()
}

/// One job writes at a time, so that an older version of a file never lands after a newer one.
#[derive(Resource, Default)]
pub(crate) struct Saves {
    pub folder: PathBuf,
    /// Files that could be neither read nor moved.
    untouchable: Vec<PathBuf>,
    /// Of several versions of a file that pile up, only the last matters.
    waiting: BTreeMap<PathBuf, Saved>,
    writing: Option<Background<Vec<Phrase>>>,
    faults: Vec<Phrase>,
}

impl Saves {
    pub fn new(folder: PathBuf) -> Self {
        let mut saves = Self::default();
        saves.folder = folder;
        saves
    }

    /// Reads a file of at most this format version.
    pub fn load<T: DeserializeOwned>(&mut self, path: &Path, version: u32) -> Option<T> {
        if self.untouchable.iter().any(|file| file == path) {
            return None;
        }
        store::load_version(path, version).unwrap_or_else(|fault| {
            let outcome = match fault.set_aside {
                Some(path) => Phrase::new("save-set-aside").with("path", path.display()),
                None => {
                    self.untouchable.push(path.into());
                    Phrase::new("save-left-alone")
                }
            };
            let why = Phrase::new("save-unreadable").with("reason", fault.reason);
            self.faults.push(outcome.quoting("why", why.with("file", file_name(path))));
            None
        })
    }

    pub(super) fn save(&mut self, path: PathBuf, content: Saved) {
        if !self.untouchable.contains(&path) {
            self.waiting.insert(path, content);
        }
    }

    pub fn failed(&mut self, path: &Path, why: io::Error) {
        self.faults.push(failure(path, why));
    }

    /// Waits until all that has been saved is on the disk.
    pub fn finish_writing(&mut self) {
        self.write_waiting();
        while let Some(mut writing) = self.writing.take() {
            self.faults.extend(writing.wait().unwrap_or_default());
            self.write_waiting();
        }
    }

    fn write_waiting(&mut self) {
        if self.writing.is_none() && !self.waiting.is_empty() {
            self.writing = Some(Background::start(WriteFiles(std::mem::take(&mut self.waiting))));
        }
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.finish_writing();
    }
}

/// Starts the next writing, and tells the player what has gone wrong.
pub(super) fn write_and_report(mut saves: ResMut<Saves>, mut notices: MessageWriter<Notice>) {
    let failures = Background::take_from(&mut saves.writing).unwrap_or_default();
    notices.write_batch(saves.faults.drain(..).chain(failures).map(Notice));
    saves.write_waiting();
}
