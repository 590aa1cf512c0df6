//! A small, still drawing of a whole map, for cards and comparisons.

use bevy::math::DVec2;
use bevy_egui::egui::{Align2, FontId, Painter, Pos2, Rect, Shape, Stroke, vec2};

use crate::game::gui::{Emblem, Gui, icon};
use crate::game::scene::{Area, leg_path, star_color};
use crate::map::{StarIx, StarMap};
use crate::rules::Plan;

/// More than this would be a blur at the size of a sketch.
const MOST_SHAPES: usize = 1500;

pub(crate) fn paint(gui: &Gui, painter: &Painter, rect: Rect, map: &StarMap, plan: Option<&Plan>) {
    let (theme, room) = (&gui.theme, rect.shrink(rect.height() * 0.09));
    let area =
        Area::around(map.stars.iter().take(MOST_SHAPES).map(|star| DVec2::from(star.position)));
    let scale = (DVec2::new(room.width().into(), room.height().into())
        / area.size().max(DVec2::splat(1e-9)))
    .min_element();
    let point = |star: StarIx| {
        let offset = ((DVec2::from(map[star].position) - area.center()) * scale).as_vec2();
        room.center() + vec2(offset.x, -offset.y)
    };
    let painter = painter.with_clip_rect(rect);
    painter.rect_filled(rect, 8.0, theme.sky);
    for link in map.links.iter().take(MOST_SHAPES) {
        painter.line_segment(
            link.ends.map(point),
            (1.0, star_color(theme, map, link.ends[0]).gamma_multiply(0.4)),
        );
    }
    let stops = plan.map_or(&[][..], |plan| &plan.stops);
    for pair in stops.windows(2) {
        let path = leg_path(point(pair[0].star), point(pair[1].star), pair[0].jump);
        match pair[0].jump {
            true => {
                painter.extend(Shape::dashed_line(&path, Stroke::new(2.0, theme.jump), 6.0, 4.0))
            }
            false => _ = painter.line(path, (3.0, theme.route)),
        }
    }
    for star in map.star_indices().take(MOST_SHAPES) {
        let radius =
            (rect.height() / 90.0).clamp(1.6, 3.0) * if map[star].hypergiant { 1.8 } else { 1.0 };
        painter.circle_filled(point(star), radius, star_color(theme, map, star));
    }
    for (number, stop) in stops.iter().enumerate() {
        let at = point(stop.star);
        painter.circle(at, 8.0, theme.sky, (1.5, theme.route));
        let label = if number == 0 { icon::MAP_PIN.into() } else { number.to_string() };
        painter.text(at, Align2::CENTER_CENTER, label, FontId::proportional(10.0), theme.text);
        paint_deeds(&painter, at - vec2(0.0, 14.0), 11.0, &gui.deeds(map, *stop));
    }
}

/// The icons of what he did at a stop, in a row.
pub(crate) fn paint_deeds(painter: &Painter, middle: Pos2, size: f32, deeds: &[Emblem]) {
    for (place, Emblem { icon, color, .. }) in deeds.iter().enumerate() {
        let across = (place as f32 - (deeds.len() - 1) as f32 / 2.0) * 1.1 * size;
        let font = FontId::proportional(size);
        painter.text(middle + vec2(across, 0.0), Align2::CENTER_CENTER, icon, font, *color);
    }
}
