//! Shows notices for a few seconds.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Frame, Id, Order};

use crate::game::gui::{Gui, Posing, UiSet};
use crate::game::state::Notice;

const MOST_AT_ONCE: usize = 3;

/// Shows each [`Notice`] for a few seconds.
pub struct NoticesPlugin;

impl Plugin for NoticesPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Dialogs));
    }
}

fn show(
    mut notices: MessageReader<Notice>,
    gui: Res<Gui>,
    time: Res<Time>,
    posing: Option<Res<Posing>>,
    mut shown: Local<Vec<(String, f32)>>,
) {
    for Notice(phrase) in notices.read() {
        let words = gui.say(phrase.clone());
        let seconds_to_read = 2.5 + words.len() as f32 / 18.0;
        shown.retain(|(other, _)| *other != words);
        shown.insert(0, (words, time.elapsed_secs() + seconds_to_read));
    }
    shown.truncate(MOST_AT_ONCE);
    shown.retain(|&(_, until)| time.elapsed_secs() < until);
    if shown.is_empty() || posing.is_some() {
        return;
    }
    let area = egui::Area::new(Id::new("notices")).order(Order::Tooltip).interactable(false);
    area.pivot(Align2::CENTER_TOP)
        .fixed_pos(gui.clear().center_top() + egui::vec2(0.0, 10.0))
        .show(&gui.ctx, |ui| {
            ui.set_width(360.0_f32.min(gui.free().width() - 24.0));
            for (words, _) in shown.iter() {
                Frame::popup(ui.style())
                    .stroke((1.0, gui.theme.accent))
                    .show(ui, |ui| ui.vertical_centered(|ui| ui.label(words)));
            }
        });
}
