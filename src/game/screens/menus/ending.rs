//! A campaign's ending: he arrives in its scene, under all the pictures that he has drawn.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Panel, Rect, RichText, Ui, vec2};

use super::pages::{self, Page, Pages};
use super::winnings::{Chosen, Winnings};
use crate::campaign::Ending;
use crate::game::gui::{Action, FINGER, Gui, UiSet, heading_font, icon};
use crate::game::scene::{ALIVE_AT, Activity, Portrait, Pose, fitted, moment, on_screen};
use crate::game::simulation::{Campaigns, Medals, Scoring};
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
    app.add_systems(from_play, follow_the_mission).add_systems(EguiPrimaryContextPass, show);
}

/// Turns to the campaign of the mission that he has left, and to its ending if that is earned.
fn follow_the_mission(
    campaigns: Res<Campaigns>,
    medals: Res<Medals>,
    sky: If<Res<Sky>>,
    journey: If<Res<Journey>>,
    scoring: Res<Scoring>,
    mut chosen: ResMut<Chosen>,
    mut page: ResMut<Page>,
) {
    let Some((which, _)) = campaigns.find(sky.origin()) else { return };
    let is_won = journey.ended && scoring.medal().is_some();
    *chosen = Chosen(which);
    if is_won && campaigns.ends_with(sky.origin(), &medals) && campaigns.all[which].ending.is_some()
    {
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
    let Some(ending) = won.ending() else { return pages.turn_to(Page::Missions) };
    let height = if gui.free().width() < 700.0 { 250.0 } else { 196.0 };
    gui.panel("ending's words", Panel::bottom, height, |ui| {
        words(&gui, ui, &won, ending, &mut pages)
    });
    let (painter, seconds) = (gui.map_painter(), pages.seconds());
    let (cells, middle) = arch(gui.free().shrink(8.0), won.count());
    let mut begins = FIRST_INKED_AT;
    for (place, cell) in cells.into_iter().enumerate() {
        let inked = won.gold(place).map(|_| moment(&settings, seconds - begins));
        begins += inked.map_or(0.0, |_| STAGGER);
        if let Some(plate) = won.plate(place) {
            plate.paint(&painter, &gui.theme, cell, inked);
        }
    }
    let Some(home) = won.pictures.scene(ending) else { return };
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

fn words(gui: &Gui, ui: &mut Ui, won: &Winnings, ending: &Ending, pages: &mut Pages) {
    let is_complete = (0..won.count()).all(|place| won.gold(place).is_some());
    let own =
        |part, words: &Option<_>| gui.translated(&(won.campaign().key() + part), words.as_ref());
    let title = own("-ending", &ending.title).unwrap_or_else(|| gui.say("ending-title"));
    let all_gold = own("-story-all-gold", &ending.story_all_gold).filter(|_| is_complete);
    let usual = || gui.say(if is_complete { "ending-complete" } else { "ending-unfinished" });
    let story = all_gold.or(own("-story", &ending.story)).unwrap_or_else(usual);
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(760.0));
        ui.label(RichText::new(title).font(heading_font(28.0)).color(gui.theme.accent));
        let room = ui.available_height() - FINGER - 36.0;
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(0.0).show(ui, |ui| {
            ui.add(egui::Label::new(RichText::new(story).size(15.0)).wrap());
        });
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
    let all: Vec<_> = left.chain(top).chain(right).collect();
    // Too few to fill the arch are spread along it.
    let share = |place: usize| (place as f32 + 0.5) / count as f32;
    let cells = (0..count).map(|place| all[(share(place) * all.len() as f32) as usize]);
    let middle = Rect::from_min_max(corner((1, 1)), corner((columns - 1, rows)));
    (cells.map(|place| Rect::from_min_size(corner(place), cell)).collect(), middle)
}
