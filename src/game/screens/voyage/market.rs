//! The page between two skies: the map, his gear, the stall and the way on.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText, Ui, vec2};

use super::page::{self, Deck, Page, Pages, Shelf, has_columns, is_short, is_wide};
use super::stall::{Wish, against_quota, price, remedy};
use super::{chart, next_sky, stall};
use crate::game::gui::{FINGER, Gui, heading_font, icon};
use crate::game::scene::{Activity, Portrait, Pose};
use crate::game::screens::parts::gear::{effects, lives, paint_slot, words, worn_row};
use crate::game::screens::parts::page_bar;
use crate::game::simulation::Voyaging;
use crate::game::state::{Order, Screen, VoyageOrder};
use crate::text::Phrase;
use crate::voyage::{Purchase, Stage, Voyage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(page::at(Page::Market)).in_set(Pages));
}

fn show(
    gui: Res<Gui>,
    voyaging: Res<Voyaging>,
    shelf: Res<Shelf>,
    portrait: Res<Portrait>,
    mut pose: ResMut<Pose>,
    mut deck: Deck,
    mut swapping: Local<Option<usize>>,
) {
    let Some(kept) = &voyaging.kept else { return };
    let (voyage, seconds, mut order) = (&kept.voyage, deck.seconds(), None);
    let dealing = deck.seconds_since_restock();
    let trots = seconds < chart::TROT_SECONDS && voyage.leg > 0;
    *pose =
        Pose { activity: if trots { Activity::Trotting } else { Activity::Standing }, ..default() };
    let title = Phrase::new("voyage-sky")
        .with("sky", voyage.leg + 1)
        .with("skies", voyage.chart.legs.len());
    if page_bar(&gui, &gui.say(title), "title-screen", |ui| purse(&gui, ui, voyage)) {
        deck.screen.set(Screen::Title);
    }
    let doomed = voyaging.ahead.as_ref().filter(|ahead| ahead.is_doomed);
    let remedies = doomed.map_or(&[][..], |ahead| &ahead.remedies);
    page::foot(&gui, if doomed.is_some() && !has_columns(&gui) { 108.0 } else { 62.0 }, |ui| {
        let warn = |ui: &mut Ui| {
            let said = against_quota("voyage-doomed", voyage, doomed?.best.unwrap_or_default());
            Some(gui.verdict(ui, icon::WARNING, gui.theme.danger, said))
        };
        if !has_columns(&gui) {
            warn(ui);
        }
        ui.spacing_mut().interact_size = vec2(FINGER, FINGER);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let key = if voyage.stage == Stage::Market { "voyage-enter" } else { "voyage-resume" };
            let width = (ui.available_width() - FINGER - 10.0).min(300.0);
            if gui.focus_first(gui.main_button(ui, icon::ROCKET_LAUNCH, key, width)).clicked() {
                order = Some(VoyageOrder::Enter);
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                let leave = match has_columns(&gui) {
                    true => gui.button(ui, icon::ARROW_COUNTER_CLOCKWISE, "voyage-new"),
                    false => {
                        gui.icon_button(ui, icon::ARROW_COUNTER_CLOCKWISE, "voyage-new", false)
                    }
                };
                deck.open.leaving = leave.clicked().then_some(kept.id);
                has_columns(&gui).then(|| warn(ui));
            });
        });
    });
    page::body(&gui, ("market", kept.id, voyage.leg), |ui| {
        let chart = |ui: &mut Ui| {
            chart::show(&gui, ui, voyage, shelf.real_sky.as_ref(), &portrait, seconds)
        };
        (!is_short(&gui)).then(|| chart(ui));
        let mut part = |ui: &mut Ui, part: usize| match part {
            0 => {
                order = outfit(&gui, ui, voyage, &portrait).map(VoyageOrder::Sell).or(order.take())
            }
            1 if voyage.this_leg().market.is_empty() => next_sky::rules(&gui, ui, voyage),
            1 => match stall::show(&gui, ui, voyage, remedies, [seconds, dealing]) {
                Some(Wish::Ware(at)) => *swapping = Some(at),
                Some(Wish::Restock) => order = Some(VoyageOrder::Restock),
                None => {}
            },
            _ => {
                voyaging.ahead.iter().for_each(|ahead| next_sky::show(&gui, ui, voyage, &ahead.sky))
            }
        };
        match is_wide(&gui) {
            true => page::columns(ui, [0.26, 0.5, 0.24], part),
            false if has_columns(&gui) => {
                part(ui, 1);
                page::columns(ui, [0.5, 0.5], |ui, at| part(ui, [2, 0][at]));
            }
            false => [1, 2, 0].into_iter().for_each(|at| part(ui, at)),
        }
        is_short(&gui).then(|| chart(ui));
    });
    if let Some(ware) = swapping.take() {
        let purchase = Purchase { ware, selling: None };
        let (purchase, is_closed) = match voyage.after(purchase) {
            Ok(_) => (Some(purchase), true),
            Err(_) => swap(&gui, voyage, remedies, ware),
        };
        *swapping = (!is_closed && purchase.is_none()).then_some(ware);
        order = purchase.map(VoyageOrder::Buy).or(order);
    }
    if order == Some(VoyageOrder::Restock) {
        deck.note_restock();
    }
    if let Some(order) = order {
        deck.commands.write_message(Order::Voyage(order));
    }
}

