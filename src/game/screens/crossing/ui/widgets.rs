//! The switch, the progress bar and the rows of numbers that the panels share.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, DragValue, Label, ProgressBar, Response, Ui, emath::Numeric};

use crate::crossing::Progress;
use crate::game::gui::{Gui, icon};
use crate::text::Phrase;

pub(super) const LONGEST_RANGE: f64 = 1e6;

/// Two choices side by side, the second of which is `true`. Says whether one was clicked.
pub(super) fn switch(gui: &Gui, ui: &mut Ui, keys: [&'static str; 2], second: &mut bool) -> bool {
    ui.columns(2, |columns| {
        let mut clicked = false;
        for ((ui, key), value) in columns.iter_mut().zip(keys).zip([false, true]) {
            if gui.choice(ui, key, gui.say(key), *second == value, ui.available_width()).clicked() {
                (*second, clicked) = (value, true);
            }
        }
        clicked
    })
}

/// Shows a job's step and progress. Says whether the pilot has asked to stop it.
pub(super) fn working(gui: &Gui, ui: &mut Ui, progress: &Progress) -> bool {
    let (step, fraction) = progress.now();
    gui.note(ui, step);
    let sweep = ui.input(|input| input.time).fract() as f32;
    let row = egui::Sides::new().shrink_left().height(26.0).show(
        ui,
        |ui| {
            let bar = ProgressBar::new(fraction.map_or(sweep, |done| done as f32));
            ui.add(bar.desired_height(8.0).fill(gui.theme.route))
        },
        |ui| gui.button(ui, icon::STOP, "stop").clicked(),
    );
    row.1
}

/// Words on the left and a number on the right.
pub(super) fn row(gui: &Gui, ui: &mut Ui, key: &str, number: DragValue) -> Response {
    let words = |ui: &mut Ui| ui.add(Label::new(gui.say(Phrase::new(key.to_owned()))).truncate());
    let number = |ui: &mut Ui| gui.note_button(key, ui.add(number));
    egui::Sides::new().shrink_left().height(24.0).show(ui, words, number).1
}

pub(super) fn light_years(
    gui: &Gui,
    ui: &mut Ui,
    key: &str,
    value: &mut f64,
    range: RangeInclusive<f64>,
) -> Response {
    let unit = gui.say(Phrase::new("crossing-ly").with("distance", ""));
    let number = DragValue::new(value).range(range).speed(0.2).suffix(unit);
    let number = number.custom_formatter(|value, _| ((value * 100.0).round() / 100.0).to_string());
    row(gui, ui, key, number.custom_parser(|text| text.trim().replace(',', ".").parse().ok()))
}

pub(super) fn tick(gui: &Gui, ui: &mut Ui, key: &'static str, value: &mut bool) {
    gui.note_button(key, ui.checkbox(value, gui.say(key)));
}

/// A number that is `shown` until the pilot sets it.
pub(super) fn setting<T: Numeric>(
    gui: &Gui,
    ui: &mut Ui,
    key: &str,
    (set, mut shown): (&mut Option<T>, T),
    range: RangeInclusive<T>,
    unit: &str,
) {
    let number = DragValue::new(&mut shown).range(range).clamp_existing_to_range(false);
    if row(gui, ui, key, number.speed(0.1).max_decimals(2).suffix(unit)).changed() {
        *set = Some(shown);
    }
}
