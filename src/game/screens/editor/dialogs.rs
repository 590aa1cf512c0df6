//! The editor's questions, its list of keys, and the files that are chosen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText, Ui};

use super::desk::{Desk, Dialog, editing};
use crate::game::gui::{FileChosen, Gui, UiSet, heading_font, icon};
use crate::game::screens::parts::key_table;
use crate::game::simulation::{EditorOrder, Unsaved, Workbench};
use crate::game::state::{MapSource, OpenMap, Screen};
use crate::map::editor::Loss;
use crate::text::Phrase;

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
    if !std::mem::replace(&mut *has_visited, true) && !bench.unsaved().is_empty() {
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

#[derive(Default)]
struct Listing {
    drafts: Vec<Unsaved>,
    /// The draft whose Discard has been pressed once.
    doomed: Option<String>,
}

fn list_unsaved(
    gui: Res<Gui>,
    bench: Res<Workbench>,
    mut desk: ResMut<Desk>,
    mut orders: MessageWriter<EditorOrder>,
    mut listing: Local<Option<Listing>>,
) {
    if desk.dialog != Some(Dialog::Unsaved) {
        *listing = None;
        return;
    }
    let Listing { drafts, doomed } =
        listing.get_or_insert_with(|| Listing { drafts: bench.unsaved(), doomed: None });
    let closed = gui.dialog("unsaved", 460.0, |ui| {
        ui.heading(gui.say("editor-unsaved"));
        gui.note(
            ui,
            if drafts.is_empty() { "editor-unsaved-none" } else { "editor-unsaved-about" },
        );
        egui::ScrollArea::vertical().max_height(gui.ctx.viewport_rect().height() - 240.0).show(
            ui,
            |ui| {
                drafts.retain(|draft| {
                    let order = gui.card(ui, |ui| offer(&gui, ui, draft, doomed));
                    if matches!(order, Some(EditorOrder::Resume(_))) {
                        ui.close();
                    }
                    order.map(|order| orders.write(order)).is_none()
                });
            },
        );
        if gui.button(ui, "", "close").clicked() {
            ui.close();
        }
    });
    if closed {
        desk.dialog = None;
    }
}

fn offer(
    gui: &Gui,
    ui: &mut Ui,
    draft: &Unsaved,
    doomed: &mut Option<String>,
) -> Option<EditorOrder> {
    let (map, minutes) = (draft.editor.map(), draft.age.as_secs() as usize / 60);
    let names = map.mission.iter().map(|mission| &mission.title).chain(&map.name);
    let name = names.map(|name| name.get(gui.language).to_owned()).find(|name| !name.is_empty());
    let file = || Some(draft.editor.path()?.file_name()?.display().to_string());
    let title = name.or_else(file).unwrap_or_else(|| gui.say("editor-untitled"));
    ui.add(egui::Label::new(RichText::new(title).font(heading_font(16.0))).truncate());
    let (key, count) = match minutes {
        ..120 => ("editor-minutes-ago", minutes),
        120..2880 => ("editor-hours-ago", minutes / 60),
        _ => ("editor-days-ago", minutes / 1440),
    };
    let size = Phrase::new("editor-size")
        .counting("stars", map.stars.len())
        .counting("links", map.links.len());
    gui.note(ui, Phrase::new(key).counting("count", count).quoting("size", size));
    let is_doomed = doomed.as_ref() == Some(&draft.name);
    let buttons = ui.horizontal(|ui| {
        let resumes = gui
            .focus_first(gui.main_button(ui, icon::PENCIL_SIMPLE, "editor-resume", 0.0))
            .clicked();
        let key = if is_doomed { "editor-discard-really" } else { "editor-discard" };
        (resumes, gui.button(ui, icon::TRASH, key).clicked())
    });
    match buttons.inner {
        (true, _) => return Some(EditorOrder::Resume(draft.name.clone())),
        (_, true) if is_doomed => return Some(EditorOrder::Discard(draft.name.clone())),
        (_, true) => *doomed = Some(draft.name.clone()),
        _ => {}
    }
    None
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
