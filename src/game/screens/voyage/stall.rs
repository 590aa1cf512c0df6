//! The market's stall: an awning, and a card for each item.

use bevy_egui::egui::{self, Button, Color32, CornerRadius, Label, Rect, RichText, Ui, vec2};

use super::page::{has_columns, is_wide};
use crate::game::gui::{FINGER, Gui, heading_font, icon};
use crate::game::scene::STILL;
use crate::game::screens::parts::gear::{item_color, item_effects, paint_art, term_glyph, words};
use crate::text::Phrase;
use crate::voyage::{Item, NoSale, Purchase, Stage, Voyage, Ware, Worn};

/// The seconds between one card's being dealt and the next's, and that each takes.
const DEALING: [f32; 2] = [0.16, 0.35];
const RESTOCK_WIDTH: f32 = 164.0;
const CARD_HEIGHT: f32 = 350.0;
/// Where the cards stand side by side with their pictures beside their words.
const LOW_CARD_HEIGHT: f32 = 204.0;

/// What the player asks for.
pub(super) enum Wish {
    /// By its place.
    Ware(usize),
    Restock,
}

/// The page has been open for `seconds`, and these wares have been out for `dealing`.
pub(super) fn show(
    gui: &Gui,
    ui: &mut Ui,
    voyage: &Voyage,
    remedies: &[(Purchase, u16)],
    [seconds, dealing]: [f32; 2],
) -> Option<Wish> {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), FINGER));
    awning(gui, ui, rect, seconds);
    let (wares, mut asked) = (voyage.display(), restock(gui, ui, voyage, rect));
    let mut deal = |ui: &mut Ui, at: usize| {
        let dealt = ((dealing - 0.25 - at as f32 * DEALING[0]) / DEALING[1]).clamp(0.0, 1.0);
        ui.scope(|ui| {
            ui.multiply_opacity(dealt);
            let best = remedies.iter().filter(|it| it.0.ware == at).map(|it| it.1).max();
            if card(gui, ui, voyage, (at, wares[at], best), seconds, dealt) {
                asked = Some(Wish::Ware(at));
            }
        });
    };
    if has_columns(gui) && !wares.is_empty() {
        ui.columns(wares.len(), |columns| {
            columns.iter_mut().enumerate().for_each(|(at, ui)| deal(ui, at))
        });
    } else {
        (0..wares.len()).for_each(|at| deal(ui, at));
    }
    asked
}

/// Its button hangs from the awning, for as long as there are more wares.
fn restock(gui: &Gui, ui: &mut Ui, voyage: &Voyage, awning: Rect) -> Option<Wish> {
    let said = price(gui, "voyage-restock", voyage.restock_price()?);
    let can_pay = voyage.after_restock().is_some();
    let ink = if can_pay { gui.theme.accent } else { gui.theme.text_dim };
    let said = RichText::new(format!("{} {said}", icon::SHUFFLE)).size(14.0).color(ink);
    let sense = if can_pay { egui::Sense::click() } else { egui::Sense::hover() };
    let button = Button::new(said).fill(gui.theme.panel).stroke((2.0, gui.theme.donkey_bag));
    let place = awning.with_min_x(awning.right() - RESTOCK_WIDTH);
    let button = ui.place(place, button.sense(sense).corner_radius(8));
    gui.note_button("voyage-restock", button).clicked().then_some(Wish::Restock)
}

/// It unrolls as the market opens.
fn awning(gui: &Gui, ui: &mut Ui, rect: Rect, seconds: f32) {
    let (theme, painter, count) =
        (&gui.theme, ui.painter(), (rect.width() / 76.0).round() * 2.0 + 1.0);
    for stripe in 0..count as usize {
        let (width, place) = (rect.width() / count, stripe as f32);
        let unrolled = (seconds * 3.5 - place * 0.04).clamp(0.2, 1.0);
        let height = unrolled * (rect.height() - 1.5 + 1.5 * (seconds * 2.0 - place * 0.6).sin());
        let cloth =
            Rect::from_min_size(rect.min + vec2(place * width, 0.0), vec2(width + 0.5, height));
        let hem = CornerRadius { sw: 18, se: 18, ..CornerRadius::ZERO };
        painter.rect_filled(cloth, hem, [theme.donkey_blanket, theme.donkey_muzzle][stripe % 2]);
    }
    painter.rect_filled(
        rect.with_max_y(rect.top() + 5.0).expand2(vec2(3.0, 0.0)),
        3.0,
        theme.donkey_bag,
    );
    let name = painter.layout_no_wrap(gui.say("voyage-market"), heading_font(17.0), theme.accent);
    let size = name.size() + vec2(30.0, 8.0);
    let middle = rect.center().x.min(rect.right() - RESTOCK_WIDTH - size.x);
    let sign = Rect::from_center_size(egui::pos2(middle, rect.center().y - 2.0), size);
    painter.rect(sign, 8.0, theme.panel, (2.0, theme.donkey_bag), egui::StrokeKind::Inside);
    painter.galley(sign.center() - name.size() / 2.0, name, theme.accent);
}

