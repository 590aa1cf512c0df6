//! One map being edited: where it came from, how the game is shown it, and where it is saved.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use bevy::prelude::*;

use crate::content::Content;
use crate::game::simulation::loading::Ready;
use crate::game::state::{Files, MapSource, OpenMap, Sky};
use crate::map::editor::Editor;
use crate::map::{Preset, StarMap};
use crate::store;
use crate::text::Phrase;

/// Each step loads the whole map again, which takes too long on a larger map.
pub(crate) const MOST_EDITED_STARS: usize = 50_000;
/// The mod that holds the maps which had no file of their own.
pub(crate) const OWN_MOD: &str = "my-maps";

pub(crate) struct Work {
    pub editor: Editor,
    pub origin: MapSource,
    /// The name of its draft's file.
    pub draft: String,
    shown: Weak<StarMap>,
}

impl Work {
    pub fn new(editor: Editor) -> Self {
        let origin = match editor.path() {
            Some(path) => MapSource::File(path.into()),
            None => MapSource::Text(editor.text().into()),
        };
        let draft = format!("{:016x}.json", fastrand::u64(..));
        Self { editor, origin, draft, shown: Weak::new() }
    }

    /// Begins work on the open map, or says why not.
    pub fn on(sky: &Sky, content: &Content) -> Result<Self, Phrase> {
        if sky.map.stars.len() > MOST_EDITED_STARS {
            return Err(Phrase::new("editor-too-large").with("most", MOST_EDITED_STARS));
        }
        let editor = match &sky.source {
            MapSource::File(path) => Editor::open_with(path, content),
            MapSource::Content(path) => match content.source(path) {
                Some(file) => Editor::open_with(&file, content),
                None => Editor::from_bytes_with(&content.read(path).unwrap_or_default(), content),
            },
            MapSource::Text(text) => Editor::from_bytes_with(text.as_bytes(), content),
            MapSource::Made(_) => return Err("editor-no-document".into()),
        };
        let editor = editor.map_err(|_| "editor-broken-file")?;
        let (origin, shown) = (sky.source.clone(), Arc::downgrade(&sky.map));
        Ok(Self { origin, shown, ..Self::new(editor) })
    }

    pub fn is_shown(&self, sky: &Sky) -> bool {
        self.shown.as_ptr() == Arc::as_ptr(&sky.map)
    }

    /// Makes it the open map at once, so that the picture is never a step behind.
    pub fn show(&mut self, world: &mut World, rules: Option<Preset>, reload: bool) {
        let (loaded, is_modified) = (self.editor.loaded().clone(), self.editor.is_modified());
        let source = if is_modified {
            MapSource::Text(self.editor.text().into())
        } else {
            self.origin.clone()
        };
        let (request, text) = (OpenMap { source, rules, reload }, self.editor.text().into());
        let Ok(ready) =
            Ready::checked(request, loaded, text, world.resource::<Files>(), world.resource())
        else {
            return;
        };
        self.shown = Arc::downgrade(&ready.map);
        ready.open(world);
        world.resource_mut::<Sky>().edited_from = is_modified.then(|| self.origin.clone());
    }

    /// Its own file, or else a new one among the user's mods.
    pub fn usual_file(&self, content: &Content) -> Option<PathBuf> {
        self.editor.path().map(PathBuf::from).or_else(|| {
            let folder = content.shelf()?.join(OWN_MOD).join("maps");
            let name = self.origin.file_name();
            let stem = name.as_deref().and_then(|name| Path::new(name).file_stem()?.to_str());
            let stem = stem.map_or_else(|| "my-map".into(), |stem| format!("{stem}-copy"));
            let numbered = (2..).map(|number| format!("{stem}-{number}.json"));
            // A name that another mod has would hide that mod's map, or be hidden by it.
            let is_free = |name: &String| {
                !store::exists(&folder.join(name))
                    && content.suppliers(&format!("maps/{name}")).pop() <= Some(0)
            };
            std::iter::once(format!("{stem}.json"))
                .chain(numbered)
                .find(is_free)
                .map(|name| folder.join(name))
        })
    }
}
