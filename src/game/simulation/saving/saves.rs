//! Reads the player's files, and writes them in the background.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

use bevy::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::game::state::Notice;
use crate::store;
use crate::text::Phrase;

pub(super) type Job = (&'static str, Box<dyn FnOnce() -> std::io::Result<()> + Send>);

/// Writes on a thread of its own, because waiting for the disk would cost frames.
#[derive(Resource)]
pub(super) struct Saves {
    pub folder: PathBuf,
    /// Files that could be neither read nor moved.
    untouchable: Vec<&'static str>,
    writer: Option<(Sender<Job>, JoinHandle<()>)>,
    faults: (Sender<Phrase>, Mutex<Receiver<Phrase>>),
}

impl Saves {
    pub fn new(folder: PathBuf) -> Self {
        let ((jobs, queue), (faults, reported)) = (mpsc::channel::<Job>(), mpsc::channel());
        let failures = faults.clone();
        let thread = std::thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                // Of several versions of a file that have piled up, only the last matters.
                let latest: std::collections::BTreeMap<_, _> =
                    [first].into_iter().chain(queue.try_iter()).collect();
                for (file, write) in latest {
                    if let Err(error) = write() {
                        _ = failures.send(
                            Phrase::new("save-failed").with("file", file).with("reason", error),
                        );
                    }
                }
            }
        });
        Self {
            folder,
            untouchable: Vec::new(),
            writer: Some((jobs, thread)),
            faults: (faults, Mutex::new(reported)),
        }
    }

    pub fn load<T: DeserializeOwned>(&mut self, file: &'static str) -> Option<T> {
        store::load(&self.folder.join(file)).unwrap_or_else(|fault| {
            self.report(
                file,
                Phrase::new("save-unreadable").with("reason", fault.reason),
                fault.set_aside,
            );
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
        _ = self.faults.0.send(outcome.quoting("why", why.with("file", file)));
    }

    pub fn save(&self, file: &'static str, content: impl Serialize + Send + 'static) {
        if let Some((jobs, _)) = self.writer.as_ref().filter(|_| !self.untouchable.contains(&file))
        {
            let path = self.folder.join(file);
            _ = jobs.send((file, Box::new(move || store::save(&path, &content))));
        }
    }
}

impl Drop for Saves {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

pub(super) fn report(mut saves: ResMut<Saves>, mut notices: MessageWriter<Notice>) {
    if let Ok(faults) = saves.faults.1.get_mut() {
        notices.write_batch(faults.try_iter().map(Notice));
    }
}
