//! The list of missions, the game's and the mods', with the medals won.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Ui, vec2};

use super::pages::{self, Page, Pages, Winnings};
use crate::game::gui::{Gui, UiSet, heading_font, icon};
use crate::game::scene::STILL;
use crate::game::screens::parts::{medal_color, sketch};
use crate::game::state::Screen;
use crate::text::Phrase;

const CARD_WIDTH: f32 = 180.0;

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(pages::at(Page::Missions)).in_set(UiSet::Figures);
    app.init_resource::<Page>()
        .add_systems(OnExit(Screen::Campaign), |mut page: ResMut<Page>| *page = Page::Missions)
        .add_systems(EguiPrimaryContextPass, show);
}

fn show(gui: Res<Gui>, won: Winnings, mut pages: Pages, mut screen: ResMut<NextState<Screen>>) {
    let buttons = |ui: &mut Ui| {
        if gui.button(ui, icon::BOOK_OPEN_TEXT, "atlas").clicked() {
            pages.turn_to(Page::Atlas);
        }
        if won.finale().is_some() && gui.button(ui, icon::HOUSE, "ending").clicked() {
            pages.turn_to(Page::Ending);
        }
    };
    if pages::bar(&gui, &gui.say("campaign"), "title-screen", buttons) {
        screen.set(Screen::Title);
    }
    let next = won.campaign.0.iter().position(|mission| mission.award(&won.medals).is_none());
    pages::grid(&gui, "campaign", &won, CARD_WIDTH, |ui, place, width| {
        if card(&gui, ui, &won, place, width, next == Some(place)) {
            pages.play(won.source(place));
        }
    });
}

/// Says whether it was clicked.
fn card(gui: &Gui, ui: &mut Ui, won: &Winnings, place: usize, width: f32, is_next: bool) -> bool {
    let (key, theme) = (format!("mission-{}", place + 1), &gui.theme);
    let response = pages::blank_card(gui, ui, &key, vec2(width, 0.64 * width + 64.0), is_next);
    let (window, painter) = (pages::card_window(response.rect), ui.painter());
    match won.pictures.plate(place) {
        Some(plate) if won.gold(place).is_some() => {
            painter.rect_filled(window, 8.0, theme.sky);
            plate.paint(painter, theme, window, Some(STILL));
        }
        Some(plate) => sketch::paint(gui, painter, window, &plate.map, None),
        None => {}
    }
    let corner = window.left_top() + vec2(7.0, 4.0);
    painter.text(corner, Align2::LEFT_TOP, place + 1, heading_font(15.0), theme.text_dim);
    let status = status(gui, won, place, is_next);
    pages::card_words(gui, ui, response.rect, won.title(gui, place), status);
    response.clicked()
}

fn status(gui: &Gui, won: &Winnings, place: usize, is_next: bool) -> (String, Color32) {
    let mission = &won.campaign.0[place];
    match mission.award(&won.medals) {
        Some(award) => {
            let help = if award.unassisted {
                String::new()
            } else {
                format!(" · {}", gui.say("assisted"))
            };
            let words = format!("{} {}{help}", icon::MEDAL, gui.say(award.medal));
            (words, medal_color(gui, award.medal))
        }
        None if is_next => (format!("{} {}", icon::PLAY, gui.say("up-next")), gui.theme.accent),
        None => {
            let stars = mission.map.as_ref().map_or(0, |map| map.stars.len());
            (gui.say(Phrase::new("star-count").counting("stars", stars)), gui.theme.text_dim)
        }
    }
}
