//! A voyage's items and skies, as the market and the play screen both show them.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Id, Label, Painter, Rect, RichText, Ui, vec2,
};
use kurbo::Affine;

use crate::game::gui::{Gui, heading_font, icon};
use crate::game::scene::{Drawing, STILL};
use crate::map::{Localized, Trait};
use crate::picture::Picture;
use crate::text::Phrase;
use crate::voyage::{Art, Gear, Glossary, Item, Outfitted, Twist, Voyage, Worn};

/// The glyph that a data file names.
pub(crate) fn glyph(gui: &Gui, name: &str) -> char {
    gui.icon(name).unwrap_or('?')
}

pub(crate) fn words(gui: &Gui, text: &Localized) -> String {
    text.get(gui.language).into()
}

/// Paints a drawing in a square, as it is so many seconds after the pen began.
pub(crate) fn paint_art(gui: &Gui, painter: &Painter, art: &Art, rect: Rect, seconds: f32) {
    if art.parts.is_empty() {
        let font = FontId::proportional((0.7 * rect.height()).round());
        painter.text(rect.center(), Align2::CENTER_CENTER, icon::GIFT, font, gui.theme.accent);
        return;
    }
    let draw = || {
        let strokes = art.strokes().unwrap_or_default();
        Arc::new(Drawing::new(Picture { strokes, ..Picture::default() }))
    };
    let id = Id::new(&art.parts);
    let drawing = gui.ctx.data_mut(|data| data.get_temp_mut_or_insert_with(id, draw).clone());
    drawing.paint(painter, &gui.theme, square(rect, 100.0), seconds);
}

/// Takes a square of this side about the origin to a rectangle's height.
pub(crate) fn square(rect: Rect, side: f32) -> Affine {
    let middle = (f64::from(rect.center().x), f64::from(rect.center().y));
    Affine::scale((rect.height() / side).into()).then_translate(middle.into())
}

pub(crate) fn item_color(gui: &Gui, item: &Item) -> Color32 {
    if item.cursed { gui.theme.health } else { gui.theme.accent }
}

/// An item on its ground, or an empty slot.
pub(crate) fn paint_slot(gui: &Gui, painter: &Painter, item: Option<&Item>, rect: Rect) {
    let (theme, radius) = (&gui.theme, rect.height() / 4.5);
    let Some(item) = item else {
        painter.rect(
            rect,
            radius,
            theme.sky.gamma_multiply(0.5),
            (1.0, theme.outline),
            egui::StrokeKind::Inside,
        );
        return;
    };
    let edge = item_color(gui, item);
    let ground = theme.surface.lerp_to_gamma(edge, 0.16);
    painter.rect(rect, radius, ground, (1.0, edge.gamma_multiply(0.7)), egui::StrokeKind::Inside);
    paint_art(gui, painter, &item.art, rect.shrink(rect.height() / 11.0), STILL);
}

pub(crate) fn term_glyph(gui: &Gui, glossary: &Glossary, key: &str) -> char {
    glossary.terms.get(key).and_then(|term| gui.icon(term.icon.as_deref()?)).unwrap_or('•')
}

/// What some gear does, a sentence to a line.
pub(crate) fn effects(gui: &Gui, glossary: &Glossary, gear: &Gear) -> String {
    let label = |key: &str| {
        format!("{}\u{a0}{}", term_glyph(gui, glossary, key), glossary.name(key, gui.language))
    };
    let lines = glossary.lines(gear, gui.language, label).into_iter();
    lines.map(|line| gui.say(line)).collect::<Vec<_>>().join("\n")
}

/// The same for an item, with how many times it would count in the next sky.
pub(crate) fn item_effects(gui: &Gui, voyage: &Voyage, worn: &Worn) -> String {
    let item = &worn.ware.item;
    let said = effects(gui, &voyage.chart.glossary, &item.gear);
    let Some(per) = item.per else { return said };
    let now = Phrase::new("gear-now").quoting("per", per).with("count", voyage.count(worn));
    format!("{said}\n{}", gui.say(now))
}

/// One of his slots: its picture, its name and what it does, with room for a button.
pub(crate) fn worn_row(
    gui: &Gui,
    ui: &mut Ui,
    voyage: &Voyage,
    worn: &Worn,
    button: impl FnOnce(&mut Ui),
) {
    let item = &worn.ware.item;
    ui.horizontal_top(|ui| {
        let (_, rect) = ui.allocate_space(vec2(46.0, 46.0));
        paint_slot(gui, ui.painter(), Some(item), rect);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
            button(ui);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let name = RichText::new(words(gui, &item.name)).font(heading_font(15.0));
                ui.add(Label::new(name.color(item_color(gui, item))).truncate());
                ui.add(
                    Label::new(RichText::new(item_effects(gui, voyage, worn)).size(12.5)).wrap(),
                );
            });
        });
    });
}

pub(crate) fn twist_line(gui: &Gui, ui: &mut Ui, voyage: &Voyage, leg: usize, twist: &Twist) {
    let what = effects(gui, &voyage.chart.glossary, &twist.gear).replace('\n', "; ");
    let key = if leg == voyage.leg { "voyage-twist-here" } else { "voyage-twist-ahead" };
    let said = Phrase::new(key)
        .with("sky", leg + 1)
        .with("name", words(gui, &twist.name))
        .with("what", what);
    let said = RichText::new(format!("{} {}", glyph(gui, &twist.icon), gui.say(said)));
    let color = if leg == voyage.leg { gui.theme.danger } else { gui.theme.text_dim };
    ui.add(Label::new(said.size(13.0).color(color)).wrap());
}

/// What a sky holds, how many of each, and what each does with the gear that he has.
pub(crate) fn legend(gui: &Gui, ui: &mut Ui, voyage: &Voyage, sky: &Outfitted) {
    let (map, counts) = (&sky.map, voyage.this_way().traits());
    let row = |ui: &mut Ui, it: &Trait| {
        let (emblem, terms) = (gui.trait_emblem(it), it.terms + it.offer.unwrap_or_default());
        let count = counts.get(it.key.as_str()).copied().unwrap_or_default();
        ui.label(RichText::new(format!("{count}×")).size(13.0).color(gui.theme.text_dim));
        ui.label(RichText::new(format!("{} {}", emblem.icon, emblem.name)).size(13.0));
        ui.horizontal(|ui| {
            gui.show_signs(ui, gui.need_signs(map, terms));
            gui.show_signs(ui, gui.signs(map, terms.effect.iter()));
        });
        ui.end_row();
    };
    ui.scope(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.x) = (21.0, 5.0);
        let grid = egui::Grid::new("legend").spacing(vec2(10.0, 1.0)).min_col_width(0.0);
        grid.show(ui, |ui| map.mechanics.traits.iter().for_each(|it| row(ui, it)));
    });
}

/// Clovers, since a heart is health.
pub(crate) fn lives(gui: &Gui, voyage: &Voyage) -> egui::text::LayoutJob {
    let mut job = egui::text::LayoutJob::default();
    for life in 0..voyage.chart.tier.lives.get().min(9) {
        let color = if life < voyage.lives { gui.theme.good } else { gui.theme.outline };
        job.append(icon::CLOVER, 1.0, egui::TextFormat::simple(FontId::proportional(19.0), color));
    }
    job
}
