//! Chooses a map to play: one of the game's or a mod's, or a file.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, vec2};

use crate::game::gui::{FileDialog, Gui, Overlay, UiSet, icon};
use crate::game::state::{Files, MapSource, OpenMap};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(resource_equals(Overlay::Maps)).in_set(UiSet::Dialogs),
    );
}

fn show(
    gui: Res<Gui>,
    files: Res<Files>,
    mut listed: Local<Vec<String>>,
    mut overlay: ResMut<Overlay>,
    mut dialog: ResMut<FileDialog>,
    mut open: MessageWriter<OpenMap>,
) {
    if files.is_changed() {
        *listed = files.list("maps").into_iter().filter(|path| path.ends_with(".json")).collect();
    }
    let closed = gui.dialog("maps", 420.0, |ui| {
        ui.heading(gui.say("choose-a-sky"));
        egui::ScrollArea::vertical()
            .max_height(gui.ctx.viewport_rect().height() - 240.0)
            .min_scrolled_height(60.0)
            .show(ui, |ui| {
                for path in listed.iter() {
                    let name = path.trim_start_matches("maps/").trim_end_matches(".json");
                    let key = format!("map-{name}");
                    let about = egui::RichText::new(
                        gui.try_say(&format!("{key}-about")).unwrap_or_default(),
                    )
                    .size(12.5)
                    .weak();
                    let button = egui::Button::new(format!(
                        "{}  {}",
                        icon::PLANET,
                        gui.try_say(&key).unwrap_or_else(|| name.into())
                    ));
                    let button = ui.add(
                        button
                            .right_text(about)
                            .truncate()
                            .min_size(vec2(ui.available_width(), 38.0)),
                    );
                    if gui.focus_first(gui.note_button(&key, button)).clicked() {
                        open.write(MapSource::Content(path.clone()).into());
                        ui.close();
                    }
                }
            });
        if gui.wide_button(ui, icon::FOLDER_OPEN, "open-map").clicked() {
            dialog.open_map(&gui);
            ui.close();
        }
        if gui.button(ui, "", "close").clicked() {
            ui.close();
        }
    });
    if closed {
        *overlay = Overlay::None;
    }
}
