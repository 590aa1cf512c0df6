//! Keeps unsaved work through quitting or a crash.

use std::io::{self, ErrorKind};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Editor;
use super::saving::{Encoding, Source};
use crate::content::Content;
use crate::map::Problem;
use crate::store::{read_capped, write_with_folder};

const DRAFT_VERSION: u32 = 1;

/// An editor's unsaved work, without its undo history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    format_version: u32,
    source: Option<Source>,
    clean: u64,
    text: String,
    #[serde(default)]
    encoding: Encoding,
}

impl Editor {
    /// The work as it now is, to store until it is saved.
    pub fn draft(&self) -> Draft {
        let (source, text, encoding) = (self.source.clone(), self.text.clone(), self.encoding);
        Draft { format_version: DRAFT_VERSION, source, clean: self.clean, text, encoding }
    }

    /// Goes on from a draft. A save still notices what others did to the file meanwhile.
    pub fn restore(draft: Draft) -> Result<Self, Vec<Problem>> {
        Self::restore_with(draft, &Content::default())
    }

    /// The same for a map that may name a preset of a mod.
    pub fn restore_with(draft: Draft, content: &Content) -> Result<Self, Vec<Problem>> {
        let Draft { source, clean, text, encoding, .. } = draft;
        Ok(Self { source, clean, encoding, ..Self::from_bytes_with(text.as_bytes(), content)? })
    }
}

impl Draft {
    /// The file that the work belongs to, if it has one.
    pub fn path(&self) -> Option<&Path> {
        self.source.as_ref().map(|source| source.path.as_path())
    }

    /// Writes the draft in one step, making its folder if need be.
    pub fn store(&self, file: &Path) -> io::Result<()> {
        write_with_folder(file, &serde_json::to_vec(self)?)
    }

    /// The draft stored in a file, or `None` if there is no such file.
    pub fn fetch(file: &Path) -> io::Result<Option<Self>> {
        let draft: Self = match read_capped(file) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            bytes => serde_json::from_slice(&bytes?)?,
        };
        if draft.format_version > DRAFT_VERSION {
            let why = format!("formatVersion {} is newer than this game", draft.format_version);
            return Err(io::Error::new(ErrorKind::InvalidData, why));
        }
        Ok(Some(draft))
    }
}
