//! Reads the player's files, and writes them in the background.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::saved_journey::SavedJourney;
use crate::crossing::Progress;
use crate::game::simulation::missions::Medals;
use crate::game::state::{Background, Job, Notice, Settings};
use crate::store;
use crate::text::Phrase;

/// What one of the player's files holds.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Saved {
    Settings(Settings),
    Medals(Medals),
    Journey(Box<SavedJourney>),
}

/// Writes files, and says which it could not.
#[derive(Debug)]
struct WriteFiles {
    folder: PathBuf,
    files: BTreeMap<&'static str, Saved>,
}

impl Job for WriteFiles {
    type Output = Vec<Phrase>;
    const IS_URGENT: bool = true;

    fn run(self, (): (), _: &Progress) -> Self::Output {
        let failure = |(file, content)| {
            let error = store::save(&self.folder.join(file), &content).err()?;
            Some(Phrase::new("save-failed").with("file", file).with("reason", error))
        };
        self.files.into_iter().filter_map(failure).collect()
    }
}

/// One job writes at a time, so that an older version of a file never lands after a newer one.
#[derive(Resource, Default)]
pub(super) struct Saves {
    pub folder: PathBuf,
    /// Files that could be neither read nor moved.
    untouchable: Vec<&'static str>,
    /// Of several versions of a file that pile up, only the last matters.
    waiting: BTreeMap<&'static str, Saved>,
    writing: Option<Background<Vec<Phrase>>>,
    faults: Vec<Phrase>,
}

impl Saves {
    pub fn new(folder: PathBuf) -> Self {
        let mut saves = Self::default();
        saves.folder = folder;
        saves
    }

    pub fn load<T: DeserializeOwned>(&mut self, file: &'static str) -> Option<T> {
        store::load(&self.folder.join(file)).unwrap_or_else(|fault| {
            let why = Phrase::new("save-unreadable").with("reason", fault.reason);
            self.report(file, why, fault.set_aside);
            None
        })
    }

    pub fn report(&mut self, file: &'static str, why: Phrase, set_aside: Option<PathBuf>) {
        let outcome = match set_aside {
            Some(path) => Phrase::new("save-set-aside").with("path", path.display()),
            None => {
                self.untouchable.push(file);
                Phrase::new("save-left-alone")
            }
        };
        self.faults.push(outcome.quoting("why", why.with("file", file)));
    }

    pub fn save(&mut self, file: &'static str, content: Saved) {
        if !self.untouchable.contains(&file) {
            self.waiting.insert(file, content);
        }
    }

    fn write_waiting(&mut self) {
        if self.writing.is_none() && !self.waiting.is_empty() {
            let (folder, files) = (self.folder.clone(), std::mem::take(&mut self.waiting));
            self.writing = Some(Background::start(WriteFiles { folder, files }));
        }
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        self.write_waiting();
        while let Some(mut writing) = self.writing.take() {
            writing.wait();
            self.write_waiting();
        }
    }
}

/// Starts the next writing, and tells the player what has gone wrong.
pub(super) fn write_and_report(mut saves: ResMut<Saves>, mut notices: MessageWriter<Notice>) {
    let failures = Background::take_from(&mut saves.writing).unwrap_or_default();
    notices.write_batch(saves.faults.drain(..).chain(failures).map(Notice));
    saves.write_waiting();
}
