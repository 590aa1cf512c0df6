//! Chooses a map to play: one of the game's or a mod's, a file, or an endless sky.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui, vec2};

use crate::game::gui::{FileDialog, Gui, Overlay, UiSet, icon};
use crate::game::simulation::Endless;
use crate::game::state::{Files, MapSource, OpenMap};
use crate::generate::{Difficulty, Recipe};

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
    mut endless: ResMut<Endless>,
    mut open: MessageWriter<OpenMap>,
) {
    if files.is_changed() {
        *listed = files.list("maps").into_iter().filter(|path| path.ends_with(".json")).collect();
    }
    let closed = gui.dialog("maps", 420.0, |ui| {
        ui.heading(gui.say("choose-a-sky"));
        egui::ScrollArea::vertical()
            .max_height(gui.ctx.viewport_rect().height() - 400.0)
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
        gui.card(ui, |ui| endless_form(&gui, ui, &mut endless));
        if gui.button(ui, "", "close").clicked() {
            ui.close();
        }
    });
    if closed {
        (*overlay, endless.making) = (Overlay::None, None);
    }
}

fn endless_form(gui: &Gui, ui: &mut Ui, endless: &mut Endless) {
    gui.section(ui, "endless");
    gui.note(ui, "endless-about");
    let recipe = &mut endless.recipe;
    ui.columns(3, |columns| {
        for (ui, difficulty) in columns.iter_mut().zip(Difficulty::ALL) {
            let (key, width) = (format!("difficulty-{}", difficulty as u8), ui.available_width());
            if gui
                .choice(ui, &key, gui.say(difficulty), recipe.difficulty == difficulty, width)
                .clicked()
            {
                recipe.difficulty = difficulty;
            }
        }
    });
    ui.horizontal(|ui| {
        ui.label(gui.say("endless-stars"));
        ui.add(egui::Slider::new(&mut recipe.stars, Recipe::STARS));
        ui.label(gui.say("endless-seed"));
        ui.add(egui::DragValue::new(&mut recipe.seed));
    });
    if endless.making.is_some() {
        ui.vertical_centered(|ui| ui.add(egui::Spinner::new().size(30.0)));
    } else if gui.wide_button(ui, icon::INFINITY, "endless-play").clicked() {
        endless.play();
    }
}
