//! Edits a map's document, with undo, careful saving, and drafts that outlive a crash.
//!
//! An [`Editor`] always holds a map that loads: an edit that would break it is refused with the
//! problem that it would cause. Each step writes the document and loads that text, so the map on
//! screen and the lines of its warnings are exactly those that a save gives.
//!
//! ```
//! use starburro::map::editor::{Edit, Editor};
//!
//! let mut editor = Editor::default();
//! let (first, new) = (editor.map().stars[0].id.clone(), editor.unused_id());
//! let star = Edit::AddStar { id: new.clone(), constellation: 0, position: [30.0, 40.0] };
//! editor.apply([star, Edit::AddLink([first, new])]).unwrap();
//! assert_eq!(editor.map().links[0].distance.to_string(), "50");
//! editor.undo();
//! assert_eq!(editor.map().stars.len(), 1);
//! ```

mod apply;
mod draft;
mod edit;
mod links;
mod parts;
mod saving;
mod settings;
mod stars;

use std::collections::VecDeque;

pub use draft::Draft;
pub use edit::{Edit, LinkValue, Refused, StarValue};
use saving::Source;
pub use saving::{Loss, SaveError};
use xxhash_rust::xxh3::xxh3_64;

use super::document::MapDocument;
use super::{Loaded, Problem, StarId, StarMap, load};

/// Older steps than fit in this many bytes cannot be undone.
const MOST_UNDO_BYTES: usize = 128 << 20;

const NEW_MAP: &str =
    r#"{ "constellations": [{ "starts": [{ "id": 1, "coordenates": { "x": 0, "y": 0 } }] }] }"#;

/// A map that is being edited. The default is a new map of one star.
#[derive(Clone, Debug)]
pub struct Editor {
    document: MapDocument,
    text: String,
    /// The hash of the text, which every frame asks about.
    hash: u64,
    loaded: Loaded,
    undo: VecDeque<String>,
    redo: Vec<String>,
    /// Whether [`Self::amend`] has a step to add to.
    step_is_open: bool,
    /// The hash of `text` when it was opened or last saved.
    clean: u64,
    source: Option<Source>,
}

impl Default for Editor {
    fn default() -> Self {
        Self::from_bytes(NEW_MAP.as_bytes()).expect("the new map loads")
    }
}

impl Editor {
    /// Edits a map that has no file of its own, such as a built-in one. It must load.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        let mut document = MapDocument::parse(bytes)?;
        document.tidy();
        let text = document.to_text();
        let loaded = load(text.as_bytes());
        if loaded.map.is_none() {
            // The author's own text has the lines that they can act on.
            let as_written = load(bytes);
            return Err(if as_written.map.is_none() { as_written } else { loaded }.problems);
        }
        let (undo, redo, clean) = (VecDeque::new(), Vec::new(), xxh3_64(text.as_bytes()));
        Ok(Self {
            document,
            text,
            hash: clean,
            loaded,
            undo,
            redo,
            step_is_open: false,
            clean,
            source: None,
        })
    }

    /// The map as it now is. Its indices may change with any edit, but ids do not.
    pub fn map(&self) -> &StarMap {
        self.loaded.map.as_ref().expect("edits that break the map are refused")
    }

    /// The map with its warnings, whose lines are those of [`Self::text`].
    pub fn loaded(&self) -> &Loaded {
        &self.loaded
    }

    /// What the author wrote, such as the rules' preset, or whether a link states its distance.
    pub fn document(&self) -> &MapDocument {
        &self.document
    }

    /// What a save would write.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the map differs from what was opened or last saved.
    pub fn is_modified(&self) -> bool {
        self.hash != self.clean
    }

    /// The least id that no star has and that no dangling link or jump is waiting for.
    pub fn unused_id(&self) -> StarId {
        let taken = self.document.ids_mentioned();
        (1..).map(StarId::Number).find(|id| !taken.contains(id)).expect("ids do not run out")
    }

    /// Makes edits as one step of undo: all of them, or none.
    pub fn apply(&mut self, edits: impl IntoIterator<Item = Edit>) -> Result<&Loaded, Refused> {
        self.step_is_open = false;
        self.amend(edits)
    }

    /// Adds edits to the step that [`Self::apply`] last began, as when a drag or typing goes on.
    pub fn amend(&mut self, edits: impl IntoIterator<Item = Edit>) -> Result<&Loaded, Refused> {
        match self.try_edits(edits) {
            Err(refused) => {
                self.reread();
                return Err(refused);
            }
            Ok(Some(before)) if !self.step_is_open => self.begin_step(before),
            Ok(_) => {}
        }
        Ok(&self.loaded)
    }

    /// Gives the text as it was, if it has changed.
    fn try_edits(
        &mut self,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Result<Option<String>, Refused> {
        let map = self.loaded.map.as_ref().expect("edits that break the map are refused");
        edits.into_iter().try_for_each(|edit| self.document.edit(edit, map))?;
        let text = self.document.to_text();
        if text == self.text {
            return Ok(None);
        }
        let loaded = load(text.as_bytes());
        if let Some(error) = loaded.problems.iter().find(|problem| problem.is_error()) {
            let Problem { severity, code, message, advice, .. } = error.clone();
            return Err(
                Problem { message, advice, ..Problem::new(severity, code, |say| say) }.into()
            );
        }
        self.loaded = loaded;
        Ok(Some(self.replace_text(text)))
    }

    fn replace_text(&mut self, text: String) -> String {
        self.hash = xxh3_64(text.as_bytes());
        std::mem::replace(&mut self.text, text)
    }

    fn begin_step(&mut self, mut before: String) {
        before.shrink_to_fit();
        let mut bytes = before.len() + self.undo.iter().map(String::len).sum::<usize>();
        while bytes > MOST_UNDO_BYTES
            && let Some(oldest) = self.undo.pop_front()
        {
            bytes -= oldest.len();
        }
        self.undo.push_back(before);
        self.redo.clear();
        self.step_is_open = true;
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether there is an undone step to take again.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Takes back the last step, if there is one.
    pub fn undo(&mut self) -> Option<&Loaded> {
        let earlier = self.undo.pop_back()?;
        let later = self.go_to(earlier);
        self.redo.push(later);
        Some(&self.loaded)
    }

    /// Takes again the last step that was undone, if there is one.
    pub fn redo(&mut self) -> Option<&Loaded> {
        let later = self.redo.pop()?;
        let earlier = self.go_to(later);
        self.undo.push_back(earlier);
        Some(&self.loaded)
    }

    fn go_to(&mut self, text: String) -> String {
        let left = self.replace_text(text);
        (self.loaded, self.step_is_open) = (load(self.text.as_bytes()), false);
        self.reread();
        left
    }

    fn reread(&mut self) {
        self.document = MapDocument::parse(self.text.as_bytes()).expect("this text has loaded");
    }
}
