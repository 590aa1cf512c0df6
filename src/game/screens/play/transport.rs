//! The bottom bar: play, pause, step, speed, undo, and the log's last line.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Panel, Ui};

use super::log::Log;
use crate::game::gui::{Action, Gui, UiSet, icon, playing};
use crate::game::scene::{Distances, MapView, Replay};
use crate::game::simulation::{Comets, History};
use crate::game::state::{Busy, Course, Decision, Journey, Order, Pilot, Sky};

const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 16.0];

/// The bottom bar in play, with pause, undo, the tools and their keys.
pub struct TransportPlugin;

impl Plugin for TransportPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(EguiPrimaryContextPass, show.run_if(playing).in_set(UiSet::Bars));
    }
}

fn show(
    gui: Res<Gui>,
    mut log: ResMut<Log>,
    mut view: ResMut<MapView>,
    pilot: Res<Pilot>,
    course: Res<Course>,
    journey: Res<Journey>,
    history: Res<History>,
    busy: Query<&Busy>,
    decision: Res<Decision>,
    sky: Res<Sky>,
    comets: Res<Comets>,
    mut distances: ResMut<Distances>,
    mut replay: ResMut<Replay>,
    mut orders: MessageWriter<Order>,
) {
    let moving = !pilot.is_paused() && (pilot.is_flying() || !busy.is_empty());
    let can_move = (course.next_step().is_some() || !busy.is_empty())
        && !journey.ended
        && *decision == Decision::None;
    let play =
        if moving { (icon::PAUSE, "pause", Order::Pause) } else { (icon::PLAY, "play", Order::Go) };
    let buttons = [
        (play, can_move, gui.asked(Action::Pause)),
        ((icon::SKIP_FORWARD, "step", Order::StepOnce), can_move, gui.asked(Action::Step)),
        ((icon::ARROW_U_UP_LEFT, "undo", Order::Undo), history.can_undo(), gui.asked(Action::Undo)),
        (
            (icon::ARROW_COUNTER_CLOCKWISE, "restart", Order::Restart),
            journey.is_under_way(),
            gui.asked(Action::Restart),
        ),
    ];
    gui.panel("bottom", Panel::bottom, 48.0, |ui| {
        ui.horizontal_centered(|ui| {
            for ((icon, key, order), enabled, by_key) in buttons {
                let clicked = ui
                    .add_enabled_ui(enabled, |ui| gui.icon_button(ui, icon, key, false))
                    .inner
                    .clicked();
                if clicked || enabled && by_key {
                    orders.write(order);
                }
            }
            let speed = format!("{} {}×", icon::FAST_FORWARD, pilot.speed());
            if gui.choice(ui, "speed", speed, false, 66.0).on_hover_text(gui.say("speed")).clicked()
                || gui.asked(Action::Speed)
            {
                let faster = SPEEDS.into_iter().find(|&speed| speed > pilot.speed());
                orders.write(Order::SetSpeed(faster.unwrap_or(SPEEDS[0])));
            }
            if gui.icon_button(ui, icon::CORNERS_OUT, "fit", false).clicked() {
                view.fit();
            }
            ui.separator();
            let toggled = |ui: &mut Ui, icon, key, on, shortcut| {
                gui.icon_button(ui, icon, key, on).clicked() || gui.asked(shortcut)
            };
            if sky.map.mission.is_none() {
                if toggled(ui, icon::TREE_STRUCTURE, "distances", distances.on, Action::Distances) {
                    distances.on ^= true;
                }
                if toggled(ui, icon::BRAIN, "watch", replay.on, Action::Watch) {
                    replay.on ^= true;
                }
                if toggled(ui, icon::METEOR, "comets", comets.0, Action::Comets) {
                    orders.write(Order::SetComets(!comets.0));
                }
                ui.separator();
            }
            log.show(&gui, ui);
        });
    });
}
