//! A mission's stars with their picture, as on a plate of an atlas.

use std::sync::Arc;

use bevy::math::DVec2;
use bevy_egui::egui::{Color32, Painter, Rect, Shape, Stroke, vec2};
use kurbo::Affine;

use super::drawing::{ALIVE_AT, Drawing, fitted, on_screen};
use crate::game::gui::Colors;
use crate::game::scene::area::Area;
use crate::map::{StarIx, StarMap};

/// More stars or links than this would be a blur on a plate.
const MOST_SHAPES: usize = 1500;

/// A mission's stars, and the picture around them if it has one.
#[derive(Debug)]
pub(crate) struct Plate {
    pub map: Arc<StarMap>,
    pub drawing: Option<Drawing>,
    /// What the stars and the picture cover.
    pub area: Area,
}

impl Plate {
    pub fn new(map: Arc<StarMap>, drawing: Option<Drawing>) -> Self {
        let stars = map.stars.iter().map(|star| DVec2::from(star.position));
        let corners = drawing.iter().flat_map(|drawing| [drawing.area.min, drawing.area.max]);
        Self { area: Area::around(stars.chain(corners)), map, drawing }
    }

    /// Fills a rectangle with the constellation. With no `seconds` of inking, it is bare.
    pub fn paint(&self, painter: &Painter, theme: &Colors, rect: Rect, seconds: Option<f32>) {
        let placing = fitted(self.area, rect.shrink(rect.size().min_elem() * 0.07));
        let point = |star: StarIx| on_screen(placing, self.map[star].position);
        let line = match (seconds, &self.drawing) {
            (Some(_), None) => theme.gold,
            (Some(seconds), _) => {
                theme.link.gamma_multiply(0.35 - 0.35 * (seconds / ALIVE_AT).min(1.0))
            }
            (None, _) => theme.link.gamma_multiply(0.35),
        };
        for link in self.map.links.iter().take(MOST_SHAPES) {
            painter.line_segment(link.ends.map(point), (1.0, line));
        }
        self.paint_picture(painter, theme, placing, seconds);
    }

    /// Paints the picture, with the stars shining through it.
    pub fn paint_picture(
        &self,
        painter: &Painter,
        theme: &Colors,
        placing: Affine,
        seconds: Option<f32>,
    ) {
        if let Some((drawing, seconds)) = self.drawing.as_ref().zip(seconds) {
            drawing.paint(painter, theme, placing, seconds);
        }
        let span = self.area.size().max_element() * placing.determinant().abs().sqrt();
        let size = (span as f32 / 75.0).clamp(2.2, 9.0);
        let light = if seconds.is_some() { Color32::WHITE } else { theme.text_dim };
        for (place, star) in self.map.stars.iter().take(MOST_SHAPES).enumerate() {
            let at = on_screen(placing, star.position);
            let twinkle = (2.2 * seconds.unwrap_or(0.0) + 2.4 * place as f32).sin();
            let ray = size * (1.0 + 0.25 * twinkle);
            painter.circle_filled(at, 0.7 * ray, theme.gold.gamma_multiply(0.25));
            for arm in [vec2(ray, 0.0), vec2(0.0, ray)] {
                let waist = arm.rot90() * -0.24;
                let corners = vec![at + arm, at + waist, at - arm, at - waist];
                painter.add(Shape::convex_polygon(corners, light, Stroke::NONE));
            }
        }
    }
}
