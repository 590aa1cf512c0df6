//! The top bar: the menu, the gauges, and the buttons for finding things.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Layout, Panel, Popup, Ui};

use super::details::Details;
use super::export;
use super::gauges::Gauges;
use crate::game::gui::{Action, FileDialog, Gui, Overlay, UiSet, icon, playing};
use crate::game::state::{Screen, Sky};

/// The top bar in play, with the menu, the gauges and their keys.
pub struct TopBarPlugin;

impl Plugin for TopBarPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(
            EguiPrimaryContextPass,
            (show.in_set(UiSet::Bars), name_window).run_if(playing),
        );
    }
}

fn show(
    gui: Res<Gui>,
    gauges: Gauges,
    mut overlay: ResMut<Overlay>,
    details: Option<ResMut<Details>>,
    mut files: ResMut<FileDialog>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let mut open_map = gui.asked(Action::Open);
    gui.panel("top", Panel::top, 58.0, |ui| {
        ui.horizontal_centered(|ui| {
            Popup::menu(&gui.icon_button(ui, icon::LIST, "menu", false)).show(|ui| {
                open_map |= gui.button(ui, icon::FOLDER_OPEN, "open-map").clicked();
                ui.menu_button(format!("{}  {}", icon::EXPORT, gui.say("export")), |ui| {
                    export::buttons(&gui, ui, &mut files)
                });
                menu(&gui, ui, &mut overlay, &mut screen);
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some(mut details) = details {
                    let open = details.is_open(&gui);
                    if gui.icon_button(ui, icon::SIDEBAR_SIMPLE, "details", open).clicked()
                        || gui.asked(Action::Details)
                    {
                        details.set_open(!open);
                    }
                }
                if gui.icon_button(ui, icon::QUESTION, "help", false).clicked() {
                    *overlay = Overlay::Help;
                }
                if gui.icon_button(ui, icon::MAGNIFYING_GLASS, "search", false).clicked() {
                    *overlay = Overlay::Search;
                }
                gauges.show(&gui, ui);
            });
        });
    });
    if open_map {
        files.open_map(&gui);
    }
    if gui.asked(Action::Help) {
        *overlay = Overlay::Help;
    } else if gui.asked(Action::Search) {
        *overlay = Overlay::Search;
    }
}

fn menu(gui: &Gui, ui: &mut Ui, overlay: &mut Overlay, screen: &mut NextState<Screen>) {
    for (icon, key, shown) in [
        (icon::WARNING, "about-map", Overlay::Problems),
        (icon::PLANET, "other-maps", Overlay::Maps),
        (icon::GEAR, "settings", Overlay::Settings),
    ] {
        if gui.button(ui, icon, key).clicked() {
            *overlay = shown;
        }
    }
    ui.add(egui::Separator::default());
    for (icon, key, next) in [
        (icon::PENCIL_SIMPLE, "edit-map", Screen::Editor),
        (icon::MEDAL, "campaign", Screen::Campaign),
        (icon::HOUSE, "title-screen", Screen::Title),
    ] {
        if gui.button(ui, icon, key).clicked() {
            screen.set(next);
        }
    }
}

fn name_window(gui: Res<Gui>, sky: Res<Sky>, mut window: Single<&mut Window>) {
    if sky.is_changed() || gui.is_changed() {
        window.title = format!("{} – Starburro", sky.title(gui.language));
    }
}
