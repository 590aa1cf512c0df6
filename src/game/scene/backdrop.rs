//! The nebulae behind the map and the plain colour behind the panels.
//!
//! They fill the window and seldom change, so they are painted once and copied into each frame.
//! Shading that many pixels would be a third of a software renderer's frame.

use bevy::asset::RenderAssetUsages;
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Origin3d, TexelCopyTextureInfo, Texture, TextureDimension, TextureFormat,
};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;
use bevy_egui::EguiPostUpdateSet;
use bevy_egui::egui::Color32;
use bevy_egui::render::{EguiCameraView, egui_pass};
use rayon::prelude::*;

use crate::game::gui::{Colors, Gui};

/// The nebulae are worked out at the corners of this many cells, and blended in between.
const CELLS: UVec2 = UVec2::new(64, 36);

pub(super) fn plugin(app: &mut App) {
    let repaint = repaint.after(EguiPostUpdateSet::EndPass).before(bevy::asset::AssetEventSystems);
    app.init_resource::<Backdrop>()
        .add_plugins(ExtractResourcePlugin::<Backdrop>::default())
        .add_systems(PostUpdate, repaint);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        // The panels' part goes on after the map, to cover what sticks out of it.
        let panels = copy(Backdrop::panels).after(Core2dSystems::MainPass).before(egui_pass);
        let sky = copy(|backdrop| [backdrop.free]).before(Core2dSystems::MainPass);
        renderer.add_systems(Core2d, (sky, panels));
    }
}

/// Sizes are in pixels.
#[derive(Resource, ExtractResource, Clone, Default)]
struct Backdrop {
    image: Handle<Image>,
    size: UVec2,
    /// The part that panels leave to the map.
    free: URect,
}

impl Backdrop {
    fn panels(&self) -> [URect; 4] {
        let (URect { min, max }, size) = (self.free, self.size);
        [
            URect::new(0, 0, size.x, min.y),
            URect::new(0, max.y, size.x, size.y),
            URect::new(0, min.y, min.x, max.y),
            URect::new(max.x, min.y, size.x, max.y),
        ]
    }
}

fn repaint(
    mut backdrop: ResMut<Backdrop>,
    mut images: ResMut<Assets<Image>>,
    gui: Res<Gui>,
    window: Single<&Window>,
) {
    let size = window.physical_size().max(UVec2::ONE);
    let free = gui.free_pixels().intersect(URect::from_corners(UVec2::ZERO, size));
    if gui.is_changed() || (size, free) != (backdrop.size, backdrop.free) {
        let image = Image::new(
            size.to_extents(),
            TextureDimension::D2,
            paint(&gui.theme, size, free).into_flattened(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        );
        *backdrop = Backdrop { image: images.add(image), size, free };
    }
}

fn paint(theme: &Colors, size: UVec2, free: URect) -> Vec<[u8; 4]> {
    let corner = |x, y| nebula_color(theme, UVec2::new(x, y).as_vec2() / CELLS.as_vec2());
    let corners: Vec<Vec<_>> =
        (0..=CELLS.y).map(|y| (0..=CELLS.x).map(|x| corner(x, y)).collect()).collect();
    let cells_per_pixel = CELLS.as_vec2() / size.as_vec2();
    let mut pixels = vec![theme.sky.blend(theme.panel).to_array(); size.element_product() as usize];
    let rows = pixels.par_chunks_mut(size.x as usize).enumerate();
    rows.take(free.max.y as usize).skip(free.min.y as usize).for_each(|(y, row)| {
        for x in free.min.x..free.max.x {
            let at = Vec2::new(x as f32, y as f32) * cells_per_pixel;
            let cell = at.as_usizevec2();
            let share = at - cell.as_vec2();
            let across = |line: &[Vec4]| line[cell.x].lerp(line[cell.x + 1], share.x);
            let color = across(&corners[cell.y]).lerp(across(&corners[cell.y + 1]), share.y);
            // Rounding each pixel a little differently hides the bands in so dark a gradient.
            let dither = ((x * 193 + y as u32 * 146) % 256) as f32 / 256.0;
            row[x as usize] = (color + dither).as_u8vec4().to_array();
        }
    });
    pixels
}

/// In sRGB, from 0 to 255. `at` is a share of the window's size.
fn nebula_color(theme: &Colors, at: Vec2) -> Vec4 {
    let cloud = |center: Vec2, seed: f32| {
        let wisps = (1..4).map(|octave| {
            let wave = at * Vec2::new(7.0, 4.5) * 1.9_f32.powi(octave - 1) + seed * octave as f32;
            (wave.x + 1.7 * wave.y.sin()).sin() * (wave.y + 1.3 * wave.x.cos()).sin()
                / octave as f32
        });
        let fade = (-9.0 * at.distance_squared(center)).exp();
        (fade * (0.55 + 0.25 * wisps.sum::<f32>())).clamp(0.0, 1.0)
    };
    let tone = |color: Color32| Vec4::from_array(color.to_opaque().to_array().map(f32::from));
    tone(theme.sky)
        .lerp(tone(theme.nebula_cool), cloud(Vec2::new(0.3, 0.72), 1.3))
        .lerp(tone(theme.nebula_warm), cloud(Vec2::new(0.7, 0.26), 4.1))
}

type WindowView<'w, 's> = ViewQuery<'w, 's, &'static ViewTarget, With<EguiCameraView>>;

/// A system of the renderer that copies some parts of the backdrop into the frame.
fn copy<const N: usize>(
    parts: fn(&Backdrop) -> [URect; N],
) -> impl Fn(WindowView, Res<Backdrop>, Res<RenderAssets<GpuImage>>, RenderContext) {
    move |view, backdrop, images, mut context| {
        let Some(image) = images.get(&backdrop.image) else { return };
        let frame = view.into_inner().main_texture();
        // While the window is being resized, the two may differ in size.
        let whole = URect::new(0, 0, frame.width(), frame.height());
        let parts = parts(&backdrop).map(|part| part.intersect(whole));
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            context.command_encoder().copy_texture_to_texture(
                from_corner(&image.texture, part.min),
                from_corner(frame, part.min),
                part.size().to_extents(),
            );
        }
    }
}

fn from_corner(texture: &Texture, UVec2 { x, y }: UVec2) -> TexelCopyTextureInfo<'_> {
    TexelCopyTextureInfo { origin: Origin3d { x, y, z: 0 }, ..texture.as_image_copy() }
}
