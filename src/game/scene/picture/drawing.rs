//! The one painter of pictures, for the map, the atlas, the ending and saved animations.

use std::ops::Range;

use bevy::math::DVec2;
use bevy_egui::egui::{Color32, Context, Mesh, Painter, Pos2, Rect, Shape, pos2};
use bevy_prototype_lyon::prelude::tess;
use kurbo::{Affine, Point};

use crate::game::gui::{Colors, Sprite, WHOLE, color};
use crate::game::scene::area::Area;
use crate::game::state::Settings;
use crate::picture::{Outline, Picture, Stroke};

/// The seconds for which the pen draws.
pub(super) const INKED_AT: f32 = 2.4;
/// The seconds after which the colours are in, and the picture begins to move.
pub(crate) const ALIVE_AT: f32 = 3.1;
/// The moment at which a picture is finished and at rest.
pub(crate) const STILL: f32 = ALIVE_AT;

/// The moment to show of a picture that was begun so many seconds ago.
pub(crate) fn moment(settings: &Settings, seconds: f32) -> f32 {
    if settings.reduced_motion { STILL } else { seconds }
}

/// Takes the map's coordinates to the screen's, so that an area fills a rectangle.
pub(crate) fn fitted(area: Area, rect: Rect) -> Affine {
    let room = DVec2::new(rect.width().into(), rect.height().into()).max(DVec2::ONE);
    let scale = (room / area.size().max(DVec2::splat(1e-9))).min_element();
    Affine::translate(<(f64, f64)>::from(-area.center()))
        .then_scale_non_uniform(scale, -scale)
        .then_translate((f64::from(rect.center().x), f64::from(rect.center().y)).into())
}

pub(crate) fn on_screen(placing: Affine, [x, y]: [f64; 2]) -> Pos2 {
    let point = placing * Point::new(x, y);
    pos2(point.x as f32, point.y as f32)
}

/// A picture that is ready to paint.
#[derive(Debug)]
pub(crate) struct Drawing {
    pub picture: Picture,
    /// What it covers as it moves.
    pub area: Area,
    /// One for each stroke.
    prepared: Vec<Prepared>,
    image: Option<(Sprite, Area)>,
}

#[derive(Debug)]
struct Prepared {
    fill: tess::VertexBuffers<[f64; 2], u32>,
    /// When the pen draws it, in seconds.
    turn: Range<f32>,
}

impl Drawing {
    pub fn new(picture: Picture) -> Self {
        // The pen hurries along a long line, and skips what has none.
        let effort = |stroke: &Stroke| {
            let pairs = stroke.outlines.iter().flat_map(|line| line.points.windows(2));
            let length: f64 = pairs.map(|pair| pair[0].distance(pair[1])).sum();
            if stroke.width > 0.0 { length.powf(0.7) as f32 } else { 0.0 }
        };
        let pace = INKED_AT / picture.strokes.iter().map(effort).sum::<f32>().max(1e-9);
        let mut clock = 0.0;
        let prepare = |stroke| {
            let begins = clock;
            clock += effort(stroke) * pace;
            Prepared { fill: triangles(stroke), turn: begins..clock }
        };
        let prepared = picture.strokes.iter().map(prepare).collect();
        let area = Area::around(picture.strokes.iter().flat_map(reach));
        Self { area, prepared, picture, image: None }
    }

    /// The same with its PNG, which unless it has a frame covers a `subject` with some to spare.
    pub fn with_image(mut picture: Picture, ctx: &Context, subject: Area) -> Self {
        let Some(image) = picture.image.take() else { return Self::new(picture) };
        let shape = DVec2::from(image.size.map(|side| side as f64));
        let reach = 0.6 * shape * (subject.size().max(DVec2::ONE) / shape).max_element();
        let corners = match picture.frame {
            Some([left, bottom, right, top]) => [DVec2::new(left, bottom), DVec2::new(right, top)],
            None => [subject.center() - reach, subject.center() + reach],
        };
        let area = Area::around(picture.strokes.iter().flat_map(self::reach).chain(corners));
        let image = Some((Sprite::new(ctx, &image), Area::around(corners)));
        Self { area, image, ..Self::new(picture) }
    }

