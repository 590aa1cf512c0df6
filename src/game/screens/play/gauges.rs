//! The gauges: what he has, and what the line would leave.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, Rect, Sense, Ui, pos2, vec2};

use super::prospect::Prospect;
use crate::game::gui::{
    Gauge, Gui, amount, counts_life, heading_font, hunger, icon, reading, stocks_in_play,
};
use crate::map::{Micro, Milli, StarMap, Stock};
use crate::rules::Donkey;
use crate::text::Phrase;

/// In points. A counter's bar is cut into pips if each can be this wide.
const PIP: f32 = 7.0;
/// A narrower gauge has only its icon and one number.
const NARROW: f32 = 85.0;

/// A mission, or a narrow window, leaves out those that cannot matter on the map.
pub(super) fn shown(gui: &Gui, map: &StarMap) -> Vec<Stock> {
    match map.mission.is_none() && !gui.has_short_rows() {
        true => map.mechanics.stocks().map(|(stock, _)| stock).collect(),
        false => stocks_in_play(map),
    }
}

/// Returns the words about a gauge that was clicked, since a finger cannot hover.
pub(super) fn show(gui: &Gui, ui: &Ui, prospect: &Prospect, stocks: &[Stock]) -> Option<Phrase> {
    gui.plate(ui);
    let (room, mut asked) = (ui.max_rect().shrink2(vec2(3.0, 0.0)), None);
    let size = vec2(room.width() / stocks.len() as f32, room.height());
    for (index, &stock) in stocks.iter().enumerate() {
        let cell = Rect::from_min_size(room.min + vec2(index as f32 * size.x, 0.0), size);
        let inner = cell.shrink2(vec2((size.x / 14.0).min(6.0), 7.0));
        paint_bar(gui, ui, prospect, stock, inner.with_min_y(inner.bottom() - 8.0));
        paint_words(gui, ui, prospect, stock, inner);
        let about = || about(gui, &prospect.sky.map, stock);
        let response = ui.interact(cell, ui.id().with(index), Sense::CLICK);
        if response.on_hover_ui(|ui| _ = ui.label(gui.say(about()))).clicked() {
            asked = Some(about());
        }
    }
    asked
}

fn about(gui: &Gui, map: &StarMap, stock: Stock) -> Phrase {
    let rules = &map.rules;
    if let Stock::Counter(index) = stock {
        let looks = &map.mechanics.counters[usize::from(index)].looks;
        return Phrase::new("counter-about")
            .with("name", looks.name.get(gui.language))
            .with("about", looks.about.as_ref().map_or("", |about| about.get(gui.language)))
            .with("most", map.mechanics.most.0[usize::from(index)]);
    }
    let gauge = Gauge::for_stock(stock).unwrap_or(Gauge::Energy);
    let rate = Milli(gauge.per_distance(rules).0.abs());
    let travel = Phrase::new(if rate == Milli::ZERO { "travel-is-free" } else { "travel-costs" });
    let is_unasked = rules.acts_unasked && gauge != Gauge::Age;
    Phrase::new(format!("{}-about{}", gauge.key(), if is_unasked { "-unasked" } else { "" }))
        .quoting("travel", travel.with("rate", rate))
        .with("eat", hunger(map).1)
        .with("starve", rules.starve_below_energy)
        .with("limit", map.donkey.death_age)
        .with("mortal", rules.dies_of_age)
}

/// What a stock is now, and what the line would leave if that differs.
fn values(prospect: &Prospect, stock: Stock) -> (Micro, Option<Micro>) {
    let read = |donkey| reading(&prospect.sky.map, stock, donkey);
    let value = read(prospect.now.donkey);
    (value, prospect.line().map(|(_, line)| read(line.end.donkey)).filter(|&later| later != value))
}

