//! The dialog in which a file is chosen.

use std::path::{Path, PathBuf};

use bevy::prelude::default;
use bevy_egui::egui::{Align2, vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};

use super::context::Gui;
use super::icon;

pub(super) struct Chooser(FileDialog);

impl Chooser {
    /// It covers the screen while it is open.
    pub const IS_SEEN: bool = true;

    /// Asks where to save a file of this name, or without one for a file to open.
    pub fn new(gui: &Gui, title: &'static str, name: Option<&str>, folder: Option<&Path>) -> Self {
        let size = (gui.ctx.viewport_rect().size() - vec2(80.0, 130.0)).min(vec2(720.0, 420.0));
        let mut dialog = FileDialog::new()
            .labels(labels(gui))
            .title(&gui.say(title))
            .default_file_name(name.unwrap_or_default())
            .default_size(size)
            .anchor(Align2::CENTER_CENTER, [0.0, 0.0])
            .default_folder_icon(icon::FOLDER)
            .default_file_icon(icon::FILE);
        if let Some(folder) = folder {
            dialog = dialog.initial_directory(folder.into());
        }
        match name {
            Some(_) => dialog.save_file(),
            None => dialog.pick_file(),
        }
        Self(dialog)
    }

    /// Shows it. Once it has closed, this gives what was chosen, if anything.
    pub fn show(&mut self, gui: &Gui) -> Option<Option<PathBuf>> {
        self.0.update(&gui.ctx);
        let picked = self.0.take_picked();
        (picked.is_some() || *self.0.state() == DialogState::Cancelled).then_some(picked)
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
