//! A run of words on a small rounded ground.

use bevy::prelude::*;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Color32, FontId, Painter, Pos2, Rect, Stroke, vec2};

#[derive(Clone)]
pub(super) struct Tag {
    words: LayoutJob,
    font_size: f32,
    pub fill: Color32,
    pub edge: Stroke,
    pub opacity: f32,
    /// An offer that he cannot take.
    pub is_struck: bool,
}

/// The tags that have found room, each with the place that it is tied to if that is not plain.
#[derive(Resource, Default)]
pub(super) struct Tags(pub Vec<(Tag, Rect, Option<Pos2>)>);

impl Tag {
    pub fn new(font_size: f32, fill: Color32) -> Self {
        let (words, edge) = (LayoutJob::default(), Stroke::NONE);
        Self { words, font_size, fill, edge, opacity: 1.0, is_struck: false }
    }

    pub fn push(&mut self, text: &str, color: Color32) {
        let gap = if self.words.is_empty() { 0.0 } else { 3.0 };
        let format = TextFormat::simple(FontId::proportional(self.font_size), color);
        self.words.append(text, gap, TextFormat { valign: egui::Align::Center, ..format });
    }

    /// Fills it with its edge's colour, as a chip that is taken.
    pub fn light_up(&mut self, ink: Color32) {
        self.fill = self.edge.color;
        self.words.sections.iter_mut().for_each(|section| section.format.color = ink);
    }

    pub fn size(&self, painter: &Painter) -> egui::Vec2 {
        vec2(painter.layout_job(self.words.clone()).size().x + 6.0, self.font_size + 4.0)
    }

    pub fn paint(&self, painter: &Painter, rect: Rect) {
        painter.rect_filled(rect, 6.0, self.fill);
        let mut painter = painter.clone();
        painter.multiply_opacity(self.opacity);
        if !self.edge.is_empty() {
            painter.rect_stroke(rect, 6.0, self.edge, egui::StrokeKind::Inside);
        }
        let galley = painter.layout_job(self.words.clone());
        painter.galley(rect.center() - galley.size() / 2.0, galley, Color32::WHITE);
        if self.is_struck {
            // Only its icon, since its amounts still matter.
            let icon = rect.with_max_x(rect.left() + rect.height()).shrink(1.0);
            let ends = [icon.left_bottom(), icon.right_top()];
            painter.line_segment(ends, (4.0, self.fill));
            painter.line_segment(ends, (1.5, self.edge.color));
        }
    }
}
