//! The donkey's resources from stop to stop.

use bevy_egui::egui::Ui;
use egui_plot::{HLine, Line, LineStyle, Plot, VLine};

use crate::game::gui::{Gui, hunger, reading, stocks_in_play};
use crate::map::{Micro, StarMap, Stock};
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
    let stocks = stocks_in_play(map);
    ui.add_space(4.0);
    let emblems = stocks.iter().map(|&stock| gui.stock_emblem(map, stock));
    let legend = emblems.map(|it| (format!("{} {}", it.icon, it.name), it.color));
    ui.horizontal_wrapped(|ui| gui.show_signs(ui, legend));
    let plot = Plot::new(ui.id().with("resources")).height(height).include_y(0.0).include_y(100.0);
    let still = plot
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .sense(bevy_egui::egui::Sense::hover());
    still.show_axes(false).show_grid(false).show_x(false).show_y(false).show(ui, |plot| {
        if stocks.contains(&hunger(map).0) {
            plot.hline(HLine::new("", hunger(map).1.to_f64().min(100.0)).color(gui.theme.outline));
        }
        if let Some(present) = present.filter(|&present| present > 0) {
            plot.vline(VLine::new("", present as f64).color(gui.theme.text_dim));
        }
        for &stock in &stocks {
            let values = || shown.iter().map(|&(stop, donkey)| (stop, reading(map, stock, donkey)));
            let most = values().map(|(_, value)| value).max().unwrap_or_default();
            let (full, width, style) = match stock {
                Stock::Energy => (Donkey::FULL, 2.0, LineStyle::Solid),
                Stock::Health => (Donkey::FULL, 2.0, LineStyle::Dashed { length: 7.0 }),
                Stock::Grass => (most, 1.4, LineStyle::Dotted { spacing: 5.0 }),
                Stock::Age => {
                    (Micro::from(map.donkey.death_age), 2.0, LineStyle::Dashed { length: 3.0 })
                }
                Stock::Counter(_) => (most, 1.0, LineStyle::Solid),
            };
            let share = |value: Micro| 100.0 * value.to_f64() / full.to_f64().max(1e-6);
            let points: Vec<_> =
                values().map(|(stop, value)| [stop as f64, share(value)]).collect();
            let emblem = gui.stock_emblem(map, stock);
            plot.line(Line::new(emblem.name, points).color(emblem.color).width(width).style(style));
        }
    });
    ui.add_space(2.0);
}
