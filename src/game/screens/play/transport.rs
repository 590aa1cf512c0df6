//! The left of the bottom row: undo, time, and a menu of tools and the log.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Button, vec2};

use super::log::Log;
use super::rows::{self, SPACING};
use crate::game::gui::{Action, Gui, HudSet, icon, pencilling};
use crate::game::scene::{Distances, MapView, Replay};
use crate::game::simulation::{Comets, History};
use crate::game::state::{Busy, Course, Decision, Journey, Order, Pilot, Sky};

const SPEEDS: [f32; 5] = [0.5, 1.0, 2.0, 4.0, 16.0];

/// The left of the bottom row in play, with undo, pause, the tools and their keys.
pub struct TransportPlugin;

impl Plugin for TransportPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(EguiPrimaryContextPass, show.run_if(pencilling).in_set(HudSet::Rows));
    }
}

/// A button, in the row if that has room and else in the menu.
struct Tool {
    icon: String,
    key: &'static str,
    action: Action,
    is_enabled: bool,
    is_on: bool,
}

fn show(
    gui: Res<Gui>,
    log: Res<Log>,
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
    let has_line = course.next_step().is_some();
    let can_move = (has_line || !busy.is_empty()) && !journey.ended && *decision == Decision::None;
    let tool = |icon: &str, key, action, is_enabled, is_on| Tool {
        icon: icon.into(),
        key,
        action,
        is_enabled,
        is_on,
    };
    let (play_icon, play) = if moving { (icon::PAUSE, "pause") } else { (icon::PLAY, "play") };
    let can_restart = journey.is_under_way() || has_line;
    let mut tools = vec![
        tool(icon::ARROW_U_UP_LEFT, "undo", Action::Undo, history.can_undo(), false),
        tool(icon::ARROW_COUNTER_CLOCKWISE, "restart", Action::Restart, can_restart, false),
        tool(play_icon, play, Action::Pause, can_move, false),
        tool(
            &format!("{}×", pilot.speed()).replace("0.5", "½"),
            "speed",
            Action::Speed,
            true,
            false,
        ),
        tool(icon::CORNERS_OUT, "fit", Action::Fit, true, false),
        tool(icon::SKIP_FORWARD, "step", Action::Step, can_move, false),
    ];
    if sky.map.mission.is_none() {
        tools.extend([
            tool(icon::TREE_STRUCTURE, "distances", Action::Distances, true, distances.on),
            tool(icon::BRAIN, "watch", Action::Watch, true, replay.on),
            tool(icon::METEOR, "comets", Action::Comets, true, comets.0),
        ]);
    }
    let is_enabled = |action: &Action| tools.iter().any(|it| it.action == *action && it.is_enabled);
    let mut asked: Vec<_> = gui.all_asked().into_iter().map(|it| it.0).filter(is_enabled).collect();
    let usual = if gui.has_short_rows() { 2 } else { 5 };
    // The report takes the rest of the row.
    let (in_row, in_menu) = tools.split_at(if journey.ended { 1 } else { usual });
    let size = vec2(rows::buttons_width(&gui, in_row.len() + 1) - SPACING, gui.row_button());
    gui.in_row("transport", Align2::LEFT_BOTTOM, default(), size, |ui| {
        for tool in in_row {
            let button = ui.add_enabled_ui(tool.is_enabled, |ui| {
                gui.icon_button(ui, &tool.icon, tool.key, false)
            });
            asked.extend(button.inner.clicked().then_some(tool.action));
        }
        gui.menu(&gui.icon_button(ui, icon::DOTS_THREE, "more", false), |ui| {
            for tool in in_menu {
                let button =
                    Button::selectable(tool.is_on, format!("{}  {}", tool.icon, gui.say(tool.key)));
                let button = gui.note_button(tool.key, ui.add_enabled(tool.is_enabled, button));
                asked.extend(button.clicked().then_some(tool.action));
            }
            ui.menu_button(format!("{}  {}", icon::SCROLL, gui.say("log")), |ui| {
                log.show(&gui, ui)
            });
        });
    });
    let mut speed = pilot.speed();
    for action in asked {
        match action {
            Action::Undo => _ = orders.write(Order::Undo),
            Action::Restart => _ = orders.write(Order::Restart),
            Action::Pause => _ = orders.write(if moving { Order::Pause } else { Order::Go }),
            Action::Step => _ = orders.write(Order::StepOnce),
            Action::Speed => {
                speed = SPEEDS.into_iter().find(|&faster| faster > speed).unwrap_or(SPEEDS[0]);
                orders.write(Order::SetSpeed(speed));
            }
            Action::Fit => view.fit(),
            Action::Distances => distances.on ^= true,
            Action::Watch => replay.on ^= true,
            Action::Comets => _ = orders.write(Order::SetComets(!comets.0)),
            _ => {}
        }
    }
}
