//! Shows the daily's result once its scored flight has ended, and keeps it within reach.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Align2;

use crate::game::gui::{Gui, HudSet, Overlay, Posing, icon, playing};
use crate::game::simulation::Records;
use crate::game::state::{Journey, Playing};

/// The report has the screen for this many seconds first.
const PAUSE: f32 = 2.6;

pub(super) fn plugin(app: &mut App) {
    let shown = playing.and_then(not(resource_exists::<Posing>));
    app.add_systems(EguiPrimaryContextPass, show.run_if(shown).in_set(HudSet::Advice));
}

fn show(
    gui: Res<Gui>,
    playing: Res<Playing>,
    records: Res<Records>,
    journey: Res<Journey>,
    time: Res<Time>,
    mut overlay: ResMut<Overlay>,
    mut due_in: Local<Option<f32>>,
) {
    let Playing::Practice(date) = *playing else {
        *due_in = matches!(*playing, Playing::Daily(_)).then_some(PAUSE);
        return;
    };
    *due_in = due_in.map(|seconds| seconds - time.delta_secs());
    if !journey.ended || records.days.get(&date).is_none_or(|day| day.result.is_none()) {
        return;
    }
    let button =
        gui.in_corner(Align2::RIGHT_TOP, |ui| gui.button(ui, icon::CALENDAR_DOTS, "daily-result"));
    if button.clicked() || due_in.is_some_and(|seconds| seconds < 0.0) {
        (*overlay, *due_in) = (Overlay::Daily, None);
    }
}
