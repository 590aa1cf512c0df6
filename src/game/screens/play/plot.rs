//! The donkey's resources from stop to stop.

use bevy_egui::egui::Ui;
use egui_plot::{HLine, Line, LineStyle, Plot, VLine};

use crate::game::gui::{Gauge, Gui};
use crate::map::{Micro, StarMap};
use crate::rules::Donkey;

/// The plot is too narrow to show more.
const MOST_POINTS: usize = 200;

/// Grass is a share of the most that he ever has, and age of the age that he dies at.
pub(super) fn resources(
    gui: &Gui,
    ui: &mut Ui,
    map: &StarMap,
    donkeys: &[Donkey],
    present: Option<usize>,
    height: f32,
) {
    let stops = donkeys.iter().copied().enumerate();
    // From the end, so that a death is never left out.
    let shown: Vec<_> =
        stops.rev().step_by(donkeys.len().div_ceil(MOST_POINTS).max(1)).rev().collect();
    let most_grass = shown.iter().map(|(_, donkey)| donkey.grass).max().unwrap_or_default();
    let mut series = vec![
        (Gauge::Energy, Donkey::FULL, LineStyle::Solid),
        (Gauge::Health, Donkey::FULL, LineStyle::Dashed { length: 7.0 }),
        (Gauge::Grass, most_grass, LineStyle::Dotted { spacing: 5.0 }),
    ];
    series.extend(map.rules.dies_of_age.then(|| {
        (Gauge::Age, Micro::from(map.donkey.death_age), LineStyle::Dashed { length: 3.0 })
    }));
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        series.iter().for_each(|(gauge, ..)| _ = ui.label(gauge.text(gui, &gui.say(gauge.key()))))
    });
    let plot = Plot::new(ui.id().with("resources")).height(height).include_y(0.0).include_y(100.0);
    let still = plot
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .sense(bevy_egui::egui::Sense::hover());
    still.show_axes(false).show_grid(false).show_x(false).show_y(false).show(ui, |plot| {
        plot.hline(
            HLine::new("", map.rules.eat_below_health.to_f64().min(100.0)).color(gui.theme.outline),
        );
        if let Some(present) = present.filter(|&present| present > 0) {
            plot.vline(VLine::new("", present as f64).color(gui.theme.text_dim));
        }
        for (gauge, full, style) in series {
            let share = |donkey| 100.0 * gauge.of(donkey).to_f64() / full.to_f64().max(1e-6);
            let points: Vec<_> =
                shown.iter().map(|&(stop, donkey)| [stop as f64, share(donkey)]).collect();
            let width = if gauge == Gauge::Grass { 1.4 } else { 2.0 };
            plot.line(
                Line::new(gauge.key(), points).color(gauge.color(gui)).width(width).style(style),
            );
        }
    });
    ui.add_space(2.0);
}
