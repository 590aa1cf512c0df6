//! Where a voyage begins: the choice of donkey, tier and seed.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Label, RichText, Ui, vec2};

use super::donkey_card::Card;
use super::page::{self, Deck, Page, Pages, Shelf, has_columns, is_short, is_wide};
use crate::game::gui::{FINGER, Gui, icon};
use crate::game::scene::{Attire, Drawing, STILL, dressed_donkey};
use crate::game::screens::parts::gear::words;
use crate::game::screens::parts::page_bar;
use crate::game::simulation::{Career, Records, Voyaging};
use crate::game::state::{Order, Screen, VoyageOrder};
use crate::text::Phrase;
use crate::voyage::{Breed, Catalogue, Glossary, Ticket};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(page::at(Page::Harbour)).in_set(Pages));
}

#[derive(Default)]
struct Choice {
    donkey: usize,
    /// Until he chooses, that of his last voyage.
    tier: Option<usize>,
    seed: String,
    /// The glossary and each donkey's picture.
    looks: Option<(Glossary, Vec<Arc<Drawing>>)>,
}

fn show(
    gui: Res<Gui>,
    shelf: Res<Shelf>,
    voyaging: Res<Voyaging>,
    records: Res<Records>,
    mut deck: Deck,
    mut choice: Local<Choice>,
) {
    let is_under_way = voyaging.voyage().is_some_and(|voyage| !voyage.is_over());
    if page_bar(&gui, &gui.say("voyage"), "title-screen", |_| {}) {
        deck.open.leaving = None;
        (!is_under_way).then(|| deck.screen.set(Screen::Title));
    }
    let catalogue = match &shelf.catalogue {
        Ok(catalogue) => catalogue,
        Err(why) => {
            let said = Phrase::new("voyage-failed").with("why", why);
            return page::body(&gui, "harbour", |ui| {
                _ = gui.verdict(ui, icon::WARNING, gui.theme.danger, said)
            });
        }
    };
    choice.looks.take_if(|_| shelf.is_changed() || gui.is_changed());
    let draw = |(_, it): &(_, Breed)| {
        Arc::new(Drawing::new(dressed_donkey(&gui.theme, &Attire::of(it, []))))
    };
    let look = || (Glossary::of(catalogue), catalogue.donkeys.iter().map(draw).collect());
    let (glossary, drawings) = choice.looks.get_or_insert_with(look).clone();
    let (career, seconds) = (records.career(|_, _| true), deck.seconds());
    let last_tier = voyaging.voyage().map_or(0, |it| it.chart.ticket.tier.saturating_sub(1));
    let tier = *choice.tier.get_or_insert(last_tier.min(career.tier));

    page::foot(&gui, if is_under_way { 84.0 } else { 62.0 }, |ui| {
        ui.vertical_centered(|ui| {
            is_under_way
                .then(|| gui.verdict(ui, icon::WARNING, gui.theme.danger, "voyage-abandons"));
            let key = if voyaging.is_making() { "voyage-making" } else { "voyage-begin" };
            let begin = |ui: &mut Ui| {
                gui.main_button(ui, icon::COMPASS, key, ui.available_width().min(340.0))
            };
            let button = ui
                .add_enabled_ui(!voyaging.is_making(), |ui| ui.vertical_centered(begin).inner)
                .inner;
            if gui.focus_first(button).clicked()
                && let Some((donkey, _)) = catalogue.donkeys.get(choice.donkey)
            {
                let seed = std::mem::take(&mut choice.seed)
                    .parse()
                    .unwrap_or_else(|_| fastrand::u64(1..1_000_000));
                let ticket = Ticket { seed, donkey: donkey.clone(), tier: tier + 1 };
                deck.commands.write_message(Order::Voyage(VoyageOrder::Begin(ticket)));
            }
        });
    });
    page::body(&gui, "harbour", |ui| {
        ui.vertical_centered(|ui| {
            ui.add(Label::new(RichText::new(gui.say("voyage-about")).size(16.0)).wrap())
        });
        // A phone has the donkeys one under another, which would push the tiers out of sight.
        (!has_columns(&gui)).then(|| terms(&gui, ui, catalogue, career, &mut choice));
        let in_a_row = match is_wide(&gui) && !is_short(&gui) {
            true => 4,
            false => 1 + usize::from(has_columns(&gui)),
        };
        let all = Vec::from_iter(0..drawings.len());
        for row in all.chunks(in_a_row) {
            ui.columns(in_a_row, |columns| {
                for (ui, &at) in columns.iter_mut().zip(row) {
                    let ((key, donkey), is_chosen) = (&catalogue.donkeys[at], at == choice.donkey);
                    let own = records.career(|_, ticket| ticket.donkey == *key);
                    let moment = STILL + if is_chosen { seconds } else { 0.0 };
                    let card = Card {
                        donkey,
                        drawing: &drawings[at],
                        moment,
                        is_chosen,
                        glossary: &glossary,
                    };
                    if gui.note_button(key, card.show(&gui, ui, career.deeds, own)).clicked()
                        && donkey.unlock.is_met_by(career.deeds)
                    {
                        choice.donkey = at;
                    }
                }
            });
        }
        has_columns(&gui).then(|| terms(&gui, ui, catalogue, career, &mut choice));
    });
}

/// The tiers and the seed.
fn terms(gui: &Gui, ui: &mut Ui, catalogue: &Catalogue, career: Career, choice: &mut Choice) {
    gui.card(ui, |ui| {
        ui.spacing_mut().interact_size.y = FINGER;
        ui.horizontal_wrapped(|ui| {
            for (at, tier) in catalogue.tiers.iter().enumerate() {
                let lock = if at > career.tier {
                    format!("{} ", icon::LOCK_SIMPLE)
                } else {
                    String::new()
                };
                let button = egui::Button::new(lock + &words(gui, &tier.name))
                    .selected(Some(at) == choice.tier);
                let button = ui.add_enabled(at <= career.tier, button.min_size(vec2(76.0, FINGER)));
                if gui.note_button(&format!("voyage-tier-{}", at + 1), button).clicked() {
                    choice.tier = Some(at);
                }
            }
            let field = egui::TextEdit::singleline(&mut choice.seed)
                .hint_text(gui.say("voyage-seed"))
                .char_limit(18);
            gui.note_button(
                "voyage-seed",
                ui.add_sized(vec2(190.0, FINGER), field.vertical_align(egui::Align::Center)),
            );
            choice.seed.retain(|letter| letter.is_ascii_digit());
        });
        if let Some(tier) = choice.tier.and_then(|at| catalogue.tiers.get(at)) {
            let [first, last] =
                [tier.quotas.first(), tier.quotas.last()].map(|it| it.copied().unwrap_or_default());
            gui.note(
                ui,
                Phrase::new("voyage-tier-about")
                    .with("first", first)
                    .with("last", last)
                    .counting("lives", tier.lives.get().into()),
            );
        }
    });
}
