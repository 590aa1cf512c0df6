//! Aims a comet with the pointer, a finger or the keys.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, Pos2};

use super::art::comet;
use crate::game::gui::{Action, FINGER, Gui, Picked, Target, icon};
use crate::game::scene::{InView, MapPointer, move_cursor};
use crate::game::simulation::CometGame;
use crate::game::state::{Now, Order};
use crate::map::LinkIx;
use crate::sabotage::may_strike;

pub(super) fn aim(
    gui: Res<Gui>,
    shown: InView,
    pointer: Res<MapPointer>,
    game: Res<CometGame>,
    now: Res<Now>,
    mut picked: ResMut<Picked>,
    mut orders: MessageWriter<Order>,
) {
    let link_near = |point: Pos2| {
        shown
            .index
            .link_near(shown.view.to_map(point), f64::from(FINGER) / 2.0 / shown.view.scale())
    };
    let mut toggle =
        |link: LinkIx| _ = orders.write(Order::SetBlocked(link, !game.placed.contains(&link)));
    let response = pointer.response.as_ref();
    let click = response.filter(|it| it.clicked()).and_then(egui::Response::interact_pointer_pos);
    click.and_then(link_near).into_iter().for_each(&mut toggle);
    for (action, _) in gui.all_asked() {
        match (action, picked.cursor) {
            (Action::Choose, Some(Target::Link(link))) => toggle(link),
            _ => move_cursor(&shown, &mut picked, now.at, action),
        }
    }
    let aimed = match picked.cursor {
        Some(Target::Link(link)) => Some(link),
        _ => response.and_then(egui::Response::hover_pos).and_then(link_near),
    };
    let Some(link) = aimed.filter(|link| !game.placed.contains(link) && !gui.is_under_dialog())
    else {
        return;
    };
    let (painter, [from, to]) = (gui.map_painter(), shown.ends(link));
    let staying = &game.placed[..game.placed.len().min(game.comets - 1)];
    if may_strike(&shown.sky.map, staying, link) {
        gui.ctx.set_cursor_icon(egui::CursorIcon::PointingHand);
        painter.line_segment([from, to], (9.0, gui.theme.accent.gamma_multiply(0.35)));
        comet(&gui, &painter, from.lerp(to, 0.5), 8.0, 0.45, 0.0);
    } else {
        let (at, font) = (from.lerp(to, 0.35), FontId::proportional(22.0));
        painter.text(at, Align2::CENTER_CENTER, icon::PROHIBIT, font, gui.theme.text_dim);
    }
}
