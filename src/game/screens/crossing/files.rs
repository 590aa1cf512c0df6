//! The files that the pilot picks or drops.

use std::path::PathBuf;

use bevy::prelude::*;

use super::catalogue::Catalogue;
use super::form::Form;
use super::journal::Journal;
use super::stage::Stage;
use super::voyage::Voyage;
use crate::crossing::{CsvLayout, Logbook, save_route_csv};
use crate::game::gui::FileChosen;
use crate::game::simulation::is_progress;
use crate::game::state::{Notice, Screen};
use crate::text::Phrase;

/// The Fluent keys of the file dialogs, which also say what a chosen file is for.
pub const OPEN: &str = "crossing-open";
pub const SAVE_INDEX: &str = "crossing-build-index";
pub const JOURNAL: &str = "crossing-journal-file";
pub const LOADOUT: &str = "crossing-loadout";
pub const NEUTRONS: &str = "crossing-neutron-list";
pub const SAVE_CSV: &str = "crossing-save-csv";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_files.run_if(in_state(Screen::Crossing)));
}

fn take_files(
    mut chosen: MessageReader<FileChosen>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut catalogue: ResMut<Catalogue>,
    mut form: ResMut<Form>,
    mut voyage: ResMut<Voyage>,
    mut journal: ResMut<Journal>,
    stage: Res<Stage>,
    mut notices: MessageWriter<Notice>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } if !is_progress(path_buf) => {
            Some((OPEN, path_buf.clone()))
        }
        _ => None,
    });
    for (purpose, path) in
        chosen.read().map(|file| (file.purpose, file.path.clone())).chain(dropped)
    {
        match purpose {
            OPEN => {
                (*catalogue, *voyage) = (Catalogue::open(path), Voyage::default());
                form.marks.clear();
            }
            SAVE_INDEX => catalogue.build_index(path),
            NEUTRONS => (form.neutrons, form.fitting.neutron) = (Some(path), true),
            JOURNAL => *journal = Journal::in_folder(path.parent().map(PathBuf::from)),
            LOADOUT => match Logbook::read_loadout(&path) {
                Ok(logbook) => {
                    *journal = Journal::default();
                    form.board(Some(logbook));
                    if !form.has_real_ship() {
                        notices.write(Notice("crossing-loadout-read".into()));
                    }
                }
                Err(error) => voyage.error = Some(error),
            },
            SAVE_CSV => {
                let Some(found) = &voyage.found else { continue };
                let Some(route) = found.shown(stage.show) else { continue };
                let layout = CsvLayout::usual_for(&found.ship);
                notices.write(Notice(match save_route_csv(found.stars(), route, layout, &path) {
                    Ok(()) => Phrase::new("crossing-saved").with("path", path.display()),
                    Err(error) => (&error).into(),
                }));
            }
            _ => {}
        }
    }
}
