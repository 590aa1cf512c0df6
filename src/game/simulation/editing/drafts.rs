//! Unsaved work, in a file for each map, so that it outlives quitting and a crash.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::work::Work;
use crate::content::Content;
use crate::crossing::Progress;
use crate::jobs::Job;
use crate::map::editor::{Draft, Editor};
use crate::store;
use crate::text::Phrase;

/// Work that was set aside, or left by an earlier run.
#[derive(Clone, Debug)]
pub struct Unsaved {
    /// What [`EditorOrder::Resume`](crate::game::EditorOrder::Resume) calls it.
    pub name: String,
    /// The work itself.
    pub editor: Editor,
    /// How long ago it was last changed.
    pub age: Duration,
}

/// A draft that could not be read. Its file is left as it is.
#[derive(Clone, Debug)]
pub struct DamagedDraft {
    /// What [`EditorOrder::Discard`](crate::game::EditorOrder::Discard) calls it.
    pub name: String,
    /// Where its file is, and what is wrong with that.
    pub why: Phrase,
}

/// Writes a work's draft, or removes it if nothing is unsaved.
#[derive(Debug)]
pub(super) struct KeepDraft {
    folder: PathBuf,
    name: String,
    draft: Option<Draft>,
}

impl KeepDraft {
    pub fn of(work: &Work, folder: &Path) -> Self {
        let draft = work.editor.is_modified().then(|| work.editor.draft());
        Self { folder: folder.into(), name: work.draft.clone(), draft }
    }
}

impl Job for KeepDraft {
    type Output = io::Result<()>;
    const IS_URGENT: bool = true;

    fn run(self, (): (), _: &Progress) -> Self::Output {
        match self.draft {
            Some(draft) => draft.store(&self.folder.join(self.name))?,
            None => discard(Some(&self.folder), &self.name),
        }
        Ok(())
    }
}

pub(super) fn discard(folder: Option<&Path>, name: &str) {
    if let Some((folder, name)) = folder.zip(Path::new(name).file_name()) {
        // One that cannot be removed is offered again, which loses nothing.
        _ = store::remove(&folder.join(name));
    }
}

/// The drafts in a folder, the newest first, and those that cannot be read.
pub(super) fn list(folder: &Path, content: &Content) -> (Vec<Unsaved>, Vec<DamagedDraft>) {
    let (mut whole, mut damaged) = (Vec::new(), Vec::new());
    for name in store::names_in(folder).filter(|name| name.ends_with(".json")) {
        let path = folder.join(&name);
        let fault = Phrase::new("editor-draft-damaged").with("path", path.display());
        match Draft::fetch(&path).map(|draft| draft.map(|it| Editor::restore_with(it, content))) {
            Ok(None) => {}
            Ok(Some(Ok(editor))) => {
                whole.push(Unsaved { name, editor, age: store::age(&path).unwrap_or_default() });
            }
            Ok(Some(Err(problems))) => {
                let errors = problems.into_iter().filter(|problem| problem.is_error());
                let why = errors.take(1).fold(fault, |say, it| say.quoting("why", it.message));
                damaged.push(DamagedDraft { name, why });
            }
            Err(why) => damaged.push(DamagedDraft { name, why: fault.with("why", why) }),
        }
    }
    whole.sort_by_key(|draft| draft.age);
    (whole, damaged)
}
