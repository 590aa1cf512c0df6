//! Unsaved work, in a file for each map, so that it outlives quitting and a crash.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::work::Work;
use crate::map::editor::{Draft, Editor};
use crate::store;

/// Work that was set aside, or left by an earlier run.
#[derive(Clone, Debug)]
pub struct Unsaved {
    /// What [`EditorOrder::Resume`](crate::game::EditorOrder::Resume) calls it.
    pub name: String,
    pub editor: Editor,
    /// How long ago it was last changed.
    pub age: Duration,
}

/// Writes the work's draft, or removes it if nothing is unsaved.
pub(super) fn keep(folder: Option<&Path>, work: &Work) -> io::Result<()> {
    match (folder, work.editor.is_modified()) {
        (Some(folder), true) => work.editor.draft().store(&folder.join(&work.draft)),
        _ => {
            discard(folder, &work.draft);
            Ok(())
        }
    }
}

pub(super) fn discard(folder: Option<&Path>, name: &str) {
    if let Some((folder, name)) = folder.zip(Path::new(name).file_name()) {
        // One that cannot be removed is offered again, which loses nothing.
        _ = store::remove(&folder.join(name));
    }
}

/// The drafts in a folder, the newest first. One that cannot be read is left alone.
pub(super) fn list(folder: &Path) -> Vec<Unsaved> {
    let read = |name: String| {
        let path = folder.join(&name);
        let editor = Editor::restore(Draft::fetch(&path).ok()??).ok()?;
        Some(Unsaved { name, editor, age: store::age(&path).ok()? })
    };
    let names = store::names_in(folder).filter(|name| name.ends_with(".json"));
    let mut drafts: Vec<_> = names.filter_map(read).collect();
    drafts.sort_by_key(|draft| draft.age);
    drafts
}
