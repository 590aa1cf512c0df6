//! A run of words on a small rounded ground.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Color32, FontId, Galley, Painter, Pos2, Rect, Stroke, pos2, vec2};

/// It must not change once it has been measured.
pub(super) struct Tag {
    words: LayoutJob,
    font_size: f32,
    pub height: f32,
    pub fill: Color32,
    pub edge: Stroke,
    pub opacity: f32,
    /// The icon that is struck out, and the colour of the stroke.
    pub struck: Option<(String, Color32)>,
    /// How much it gives for its price, as a share of the map's best bargain.
    pub worth: Option<f32>,
    galley: OnceLock<Arc<Galley>>,
}

/// A tag that has found room.
pub(super) struct Placed {
    pub tag: Arc<Tag>,
    pub rect: Rect,
    /// The place that it belongs to, if that is not plain.
    pub tie: Option<Pos2>,
    /// Words that lie on the bare sky need no ground.
    pub has_ground: bool,
}

#[derive(Resource, Default)]
pub(super) struct Tags(pub Vec<Placed>);

impl Tag {
    pub fn new(font_size: f32, fill: Color32) -> Self {
        Self {
            words: default(),
            font_size,
            height: font_size + 4.0,
            fill,
            edge: Stroke::NONE,
            opacity: 1.0,
            struck: None,
            worth: None,
            galley: default(),
        }
    }

    pub fn push(&mut self, text: &str, color: Color32) {
        let gap = if self.words.is_empty() { 0.0 } else { 3.0 };
        let format = TextFormat::simple(FontId::proportional(self.font_size), color);
        self.words.append(text, gap, TextFormat { valign: egui::Align::Center, ..format });
    }

    pub fn push_all(&mut self, signs: impl IntoIterator<Item = (String, Color32)>) {
        signs.into_iter().for_each(|(sign, color)| self.push(&sign, color));
    }

    /// Fills it with its edge's colour, as a chip that is taken.
    pub fn light_up(&mut self, ink: Color32) {
        self.fill = ink.lerp_to_gamma(self.edge.color, self.opacity);
        self.opacity = 1.0;
        self.edge.color = self.fill;
        self.words.sections.iter_mut().for_each(|section| section.format.color = ink);
    }

    fn galley(&self, painter: &Painter) -> &Arc<Galley> {
        self.galley.get_or_init(|| painter.layout_job(self.words.clone()))
    }

    pub fn size(&self, painter: &Painter) -> egui::Vec2 {
        let bar = if self.worth.is_some() { BAR } else { 0.0 };
        vec2(self.galley(painter).size().x + 6.0, self.height + bar)
    }
}

/// The height that the bar of a tag's worth adds.
const BAR: f32 = 3.0;

impl Placed {
    pub fn paint(&self, painter: &Painter) {
        let (Self { tag, rect, .. }, galley) = (self, self.tag.galley(painter));
        let faded = |color: Color32| color.gamma_multiply(tag.opacity);
        if self.has_ground {
            let edge = (tag.edge.width, faded(tag.edge.color));
            painter.rect(*rect, 6.0, tag.fill, edge, egui::StrokeKind::Inside);
        }
        let at = rect.with_max_y(rect.top() + tag.height).center() - galley.size() / 2.0;
        let words = egui::epaint::TextShape::new(at, galley.clone(), Color32::WHITE);
        painter.add(words.with_opacity_factor(tag.opacity));
        if let Some(share) = tag.worth {
            let ink = faded(tag.words.sections[0].format.color);
            let (whole, y) = (rect.x_range().shrink(5.0), rect.bottom() - BAR - 0.5);
            painter.hline(whole, y, (2.0, ink.gamma_multiply(0.2)));
            painter.hline(whole.min..=whole.min + share * whole.span(), y, (2.0, ink));
        }
        let Some((icon, color)) = &tag.struck else { return };
        let glyphs = galley.rows.iter().flat_map(|row| &row.glyphs);
        if let Some(glyph) = glyphs.rev().find(|glyph| icon.starts_with(glyph.chr)) {
            let (left, side) = (at.x + glyph.pos.x, tag.font_size);
            let top = rect.top() + (tag.height - side) / 2.0;
            let ends = [pos2(left, top), pos2(left + side, top + side)];
            painter.line_segment(ends, (3.2, tag.fill));
            painter.line_segment(ends, (1.6, *color));
        }
    }
}
