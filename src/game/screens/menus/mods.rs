//! The list of mods, with their switches and their problems.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText, Ui};

use super::mod_alert::in_file;
use crate::content::{Mod, Standing, is_zip};
use crate::game::gui::{FileChosen, FileDialog, Gui, Overlay, UiSet, heading_font, icon};
use crate::game::screens::parts::describe_problem;
use crate::game::simulation::Mods;
use crate::game::state::{Files, IN_BROWSER, Notice, Screen};
use crate::map::Problem;
use crate::text::Phrase;

const INSTALL: &str = "mods-install";
const MOST_LISTED: usize = 20;

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(resource_equals(Overlay::Mods)).in_set(UiSet::Dialogs);
    app.add_systems(Update, take_zips).add_systems(EguiPrimaryContextPass, show);
}

fn take_zips(
    mut chosen: MessageReader<FileChosen>,
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    files: Res<Files>,
    mut mods: ResMut<Mods>,
    mut overlay: ResMut<Overlay>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    let dropped = dropped.filter(|path| is_zip(path) && *screen.get() != Screen::Crossing);
    for zip in chosen.read().filter(|it| it.purpose == INSTALL).map(|it| &it.path).chain(dropped) {
        mods.install(&files, zip.clone());
        *overlay = Overlay::Mods;
    }
}

fn show(
    gui: Res<Gui>,
    mut files: ResMut<Files>,
    mut mods: ResMut<Mods>,
    mut dialog: ResMut<FileDialog>,
    mut overlay: ResMut<Overlay>,
    mut notices: MessageWriter<Notice>,
) {
    // The file dialog would lie beneath this one.
    if dialog.is_open() {
        return;
    }
    let mut switched = None;
    let closed = gui.dialog("mods", 620.0, |ui| {
        ui.horizontal(|ui| (ui.heading(gui.say("mods")), mods.is_busy().then(|| ui.spinner())));
        gui.note(ui, dialog.invitation(&gui, "mods-about"));
        let room =
            gui.ctx.viewport_rect().height() - if gui.is_for_fingers() { 290.0 } else { 200.0 };
        let list = egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room);
        list.show(ui, |ui| {
            gui.page_keys(ui);
            if let Some((zip, why)) = &mods.refused {
                let file = zip.file_name().unwrap_or_default().to_string_lossy();
                gui.card(ui, |ui| {
                    ui.label(gui.say(Phrase::new("mods-refused").with("file", file)));
                    describe_problem(&gui, ui, why);
                });
            }
            for it in files.mods() {
                if let Some(on) = gui.card(ui, |ui| card(&gui, ui, it, &mods.problems(it))) {
                    switched = Some(files.switch(&it.name, on));
                }
            }
            if files.mods().is_empty() {
                ui.label(gui.say("mods-none"));
            }
        });
        ui.horizontal_wrapped(|ui| {
            gui.closing_button(ui, "close");
            let Some(shelf) = files.shelf().map(|it| it.display().to_string()) else { return };
            if gui.button(ui, icon::FILE_PLUS, INSTALL).clicked() {
                dialog.pick(&gui, INSTALL);
            }
            if IN_BROWSER {
                return;
            }
            let copy = gui.button(ui, icon::CLIPBOARD_TEXT, "mods-copy-folder");
            if copy.on_hover_text(&shelf).clicked() {
                gui.ctx.copy_text(shelf);
            }
        });
    });
    match switched {
        Some(Ok(())) => files.0 = files.rescanned(),
        Some(Err(why)) => {
            _ = notices.write(Notice(Phrase::new("mods-not-switched").with("why", why)))
        }
        None => {}
    }
    if closed {
        (*overlay, mods.refused) = (Overlay::None, None);
    }
}

/// Says how the player has just set its switch.
fn card(gui: &Gui, ui: &mut Ui, it: &Mod, problems: &[(&str, &Problem)]) -> Option<bool> {
    let mut on = it.standing != Standing::Off;
    let color = if it.is_loaded() { gui.theme.text } else { gui.theme.text_dim };
    let title = RichText::new(it.title().get(gui.language)).font(heading_font(16.0)).color(color);
    let switch = match it.is_given || it.standing == Standing::Superseded {
        true => ui.label(title),
        false => ui.checkbox(&mut on, title),
    };
    let switched = gui.note_button(&format!("mod-{}", it.name), switch).changed();
    ui.label(RichText::new(particulars(gui, it)).size(12.5).weak());
    if let Some(about) = &it.manifest.about {
        ui.label(about.get(gui.language));
    }
    match it.standing {
        Standing::Loaded | Standing::Off => {}
        Standing::Superseded => _ = gui.note(ui, "mods-superseded"),
        _ => _ = gui.verdict(ui, icon::PROHIBIT, gui.theme.danger, "mods-not-loaded"),
    }
    for &(path, problem) in problems.iter().take(MOST_LISTED) {
        ui.separator();
        in_file(gui, ui, path, problem);
    }
    if let more @ 1.. = Problem::total(problems.iter().skip(MOST_LISTED).map(|it| it.1)) {
        gui.note(ui, Phrase::new("problems-more").with("count", more));
    }
    switched.then_some(on)
}

fn particulars(gui: &Gui, it: &Mod) -> String {
    let manifest = &it.manifest;
    let needs = manifest.needs.iter().map(|(name, versions)| format!("{name} {versions}"));
    let needs = needs.collect::<Vec<_>>().join(", ").replace(" *", "");
    let file =
        it.place.as_ref().and_then(|place| Some(place.file_name()?.to_string_lossy().into()));
    let parts = [
        manifest.version.as_ref().map(ToString::to_string),
        manifest.author.as_ref().map(|name| gui.say(Phrase::new("mods-by").with("author", name))),
        (!needs.is_empty()).then(|| gui.say(Phrase::new("mods-needs").with("names", needs))),
        file.or_else(|| Some(gui.say("mods-built-in"))),
        it.is_given.then(|| gui.say("mods-given")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
