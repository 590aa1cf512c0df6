//! The card that follows the pointer over the map, and a star's right-click menu.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Id, LayerId, Popup, PopupKind, RectAlign};

use super::gauges::Preview;
use super::{Gui, UiSet, icon, inspector, playing};
use crate::game::picking::{Picked, Target};
use crate::game::scene::InView;
use crate::game::{Decision, Journey, Now, Order, Pilot, Trip};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (hover_card, menu).run_if(playing).in_set(UiSet::Dialogs),
    );
}

fn hover_card(
    (gui, picked, shown): (Res<Gui>, Res<Picked>, InView),
    (now, preview, pilot, decision): (Res<Now>, Res<Preview>, Res<Pilot>, Res<Decision>),
) {
    // The keyboard's cursor stays where it was left, and its card would hide the flight.
    let left_behind = picked.cursor.is_some()
        && (pilot.is_flying() && *decision == Decision::None || now.ahead() != &**now);
    let Some(target) = picked.hovered.filter(|_| picked.menu.is_none() && !left_behind) else {
        return;
    };
    let (map, pointer) =
        (&shown.sky.map, gui.ctx.pointer_hover_pos().filter(|_| picked.cursor.is_none()));
    let at = match target {
        Target::Star(star) => shown.point(star),
        Target::Link(link) => {
            pointer.unwrap_or_else(|| shown.ends(link)[0].lerp(shown.ends(link)[1], 0.5))
        }
    };
    let anchor = egui::Rect::from_center_size(at, egui::vec2(56.0, 64.0));
    let popup = Popup::new(Id::new("hover"), gui.ctx.clone(), anchor, LayerId::background());
    popup.kind(PopupKind::Tooltip).interactable(false).align(RectAlign::BOTTOM).width(230.0).show(
        |ui| {
            ui.set_max_width(230.0);
            match target {
                Target::Star(star) => inspector::star(&gui, ui, map, &now, star),
                Target::Link(link) => inspector::link(&gui, ui, map, &now, link),
            }
            if let Some(cause) = preview.0.and_then(|donkey| donkey.death(map)) {
                gui.verdict(
                    ui,
                    icon::SKULL,
                    gui.theme.danger,
                    Phrase::new("would-kill").quoting("cause", cause),
                );
            }
        },
    );
}

fn menu(
    (gui, mut picked): (Res<Gui>, ResMut<Picked>),
    (trip, journey): (Res<Trip>, Res<Journey>),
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
