//! The atlas: the pictures that gold has inked, all together and one at a time.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Panel, RichText, Ui, vec2};

use super::pages::{self, Page, Pages};
use super::winnings::{Gold, Winnings};
use crate::game::gui::{FINGER, Gui, UiSet, heading_font, icon};
use crate::game::scene::{ALIVE_AT, moment};
use crate::game::screens::parts::page_bar;
use crate::game::state::Settings;
use crate::picture::Picture;
use crate::text::{Phrase, data_key};

const CARD_WIDTH: f32 = 260.0;

pub(super) fn plugin(app: &mut App) {
    let systems =
        (show_all.run_if(pages::at(Page::Atlas)), show_one.run_if(pages::at(Page::Plate(0))));
    app.add_systems(EguiPrimaryContextPass, systems.in_set(UiSet::Figures));
}

/// A mission's picture, once it is won.
fn picture<'a>(won: &'a Winnings, place: usize) -> Option<&'a Picture> {
    won.gold(place).and(won.plate(place)?.drawing.as_ref()).map(|it| &it.picture)
}

/// How the keys of the messages that translate a picture's words begin.
fn key(won: &Winnings, place: usize) -> String {
    data_key(&format!("pictures/{}.json", won.name(place)))
}

fn name(gui: &Gui, won: &Winnings, place: usize) -> String {
    let own = picture(won, place)
        .and_then(|it| gui.translated(&(key(won, place) + "-name"), Some(&it.name)));
    own.unwrap_or_else(|| won.title(gui, place))
}

fn standing(gui: &Gui, won: &Winnings, place: usize) -> (String, Color32) {
    let (icon, key, color) = match won.gold(place) {
        Some(Gold::Unassisted) => (icon::MEDAL, "atlas-inked", gui.theme.gold),
        Some(Gold::Assisted) => (icon::LIGHTBULB, "atlas-assisted", gui.theme.text_dim),
        None => (icon::PENCIL_SIMPLE, "atlas-blank", gui.theme.text_dim),
    };
    (format!("{icon} {}", gui.say(Phrase::new(key).with("number", place + 1))), color)
}

fn show_all(gui: Res<Gui>, won: Winnings, mut pages: Pages, settings: Res<Settings>) {
    if page_bar(&gui, &gui.say("atlas"), "campaign", |_| {}) {
        pages.turn_to(Page::Missions);
    }
    let seconds = moment(&settings, ALIVE_AT + pages.seconds());
    pages::grid(&gui, "atlas", &won, CARD_WIDTH, &mut pages, |ui, pages, place, width| {
        let (key, size) = (format!("plate-{}", place + 1), vec2(width, 0.72 * width + 64.0));
        let card = pages::blank_card(&gui, ui, &key, size, place == 0);
        let window = pages::card_window(card.rect);
        if let Some(plate) = won.plate(place).filter(|_| ui.is_rect_visible(window)) {
            let painter = ui.painter_at(window);
            painter.rect_filled(window, 8.0, gui.theme.sky);
            plate.paint(&painter, &gui.theme, window, won.gold(place).map(|_| seconds));
        }
        let standing = standing(&gui, &won, place);
        pages::card_words(&gui, ui, card.rect, &name(&gui, &won, place), standing);
        if card.clicked() {
            pages.turn_to(Page::Plate(place));
        }
    });
}

fn show_one(gui: Res<Gui>, won: Winnings, mut pages: Pages, settings: Res<Settings>) {
    let count = won.count();
    let place = match *pages.open {
        Page::Plate(place) if place < count => place,
        // Its mod has gone.
        _ => return pages.turn_to(Page::Atlas),
    };
    let arrows = |ui: &mut Ui| {
        let next = gui.focus_first(gui.icon_button(ui, icon::CARET_RIGHT, "atlas-next", false));
        ui.label(format!("{} / {count}", place + 1));
        let previous = gui.icon_button(ui, icon::CARET_LEFT, "atlas-previous", false);
        for (button, step) in [(next, 1), (previous, count - 1)] {
            if button.clicked() {
                pages.turn_to(Page::Plate((place + step) % count));
            }
        }
    };
    if page_bar(&gui, &gui.say("atlas"), "atlas", arrows) {
        pages.turn_to(Page::Atlas);
    }
    let height = if gui.is_narrow() { 176.0 } else { 152.0 };
    gui.panel("plate's words", Panel::bottom, height, |ui| {
        ui.spacing_mut().interact_size.y = FINGER;
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(name(&gui, &won, place)).font(heading_font(26.0)));
            let caption =
                |it: &Picture| gui.translated(&(key(&won, place) + "-caption"), Some(&it.caption));
            if let Some(caption) = picture(&won, place).and_then(caption) {
                ui.add(egui::Label::new(caption).wrap());
            }
            let (standing, color) = standing(&gui, &won, place);
            ui.colored_label(color, standing);
            if let Some(first) = won.lock(&gui, place) {
                gui.note(ui, Phrase::new("mission-locked-about").with("mission", first));
            } else if gui.button(ui, icon::PLAY, "atlas-play").clicked() {
                pages.play(won.source(place));
            }
        });
    });
    let seconds = moment(&settings, pages.seconds());
    if let Some(plate) = won.plate(place) {
        plate.paint(&gui.map_painter(), &gui.theme, gui.free(), won.gold(place).map(|_| seconds));
    }
}