fn purse(gui: &Gui, ui: &mut Ui, voyage: &Voyage) {
    let coins = gui.ctx.animate_value_with_time("voyage coins".into(), voyage.coins.into(), 0.5);
    let grass = voyage.grass.saturating_add(voyage.chart.ration);
    ui.label(lives(gui, voyage)).on_hover_text(gui.say("voyage-lives"));
    for (text, color, key) in [
        (format!("{} {grass}", icon::PLANT), gui.theme.grass, "voyage-grass"),
        (format!("{} {coins:.0}", icon::COINS), gui.theme.accent, "voyage-coins"),
    ] {
        ui.add_space(if is_wide(gui) { 12.0 } else { 2.0 });
        ui.label(RichText::new(text).font(heading_font(21.0)).color(color))
            .on_hover_text(gui.say(key));
    }
}

/// The donkey and his slots. Gives the slot whose item the player sells.
fn outfit(gui: &Gui, ui: &mut Ui, voyage: &Voyage, portrait: &Portrait) -> Option<usize> {
    let (chart, mut sold) = (&voyage.chart, None);
    gui.card(ui, |ui| {
        ui.horizontal_top(|ui| {
            portrait.show(ui, if voyage.worn.len() < 3 { 150.0 } else { 112.0 });
            ui.vertical(|ui| {
                ui.label(RichText::new(words(gui, &chart.donkey.name)).font(heading_font(21.0)));
                gui.note(
                    ui,
                    Phrase::new("voyage-ticket")
                        .with("tier", words(gui, &chart.tier.name))
                        .with("seed", chart.ticket.seed),
                );
                let own = effects(gui, &chart.glossary, &chart.donkey.gear);
                ui.add(egui::Label::new(RichText::new(own).size(12.5)).wrap());
            });
        });
        for (slot, worn) in voyage.worn.iter().enumerate() {
            worn_row(gui, ui, voyage, worn, |ui| {
                let said =
                    RichText::new(price(gui, "voyage-sell", worn.ware.item.resale())).size(12.0);
                let button = egui::Button::new(said).min_size(vec2(FINGER, FINGER));
                let button = ui.add_enabled(voyage.stage == Stage::Market, button);
                sold = gui
                    .note_button(&format!("voyage-sell-{}", slot + 1), button)
                    .clicked()
                    .then_some(slot)
                    .or(sold);
            });
        }
        if voyage.worn.len() < chart.slots.into() {
            ui.horizontal(|ui| {
                for _ in voyage.worn.len()..chart.slots.into() {
                    let (_, rect) = ui.allocate_space(vec2(46.0, 46.0));
                    paint_slot(gui, ui.painter(), None, rect);
                }
            });
        }
    });
    sold
}

/// Asks which item is to make room. Gives the choice, and whether the dialog was closed.
fn swap(
    gui: &Gui,
    voyage: &Voyage,
    remedies: &[(Purchase, u16)],
    ware: usize,
) -> (Option<Purchase>, bool) {
    let mut chosen = None;
    let is_closed = gui.dialog("voyage swap", 440.0, |ui| {
        gui.dialog_heading(ui, icon::COINS, "voyage-make-room");
        for (slot, worn) in voyage.worn.iter().enumerate() {
            let purchase = Purchase { ware, selling: Some(slot) };
            worn_row(gui, ui, voyage, worn, |ui| {
                let button = egui::Button::new(price(gui, "voyage-sell", worn.ware.item.resale()));
                let button = ui.add_enabled(
                    voyage.after(purchase).is_ok(),
                    button.min_size(vec2(64.0, FINGER)),
                );
                let button = gui.note_button(&format!("voyage-swap-{}", slot + 1), button);
                chosen = button.clicked().then_some(purchase).or(chosen);
            });
            if let Some(&(_, best)) = remedies.iter().find(|it| it.0 == purchase) {
                let (said, color) = remedy(gui, voyage, best);
                ui.label(RichText::new(gui.say(said)).size(12.5).color(color));
            }
        }
    });
    (chosen, is_closed)
}