fn card(
    gui: &Gui,
    ui: &mut Ui,
    voyage: &Voyage,
    (at, ware, best): (usize, &Ware, Option<u16>),
    seconds: f32,
    dealt: f32,
) -> bool {
    let (theme, item, color) = (&gui.theme, &ware.item, item_color(gui, &ware.item));
    let purchase = voyage.purchases().find(|it| it.0.ware == at).map(|it| it.1);
    let is_gone = voyage.after(Purchase { ware: at, selling: None }).err() == Some(NoSale::Gone);
    let picture = |ui: &mut Ui, side: f32| {
        let (_, rect) = ui.allocate_space(vec2(side, side));
        for (radius, strength) in [(0.56, 0.06), (0.48, 0.08), (0.38, 0.1)] {
            ui.painter().circle_filled(
                rect.center(),
                radius * side,
                color.gamma_multiply(strength),
            );
        }
        let drop = 2.5 * (seconds * 1.9 + at as f32 * 2.1).sin() - 26.0 * (1.0 - dealt).powi(2);
        paint_art(
            gui,
            ui.painter(),
            &item.art,
            rect.shrink(0.08 * side).translate(vec2(0.0, drop)),
            STILL,
        );
    };
    let describe = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let curse = if item.cursed { format!("{} ", icon::SKULL) } else { String::new() };
        ui.add(
            Label::new(
                RichText::new(curse + &words(gui, &item.name))
                    .font(heading_font(18.0))
                    .color(color),
            )
            .wrap(),
        );
        if item.cursed {
            ui.label(RichText::new(gui.say("voyage-cursed")).size(12.0).color(color));
        }
        let worn = Worn { ware: ware.clone(), since: voyage.leg };
        let said = item_effects(gui, purchase.as_ref().unwrap_or(voyage), &worn);
        ui.add(Label::new(RichText::new(said).size(14.0).color(theme.text)).wrap());
        ui.add(
            Label::new(
                RichText::new(words(gui, &item.about)).size(12.0).italics().color(theme.text_dim),
            )
            .wrap(),
        );
        let outlook = best.map(|best| remedy(gui, voyage, best));
        if let Some((said, color)) = outlook.or_else(|| reach(gui, voyage, item)) {
            ui.add(Label::new(RichText::new(gui.say(said)).size(12.5).color(color)).wrap());
        }
    };
    let buy = |ui: &mut Ui| {
        let (said, fill, ink) = match &purchase {
            _ if is_gone && (voyage.stage == Stage::Market || voyage.sold.contains(&at)) => {
                let key = if voyage.sold.contains(&at) { "voyage-sold" } else { "voyage-worn" };
                (format!("{} {}", icon::CHECK, gui.say(key)), theme.surface, theme.good)
            }
            _ if is_gone => (price(gui, "voyage-buy", item.price), theme.surface, theme.text),
            Some(_) if voyage.worn.len() >= voyage.chart.slots.into() => {
                (price(gui, "voyage-swap", item.price), color, theme.on_accent)
            }
            Some(_) => (price(gui, "voyage-buy", item.price), color, theme.on_accent),
            None => (price(gui, "voyage-too-dear", item.price), theme.surface, theme.text),
        };
        let said = RichText::new(said).font(heading_font(16.0)).color(ink);
        let button = Button::new((egui::Atom::grow(), said, egui::Atom::grow())).fill(fill);
        let button =
            ui.add_enabled(purchase.is_some(), button.min_size(vec2(ui.available_width(), FINGER)));
        gui.note_button(&format!("voyage-buy-{}", at + 1), button).clicked()
    };
    let frame = egui::Frame::new()
        .corner_radius(14)
        .inner_margin(10)
        .fill(theme.panel.lerp_to_gamma(color, 0.05));
    let frame = frame
        .stroke((1.5, if purchase.is_some() { color.gamma_multiply(0.8) } else { theme.outline }));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        let top = ui.cursor().top();
        ui.scope(|ui| {
            ui.multiply_opacity(if is_gone { 0.3 } else { 1.0 });
            if is_wide(gui) {
                // What counts several times takes more words.
                let side = if item.per.is_some() { 64.0 } else { 92.0 };
                ui.vertical_centered(|ui| (picture(ui, side), describe(ui)));
            } else {
                let side = if has_columns(gui) { 48.0 } else { 76.0 };
                ui.horizontal_top(|ui| (picture(ui, side), ui.vertical(describe)));
            }
        });
        if has_columns(gui) {
            let height = if is_wide(gui) { CARD_HEIGHT } else { LOW_CARD_HEIGHT };
            ui.add_space((top + height - 22.0 - FINGER - ui.cursor().top()).max(0.0));
        }
        buy(ui)
    });
    shown.inner
}

/// How many things an item changes in the next sky, or that it does nothing there.
fn reach(gui: &Gui, voyage: &Voyage, item: &Item) -> Option<(Phrase, Color32)> {
    let (way, glossary) = (voyage.this_way(), &voyage.chart.glossary);
    if !way.suits(item) {
        return Some(("voyage-idle-next".into(), gui.theme.danger));
    }
    let changed = way.traits().into_iter().filter(|(key, _)| item.gear.changes_trait(key));
    let counts: Vec<_> =
        changed.map(|(key, count)| format!("{count}×{}", term_glyph(gui, glossary, key))).collect();
    let said = Phrase::new("voyage-next-has").with("things", counts.join("  "));
    // A curse changes some of them for the worse.
    let color = if item.cursed { gui.theme.text } else { gui.theme.good };
    (!counts.is_empty()).then_some((said, color))
}

/// What a purchase would do for a sky that he cannot win as he is.
pub(super) fn remedy(gui: &Gui, voyage: &Voyage, best: u16) -> (Phrase, Color32) {
    match best >= voyage.quota() {
        true => (against_quota("voyage-remedy", voyage, best), gui.theme.good),
        false => (against_quota("voyage-no-remedy", voyage, best), gui.theme.danger),
    }
}

pub(super) fn against_quota(key: &'static str, voyage: &Voyage, best: u16) -> Phrase {
    Phrase::new(key).with("best", best).with("quota", voyage.quota())
}

/// A button's words, with an amount of coins.
pub(super) fn price(gui: &Gui, key: &'static str, coins: u16) -> String {
    gui.say(Phrase::new(key).with("coins", format!("{}\u{a0}{coins}", icon::COINS)))
}
