//! The end of a voyage, won or lost, and what it has unlocked.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Label, Rect, RichText, Ui, vec2};

use super::chart;
use super::page::{self, Deck, Page, Pages, Shelf, has_columns, is_short};
use crate::game::gui::{FINGER, Gui, heading_font, icon};
use crate::game::scene::{ALIVE_AT, Activity, Portrait, Pose};
use crate::game::screens::parts::gear::{paint_art, paint_slot, words};
use crate::game::screens::parts::page_bar;
use crate::game::simulation::{KeptVoyage, Records, Voyaging};
use crate::game::state::{Order, Screen, VoyageOrder};
use crate::link::Link;
use crate::text::Phrase;
use crate::voyage::Stage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(page::at(Page::Ending)).in_set(Pages));
}

fn show(
    gui: Res<Gui>,
    voyaging: Res<Voyaging>,
    records: Res<Records>,
    shelf: Res<Shelf>,
    portrait: Res<Portrait>,
    mut pose: ResMut<Pose>,
    mut deck: Deck,
) {
    let Some(kept) = &voyaging.kept else { return };
    let (voyage, seconds) = (&kept.voyage, deck.seconds());
    let is_won = voyage.stage == Stage::Won;
    let activity = match is_won {
        true if seconds < ALIVE_AT => Activity::Trotting,
        true => Activity::Eating,
        false => Activity::Standing,
    };
    *pose = Pose { activity, weary: !is_won, ..default() };
    if page_bar(&gui, &gui.say("voyage"), "title-screen", |_| {}) {
        deck.screen.set(Screen::Title);
    }
    page::foot(&gui, 62.0, |ui| {
        ui.spacing_mut().interact_size = vec2(FINGER, FINGER);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let width = (0.56 * ui.available_width()).min(300.0);
            if gui.focus_first(gui.main_button(ui, icon::COMPASS, "voyage-new", width)).clicked() {
                deck.open.leaving = Some(kept.id);
            }
            let again = |ui: &mut Ui| gui.button(ui, icon::ARROW_COUNTER_CLOCKWISE, "voyage-again");
            if ui.add_enabled_ui(!voyaging.is_making(), again).inner.clicked() {
                deck.commands
                    .write_message(Order::Voyage(VoyageOrder::Begin(voyage.chart.ticket.clone())));
            }
        });
    });
    page::body(&gui, "voyage ending", |ui| {
        let chart = |ui: &mut Ui| {
            chart::show(&gui, ui, voyage, shelf.real_sky.as_ref(), &portrait, seconds)
        };
        (!is_short(&gui)).then(|| chart(ui));
        let part = |ui: &mut Ui, part: usize| {
            if part > 0 {
                return story(&gui, ui, kept, &records, &shelf);
            }
            let (_, room) = ui.allocate_space(vec2(
                ui.available_width(),
                (0.56 * ui.available_width()).min(370.0),
            ));
            let (side, mut hooves) = (room.height(), room.center_bottom() - vec2(0.0, 8.0));
            if is_won {
                let home =
                    Rect::from_min_size(hooves + side * vec2(0.02, -0.72), vec2(0.72, 0.72) * side);
                paint_art(&gui, ui.painter(), &voyage.chart.home, home, seconds);
                hooves.x -= side * (0.24 + 0.3 * (1.0 - seconds / ALIVE_AT).max(0.0));
            }
            portrait.paint(ui.painter(), hooves, side, false, Color32::WHITE);
        };
        match has_columns(&gui) {
            true if is_short(&gui) => page::columns(ui, [0.42, 0.58], part),
            true => page::columns(ui, [0.55, 0.45], part),
            false => (0..2).for_each(|at| part(ui, at)),
        }
        is_short(&gui).then(|| chart(ui));
    });
}

fn story(gui: &Gui, ui: &mut Ui, kept: &KeptVoyage, records: &Records, shelf: &Shelf) {
    let (theme, voyage, deeds) = (&gui.theme, &kept.voyage, kept.voyage.deeds());
    let (key, color) =
        if deeds.wins > 0 { ("voyage-won", theme.gold) } else { ("voyage-lost", theme.text) };
    let told =
        Phrase::new(format!("{key}-story")).with("name", words(gui, &voyage.chart.donkey.name));
    let (before, now) = (records.career(|id, _| id != kept.id), records.career(|_, _| true));
    gui.card(ui, |ui| {
        ui.label(RichText::new(gui.say(key)).font(heading_font(28.0)).color(color));
        ui.add(
            Label::new(
                RichText::new(gui.say(told.with("place", &voyage.this_way().place))).size(15.0),
            )
            .wrap(),
        );
        let tally =
            Phrase::new("voyage-tally").with("stardust", voyage.total()).with("skies", deeds.skies);
        gui.verdict(ui, icon::SPARKLE, theme.jump, tally.with("perfect", deeds.perfect));
        if voyage.total() > before.stardust && before.stardust > 0 {
            gui.verdict(ui, icon::MEDAL, theme.gold, "voyage-new-record");
        }
        ui.horizontal(|ui| {
            for item in voyage.worn.iter().map(|it| &it.ware.item) {
                let (_, rect) = ui.allocate_space(vec2(56.0, 56.0));
                paint_slot(gui, ui.painter(), Some(item), rect);
            }
        });
        if !voyage.worn.is_empty() {
            let names = voyage.worn.iter().map(|it| words(gui, &it.ware.item.name));
            let names = RichText::new(names.collect::<Vec<_>>().join(" · ")).size(13.0);
            ui.add(Label::new(names.color(theme.accent)).wrap());
        }
        if let Ok(catalogue) = &shelf.catalogue {
            let donkeys = catalogue.donkeys.iter().map(|(_, donkey)| donkey);
            let donkeys = donkeys
                .filter(|it| it.unlock.is_met_by(now.deeds) && !it.unlock.is_met_by(before.deeds));
            let tier = catalogue.tiers.get(now.tier).filter(|_| now.tier > before.tier);
            let tier = tier.map(|tier| ("voyage-unlocked-tier", &tier.name));
            for (key, name) in donkeys.map(|it| ("voyage-unlocked-donkey", &it.name)).chain(tier) {
                gui.verdict(
                    ui,
                    icon::GIFT,
                    theme.good,
                    Phrase::new(key).with("name", words(gui, name)),
                );
            }
        }
        let ticket = Phrase::new("voyage-ticket").with("tier", words(gui, &voyage.chart.tier.name));
        gui.note(ui, ticket.with("seed", voyage.chart.ticket.seed));
        gui.link_button(ui, "link-copy-voyage", &Link::Voyage(voyage.chart.ticket.clone()));
    });
}
