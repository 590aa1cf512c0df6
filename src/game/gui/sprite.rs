//! A PNG that egui can paint sharply at any size.

use std::fmt;
use std::sync::{Arc, OnceLock};

use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureFilter, TextureHandle,
    TextureId, TextureOptions, Vec2, pos2, vec2,
};

use crate::art::Image;

/// An image no taller than this is pixel art, and is enlarged without blurring.
const PIXEL_ART: usize = 64;
/// All of a texture.
pub(crate) const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };

pub(crate) struct Sprite {
    /// The image, and then ever smaller halves, since egui's textures have no mipmaps.
    levels: Vec<(Arc<ColorImage>, OnceLock<TextureHandle>)>,
    /// The window's context, for which the textures are kept.
    home: Context,
}

impl fmt::Debug for Sprite {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Sprite({:?})", self.size())
    }
}

impl Sprite {
    pub fn new(home: &Context, image: &Image) -> Self {
        let whole = ColorImage::from_rgba_unmultiplied(image.size, &image.rgba);
        let levels = std::iter::successors(Some(whole), halved);
        Self { levels: levels.map(|it| (it.into(), OnceLock::new())).collect(), home: home.clone() }
    }

    /// In pixels.
    pub fn size(&self) -> Vec2 {
        vec2(self.levels[0].0.width() as f32, self.levels[0].0.height() as f32)
    }

    /// The largest rectangle of its shape that fits in another.
    pub fn fitted(&self, room: Rect) -> Rect {
        Rect::from_center_size(room.center(), self.size() * (room.size() / self.size()).min_elem())
    }

    /// Paints a part of it, given in shares of its sides.
    pub fn paint(&self, painter: &Painter, rect: Rect, part: Rect, tint: Color32) {
        let texture = self.texture(painter.ctx(), rect.height() * painter.pixels_per_point());
        painter.image(texture, rect, part, tint);
    }

    /// All of it, as a shape to add later.
    pub fn mesh(&self, ctx: &Context, rect: Rect, pixels_per_point: f32, tint: Color32) -> Mesh {
        let mut mesh = Mesh::with_texture(self.texture(ctx, rect.height() * pixels_per_point));
        mesh.add_rect_with_uv(rect, WHOLE, tint);
        mesh
    }

    /// The smallest texture that is this many pixels tall.
    fn texture(&self, ctx: &Context, height: f32) -> TextureId {
        let enough = self.levels.iter().rfind(|(image, _)| image.height() as f32 >= height);
        let (image, kept) = enough.unwrap_or(&self.levels[0]);
        let mut options = TextureOptions::LINEAR;
        if self.levels[0].0.height() <= PIXEL_ART {
            options.magnification = TextureFilter::Nearest;
        }
        let load = || ctx.load_texture("sprite", image.clone(), options);
        if *ctx == self.home {
            return kept.get_or_init(load).id();
        }
        // Another context, such as a saved animation's, keeps its own for as long as it lives.
        let id = Id::new(Arc::as_ptr(image).addr());
        let handle = ctx.data(|data| data.get_temp(id)).unwrap_or_else(load);
        ctx.data_mut(|data| data.insert_temp(id, handle.clone()));
        handle.id()
    }
}

fn halved(image: &ColorImage) -> Option<ColorImage> {
    let [width, height] =
        Some(image.size.map(|side| side / 2)).filter(|it| it[0].min(it[1]) >= 8)?;
    let pixel = |at: usize| {
        let (x, y) = (at % width * 2, at / width * 2);
        let four = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|place| image[place]);
        let mean = |channel| (four.iter().map(|it| u16::from(it[channel])).sum::<u16>() / 4) as u8;
        Color32::from_rgba_premultiplied(mean(0), mean(1), mean(2), mean(3))
    };
    Some(ColorImage::new([width, height], (0..width * height).map(pixel).collect()))
}
