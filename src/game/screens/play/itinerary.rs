//! The course's stops, with their actions as toggles.

use bevy_egui::egui::{self, Align, Align2, Button, Color32, FontId, Layout, RichText, Ui, vec2};

use crate::game::gui::{Gui, amount, icon, reading, stocks_in_play};
use crate::game::simulation::Line;
use crate::map::{Goal, StarMap, Stock};
use crate::rules::{Forecast, Step};

const MOST_COLUMNS: usize = 3;

fn row_height(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y.max(24.0)
}

/// Returns the stop and the action whose toggle was clicked.
pub(super) fn show(
    gui: &Gui,
    ui: &mut Ui,
    map: &StarMap,
    line: &Line,
    forecast: &Forecast,
) -> Option<(usize, Step)> {
    let (mut clicked, height, columns) = (None, row_height(ui), columns(map));
    ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        height,
        line.plan.stops.len(),
        |ui, rows| {
            gui.page_keys(ui);
            for index in rows {
                let size = vec2(ui.available_width(), height);
                ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                    // Room for the scroll bar.
                    ui.add_space(4.0);
                    figures(gui, ui, map, &columns, forecast, index);
                    clicked = toggles(gui, ui, map, line, forecast, index).or(clicked);
                    name(gui, ui, map, line, forecast, index);
                });
            }
        },
    );
    clicked
}

/// The stocks that a table of stops has room for.
pub(super) fn columns(map: &StarMap) -> Vec<Stock> {
    let mut stocks = stocks_in_play(map);
    stocks.retain(|it| !matches!(it, Stock::Grass | Stock::Age));
    if let Some(Goal::Counter(goal)) = map.mission.as_ref().map(|mission| mission.goal) {
        stocks.sort_by_key(|&it| it != Stock::Energy && it != Stock::Counter(goal));
    }
    stocks.truncate(MOST_COLUMNS);
    stocks
}

/// A row is laid out from the right, so that the name gets whatever room is left.
fn figures(
    gui: &Gui,
    ui: &mut Ui,
    map: &StarMap,
    columns: &[Stock],
    forecast: &Forecast,
    index: usize,
) {
    for &stock in columns.iter().rev() {
        let width = if let Stock::Counter(_) = stock { 32.0 } else { 46.0 };
        let (_, cell) = ui.allocate_space(vec2(width, row_height(ui)));
        if let Some(&donkey) = forecast.after.get(index) {
            let emblem = gui.stock_emblem(map, stock);
            let words = format!("{} {}", emblem.icon, amount(reading(map, stock, donkey)));
            let (at, font) = (cell.left_center() + vec2(2.0, 0.0), FontId::proportional(12.5));
            ui.painter().text(at, Align2::LEFT_CENTER, words, font, emblem.color);
        }
    }
}

fn toggles(
    gui: &Gui,
    ui: &mut Ui,
    map: &StarMap,
    line: &Line,
    forecast: &Forecast,
    index: usize,
) -> Option<(usize, Step)> {
    let (stop, theme, height) = (line.plan.stops[index], &gui.theme, row_height(ui));
    let (actions, mut clicked) = (Vec::from_iter(map.offers(stop.star).map(|it| it.step)), None);
    ui.spacing_mut().button_padding.x = 5.0;
    for action in actions.into_iter().rev() {
        let is_unasked = forecast.unasked.get(index).is_some_and(|done| done.has(action));
        let emblem = gui.action_emblem(map, stop.star, action);
        let (fill, ink) = match is_unasked || stop.taken().has(action) {
            true => (emblem.color, theme.sky),
            false => (Color32::TRANSPARENT, theme.text_dim),
        };
        let button = Button::new(RichText::new(emblem.icon).color(ink)).fill(fill).small();
        let why_not = line.allows(forecast, index, action).err();
        let response = ui
            .add_enabled(why_not.is_none(), button.min_size(vec2(height + 2.0, height - 2.0)))
            .on_hover_text(emblem.name)
            .on_disabled_hover_ui(|ui| {
                _ = why_not.map(|why| ui.label(gui.say(gui.explain(map, why))))
            });
        if response.gained_focus() {
            response.scroll_to_me(Some(Align::Center));
        }
        clicked = clicked.or(response.clicked().then_some((index, action)));
    }
    clicked
}

fn name(gui: &Gui, ui: &mut Ui, map: &StarMap, line: &Line, forecast: &Forecast, index: usize) {
    let (stop, theme, height) = (line.plan.stops[index], &gui.theme, row_height(ui));
    let (mark, color) = match forecast.death {
        Some(death) if death.stop == index => (icon::SKULL.to_owned(), theme.danger),
        Some(death) if death.stop < index => {
            (index.to_string(), theme.text_dim.gamma_multiply(0.6))
        }
        _ if stop.jump => (icon::SPIRAL.to_owned(), theme.jump),
        _ if index == 0 => (icon::MAP_PIN.to_owned(), theme.text),
        _ => (index.to_string(), theme.text),
    };
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let (_, cell) = ui.allocate_space(vec2(24.0, height));
        ui.painter().text(
            cell.center(),
            Align2::CENTER_CENTER,
            mark,
            FontId::proportional(13.0),
            color.gamma_multiply(0.8),
        );
        ui.add(egui::Label::new(RichText::new(&*map[stop.star].label).color(color)).truncate());
    });
}
