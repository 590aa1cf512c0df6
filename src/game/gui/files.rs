//! The file dialog, and maps dropped on the window.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, vec2};
use egui_file_dialog::{DialogMode, DialogState, FileDialogLabels};

use super::context::Gui;
use super::icon;
use super::sets::UiSet;
use crate::content::is_zip;
use crate::game::state::{MapSource, OpenMap, Screen};
use crate::store;

const OPEN_MAP: &str = "open-map";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>()
        .add_message::<FileChosen>()
        .add_systems(Update, open_maps)
        .add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Dialogs));
}

/// Asks for a file. The answer is a [`FileChosen`].
#[derive(Resource, Default)]
pub(crate) struct FileDialog {
    open: Option<(&'static str, egui_file_dialog::FileDialog)>,
    folder: Option<PathBuf>,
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
        self.open.is_some()
    }

    /// Where the next dialog opens, if that folder exists.
    pub fn start_in(&mut self, folder: Option<&std::path::Path>) {
        self.folder =
            folder.filter(|it| store::is_folder(it)).map(PathBuf::from).or(self.folder.take());
    }

    pub fn pick(&mut self, gui: &Gui, purpose: &'static str) {
        self.begin(gui, purpose, DialogMode::PickFile, "");
    }

    pub fn save(&mut self, gui: &Gui, purpose: &'static str, name: &str) {
        self.begin(gui, purpose, DialogMode::SaveFile, name);
    }

    fn begin(&mut self, gui: &Gui, purpose: &'static str, mode: DialogMode, name: &str) {
        let size = (gui.ctx.viewport_rect().size() - vec2(80.0, 130.0)).min(vec2(720.0, 420.0));
        let mut dialog = egui_file_dialog::FileDialog::new()
            .labels(labels(gui))
            .title(&gui.say(purpose))
            .default_file_name(name)
            .default_size(size)
            .anchor(Align2::CENTER_CENTER, [0.0, 0.0])
            .default_folder_icon(icon::FOLDER)
            .default_file_icon(icon::FILE);
        if let Some(folder) = self.folder.clone() {
            dialog = dialog.initial_directory(folder);
        }
        if mode == DialogMode::SaveFile {
            dialog.save_file()
        } else {
            dialog.pick_file()
        };
        self.open = Some((purpose, dialog));
    }
}

/// Each of the dialog's labels is the message `files-` and its name.
fn labels(gui: &Gui) -> FileDialogLabels {
    macro_rules! translated {
        ($($label:ident)*) => {
            FileDialogLabels { $($label: gui.say(concat!("files-", stringify!($label))),)* ..default() }
        };
    }
    translated!(
        cancel overwrite reload working_directory select_all show_hidden show_system_files
        heading_pinned heading_places heading_devices heading_removable_devices home_dir
        desktop_dir documents_dir downloads_dir audio_dir pictures_dir videos_dir pin_folder
        unpin_folder rename_pinned_folder selected_file file_name file_filter_all_files open_button
        save_button cancel_button overwrite_file_modal_text err_empty_folder_name
        err_empty_file_name err_directory_exists err_file_exists
    )
}

fn show(gui: Res<Gui>, mut files: ResMut<FileDialog>, mut chosen: MessageWriter<FileChosen>) {
    let Some((purpose, dialog)) = &mut files.open else { return };
    dialog.update(&gui.ctx);
    if let Some(path) = dialog.take_picked() {
        let folder = path.parent().map(PathBuf::from);
        chosen.write(FileChosen { purpose, path });
        *files = FileDialog { open: None, folder };
    } else if *dialog.state() == DialogState::Cancelled {
        files.open = None;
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
        FileDragAndDrop::DroppedFile { path_buf, .. } if takes_drops && !is_zip(path_buf) => {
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
