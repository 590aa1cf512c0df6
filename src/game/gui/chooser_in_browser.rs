//! The browser's own picker. What is saved needs no choice, as it downloads.

use std::path::{Path, PathBuf};

use super::context::Gui;
use crate::browser::host;

pub(super) struct Chooser {
    download: Option<PathBuf>,
}

impl Chooser {
    pub const IS_SEEN: bool = false;

    pub fn new(_: &Gui, _title: &'static str, name: Option<&str>, _: Option<&Path>) -> Self {
        if name.is_none() {
            host::pick_file();
        }
        Self { download: name.map(PathBuf::from) }
    }

    pub fn show(&mut self, _: &Gui) -> Option<Option<PathBuf>> {
        self.download.take().or_else(|| host::take_picked().map(PathBuf::from)).map(Some)
    }
}
