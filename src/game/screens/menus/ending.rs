//! The campaign's ending: he is home, under all the pictures that he has drawn.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Panel, Rect, RichText, Ui, vec2};

use super::pages::{self, Page, Pages, Winnings};
use crate::game::gui::{Action, FINGER, Gui, UiSet, heading_font, icon};
use crate::game::scene::{ALIVE_AT, Activity, Portrait, Pose, fitted, moment, on_screen};
use crate::game::simulation::Scoring;
use crate::game::state::{Journey, Screen, Settings, Sky};

/// The seconds for which his home is inked alone.
const FIRST_INKED_AT: f32 = 1.5;
/// The seconds from the start of one picture's inking to the next one's.
const STAGGER: f32 = 0.35;
/// The donkey's height in the picture of his home, where he stands at the origin.
const DONKEY_SIZE: f64 = 130.0;

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(pages::at(Page::Ending)).in_set(UiSet::Figures);
    let from_play = OnTransition { exited: Screen::Play, entered: Screen::Campaign };
    app.add_systems(from_play, follow_the_finale).add_systems(EguiPrimaryContextPass, show);
}

fn follow_the_finale(
    won: Winnings,
    sky: If<Res<Sky>>,
    journey: If<Res<Journey>>,
    scoring: Res<Scoring>,
    mut page: ResMut<Page>,
) {
    if journey.ended && scoring.medal().is_some() && won.finale().as_ref() == Some(sky.origin()) {
        *page = Page::Ending;
    }
}

fn show(
    gui: Res<Gui>,
    won: Winnings,
    mut pages: Pages,
    settings: Res<Settings>,
    portrait: Res<Portrait>,
    mut pose: ResMut<Pose>,
) {
    let height = if gui.free().width() < 700.0 { 250.0 } else { 196.0 };
    gui.panel("ending's words", Panel::bottom, height, |ui| words(&gui, ui, &won, &mut pages));
    let (painter, seconds) = (gui.map_painter(), pages.seconds());
    let (cells, middle) = arch(gui.free().shrink(8.0), won.campaign.0.len());
    let mut begins = FIRST_INKED_AT;
    for (place, cell) in cells.into_iter().enumerate() {
        let inked = won.gold(place).map(|_| moment(&settings, seconds - begins));
        begins += inked.map_or(0.0, |_| STAGGER);
        if let Some(plate) = won.pictures.plate(place) {
            plate.paint(&painter, &gui.theme, cell, inked);
        }
    }
    let Some(home) = &won.pictures.home else { return };
    let (placing, seconds) = (fitted(home.area, middle.shrink(4.0)), moment(&settings, seconds));
    home.paint(&painter, &gui.theme, placing, seconds);
    let activity = match seconds - ALIVE_AT {
        ..0.0 => Activity::Trotting,
        since if since % 9.0 < 5.0 => Activity::Standing,
        _ => Activity::Eating,
    };
    *pose = Pose { activity, ..default() };
    let to_go = 1.0 - (seconds / ALIVE_AT).min(1.0);
    let hooves = on_screen(placing, [-1.5, 0.5].map(|far| far * DONKEY_SIZE * f64::from(to_go)));
    let size = (DONKEY_SIZE * placing.determinant().abs().sqrt()) as f32;
    let tint = Color32::WHITE.gamma_multiply((3.0 - 3.0 * to_go).min(1.0));
    portrait.paint(&painter, hooves, size, false, tint);
}

fn words(gui: &Gui, ui: &mut Ui, won: &Winnings, pages: &mut Pages) {
    let is_complete = (0..won.campaign.0.len()).all(|place| won.gold(place).is_some());
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(760.0));
        let title = RichText::new(gui.say("ending-title")).font(heading_font(28.0));
        ui.label(title.color(gui.theme.accent));
        let story = gui.say(if is_complete { "ending-complete" } else { "ending-unfinished" });
        ui.add(egui::Label::new(RichText::new(story).size(15.0)).wrap());
        gui.verdict(ui, icon::MEDAL, gui.theme.gold, won.tally());
        ui.spacing_mut().interact_size.y = FINGER;
        let atlas =
            gui.focus_first(gui.main_button(ui, icon::BOOK_OPEN_TEXT, "ending-atlas", 220.0));
        if atlas.clicked() {
            pages.turn_to(Page::Atlas);
        } else if gui.asked(Action::Cancel) {
            pages.turn_to(Page::Missions);
        }
    });
}

/// Cells in an arch up, over and down a stage, and the room beneath the arch.
fn arch(stage: Rect, count: usize) -> (Vec<Rect>, Rect) {
    // Cells are about square when the rows are to the columns as the stage's sides are.
    let rows = ((count + 2) as f32 / (2.0 + stage.aspect_ratio())).round().max(2.0) as usize;
    let columns = (count + 2).saturating_sub(2 * rows).max(3);
    let cell = stage.size() / vec2(columns as f32, rows as f32);
    let left = (1..rows).rev().map(|row| (0, row));
    let top = (0..columns).map(|column| (column, 0));
    let right = (1..rows).map(|row| (columns - 1, row));
    let corner = |(column, row): (usize, usize)| stage.min + cell * vec2(column as f32, row as f32);
    let cells = left.chain(top).chain(right).take(count);
    let middle = Rect::from_min_max(corner((1, 1)), corner((columns - 1, rows)));
    (cells.map(|place| Rect::from_min_size(corner(place), cell)).collect(), middle)
}
