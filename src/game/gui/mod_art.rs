//! The mods' PNG art. An icon of theirs is a character like the game's own, so it can stand in any
//! text: its picture takes the glyph's place once the frame is laid out.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::{self, Color32, Context, FullOutput, Rect, Shape, Vec2};

use super::sprite::Sprite;
use crate::art::{Image, icon_glyphs};
use crate::content::Content;

/// The characters from here on are in no font, and stand for icons with new names.
const FIRST_NEW_ICON: char = '\u{f0000}';

/// Every PNG under `art/`.
#[derive(Default)]
pub(super) struct ModArt {
    /// By path, less `art/` and `.png`.
    pub sprites: BTreeMap<String, Arc<Sprite>>,
    icons: BTreeMap<String, char>,
}

impl ModArt {
    /// Reads them all again. One that has a mistake stays as it was.
    pub fn reload(&mut self, ctx: &Context, content: &Content) {
        let sprite = |path: String| {
            let name = path.strip_prefix("art/")?.strip_suffix(".png")?;
            let new = Image::decode(&content.read(&path)?).map(|it| Sprite::new(ctx, &it).into());
            Some((name.to_owned(), new.ok().or_else(|| self.sprites.get(name).cloned())?))
        };
        self.sprites = content.list_deep("art").into_iter().filter_map(sprite).collect();
        let mut pictures = BTreeMap::new();
        self.icons.clear();
        for ((path, sprite), new) in self.sprites.iter().zip(FIRST_NEW_ICON..) {
            let Some(name) = path.strip_prefix("icons/") else { continue };
            let character = icon_glyphs().get(name).copied().unwrap_or(new);
            self.icons.insert(name.into(), character);
            pictures.insert(character, sprite.clone());
        }
        ctx.plugin_or_default::<IconPictures>().lock().0 = pictures;
    }

    pub fn icon(&self, name: &str) -> Option<char> {
        self.icons.get(name).or_else(|| icon_glyphs().get(name)).copied()
    }
}

#[derive(Default)]
struct IconPictures(BTreeMap<char, Arc<Sprite>>);

impl egui::Plugin for IconPictures {
    fn debug_name(&self) -> &'static str {
        "icon pictures"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        if !self.0.is_empty() {
            let scale = output.pixels_per_point;
            output.shapes.iter_mut().for_each(|it| self.replace(ctx, scale, &mut it.shape));
        }
    }
}

impl IconPictures {
    fn replace(&self, ctx: &Context, scale: f32, shape: &mut Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter_mut().for_each(|it| self.replace(ctx, scale, it)),
            Shape::Text(text) if text.galley.text().chars().any(|it| self.0.contains_key(&it)) => {
                let pictures = self.take_glyphs(ctx, scale, text);
                let text = std::mem::replace(shape, Shape::Noop);
                *shape = Shape::Vec(std::iter::once(text).chain(pictures).collect());
            }
            _ => {}
        }
    }

    /// Hides each glyph that has a picture, and gives the pictures in their places.
    fn take_glyphs(&self, ctx: &Context, scale: f32, text: &mut TextShape) -> Vec<Shape> {
        let mut pictures = Vec::new();
        for placed in &mut Arc::make_mut(&mut text.galley).rows {
            let (origin, row) = (text.pos + placed.pos.to_vec2(), Arc::make_mut(&mut placed.row));
            for glyph in row.glyphs.iter().filter(|glyph| !glyph.uv_rect.is_nothing()) {
                let Some(sprite) = self.0.get(&glyph.chr) else { continue };
                let corners = &mut row.visuals.mesh.vertices[glyph.first_vertex as usize..][..4];
                let middle = corners[0].pos.lerp(corners[3].pos, 0.5);
                let ink = Some(corners[0].color).filter(|&it| it != Color32::PLACEHOLDER);
                let opacity = f32::from(ink.unwrap_or(text.fallback_color).a()) / 255.0;
                corners.iter_mut().for_each(|corner| corner.pos = middle);
                let side = Vec2::splat(0.85 * glyph.font_height);
                let rect = sprite.fitted(Rect::from_center_size(origin + middle.to_vec2(), side));
                let tint = Color32::WHITE.gamma_multiply(opacity * text.opacity_factor);
                pictures.push(Shape::mesh(sprite.mesh(ctx, rect, scale, tint)));
            }
        }
        pictures
    }
}