    /// Paints it as it is so many seconds after the pen began.
    pub fn paint(&self, painter: &Painter, theme: &Colors, placing: Affine, seconds: f32) {
        let colored = ((seconds - INKED_AT) / (ALIVE_AT - INKED_AT)).clamp(0.0, 1.0);
        let scale = placing.determinant().abs().sqrt();
        if let Some((sprite, Area { min, max })) = &self.image {
            let [one, other] = [min, max].map(|corner| on_screen(placing, corner.to_array()));
            let tint = Color32::WHITE.gamma_multiply((seconds / INKED_AT).clamp(0.0, 1.0));
            sprite.paint(painter, Rect::from_two_pos(one, other), WHOLE, tint);
        }
        let (mut shapes, mut nib) = (Vec::new(), None);
        for (stroke, Prepared { fill, turn }) in self.picture.strokes.iter().zip(&self.prepared) {
            let (pose, opacity) = stroke.pose(f64::from(seconds - ALIVE_AT));
            let (placing, opacity) = (placing * pose, opacity as f32);
            let inside = stroke.fill.map(|fill| color(fill).gamma_multiply(colored * opacity));
            if let Some(inside) = inside.filter(|_| colored > 0.0) {
                let mut mesh = Mesh { indices: fill.indices.clone(), ..Mesh::default() };
                for &corner in &fill.vertices {
                    mesh.colored_vertex(on_screen(placing, corner), inside);
                }
                shapes.push(Shape::mesh(mesh));
            }
            let (width, ink, drawn) = match inside {
                _ if stroke.width > 0.0 => {
                    let usual = if inside.is_some() { theme.donkey_ink } else { theme.text };
                    let ink = theme.gold.lerp_to_gamma(stroke.ink.map_or(usual, color), colored);
                    let width = (stroke.width * scale) as f32;
                    let pen = width.min(2.0);
                    let drawn = (seconds - turn.start) / (turn.end - turn.start);
                    (pen + (width - pen) * colored, ink.gamma_multiply(opacity), drawn.min(1.0))
                }
                // Triangles have jagged edges, which a hair of their own colour smooths.
                Some(inside) if inside.is_opaque() => (1.0, inside, 1.0),
                _ => continue,
            };
            for outline in stroke.outlines.iter().filter(|_| drawn > 0.0) {
                let points = traced(outline, placing, drawn);
                let ends = [points[0], points[points.len() - 1]];
                nib = (drawn < 1.0).then_some(ends[1]).or(nib);
                if outline.closed && drawn >= 1.0 {
                    shapes.push(Shape::closed_line(points, (width, ink)));
                    continue;
                }
                shapes.push(Shape::line(points, (width, ink)));
                if width > 2.0 && ink.is_opaque() {
                    shapes.extend(ends.map(|end| Shape::circle_filled(end, width / 2.0, ink)));
                }
            }
        }
        if let Some(nib) = nib {
            shapes.push(Shape::circle_filled(nib, 10.0, theme.gold.gamma_multiply(0.25)));
            shapes.push(Shape::circle_filled(nib, 3.5, Color32::WHITE));
        }
        painter.extend(shapes);
    }
}

/// Where a stroke's corners are at some moments of its life, but for when it has all but faded.
fn reach(stroke: &Stroke) -> impl Iterator<Item = DVec2> {
    let poses = (0..12).map(|moment| stroke.pose(0.37 * f64::from(moment)));
    poses.filter(|&(_, opacity)| opacity > 0.7).flat_map(|(pose, _)| {
        let points = stroke.outlines.iter().flat_map(|line| &line.points);
        points.map(move |&at| <(f64, f64)>::from(pose * at).into())
    })
}

/// The first `share` of an outline, on the screen.
fn traced(outline: &Outline, placing: Affine, share: f32) -> Vec<Pos2> {
    let mut points: Vec<_> =
        outline.points.iter().map(|at| on_screen(placing, [at.x, at.y])).collect();
    if share >= 1.0 {
        return points;
    }
    if outline.closed {
        points.push(points[0]);
    }
    let mut left = share * points.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f32>();
    for end in 1..points.len() {
        let length = points[end - 1].distance(points[end]);
        if length > left {
            points[end] = points[end - 1].lerp(points[end], left / length);
            points.truncate(end + 1);
            break;
        }
        left -= length;
    }
    points
}

fn triangles(stroke: &Stroke) -> tess::VertexBuffers<[f64; 2], u32> {
    let mut path = tess::path::Path::builder();
    for outline in stroke.outlines.iter().filter(|_| stroke.fill.is_some()) {
        let points: Vec<_> =
            outline.points.iter().map(|at| tess::math::point(at.x as f32, at.y as f32)).collect();
        path.add_polygon(tess::path::Polygon { points: &points, closed: true });
    }
    let mut triangles = tess::VertexBuffers::new();
    let corner = |vertex: tess::FillVertex| vertex.position().to_f64().to_array();
    let mut output = tess::BuffersBuilder::new(&mut triangles, corner);
    // A shape that cannot be filled keeps its line.
    _ = tess::FillTessellator::new().tessellate_path(
        &path.build(),
        &tess::FillOptions::default(),
        &mut output,
    );
    triangles
}
