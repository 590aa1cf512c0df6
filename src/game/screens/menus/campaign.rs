//! A campaign's missions, with the medals won.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, FontId, Ui, vec2};

use super::pages::{self, Page, Pages};
use super::winnings::{Chosen, Winnings};
use crate::game::gui::{Gui, UiSet, heading_font, icon};
use crate::game::scene::STILL;
use crate::game::screens::parts::{describe_problem, medal_color, page_bar, sketch};
use crate::game::state::Screen;
use crate::text::Phrase;

const CARD_WIDTH: f32 = 180.0;

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(pages::at(Page::Missions)).in_set(UiSet::Figures);
    app.init_resource::<Page>()
        .init_resource::<Chosen>()
        .add_systems(OnExit(Screen::Campaign), |mut page: ResMut<Page>| *page = Page::Missions)
        .add_systems(EguiPrimaryContextPass, show);
}

fn show(gui: Res<Gui>, won: Winnings, mut pages: Pages, mut screen: ResMut<NextState<Screen>>) {
    let buttons = |ui: &mut Ui| {
        if gui.button(ui, icon::BOOK_OPEN_TEXT, "atlas").clicked() {
            pages.turn_to(Page::Atlas);
        }
        if won.ending().is_some() && gui.button(ui, icon::HOUSE, "ending").clicked() {
            pages.turn_to(Page::Ending);
        }
    };
    if page_bar(&gui, &gui.say("campaign"), "title-screen", buttons) {
        screen.set(Screen::Title);
    }
    let next = won.campaigns.up_next_in(won.campaign(), &won.medals);
    pages::grid(&gui, "campaign", &won, CARD_WIDTH, &mut pages, |ui, pages, place, width| {
        if card(&gui, ui, &won, place, width, next == Some(place)) {
            pages.play(won.source(place));
        }
    });
}

/// Says whether it was clicked, and is open.
fn card(gui: &Gui, ui: &mut Ui, won: &Winnings, place: usize, width: f32, is_next: bool) -> bool {
    let (key, theme) = (format!("mission-{}", place + 1), &gui.theme);
    let response = pages::blank_card(gui, ui, &key, vec2(width, 0.64 * width + 64.0), is_next);
    let (window, lock) = (pages::card_window(response.rect), won.lock(gui, place));
    let painter = ui.painter_at(window);
    match (won.plate(place), won.fault(place)) {
        (_, Some(fault)) => {
            let (words, font) = (gui.say(fault.message.clone()), FontId::proportional(12.5));
            let words = painter.layout(words, font, theme.text, window.width() - 12.0);
            painter.galley(window.left_top() + vec2(6.0, 26.0), words, theme.text);
            response.clone().on_hover_ui(|ui| describe_problem(gui, ui, fault));
        }
        _ if let Some(first) = &lock => {
            let (middle, font) = (window.center(), FontId::proportional(34.0));
            painter.text(middle, Align2::CENTER_CENTER, icon::LOCK_SIMPLE, font, theme.text_dim);
            let about = Phrase::new("mission-locked-about").with("mission", first);
            response.clone().on_hover_text(gui.say(about));
        }
        (Some(plate), _) if won.gold(place).is_some() => {
            painter.rect_filled(window, 8.0, theme.sky);
            plate.paint(&painter, theme, window, Some(STILL));
        }
        (Some(plate), _) => sketch::paint(gui, &painter, window, &plate.map, None),
        (None, None) => {}
    }
    let corner = window.left_top() + vec2(7.0, 4.0);
    painter.text(corner, Align2::LEFT_TOP, place + 1, heading_font(15.0), theme.text_dim);
    let status = status(gui, won, place, is_next);
    pages::card_words(gui, ui, response.rect, &won.title(gui, place), status);
    response.clicked() && lock.is_none()
}

fn status(gui: &Gui, won: &Winnings, place: usize, is_next: bool) -> (String, Color32) {
    let theme = &gui.theme;
    if let Some(award) = won.award(place) {
        let help =
            if award.unassisted { String::new() } else { format!(" · {}", gui.say("assisted")) };
        (format!("{} {}{help}", icon::MEDAL, gui.say(award.medal)), medal_color(gui, award.medal))
    } else if won.fault(place).is_some() {
        (format!("{} {}", icon::X_CIRCLE, gui.say("mission-broken")), theme.danger)
    } else if let Some(first) = won.lock(gui, place) {
        (gui.say(Phrase::new("mission-locked").with("mission", first)), theme.text_dim)
    } else if is_next {
        (format!("{} {}", icon::PLAY, gui.say("up-next")), theme.accent)
    } else {
        let stars = won.plate(place).map_or(0, |plate| plate.map.stars.len());
        (gui.say(Phrase::new("star-count").counting("stars", stars)), theme.text_dim)
    }
}
