//! The top row: the menu, the buttons for finding things, the gauges and a mission's score.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::prospect::Prospect;
use super::rows::{self, SPACING, TOP_HEIGHT};
use super::{export, gauges, missions};
use crate::game::gui::{Action, FileDialog, Gui, HudSet, Overlay, icon, playing};
use crate::game::screens::parts::offer_comet;
use crate::game::simulation::CometGame;
use crate::game::state::{Notice, Order, Playing, Screen, Sky, Trip};

/// The top row in play, with the menu, the gauges, a mission's score and their keys.
pub struct TopBarPlugin;

impl Plugin for TopBarPlugin {
    fn build(&self, app: &mut App) {
        let show = show.in_set(HudSet::Rows);
        app.add_systems(EguiPrimaryContextPass, (show, name_window).run_if(playing));
    }
}

fn show(
    gui: Res<Gui>,
    prospect: Prospect,
    playing: Res<Playing>,
    comet: Res<CometGame>,
    mut overlay: ResMut<Overlay>,
    mut files: ResMut<FileDialog>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let (map, mut open_map) = (&prospect.sky.map, gui.asked(Action::Open));
    let finders = [
        (icon::MAGNIFYING_GLASS, "search", Overlay::Search, Action::Search),
        (icon::QUESTION, "help", Overlay::Help, Action::Help),
    ];
    let (in_row, in_menu) = finders.split_at(if gui.has_short_rows() { 0 } else { 2 });
    let left = rows::buttons_width(&gui, 1 + in_row.len());
    gui.in_row("menu", Align2::LEFT_TOP, default(), vec2(left - SPACING, TOP_HEIGHT), |ui| {
        gui.menu(&gui.icon_button(ui, icon::LIST, "menu", false), |ui| {
            for &(icon, key, shown, _) in in_menu {
                if gui.button(ui, icon, key).clicked() {
                    *overlay = shown;
                }
            }
            if offer_comet(&gui, ui, &comet) {
                *overlay = Overlay::Comet;
            }
            if map.mission.is_some() && playing.has_pencil() && !playing.is_final() {
                ui.menu_button(format!("{}  {}", icon::COMPASS, gui.say("solve")), |ui| {
                    ui.set_max_width(220.0);
                    gui.note(ui, "spoiler-warning");
                    if gui.button(ui, icon::EYE, "spoiler-accept").clicked() {
                        commands.write_message(Order::AcceptSpoilers);
                        commands.write_message(Order::Plan(Trip::default()));
                    }
                });
            }
            open_map |= gui.button(ui, icon::FOLDER_OPEN, "open-map").clicked();
            ui.menu_button(format!("{}  {}", icon::EXPORT, gui.say("export")), |ui| {
                export::buttons(&gui, ui, &mut files)
            });
            menu(&gui, ui, &mut overlay, &mut screen);
        });
        for &(icon, key, shown, _) in in_row {
            if gui.icon_button(ui, icon, key, false).clicked() {
                *overlay = shown;
            }
        }
    });
    let shown = gauges::shown(&gui, map);
    let right = if gui.is_cramped() { 0.0 } else { rows::score_width(&gui) + SPACING };
    let width = (gui.free().width() - 16.0 - left - right).min(200.0 * shown.len() as f32);
    gui.in_row("gauges", Align2::LEFT_TOP, vec2(left, 0.0), vec2(width, TOP_HEIGHT), |ui| {
        if let Some(about) = gauges::show(&gui, ui, &prospect, &shown) {
            commands.write_message(Notice(about));
        }
    });
    if map.mission.is_some() && !playing.has_own_cards() {
        rows::score(&gui, |ui| {
            if missions::score_card(&gui, ui, &prospect).clicked() {
                *overlay = Overlay::Briefing;
            }
        });
    }
    if open_map {
        files.open_map(&gui);
    }
    if let Some(&(.., shown, _)) = finders.iter().find(|&&(.., action)| gui.asked(action)) {
        *overlay = shown;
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
        window.title = format!("{} – Starburro", gui.title_of(&sky));
    }
}
