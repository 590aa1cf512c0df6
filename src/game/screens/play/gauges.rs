//! The four gauges, and what going to the star under the pointer would leave on them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, Rect, Sense, Ui, pos2, vec2};

use super::preview::Preview;
use crate::game::gui::{Gauge, Gui, amount, heading_font, icon};
use crate::game::state::{Busy, Now, Sky};
use crate::map::Micro;
use crate::rules::Donkey;
use crate::text::Phrase;

#[derive(SystemParam)]
pub(super) struct Gauges<'w, 's> {
    sky: Res<'w, Sky>,
    now: Res<'w, Now>,
    preview: Res<'w, Preview>,
    busy: Query<'w, 's, &'static Busy>,
}

impl Gauges<'_, '_> {
    pub fn show(&self, gui: &Gui, ui: &mut Ui) {
        let room = ui.available_rect_before_wrap().shrink2(vec2(8.0, 0.0));
        let width = (room.width() / 4.0).min(230.0);
        for (index, gauge) in Gauge::ALL.into_iter().enumerate() {
            let center = room.center() + vec2((index as f32 - 1.5) * width, 0.0);
            let rect = Rect::from_center_size(center, vec2(width - 16.0, 36.0));
            self.paint(gui, ui, gauge, rect);
            ui.interact(rect, ui.id().with(index), Sense::hover()).on_hover_ui(|ui| {
                let (rules, start) = (&self.sky.map.rules, &self.sky.map.donkey);
                let about = Phrase::new(format!("{}-about", gauge.key()))
                    .with("eat", rules.eat_below_health)
                    .with("starve", rules.starve_below_energy)
                    .with("limit", start.death_age)
                    .with("mortal", rules.dies_of_age);
                ui.label(gui.say(about));
            });
        }
    }

    fn paint(&self, gui: &Gui, ui: &Ui, gauge: Gauge, rect: Rect) {
        let (map, theme, painter, color) =
            (&self.sky.map, &gui.theme, ui.painter(), gauge.color(gui));
        let value = gauge.of(self.now.donkey);
        let full = match gauge {
            Gauge::Energy | Gauge::Health => Donkey::FULL,
            Gauge::Grass => Micro::from(map.donkey.grass).max(value),
            Gauge::Age => map.donkey.death_age.into(),
        };
        let bar = rect.with_min_y(rect.bottom() - 10.0);
        let x = |value: Micro| {
            bar.left() + bar.width() * (value.to_f64() / full.to_f64().max(1e-6)).min(1.0) as f32
        };
        let (next, progress) = self
            .busy
            .single()
            .map_or((value, 0.0), |busy| (gauge.of(busy.outcome.donkey), busy.progress));
        let filled = x(value).lerp(x(next), progress);
        let later = self.preview.0.map(|donkey| gauge.of(donkey)).filter(|&later| later != value);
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

        let line = rect.top() + 11.0;
        let reading = match later {
            Some(later) => format!("{} {} {}", amount(value), icon::CARET_RIGHT, amount(later)),
            None => amount(value),
        };
        let fatal = later == Some(Micro::ZERO) && matches!(gauge, Gauge::Energy | Gauge::Health);
        let ink = if fatal { theme.danger } else { theme.text };
        let reading = painter.text(
            pos2(rect.right(), line),
            Align2::RIGHT_CENTER,
            reading,
            heading_font(16.0),
            ink,
        );
        let (name, state) = (gui.say(gauge.key()), gui.say(self.now.donkey.health_state()));
        let names = match gauge {
            Gauge::Health => vec![format!("{name} · {state}"), state, String::new()],
            _ => vec![name, String::new()],
        };
        let mut names = names.into_iter().map(|name| {
            painter.layout_no_wrap(
                format!("{} {name}", gauge.icon()),
                FontId::proportional(14.0),
                color,
            )
        });
        if let Some(name) = names.find(|name| rect.left() + name.size().x < reading.left() - 2.0) {
            painter.galley(pos2(rect.left(), line - name.size().y / 2.0), name, color);
        }
    }
}
