//! The file dialog, and maps dropped on the window.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::chooser::Chooser;
use super::context::Gui;
use super::sets::UiSet;
use crate::content::is_zip;
use crate::game::simulation::is_progress;
use crate::game::state::{MapSource, OpenMap, Screen};
use crate::store;
use crate::text::Phrase;

const OPEN_MAP: &str = "open-map";

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FileDialog { is_on_wayland: is_on_wayland(), ..default() })
        .add_message::<FileChosen>()
        .add_systems(Update, open_maps)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Dialogs));
}

/// Asks for a file. The answer is a [`FileChosen`].
#[derive(Resource, Default)]
pub(crate) struct FileDialog {
    open: Option<(&'static str, Chooser)>,
    folder: Option<PathBuf>,
    is_on_wayland: bool,
}

#[derive(Message)]
pub(crate) struct FileChosen {
    /// The Fluent key of the dialog's title.
    pub purpose: &'static str,
    pub path: PathBuf,
}

impl FileDialog {
    pub fn open_map(&mut self, gui: &Gui) {
        self.pick(gui, OPEN_MAP);
    }

    pub fn is_open(&self) -> bool {
        Chooser::IS_SEEN && self.open.is_some()
    }

    /// Where the next dialog opens, if that folder exists.
    pub fn start_in(&mut self, folder: Option<&std::path::Path>) {
        self.folder =
            folder.filter(|it| store::is_folder(it)).map(PathBuf::from).or(self.folder.take());
    }

    pub fn pick(&mut self, gui: &Gui, purpose: &'static str) {
        self.open = Some((purpose, Chooser::new(gui, purpose, None, self.folder.as_deref())));
    }

    pub fn save(&mut self, gui: &Gui, purpose: &'static str, name: &str) {
        self.open = Some((purpose, Chooser::new(gui, purpose, Some(name), self.folder.as_deref())));
    }

    /// Words that invite a drop, with `$drops` set to whether one would arrive. Fingers cannot
    /// drop files, and winit reports none on Wayland.
    pub fn invitation(&self, gui: &Gui, key: &'static str) -> Phrase {
        let can_drop = !self.is_on_wayland && !gui.ctx.input(|it| it.has_touch_screen());
        Phrase::new(key).with("drops", if can_drop { "yes" } else { "no" })
    }
}

/// winit chooses Wayland whenever one of these is set.
fn is_on_wayland() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|it| !it.is_empty());
    cfg!(target_os = "linux") && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

fn show(gui: Res<Gui>, mut files: ResMut<FileDialog>, mut chosen: MessageWriter<FileChosen>) {
    let Some((purpose, chooser)) = &mut files.open else { return };
    let (purpose, Some(choice)) = (*purpose, chooser.show(&gui)) else { return };
    files.open = None;
    if let Some(path) = choice {
        files.folder = path.parent().map(PathBuf::from);
        chosen.write(FileChosen { purpose, path });
    }
}

fn open_maps(
    mut chosen: MessageReader<FileChosen>,
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    mut open: MessageWriter<OpenMap>,
) {
    let takes_drops = *screen.get() != Screen::Crossing;
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. }
            if takes_drops && !is_zip(path_buf) && !is_progress(path_buf) =>
        {
            Some(path_buf)
        }
        _ => None,
    });
    let picked =
        chosen.read().filter(|chosen| chosen.purpose == OPEN_MAP).map(|chosen| &chosen.path);
    if let Some(path) = picked.chain(dropped).last() {
        open.write(MapSource::File(path.clone()).into());
    }
}
