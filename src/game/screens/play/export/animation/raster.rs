//! Draws what egui paints into pixels, with no window or GPU.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use bevy_egui::egui::epaint::{ImageData, Primitive, TextureId, Vertex};
use bevy_egui::egui::{self, Color32, ColorImage, FontDefinitions, Painter, Pos2, RawInput, Rect};

/// An egui of its own, which any thread may paint with.
pub(super) struct Raster(egui::Context, Mutex<HashMap<TextureId, Arc<ColorImage>>>);

impl Raster {
    pub fn new(fonts: FontDefinitions) -> Self {
        let context = egui::Context::default();
        context.set_fonts(fonts);
        Self(context, Mutex::default())
    }

    /// Paints over an opaque image, at one pixel to the point.
    pub fn paint(&self, image: &mut ColorImage, paint: impl Fn(&Painter)) {
        let size = egui::vec2(image.width() as f32, image.height() as f32);
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size));
        let input = RawInput { screen_rect, ..RawInput::default() };
        let mut output = self.0.run_ui(input, |ui| paint(ui.painter()));
        let mut sprites = crate::route::basics::lock(&self.1);
        for (&id, deltas) in
            output.textures_delta.set.iter().filter(|it| *it.0 != TextureId::default())
        {
            sprites.extend(
                deltas
                    .iter()
                    .map(|delta| &delta.image)
                    .map(|ImageData::Color(it)| (id, it.clone())),
            );
        }
        output.textures_delta.clear();
        let glyphs = self.0.fonts(|fonts| fonts.image());
        for clipped in self.0.tessellate(output.shapes, 1.0) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            let texture = sprites.get(&mesh.texture_id).map_or(&glyphs, Arc::as_ref);
            for corners in mesh.indices.as_chunks::<3>().0 {
                fill(image, corners.map(|corner| mesh.vertices[corner as usize]), texture);
            }
        }
    }
}

/// Blends in the pixels whose centres a triangle covers. Two that share an edge share no pixel.
fn fill(image: &mut ColorImage, mut corners: [Vertex; 3], texture: &ColorImage) {
    corners.sort_by(|one, other| one.pos.y.total_cmp(&other.pos.y));
    let [top, middle, bottom] = corners;
    let (near, far) = (middle.pos - top.pos, bottom.pos - top.pos);
    let area = near.x * far.y - near.y * far.x;
    if !area.is_normal() {
        return;
    }
    let sample = |uv: Pos2| {
        let [width, height] = texture.size;
        let texel = |share: f32, size: usize| ((share * size as f32) as usize).min(size - 1);
        texture.pixels[texel(uv.y, height) * width + texel(uv.x, width)]
    };
    let is_flat = corners.iter().all(|corner| (corner.color, corner.uv) == (top.color, top.uv));
    let flat = is_flat.then(|| top.color * sample(top.uv));
    let shade = |at: Pos2| {
        let from_top = at - top.pos;
        let of_middle = (from_top.x * far.y - from_top.y * far.x) / area;
        let of_bottom = (near.x * from_top.y - near.y * from_top.x) / area;
        let mix = |[a, b, c]: [f32; 3]| a + (b - a) * of_middle + (c - a) * of_bottom;
        let channel = |index: usize| (mix(corners.map(|it| it.color[index].into())) + 0.5) as u8;
        let uv = egui::pos2(mix(corners.map(|it| it.uv.x)), mix(corners.map(|it| it.uv.y)));
        Color32::from_rgba_premultiplied(channel(0), channel(1), channel(2), channel(3))
            * sample(uv)
    };
    let [width, height] = image.size;
    let pixel = |edge: f32, size: usize| ((edge - 0.5).ceil() as usize).min(size);
    for row in pixel(top.pos.y, height)..pixel(bottom.pos.y, height) {
        let y = row as f32 + 0.5;
        let crossing =
            |from: Pos2, to: Pos2| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        let (from, to) = if y < middle.pos.y { (top, middle) } else { (middle, bottom) };
        let (one, other) = (crossing(from.pos, to.pos), crossing(top.pos, bottom.pos));
        for column in pixel(one.min(other), width)..pixel(one.max(other), width) {
            let color = flat.unwrap_or_else(|| shade(egui::pos2(column as f32 + 0.5, y)));
            let under = &mut image.pixels[row * width + column];
            *under = if color.is_opaque() { color } else { under.blend(color) };
        }
    }
}
