//! A star's menu, for a right-click or a long press.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Id, LayerId, Popup, PopupKind};

use crate::game::gui::{Action, Gui, Picked, Target, UiSet, icon, playing};
use crate::game::scene::{InView, MapPointer, Picking};
use crate::game::state::{Journey, Order, Trip};

pub(super) fn plugin(app: &mut App) {
    let open = open.in_set(UiSet::Pointer).after(Picking);
    app.add_systems(EguiPrimaryContextPass, (open, show.in_set(UiSet::Dialogs)).run_if(playing));
}

fn open(gui: Res<Gui>, pointer: Res<MapPointer>, shown: InView, mut picked: ResMut<Picked>) {
    let is_clicked = pointer.response.as_ref().is_some_and(egui::Response::secondary_clicked);
    if let Some(Target::Star(star)) = picked.hovered
        && (is_clicked || gui.asked(Action::StarMenu))
    {
        picked.inspected = Some(star);
        picked.menu = shown.sky.map.mission.is_none().then(|| (star, shown.point(star)));
    }
}

fn show(
    gui: Res<Gui>,
    mut picked: ResMut<Picked>,
    trip: Res<Trip>,
    journey: Res<Journey>,
    mut commands: Commands,
) {
    let Some((star, at)) = picked.menu else { return };
    let mut avoiding = trip.clone();
    let was_avoided = !avoiding.request.avoid.insert(star) && avoiding.request.avoid.remove(&star);
    let entries = [
        (icon::FLAG, "go-here", Order::Plan(Trip { by_hand: false, ..trip.to(Some(star)) })),
        (
            icon::MAP_PIN,
            if trip.request.via.contains(&star) { "drop-waypoint" } else { "add-waypoint" },
            Order::Plan(trip.through(star)),
        ),
        (
            icon::PROHIBIT,
            if was_avoided { "stop-avoiding" } else { "avoid" },
            Order::Plan(avoiding),
        ),
        (
            icon::HORSE,
            if journey.is_under_way() { "restart-here" } else { "start-here" },
            Order::StartAt(star),
        ),
    ];
    let mut open = true;
    let popup = Popup::new(
        Id::new("star menu"),
        gui.ctx.clone(),
        at + egui::vec2(12.0, 12.0),
        LayerId::background(),
    );
    let popup =
        popup.kind(PopupKind::Menu).layout(egui::Layout::top_down_justified(egui::Align::Min));
    popup.style(egui::containers::menu::menu_style).open_bool(&mut open).show(|ui| {
        for (index, (icon, key, order)) in entries.into_iter().enumerate() {
            let button = gui.button(ui, icon, key);
            if index == 0
                && picked.cursor.is_some()
                && ui.memory(|memory| memory.focused().is_none())
            {
                button.request_focus();
            }
            if button.clicked() {
                commands.write_message(order);
                ui.close();
            }
        }
    });
    if !open {
        picked.menu = None;
    }
}
