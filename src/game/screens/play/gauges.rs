//! The gauges: what he has, and what the line would leave.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, Rect, Sense, Ui, pos2, vec2};

use super::prospect::Prospect;
use crate::game::gui::{Gauge, Gui, amount, heading_font, icon};
use crate::map::{Micro, Milli, StarMap};
use crate::rules::Donkey;
use crate::text::Phrase;

/// A mission, or a narrow window, leaves out those that cannot matter on the map.
pub(super) fn shown(gui: &Gui, map: &StarMap, has_meals: bool) -> Vec<Gauge> {
    let matters = |gauge: &Gauge| match gauge {
        _ if map.mission.is_none() && gui.free().width() >= 600.0 => true,
        Gauge::Energy | Gauge::Health => true,
        Gauge::Grass => has_meals || map.rules.grass_per_distance > Milli::ZERO,
        Gauge::Age => map.rules.dies_of_age || map.rules.age_per_distance > Milli::ZERO,
    };
    Gauge::ALL.into_iter().filter(matters).collect()
}

/// Returns the words about a gauge that was clicked, since a finger cannot hover.
pub(super) fn show(gui: &Gui, ui: &Ui, prospect: &Prospect, gauges: &[Gauge]) -> Option<Phrase> {
    gui.plate(ui);
    let (room, mut asked) = (ui.max_rect().shrink2(vec2(3.0, 0.0)), None);
    let size = vec2(room.width() / gauges.len() as f32, room.height());
    for (index, &gauge) in gauges.iter().enumerate() {
        let cell = Rect::from_min_size(room.min + vec2(index as f32 * size.x, 0.0), size);
        paint(gui, ui, prospect, gauge, cell.shrink2(vec2(6.0, 7.0)));
        let about = || about(&prospect.sky.map, gauge);
        let response = ui.interact(cell, ui.id().with(index), Sense::CLICK);
        if response.on_hover_ui(|ui| _ = ui.label(gui.say(about()))).clicked() {
            asked = Some(about());
        }
    }
    asked
}

fn about(map: &StarMap, gauge: Gauge) -> Phrase {
    let rate = Milli(gauge.per_distance(&map.rules).0.abs());
    let travel = Phrase::new(if rate == Milli::ZERO { "travel-is-free" } else { "travel-costs" });
    Phrase::new(format!("{}-about", gauge.key()))
        .quoting("travel", travel.with("rate", rate))
        .with("eat", map.rules.eat_below_health)
        .with("starve", map.rules.starve_below_energy)
        .with("limit", map.donkey.death_age)
        .with("mortal", map.rules.dies_of_age)
}

fn paint(gui: &Gui, ui: &Ui, prospect: &Prospect, gauge: Gauge, rect: Rect) {
    let (map, theme, painter, color) =
        (&prospect.sky.map, &gui.theme, ui.painter(), gauge.color(gui));
    let value = gauge.of(prospect.now.donkey);
    let full = match gauge {
        Gauge::Energy | Gauge::Health => Donkey::FULL,
        Gauge::Grass => Micro::from(map.donkey.grass).max(value),
        Gauge::Age => map.donkey.death_age.into(),
    };
    let bar = rect.with_min_y(rect.bottom() - 8.0);
    let x = |value: Micro| {
        bar.left() + bar.width() * (value.to_f64() / full.to_f64().max(1e-6)).min(1.0) as f32
    };
    let (next, progress) = prospect
        .under_way()
        .map_or((value, 0.0), |busy| (gauge.of(busy.outcome.donkey), busy.progress));
    let filled = x(value).lerp(x(next), progress);
    let later =
        prospect.line().map(|(_, line)| gauge.of(line.end.donkey)).filter(|&later| later != value);
    let kept = later.map_or(filled, x);
    painter.rect_filled(bar, 5.0, theme.sky);
    painter.rect_filled(bar.with_max_x(filled.max(kept)), 5.0, color.gamma_multiply(0.35));
    painter.rect_filled(bar.with_max_x(filled.min(kept)), 5.0, color);
    if gauge == Gauge::Health {
        painter.vline(
            x(map.rules.eat_below_health.into()),
            bar.y_range().expand(2.5),
            (2.0, theme.text),
        );
    }

    let line = rect.top() + 9.0;
    let reading = match later {
        Some(later) if rect.width() < 85.0 => format!("{}{}", icon::CARET_RIGHT, amount(later)),
        Some(later) => format!("{}{}{}", amount(value), icon::CARET_RIGHT, amount(later)),
        None => amount(value),
    };
    let fatal = later == Some(Micro::ZERO) && matches!(gauge, Gauge::Energy | Gauge::Health);
    let ink = if fatal { theme.danger } else { theme.text };
    let reading = painter.text(
        pos2(rect.right(), line),
        Align2::RIGHT_CENTER,
        reading,
        heading_font(if rect.width() < 120.0 { 14.0 } else { 16.0 }),
        ink,
    );
    let end = prospect.line().map_or(prospect.now.donkey, |(_, line)| line.end.donkey);
    let (name, state) = (gui.say(gauge.key()), gui.say(end.health_state()));
    let names = match gauge {
        Gauge::Health => vec![format!("{name} · {state}"), name, String::new()],
        _ => vec![name, String::new()],
    };
    let mut names = names.into_iter().map(|name| {
        painter.layout_no_wrap(
            format!("{} {name}", gauge.icon()),
            FontId::proportional(14.0),
            color,
        )
    });
    if let Some(name) = names.find(|name| rect.left() + name.size().x < reading.left() - 6.0) {
        painter.galley(pos2(rect.left(), line - name.size().y / 2.0), name, color);
    }
}
