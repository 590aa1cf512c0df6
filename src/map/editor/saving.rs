//! Saves a map without losing anything unasked.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::Editor;
use crate::content::Content;
use crate::map::Problem;
use crate::map::cursor::Cursor;
use crate::map::load::{decode, read_file};
use crate::store::{exists, real_path, write_with_folder};
use crate::text::Phrase;

/// The file that a map came from, and the hash of what it held then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Source {
    pub path: PathBuf,
    hash: u64,
}

/// How a file's text is stored, as its first bytes tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Encoding {
    #[default]
    Utf8,
    MarkedUtf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => Self::MarkedUtf8,
            [0xff, 0xfe, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let marked = || format!("\u{feff}{text}");
        match self {
            Self::Utf8 => text.into(),
            Self::MarkedUtf8 => marked().into(),
            Self::Utf16Le => marked().encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => marked().encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// Something that a save would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The file has comments, and what would replace it has none.
    Comments,
    /// The file has changed since it was opened or last saved.
    NewerChange,
    /// A file that is not this map's is there already.
    OtherFile,
}

/// Why nothing was saved. The file is as it was.
#[derive(Debug)]
pub enum SaveError {
    /// Ask the user, and if they agree, save again with these accepted.
    WouldLose(Vec<Loss>),
    /// The system could not write it.
    Io(io::Error),
}

impl Editor {
    /// Edits a map's file. It must load.
    pub fn open(path: &Path) -> Result<Self, Vec<Problem>> {
        Self::open_with(path, &Content::default())
    }

    /// The same for a map that may name a preset of a mod.
    pub fn open_with(path: &Path, content: &Content) -> Result<Self, Vec<Problem>> {
        let bytes = read_file(path).map_err(|problem| vec![*problem])?;
        let source = Some(Source { path: real_path(path), hash: xxh3_64(&bytes) });
        Ok(Self { source, ..Self::from_bytes_with(&bytes, content)? })
    }

    /// The file that was opened or last saved.
    pub fn path(&self) -> Option<&Path> {
        self.source.as_ref().map(|source| source.path.as_path())
    }

    /// Whether someone else has changed that file since. The editor's own saves do not count.
    pub fn changed_on_disk(&self) -> bool {
        self.path().is_some_and(|path| self.losses(path).contains(&Loss::NewerChange))
    }

    /// Replaces a file in one step, making its folder if need be, unless that would lose something
    /// that is not `accepted`. The file becomes this map's own.
    pub fn save(&mut self, path: &Path, accepted: &[Loss]) -> Result<(), SaveError> {
        let losses = self.losses(&real_path(path));
        if !losses.iter().all(|loss| accepted.contains(loss)) {
            return Err(SaveError::WouldLose(losses));
        }
        let bytes = self.encoding.encode(&self.text);
        write_with_folder(path, &bytes).map_err(SaveError::Io)?;
        self.clean = self.hash;
        self.source = Some(Source { path: real_path(path), hash: xxh3_64(&bytes) });
        Ok(())
    }

    fn losses(&self, path: &Path) -> Vec<Loss> {
        if !exists(path) {
            return Vec::new();
        }
        let there = read_file(path).unwrap_or_default();
        let replaced = match self.source.as_ref().filter(|source| source.path == path) {
            Some(source) => (xxh3_64(&there) != source.hash).then_some(Loss::NewerChange),
            None => Some(Loss::OtherFile),
        };
        let loses_comments = has_comments(&there) && !has_comments(self.text.as_bytes());
        replaced.into_iter().chain(loses_comments.then_some(Loss::Comments)).collect()
    }
}

fn has_comments(bytes: &[u8]) -> bool {
    let Ok(text) = decode(bytes) else { return false };
    let mut cursor = Cursor::new(&text);
    // A file that is broken further on still has the comments seen so far.
    let _ = cursor.skip(&mut |_| ()).and_then(|()| cursor.expect_end());
    cursor.saw_comment
}

impl From<Loss> for Phrase {
    fn from(loss: Loss) -> Self {
        Self::new(match loss {
            Loss::Comments => "loss-comments",
            Loss::NewerChange => "loss-newer-change",
            Loss::OtherFile => "loss-other-file",
        })
    }
}
