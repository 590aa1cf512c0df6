//! The switch and the progress bar that the panels share.

use bevy_egui::egui::{self, ProgressBar, Ui};

use crate::crossing::Progress;
use crate::game::gui::{Gui, icon};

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
