//! The colour and shape of each kind of jump, on the map and in the panels alike.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use crate::crossing::Kind;
use crate::game::gui::Colors;
use crate::game::scene::{leg_path, point_along};

pub struct Looks {
    pub color: Color32,
    /// A boost wears a bead for each grade.
    beads: u8,
    /// A supercharge is an arc.
    pub arcs: bool,
}

impl Looks {
    pub fn of(kind: Kind, theme: &Colors) -> Self {
        let (color, beads) = match kind {
            Kind::Start | Kind::Plain => (theme.route, 0),
            Kind::Grade1 => (theme.energy, 1),
            Kind::Grade2 => (theme.accent.lerp_to_gamma(theme.danger, 0.35), 2),
            Kind::Grade3 => (theme.danger.lerp_to_gamma(theme.jump, 0.2), 3),
            Kind::Neutron => (theme.research, 0),
            Kind::WhiteDwarf => (theme.jump, 1),
        };
        Self { color, beads, arcs: matches!(kind, Kind::Neutron | Kind::WhiteDwarf) }
    }

    pub fn path(&self, from: Pos2, to: Pos2) -> Vec<Pos2> {
        leg_path(from, to, self.arcs)
    }

    /// They lie across the line, so that they fit however short it is.
    pub fn beads(&self, from: Pos2, to: Pos2, spacing: f32) -> impl Iterator<Item = Pos2> {
        let middle = point_along(from, to, self.arcs, 0.5);
        let across = (to - from).normalized().rot90() * spacing;
        let first = (1.0 - f32::from(self.beads)) / 2.0;
        (0..self.beads).map(move |bead| middle + across * (first + f32::from(bead)))
    }

    /// A small sample, for a legend or a list.
    pub fn paint(&self, painter: &Painter, rect: Rect, on_fumes: bool) {
        let drop = vec2(0.0, if self.arcs { 3.0 } else { 0.0 });
        let (from, to) = (rect.left_center() + drop, rect.right_center() + drop);
        let (path, stroke) = (self.path(from, to), Stroke::new(2.0, self.color));
        if on_fumes {
            painter.extend(Shape::dashed_line(&path, stroke, 4.0, 3.0));
        } else {
            painter.line(path, stroke);
        }
        for bead in self.beads(from, to, 6.0) {
            painter.circle_filled(bead, 2.9, self.color);
        }
    }
}
