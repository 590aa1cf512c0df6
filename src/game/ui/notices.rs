//! Shows notices for a few seconds, and the wait for a large map.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Frame, Id, Order};

use super::{Gui, UiSet};
use crate::game::Notice;
use crate::game::loading::Loading;
use crate::text::Phrase;

const MOST_AT_ONCE: usize = 3;
/// A map that opens sooner shows no spinner, which would only flash.
const LOADING_GRACE: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (show, show_loading).in_set(UiSet::Dialogs));
}

fn show(
    mut notices: MessageReader<Notice>,
    gui: Res<Gui>,
    time: Res<Time>,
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
    if shown.is_empty() {
        return;
    }
    let area = egui::Area::new(Id::new("notices")).order(Order::Tooltip).interactable(false);
    area.pivot(Align2::CENTER_TOP).fixed_pos(gui.free().center_top() + egui::vec2(0.0, 10.0)).show(
        &gui.ctx,
        |ui| {
            ui.set_width(360.0);
            for (words, _) in shown.iter() {
                Frame::popup(ui.style())
                    .stroke((1.0, gui.theme.accent))
                    .show(ui, |ui| ui.vertical_centered(|ui| ui.label(words)));
            }
        },
    );
}

fn show_loading(
    loading: Option<Res<Loading>>,
    gui: Res<Gui>,
    time: Res<Time>,
    mut waited: Local<f32>,
) {
    *waited = if loading.is_some() { *waited + time.delta_secs() } else { 0.0 };
    let Some(loading) = loading.filter(|_| *waited > LOADING_GRACE) else { return };
    gui.floating("loading", Align2::CENTER_CENTER, 260.0, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spinner();
            ui.label(
                gui.say(
                    Phrase::new("loading")
                        .with("file", loading.request.source.file_name().unwrap_or_default()),
                ),
            );
        });
    });
}