fn paint_bar(gui: &Gui, ui: &Ui, prospect: &Prospect, stock: Stock, bar: Rect) {
    let (map, theme, painter) = (&prospect.sky.map, &gui.theme, ui.painter());
    let ((value, later), color) = (values(prospect, stock), gui.stock_emblem(map, stock).color);
    let most = |index: u8| map.mechanics.most.0[usize::from(index)];
    let full = match stock {
        Stock::Energy | Stock::Health => Donkey::FULL,
        Stock::Grass => Micro::from(map.donkey.grass).max(value),
        Stock::Age if counts_life(map) => (map.donkey.death_age - map.donkey.age).into(),
        Stock::Age => map.donkey.death_age.into(),
        Stock::Counter(index) => Micro::whole(most(index).into()),
    };
    let x = |value: Micro| {
        bar.left() + bar.width() * (value.to_f64() / full.to_f64().max(1e-6)).min(1.0) as f32
    };
    let (next, progress) = prospect
        .under_way()
        .map_or((value, 0.0), |busy| (reading(map, stock, busy.outcome.donkey), busy.progress));
    let filled = x(value).lerp(x(next), progress);
    let kept = later.map_or(filled, x);
    painter.rect_filled(bar, 5.0, theme.sky);
    painter.rect_filled(bar.with_max_x(filled.max(kept)), 5.0, color.gamma_multiply(0.35));
    painter.rect_filled(bar.with_max_x(filled.min(kept)), 5.0, color);
    match stock {
        Stock::Counter(index) if f32::from(most(index)) * PIP <= bar.width() => (1..most(index))
            .for_each(|count| {
                painter.vline(x(Micro::whole(count.into())), bar.y_range(), (2.0, theme.panel));
            }),
        _ if stock == hunger(map).0 => {
            painter.vline(x(hunger(map).1.into()), bar.y_range().expand(2.5), (2.0, theme.text));
        }
        _ => {}
    }
}

fn paint_words(gui: &Gui, ui: &Ui, prospect: &Prospect, stock: Stock, rect: Rect) {
    let (theme, painter, line) = (&gui.theme, ui.painter(), rect.top() + 9.0);
    let (value, later) = values(prospect, stock);
    let emblem = gui.stock_emblem(&prospect.sky.map, stock);
    let words = match later {
        Some(later) if rect.width() < NARROW => format!("{}{}", icon::CARET_RIGHT, amount(later)),
        Some(later) => format!("{}{}{}", amount(value), icon::CARET_RIGHT, amount(later)),
        None => amount(value),
    };
    let fatal = later == Some(Micro::ZERO) && matches!(stock, Stock::Energy | Stock::Health);
    let ink = if fatal { theme.danger } else { theme.text };
    let font = heading_font(if rect.width() < 120.0 { 14.0 } else { 16.0 });
    if rect.width() < NARROW {
        // At the far end it would seem the next gauge's.
        let (at, small) = (pos2(rect.left(), line), FontId::proportional(14.0));
        let icon = painter.text(at, Align2::LEFT_CENTER, emblem.icon, small, emblem.color);
        painter.text(icon.right_center() + vec2(1.0, 0.0), Align2::LEFT_CENTER, words, font, ink);
        return;
    }
    let words = painter.text(pos2(rect.right(), line), Align2::RIGHT_CENTER, words, font, ink);
    let end = prospect.line().map_or(prospect.now.donkey, |(_, line)| line.end.donkey);
    let state = || format!(" {} · {}", emblem.name, gui.say(end.health_state()));
    let names = [
        (stock == Stock::Health).then(state),
        Some(format!(" {}", emblem.name)),
        Some(String::new()),
    ];
    let mut names = names.into_iter().flatten().map(|name| {
        painter.layout_no_wrap(
            emblem.icon.clone() + &name,
            FontId::proportional(14.0),
            emblem.color,
        )
    });
    if let Some(name) = names.find(|name| rect.left() + name.size().x < words.left() - 4.0) {
        painter.galley(pos2(rect.left(), line - name.size().y / 2.0), name, emblem.color);
    }
}
