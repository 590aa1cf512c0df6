//! The editor's questions, its list of keys, and the files that are chosen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui;

use super::desk::{Desk, Dialog, editing};
use crate::game::gui::{FileChosen, Gui, UiSet, icon};
use crate::game::screens::parts::{Choice, Kept, kept_list, key_table};
use crate::game::simulation::{DamagedDraft, EditorOrder, Unsaved, Workbench};
use crate::game::state::{MapSource, OpenMap, Screen};
use crate::map::editor::Loss;
use crate::text::{Language, Phrase};

pub(super) const OPEN: &str = "editor-open";
pub(super) const SAVE_AS: &str = "editor-save-as";
pub(super) fn plugin(app: &mut App) {
    let dialogs = (confirm_save, list_unsaved, list_keys).run_if(editing).in_set(UiSet::Dialogs);
    app.add_systems(OnEnter(Screen::Editor), offer_unsaved)
        .add_systems(Update, take_files.run_if(in_state(Screen::Editor)))
        .add_systems(EguiPrimaryContextPass, dialogs);
}

/// Work that an earlier run left is offered once, on the first visit.
fn offer_unsaved(bench: Res<Workbench>, mut desk: ResMut<Desk>, mut has_visited: Local<bool>) {
    if !std::mem::replace(&mut *has_visited, true)
        && !drafts_of(&bench, Language::English).is_empty()
    {
        desk.dialog = Some(Dialog::Unsaved);
    }
}

fn take_files(
    mut chosen: MessageReader<FileChosen>,
    mut orders: MessageWriter<EditorOrder>,
    mut open: MessageWriter<OpenMap>,
) {
    for FileChosen { purpose, path } in chosen.read() {
        match *purpose {
            OPEN => _ = open.write(MapSource::File(path.clone()).into()),
            // The dialog has already asked about replacing a file of the name that was typed.
            SAVE_AS if path.extension().is_some() => {
                orders.write(EditorOrder::SaveAs(path.clone(), vec![Loss::OtherFile]));
            }
            SAVE_AS => {
                _ = orders.write(EditorOrder::SaveAs(path.with_extension("json"), Vec::new()))
            }
            _ => {}
        }
    }
}

fn confirm_save(
    gui: Res<Gui>,
    mut bench: ResMut<Workbench>,
    mut orders: MessageWriter<EditorOrder>,
) {
    let Some((path, losses)) = bench.held_save.clone() else { return };
    let closed = gui.dialog("confirm save", 420.0, |ui| {
        let file = path.file_name().unwrap_or_default().display();
        ui.heading(gui.say(Phrase::new("editor-replace").with("file", file)));
        for &loss in &losses {
            gui.verdict(ui, icon::WARNING, gui.theme.accent, loss);
        }
        gui.note(ui, "editor-replace-about");
        ui.horizontal(|ui| {
            gui.closing_button(ui, "editor-cancel");
            if gui.button(ui, icon::FLOPPY_DISK, "editor-save-anyway").clicked() {
                orders.write(EditorOrder::SaveAs(path, losses));
            }
        });
    });
    if closed {
        bench.held_save = None;
    }
}

fn drafts_of(bench: &Workbench, language: Language) -> Vec<Kept> {
    let (whole, damaged) = bench.read_drafts();
    let whole = whole.into_iter().map(|Unsaved { name, editor, age }| {
        let map = editor.map();
        let file = || Some(editor.path()?.file_name()?.display().to_string());
        let title = map.title().map(|title| title.get(language).to_owned()).or_else(file);
        let about = Phrase::new("editor-size")
            .counting("stars", map.stars.len())
            .counting("links", map.links.len());
        Kept { name, title: title.unwrap_or_default(), about, age: Some(age) }
    });
    let damaged = damaged.into_iter().map(|DamagedDraft { name, why }| Kept {
        title: name.clone(),
        name,
        about: why,
        age: None,
    });
    damaged.chain(whole).collect()
}

fn list_unsaved(
    gui: Res<Gui>,
    bench: Res<Workbench>,
    mut desk: ResMut<Desk>,
    mut orders: MessageWriter<EditorOrder>,
    mut listing: Local<Option<Vec<Kept>>>,
) {
    if desk.dialog != Some(Dialog::Unsaved) {
        *listing = None;
        return;
    }
    let drafts = listing.get_or_insert_with(|| drafts_of(&bench, gui.language));
    let closed = gui.dialog("unsaved", 460.0, |ui| {
        ui.heading(gui.say("editor-unsaved"));
        gui.note(
            ui,
            if drafts.is_empty() { "editor-unsaved-none" } else { "editor-unsaved-about" },
        );
        match kept_list(&gui, ui, icon::PENCIL_SIMPLE, drafts) {
            Some(Choice::Resume(name)) => _ = orders.write(EditorOrder::Resume(name)),
            Some(Choice::Discard(name)) => {
                drafts.retain(|draft| draft.name != name);
                orders.write(EditorOrder::Discard(name));
            }
            None => {}
        }
    });
    if closed {
        desk.dialog = None;
    }
}

fn list_keys(gui: Res<Gui>, mut desk: ResMut<Desk>) {
    if desk.dialog != Some(Dialog::Keys) {
        return;
    }
    let closed = gui.dialog("editor keys", 620.0, |ui| {
        let room =
            egui::ScrollArea::vertical().max_height(gui.ctx.viewport_rect().height() - 110.0);
        room.auto_shrink([false, true]).show(ui, |ui| key_table(&gui, ui, Screen::Editor));
        gui.closing_button(ui, "close");
    });
    if closed {
        desk.dialog = None;
    }
}
