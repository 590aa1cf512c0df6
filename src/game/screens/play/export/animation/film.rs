//! What each moment of a saved run shows: the flight, and then the picture if it won one.

use std::sync::Arc;

use bevy::math::DVec2;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, pos2, vec2};
use kurbo::Affine;

use crate::game::gui::{Colors, Emblem, heading_font};
use crate::game::scene::{
    ALIVE_AT, Area, Drawing, FALLS_AT, Plate, fitted, leg_path, on_screen, point_along, star_color,
};
use crate::game::screens::parts::sketch::paint_deeds;
use crate::game::state::Visit;
use crate::map::{StarIx, StarMap};

pub(super) const SIZE: [usize; 2] = [640, 480];
/// The part of a frame that the stars fill. The donkey and the words have the rest.
const STAGE: Rect = Rect { min: pos2(44.0, 84.0), max: pos2(596.0, 428.0) };
const HOP_SECONDS: f32 = 0.45;
/// A longer run is flown faster.
const LONGEST_FLIGHT: f32 = 10.0;
const SECONDS_ALIVE: f32 = 4.0;
/// More stars or links than this would be a blur.
const MOST_SHAPES: usize = 4000;
/// Pixels to one unit of the donkey's art, and the y of his hooves in it.
const DONKEY: (f64, f64) = (0.34, 82.0);

/// A finished run, and all that is needed to draw it.
#[derive(Debug)]
pub(super) struct Film {
    pub map: Arc<StarMap>,
    pub visits: Vec<Visit>,
    /// What he did at each of them.
    pub deeds: Vec<Vec<Emblem>>,
    /// The picture that it won.
    pub plate: Option<Arc<Plate>>,
    pub donkey: Drawing,
    pub theme: Colors,
    pub title: String,
    /// How it went, which is shown once he has landed.
    pub verdict: (String, Color32),
}

impl Film {
    pub fn seconds(&self) -> f32 {
        self.flight() + if self.plate.is_some() { ALIVE_AT + SECONDS_ALIVE } else { 2.0 }
    }

    fn flight(&self) -> f32 {
        (self.visits.len() as f32 * HOP_SECONDS).min(LONGEST_FLIGHT)
    }

    /// Shows the whole of a mission, and of a free map only where he went.
    pub fn placing(&self) -> Affine {
        let position = |star: StarIx| DVec2::from(self.map[star].position);
        let area = match &self.plate {
            Some(plate) => plate.area,
            None if self.map.mission.is_some() || self.visits.len() < 2 => {
                Area::around(self.map.star_indices().map(position))
            }
            None => Area::around(self.visits.iter().map(|visit| position(visit.stop.star))),
        };
        fitted(area, STAGE)
    }

    /// The map, which is the same in every frame.
    pub fn paint_map(&self, painter: &Painter, placing: Affine) {
        let (map, theme) = (&*self.map, &self.theme);
        let point = |star: StarIx| on_screen(placing, map[star].position);
        let is_seen = |star: &StarIx| painter.clip_rect().contains(point(*star));
        let links = map.links.iter().filter(|link| link.ends.iter().any(is_seen));
        for link in links.take(MOST_SHAPES) {
            painter.line_segment(link.ends.map(point), (1.2, theme.link.gamma_multiply(0.45)));
        }
        let stars: Vec<_> = map.star_indices().filter(is_seen).take(MOST_SHAPES).collect();
        let size = (40.0 / (stars.len() as f32).sqrt()).clamp(1.0, 4.5);
        for star in stars {
            let color = star_color(theme, map, star);
            let radius = if map[star].hypergiant { 1.7 * size } else { size };
            painter.circle_filled(point(star), 2.0 * radius, color.gamma_multiply(0.15));
            painter.circle_filled(point(star), radius, color);
        }
    }

    /// How much of the map has given way to the picture, from 0 to 1.
    fn faded(&self, seconds: f32) -> f32 {
        let inking = self.plate.as_ref().map_or(0.0, |_| seconds - self.flight());
        // In a few steps, since each one repaints every line.
        (inking.clamp(0.0, 0.6) * 5.0).round() / 3.0
    }

    /// All that moves over the map.
    pub fn paint_moment(&self, painter: &Painter, placing: Affine, seconds: f32) {
        let (theme, since_landing) = (&self.theme, seconds - self.flight());
        let (hooves, faces_left) = self.paint_trail(painter, placing, seconds);
        if let Some(plate) = self.plate.as_ref().filter(|_| since_landing > 0.0) {
            painter.rect_filled(
                painter.clip_rect(),
                0.0,
                theme.sky.gamma_multiply(0.8 * self.faded(seconds)),
            );
            plate.paint_picture(painter, theme, placing, Some(since_landing));
        }
        let (scale, ground) = DONKEY;
        let standing = Affine::translate((0.0, -ground))
            .then_scale_non_uniform(if faces_left { -scale } else { scale }, scale)
            .then_translate((f64::from(hooves.x), f64::from(hooves.y - 3.0)).into());
        let trotted = if since_landing < 0.0 { seconds } else { 0.0 };
        self.donkey.paint(painter, theme, standing, ALIVE_AT + trotted);

        let edge = painter.clip_rect().shrink2(vec2(16.0, 12.0));
        let write = |corner: Align2, words: &str, size, color| {
            painter.text(corner.pos_in_rect(&edge), corner, words, heading_font(size), color);
        };
        write(Align2::LEFT_TOP, &self.title, 22.0, theme.text);
        write(Align2::RIGHT_BOTTOM, "Starburro", 16.0, theme.accent);
        if since_landing >= 0.0 {
            write(Align2::LEFT_BOTTOM, &self.verdict.0, 18.0, self.verdict.1);
        }
    }

    /// Gives where he has got to, and whether he faces left.
    fn paint_trail(&self, painter: &Painter, placing: Affine, seconds: f32) -> (Pos2, bool) {
        let theme = &self.theme;
        let point = |visit: &Visit| on_screen(placing, self.map[visit.stop.star].position);
        // He waits at the start for the time of one hop.
        let hops = seconds / self.flight() * self.visits.len() as f32 - 1.0;
        let (mut hooves, mut faces_left) = (point(&self.visits[0]), false);
        for (place, pair) in self.visits.windows(2).enumerate().take(hops.ceil() as usize) {
            let (from, to, jump) = (point(&pair[0]), point(&pair[1]), pair[0].stop.jump);
            let share = (hops - place as f32).min(if pair[1].arrived { 1.0 } else { FALLS_AT });
            (hooves, faces_left) = (point_along(from, to, jump, share), to.x < from.x);
            let mut path = leg_path(from, to, jump);
            path.truncate(((path.len() - 1) as f32 * share).ceil() as usize);
            path.push(hooves);
            match jump {
                true => painter.extend(Shape::dashed_line(
                    &path,
                    Stroke::new(3.0, theme.jump),
                    7.0,
                    5.0,
                )),
                false => _ = painter.line(path, (4.0, theme.route)),
            }
        }
        for (visit, deeds) in self.visits.iter().zip(&self.deeds).take((hops + 1.0) as usize) {
            let at = if visit.arrived { point(visit) } else { hooves };
            painter.circle_filled(at, 4.0, theme.text);
            paint_deeds(painter, at + vec2(0.0, 16.0), 16.0, deeds);
        }
        (hooves, faces_left)
    }
}
