//! The settings dialog.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::game::gui::{FileChosen, FileDialog, Gui, Overlay, UiSet, icon};
use crate::game::simulation::{PROGRESS_FILE, Saves, Transfer, is_progress};
use crate::game::state::{Files, Settings};
use crate::text::{Language, Phrase};

const EXPORT: &str = "progress-export";
const IMPORT: &str = "progress-import";
const SCALES: [f32; 5] = [0.85, 1.0, 1.25, 1.5, 2.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, transfer.run_if(resource_exists::<Saves>)).add_systems(
        EguiPrimaryContextPass,
        show.run_if(resource_equals(Overlay::Settings)).in_set(UiSet::Dialogs),
    );
}

fn show(
    gui: Res<Gui>,
    files: Res<Files>,
    mut settings: ResMut<Settings>,
    mut overlay: ResMut<Overlay>,
    mut dialog: ResMut<FileDialog>,
    saves: Option<Res<Saves>>,
    mut spoken: Local<Vec<(Language, String)>>,
) {
    if files.is_changed() {
        *spoken = Language::spoken(&files).into_iter().map(|it| (it, it.name(&files))).collect();
    }
    // The file dialog would lie beneath this one.
    if dialog.is_open() {
        return;
    }
    let mut wanted = settings.clone();
    let closed = gui.dialog("settings", 380.0, |ui| {
        gui.dialog_heading(ui, icon::GEAR, "settings");
        gui.section(ui, "language");
        ui.horizontal_wrapped(|ui| {
            // Each language goes by its own name, so that it can be found from any other.
            for (language, name) in spoken.iter().cloned() {
                if gui
                    .choice(ui, language.code(), name, wanted.language == language, 100.0)
                    .clicked()
                {
                    wanted.language = language;
                }
            }
        });
        gui.section(ui, "ui-scale");
        ui.horizontal_wrapped(|ui| {
            for scale in SCALES {
                let percent = format!("{:.0}%", scale * 100.0);
                if gui
                    .choice(ui, &percent, percent.clone(), wanted.ui_scale == scale, 56.0)
                    .clicked()
                {
                    wanted.ui_scale = scale;
                }
            }
        });
        if gui.ctx.zoom_factor() < settings.ui_scale - 0.01 {
            gui.note(
                ui,
                Phrase::new("ui-scale-capped")
                    .with("percent", (gui.ctx.zoom_factor() * 100.0).round()),
            );
        }
        ui.checkbox(&mut wanted.reduced_motion, gui.say("reduced-motion"));
        ui.checkbox(&mut wanted.color_blind, gui.say("color-blind"));
        gui.section(ui, "sound");
        ui.horizontal(|ui| {
            ui.label(gui.say("volume"));
            ui.add(egui::Slider::new(&mut wanted.volume, 0.0..=1.0).show_value(false));
            ui.checkbox(&mut wanted.muted, gui.say("mute"));
        });
        gui.note_button("music", ui.checkbox(&mut wanted.music, gui.say("music")));
        if !cfg!(feature = "sound") {
            gui.note(ui, "no-sound");
        }
        ui.add_space(4.0);
        if gui.wide_button(ui, icon::KEYBOARD, "change-keys").clicked() {
            *overlay = Overlay::Keys;
        }
        if gui.wide_button(ui, icon::PUZZLE_PIECE, "mods").clicked() {
            *overlay = Overlay::Mods;
        }
        if saves.is_some() {
            gui.section(ui, "progress");
            ui.columns(2, |columns| {
                if gui.wide_button(&mut columns[0], icon::FLOPPY_DISK, EXPORT).clicked() {
                    dialog.save(&gui, EXPORT, PROGRESS_FILE);
                }
                if gui.wide_button(&mut columns[1], icon::FOLDER_OPEN, IMPORT).clicked() {
                    dialog.pick(&gui, IMPORT);
                }
            });
            gui.note(ui, "progress-about");
        }
        gui.closing_button(ui, "close");
    });
    settings.set_if_neq(wanted);
    if closed {
        *overlay = Overlay::None;
    }
}

fn transfer(
    mut chosen: MessageReader<FileChosen>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut transfers: MessageWriter<Transfer>,
) {
    transfers.write_batch(chosen.read().filter_map(|file| match file.purpose {
        EXPORT => Some(Transfer::Export(file.path.clone())),
        IMPORT => Some(Transfer::Import(file.path.clone())),
        _ => None,
    }));
    transfers.write_batch(drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } if is_progress(path_buf) => {
            Some(Transfer::Import(path_buf.clone()))
        }
        _ => None,
    }));
}
