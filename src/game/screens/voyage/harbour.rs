//! Where a voyage begins: the choice of donkey, tier and seed.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, FontId, Label, RichText, Sense, Ui, UiBuilder, vec2};

use super::page::{self, Deck, Page, Pages, Shelf, is_wide};
use crate::game::gui::{FINGER, Gui, heading_font, icon};
use crate::game::scene::{Attire, Drawing, STILL, dressed_donkey};
use crate::game::screens::parts::gear::{effects, square, words};
use crate::game::screens::parts::page_bar;
use crate::game::simulation::{Career, Records, Voyaging};
use crate::game::state::{Order, Screen, VoyageOrder};
use crate::text::Phrase;
use crate::voyage::{Breed, Catalogue, Glossary, Ticket, Unlock};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(page::at(Page::Harbour)).in_set(Pages));
}

#[derive(Default)]
struct Choice {
    donkey: usize,
    tier: usize,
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
                let ticket = Ticket { seed, donkey: donkey.clone(), tier: choice.tier + 1 };
                deck.commands.write_message(Order::Voyage(VoyageOrder::Begin(ticket)));
            }
        });
    });
    page::body(&gui, "harbour", |ui| {
        ui.vertical_centered(|ui| {
            ui.add(Label::new(RichText::new(gui.say("voyage-about")).size(16.0)).wrap())
        });
        let (in_a_row, all) =
            (if is_wide(&gui) { 4 } else { 1 }, Vec::from_iter(0..drawings.len()));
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
        terms(&gui, ui, catalogue, career, &mut choice);
    });
}

struct Card<'a> {
    donkey: &'a Breed,
    drawing: &'a Drawing,
    glossary: &'a Glossary,
    moment: f32,
    is_chosen: bool,
}

impl Card<'_> {
    fn show(&self, gui: &Gui, ui: &mut Ui, deeds: Unlock, own: Career) -> egui::Response {
        let (theme, donkey, is_open) =
            (&gui.theme, self.donkey, self.donkey.unlock.is_met_by(deeds));
        let picture = |ui: &mut Ui, side: f32| {
            let (_, rect) = ui.allocate_space(vec2(side, side));
            self.drawing.paint(ui.painter(), theme, square(rect, 200.0), self.moment);
            if !is_open {
                ui.painter().rect_filled(rect, 0.0, theme.panel.gamma_multiply(0.7));
                ui.painter().text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    icon::LOCK_SIMPLE,
                    FontId::proportional(34.0),
                    theme.text,
                );
            }
        };
        let describe = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.style_mut().interaction.selectable_labels = false;
            let color = if self.is_chosen { theme.accent } else { theme.text };
            ui.label(RichText::new(words(gui, &donkey.name)).font(heading_font(22.0)).color(color));
            ui.add(
                Label::new(
                    RichText::new(words(gui, &donkey.about))
                        .size(13.0)
                        .italics()
                        .color(theme.text_dim),
                )
                .wrap(),
            );
            ui.add(
                Label::new(RichText::new(effects(gui, self.glossary, &donkey.gear)).size(13.5))
                    .wrap(),
            );
            for (key, wanted, done) in [
                ("voyage-unlock-skies", donkey.unlock.skies, deeds.skies),
                ("voyage-unlock-perfect", donkey.unlock.perfect, deeds.perfect),
                ("voyage-unlock-wins", donkey.unlock.wins, deeds.wins),
            ] {
                let said = Phrase::new(key).counting("count", wanted.into()).with("done", done);
                (done < wanted).then(|| gui.verdict(ui, icon::LOCK_SIMPLE, theme.accent, said));
            }
            let best = Phrase::new("voyage-record")
                .with("stardust", own.stardust)
                .counting("wins", own.deeds.wins.into());
            (own.stardust > 0).then(|| gui.verdict(ui, icon::MEDAL, theme.gold, best));
        };
        let card = |ui: &mut Ui| {
            let is_lit = is_open && (ui.response().hovered() || ui.response().has_focus());
            let edge = if self.is_chosen {
                theme.accent
            } else if is_lit {
                theme.text
            } else {
                theme.outline
            };
            egui::Frame::new()
                .corner_radius(14)
                .inner_margin(10)
                .fill(theme.panel)
                .stroke((2.0, edge))
                .show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    if is_wide(gui) {
                        ui.set_min_height(364.0);
                        ui.vertical_centered(|ui| (picture(ui, 190.0), describe(ui)));
                    } else {
                        ui.horizontal_top(|ui| (picture(ui, 92.0), ui.vertical(describe)));
                    }
                });
        };
        ui.scope_builder(UiBuilder::new().sense(Sense::click()), card).response
    }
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
                let button =
                    egui::Button::new(lock + &words(gui, &tier.name)).selected(at == choice.tier);
                let button = ui.add_enabled(at <= career.tier, button.min_size(vec2(76.0, FINGER)));
                if gui.note_button(&format!("voyage-tier-{}", at + 1), button).clicked() {
                    choice.tier = at;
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
        if let Some(tier) = catalogue.tiers.get(choice.tier) {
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
