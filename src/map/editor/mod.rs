//! Edits a map's text, with undo, careful saving, and drafts that outlive a crash.
//!
//! An [`Editor`] always holds a map that loads: an edit that would break it is refused with the
//! problem that it would cause. A step changes only the text of what it edits, and loads the
//! result, so the map on screen and the lines of its warnings are exactly those that a save gives.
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
mod campaign;
mod clipboard;
mod constellations;
mod draft;
mod edit;
mod links;
mod mechanics;
mod saving;
mod settings;
mod sheet;
mod stars;
mod tree;

use std::collections::VecDeque;
use std::sync::OnceLock;

pub use campaign::new_campaign_file;
pub use draft::Draft;
pub use edit::{Edit, LinkValue, Mechanic, Refused, StarValue};
use saving::{Encoding, Source};
pub use saving::{Loss, SaveError};
pub(crate) use sheet::laid_out;
use sheet::{NEW_MAP, Sheet};
use xxhash_rust::xxh3::xxh3_64;

use super::load::decode;
use super::{Loaded, Preset, Problem, StarId, StarMap, load_with};
use crate::content::Content;

/// Older steps than fit in this many bytes cannot be undone.
const MOST_UNDO_BYTES: usize = 128 << 20;

/// A map that is being edited. The default is a new map of one star.
#[derive(Clone, Debug)]
pub struct Editor {
    text: String,
    encoding: Encoding,
    /// Where its preset comes from.
    content: Content,
    /// The text as a tree, once something has needed that.
    sheet: OnceLock<Sheet>,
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
    /// A new map of one star, which may take a preset of a mod.
    pub fn new(content: &Content) -> Self {
        Self::from_bytes_with(NEW_MAP.as_bytes(), content).unwrap_or_default()
    }

    /// Edits a map that has no file of its own, such as a built-in one. It must load.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        Self::from_bytes_with(bytes, &Content::default())
    }

    /// The same for a map that may name a preset of a mod.
    pub fn from_bytes_with(bytes: &[u8], content: &Content) -> Result<Self, Vec<Problem>> {
        let loaded = load_with(bytes, content);
        if loaded.map.is_none() {
            return Err(loaded.problems);
        }
        let text = decode(bytes).map_err(|problem| vec![*problem])?.into_owned();
        let (undo, redo, clean) = (VecDeque::new(), Vec::new(), xxh3_64(text.as_bytes()));
        Ok(Self {
            text,
            encoding: Encoding::of(bytes),
            content: content.clone(),
            sheet: OnceLock::new(),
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

    fn sheet(&self) -> &Sheet {
        self.sheet.get_or_init(|| Sheet::parse(&self.text))
    }

    /// What the author wrote under some keys, such as `["rules", "preset"]`, or else null.
    pub fn written(&self, keys: &[&str]) -> serde_json::Value {
        let node = keys.iter().try_fold(&self.sheet().root, |node, key| node.get(key));
        node.map(tree::Node::value).unwrap_or_default()
    }

    /// The preset that its rules begin from.
    pub fn preset(&self) -> Preset {
        self.sheet().preset()
    }

    /// Whether some listing of a link gives its distance. If none does, it follows the stars.
    pub fn states_distance(&self, ends: &[StarId; 2]) -> bool {
        self.sheet().listings_of(ends).iter().any(|(_, listing)| listing.get("distance").is_some())
    }

    /// What a save would write, before it is given the file's encoding.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the map differs from what was opened or last saved.
    pub fn is_modified(&self) -> bool {
        self.hash != self.clean
    }

    /// The least id that no star has and that no dangling link or jump is waiting for.
    pub fn unused_id(&self) -> StarId {
        let taken = self.sheet().ids_mentioned();
        (1..).map(StarId::Number).find(|id| !taken.contains(id)).expect("ids do not run out")
    }

    /// Makes edits as one step of undo: all of them, or none.
    pub fn apply(&mut self, edits: impl IntoIterator<Item = Edit>) -> Result<&Loaded, Refused> {
        self.step_is_open = false;
        self.amend(edits)
    }

    /// Adds edits to the step that [`Self::apply`] last began, as when a drag or typing goes on.
    pub fn amend(&mut self, edits: impl IntoIterator<Item = Edit>) -> Result<&Loaded, Refused> {
        if let Some(before) = self.try_edits(edits)?.filter(|_| !self.step_is_open) {
            self.begin_step(before);
        }
        Ok(&self.loaded)
    }

    /// Gives the text as it was, if it has changed.
    fn try_edits(
        &mut self,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Result<Option<String>, Refused> {
        // A sheet whose edits are refused is not put back.
        let mut sheet = self.sheet.take().unwrap_or_else(|| Sheet::parse(&self.text));
        sheet.edit(edits, self.map(), &self.content)?;
        let text = sheet.write();
        if text == self.text {
            self.sheet = sheet.into();
            return Ok(None);
        }
        let loaded = load_with(text.as_bytes(), &self.content);
        if let Some(error) = loaded.problems.iter().find(|problem| problem.is_error()) {
            let Problem { severity, code, message, advice, .. } = error.clone();
            return Err(
                Problem { message, advice, ..Problem::new(severity, code, |say| say) }.into()
            );
        }
        (self.loaded, self.sheet) = (loaded, sheet.into());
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

    /// Takes back the last step, if there is one and its map still loads, which a change to a
    /// rule pack may prevent.
    pub fn undo(&mut self) -> Option<&Loaded> {
        let loaded = self.reload(self.undo.back()?)?;
        let earlier = self.undo.pop_back()?;
        let later = self.go_to(earlier, loaded);
        self.redo.push(later);
        Some(&self.loaded)
    }

    /// Takes again the last step that was undone, on the same terms.
    pub fn redo(&mut self) -> Option<&Loaded> {
        let loaded = self.reload(self.redo.last()?)?;
        let later = self.redo.pop()?;
        let earlier = self.go_to(later, loaded);
        self.undo.push_back(earlier);
        Some(&self.loaded)
    }

    fn reload(&self, text: &str) -> Option<Loaded> {
        Some(load_with(text.as_bytes(), &self.content)).filter(|loaded| loaded.map.is_some())
    }

    fn go_to(&mut self, text: String, loaded: Loaded) -> String {
        (self.loaded, self.sheet, self.step_is_open) = (loaded, OnceLock::new(), false);
        self.replace_text(text)
    }
}
