//! Asks before any of a mission's solution is shown, and then draws a move of it on the map.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, RichText, Shape, Stroke};

use crate::game::gui::{Gui, heading_font, icon};
use crate::game::scene::{MapView, SkyIndex, leg_path};
use crate::game::state::Order;
use crate::map::StarIx;
use crate::mission::Move;
use crate::rules::Step;

/// In points. A line stops this far short of a star, and a ring is this far round it.
const CLEARANCE: f32 = 15.0;

/// A dialog that says what would be shown, and what it costs to look. Says whether the player
/// has declined.
pub(super) fn ask(gui: &Gui, what: &'static str, commands: &mut Commands) -> bool {
    gui.dialog("spoiler", 380.0, |ui| {
        ui.label(RichText::new(gui.say(what)).font(heading_font(19.0)));
        gui.verdict(ui, icon::WARNING, gui.theme.accent, "spoiler-warning");
        ui.horizontal_wrapped(|ui| {
            gui.closing_button(ui, "spoiler-decline");
            if gui.button(ui, icon::EYE, "spoiler-accept").clicked() {
                commands.write_message(Order::AcceptSpoilers);
            }
        });
    })
}

/// Draws moves over the map.
#[derive(SystemParam)]
pub(super) struct MovePainter<'w> {
    pub gui: Res<'w, Gui>,
    view: Res<'w, MapView>,
    index: Res<'w, SkyIndex>,
}

impl MovePainter<'_> {
    pub fn point(&self, star: StarIx) -> Pos2 {
        self.view.to_screen(self.index.position(star))
    }

    /// The way that a move takes from a star, clear of both ends. Some moves take none.
    pub fn path(&self, from: StarIx, made: Move) -> Vec<Pos2> {
        let Move::Leave(step @ (Step::Hop(to) | Step::Jump(to))) = made else { return Vec::new() };
        let ends = [from, to].map(|star| self.point(star));
        let mut path = leg_path(ends[0], ends[1], step == Step::Jump(to));
        if let [start, end] = &mut path[..] {
            let inward = (*end - *start) * (CLEARANCE / start.distance(*end)).min(0.3);
            (*start, *end) = (*start + inward, *end - inward);
        } else {
            path.retain(|&point| ends.iter().all(|end| end.distance(point) > CLEARANCE));
        }
        path
    }

    pub fn ring(&self, star: StarIx, color: egui::Color32) {
        self.gui.map_painter().circle_stroke(self.point(star), CLEARANCE + 4.0, (2.5, color));
    }

    /// A ring on the star, and an arrow along the way that the best move takes.
    pub fn best(&self, from: StarIx, best: Move) {
        let (path, color) = (self.path(from, best), self.gui.theme.good);
        self.ring(from, color);
        let [.., before, tip] = path[..] else { return };
        let (painter, back) = (self.gui.map_painter(), (before - tip).normalized() * 16.0);
        painter.extend(Shape::dashed_line(&path, Stroke::new(4.0, color), 9.0, 5.0));
        let head = vec![tip, tip + back + back.rot90() * 0.55, tip + back - back.rot90() * 0.55];
        painter.add(Shape::convex_polygon(head, color, Stroke::NONE));
    }
}
