//! The main button, the Hint button, and the caption that says where the line leads.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::missions::objective;
use super::prospect::Prospect;
use super::rows;
use crate::game::gui::{Action, Gui, icon};
use crate::game::screens::parts::{fate, gate};
use crate::game::state::{Decision, Journey, Order, Pilot, Planning, Playing, Sky};
use crate::route::Obstacle;
use crate::text::Phrase;

/// The main button's order, which waits until the pencil has given those of the same frame.
#[derive(Resource, Default)]
pub(super) struct MainOrder(Option<Order>);

pub(super) fn give_order(mut wanted: ResMut<MainOrder>, mut orders: MessageWriter<Order>) {
    orders.write_batch(wanted.0.take());
}

pub(super) fn main_button(
    gui: Res<Gui>,
    prospect: Prospect,
    journey: Res<Journey>,
    pilot: Res<Pilot>,
    decision: Res<Decision>,
    mut wanted: ResMut<MainOrder>,
) {
    gui.reserve_caption();
    // The report has the next move, and one click too many on Skip must not make it.
    if journey.ended {
        return;
    }
    let can_go = prospect.course.next_step().is_some() || prospect.under_way().is_some();
    let (icon, key, order, enabled) = if pilot.is_flying() && !pilot.is_paused() {
        (icon::FAST_FORWARD, "skip", Order::Skip, true)
    } else if !can_go && journey.is_under_way() {
        (icon::FLAG_CHECKERED, "finish", Order::Finish, true)
    } else {
        (icon::ROCKET_LAUNCH, "go", Order::Go, can_go)
    };
    let enabled = enabled && *decision == Decision::None;
    let size = vec2(rows::main_width(&gui), gui.row_height());
    gui.in_row("go", Align2::RIGHT_BOTTOM, default(), size, |ui| {
        let button = ui.add_enabled_ui(enabled, |ui| gui.main_button(ui, icon, key, size.x)).inner;
        // The key may follow a stroke of the same frame, which has yet to make a line to fly.
        if button.clicked() || *decision == Decision::None && gui.asked(Action::Go) {
            wanted.0 = Some(order);
        }
    });
}

pub(super) fn hint_button(
    gui: Res<Gui>,
    sky: Res<Sky>,
    journey: Res<Journey>,
    playing: Res<Playing>,
    mut orders: MessageWriter<Order>,
) {
    if sky.map.mission.is_some()
        && !playing.is_final()
        && !journey.ended
        && (rows::beside_main(&gui, 1, icon::LIGHTBULB, "hint", false) || gui.asked(Action::Hint))
    {
        orders.write(Order::Hint);
    }
}

pub(super) fn status(
    gui: Res<Gui>,
    prospect: Prospect,
    journey: Res<Journey>,
    pilot: Res<Pilot>,
    planning: Res<Planning>,
    decision: Res<Decision>,
) {
    if journey.ended || *decision != Decision::None {
        return;
    }
    let (map, theme, answer) = (&*prospect.sky.map, &gui.theme, prospect.course.answer.as_ref());
    let obstacle = answer.and_then(|it| it.obstacle).filter(|&it| it != Obstacle::NeedsDestination);
    let death = prospect.line().and_then(|(plan, forecast)| fate(map, plan, forecast));
    let (icon, color, words): (_, _, Phrase) = match (death, obstacle, &map.mission) {
        (Some(death), ..) => (icon::SKULL, theme.danger, death),
        _ if pilot.is_flying() && !pilot.is_paused() => {
            (icon::FAST_FORWARD, theme.text_dim, "skip-about".into())
        }
        _ if planning.is_searching() => (icon::TIMER, theme.accent, "thinking-about".into()),
        _ if let Some(gate) = gate(&gui, map, &prospect.course) => {
            (icon::LOCK_SIMPLE, theme.danger, gate)
        }
        (_, Some(obstacle), _) => (icon::WARNING, theme.danger, obstacle.into()),
        (.., Some(mission)) => (icon::TARGET, theme.accent, objective(&gui, map, mission)),
        _ if prospect.course.plan.stops.len() > 1 => return,
        _ => (icon::PENCIL_SIMPLE, theme.route, "choose-destination".into()),
    };
    gui.caption_line(icon, color, &gui.say(words));
}
