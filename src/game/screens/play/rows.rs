//! Where the parts of the two rows go, which several plugins fill.

use bevy_egui::egui::{self, Align2, Ui, vec2};

use crate::game::gui::Gui;

pub(super) const SPACING: f32 = 6.0;
pub(super) const TOP_HEIGHT: f32 = 46.0;

/// The width of so many buttons, with the gap after each.
pub(super) fn buttons_width(gui: &Gui, count: usize) -> f32 {
    count as f32 * (gui.row_button() + SPACING)
}

pub(super) fn score_width(gui: &Gui) -> f32 {
    if gui.has_low_rows() { 374.0 } else { 400.0_f32.min(gui.free().width() - 16.0) }
}

/// The score is beside the gauges, or under them where the window is narrow.
pub(super) fn score(gui: &Gui, content: impl FnOnce(&mut Ui)) {
    let down = if gui.is_cramped() { TOP_HEIGHT + SPACING } else { 0.0 };
    let size = vec2(score_width(gui), TOP_HEIGHT);
    gui.in_row("score", Align2::RIGHT_TOP, vec2(0.0, down), size, |ui| {
        gui.plate(ui);
        content(ui);
    });
}

pub(super) fn main_width(gui: &Gui) -> f32 {
    if gui.has_short_rows() { 122.0 } else { 168.0 }
}

/// A button of the bottom row, in a place counted leftward from the main button.
pub(super) fn beside_main(
    gui: &Gui,
    place: usize,
    icon: &str,
    key: &'static str,
    on: bool,
) -> bool {
    let inward = vec2(main_width(gui) + SPACING + buttons_width(gui, place), 0.0);
    let (size, mut clicked) = (egui::Vec2::splat(gui.row_button()), false);
    gui.in_row(key, Align2::RIGHT_BOTTOM, inward, size, |ui| {
        clicked = gui.icon_button(ui, icon, key, on).clicked();
    });
    clicked
}
