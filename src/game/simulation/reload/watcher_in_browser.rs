//! Asks the page which paths the game itself has changed, in this tab or another.

use std::path::{Path, PathBuf};

use crate::browser::host;

type OnChange = dyn Fn(&[PathBuf], bool) + Send + Sync;

pub(super) struct Watcher(Box<OnChange>);

impl Watcher {
    pub fn start(
        _: &[(&Path, bool)],
        on_change: impl Fn(&[PathBuf], bool) + Send + Sync + 'static,
    ) -> (Self, Result<(), String>) {
        (Self(Box::new(on_change)), Ok(()))
    }

    pub fn poll(&self) {
        self.0(&Vec::from_iter(host::take_changed().into_iter().map(PathBuf::from)), false);
    }
}
