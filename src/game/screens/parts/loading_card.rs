//! Shows the wait for a large map.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Align2;

use crate::game::gui::{Gui, UiSet};
use crate::game::simulation::Loading;
use crate::text::Phrase;

/// A map that opens sooner shows no spinner, which would only flash.
const LOADING_GRACE: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Dialogs));
}

fn show(loading: Option<Res<Loading>>, gui: Res<Gui>, time: Res<Time>, mut waited: Local<f32>) {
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
