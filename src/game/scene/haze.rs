//! The light of the stars that a crowded view leaves out, as one texture under the rest.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::sprite_render::AlphaMode2d;

use super::batch::linear;
use super::stars::MOST_STARS;
use super::{Area, InView, SceneSet, shows_map};
use crate::game::Gui;

const SIDE: u32 = 1024;
const MIP_LEVELS: u32 = 4;
/// How bright an evenly filled map is at most.
const BRIGHTNESS: f32 = 0.022;
/// Where a texel spans this many points, stars would show as blots, and the haze has gone.
const COARSEST: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, shows_map.pipe(follow).in_set(SceneSet::Draw));
}

/// A picture of every star, and the square of the map that it covers.
pub(super) struct Haze {
    image: Image,
    center: DVec2,
    side: f64,
}

impl Haze {
    pub fn new(positions: &[DVec2], whole: Area) -> Self {
        let (center, side) = (whole.center(), whole.size().max_element() * 1.01);
        let light = (BRIGHTNESS * (SIDE * SIDE) as f32 / positions.len() as f32).min(0.6);
        let mut texels = Vec::new();
        for level in 0..MIP_LEVELS {
            let width = SIDE >> level;
            let mut counts = vec![0_u32; (width * width) as usize];
            for &position in positions {
                let share = (position - center) / side * DVec2::new(1.0, -1.0) + 0.5;
                let texel = (share * f64::from(width)).as_uvec2().min(UVec2::splat(width - 1));
                counts[(texel.y * width + texel.x) as usize] += 1;
            }
            let each = 255.0 * light / (1 << (2 * level)) as f32;
            for count in counts {
                texels.extend_from_slice(&[255, 255, 255, (count as f32 * each) as u8]);
            }
        }
        let size = Extent3d { width: SIDE, height: SIDE, ..default() };
        let (format, usage) = (TextureFormat::Rgba8Unorm, RenderAssetUsages::RENDER_WORLD);
        let mut image = Image::new_uninit(size, TextureDimension::D2, format, usage);
        (image.data, image.texture_descriptor.mip_level_count) = (Some(texels), MIP_LEVELS);
        // Blending two levels would double the cost of each pixel, for no difference that shows.
        let mipmap_filter = ImageFilterMode::Nearest;
        image.sampler = ImageSampler::Descriptor(ImageSamplerDescriptor {
            mipmap_filter,
            ..ImageSamplerDescriptor::linear()
        });
        Self { image, center, side }
    }
}

#[derive(Component)]
struct Sheet;

type Looks<'a> = (&'a mut Transform, &'a mut Visibility, &'a MeshMaterial2d<ColorMaterial>);

fn spawn(
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<ColorMaterial>>),
    mut commands: Commands,
) {
    let material = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
    let looks = (Mesh2d(meshes.add(Rectangle::from_length(1.0))), MeshMaterial2d(material));
    commands.spawn((Sheet, looks, Visibility::Hidden));
}

fn follow(
    In(on_screen): In<bool>,
    (shown, gui): (InView, Res<Gui>),
    sheet: Single<Looks, With<Sheet>>,
    (mut images, mut materials): (ResMut<Assets<Image>>, ResMut<Assets<ColorMaterial>>),
) {
    let (mut transform, mut visibility, material) = sheet.into_inner();
    let Some(haze) = &shown.index.haze else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    if !shown.is_changed() && !gui.is_changed() {
        return;
    }
    let Some(mut material) = materials.get_mut(material) else { return };
    if shown.index.is_changed() {
        material.texture = Some(images.add(haze.image.clone()));
    }
    let (at, side) = (shown.view.to_screen(haze.center), (haze.side * shown.view.scale()) as f32);
    // It comes in as the view nears the count at which stars are left out.
    let crowding = (4.0 * shown.stars().len() as f32 / MOST_STARS as f32 - 3.0).max(0.0);
    let strength = crowding * (1.0 - side / SIDE as f32 / COARSEST).max(0.0).powi(2);
    let seen = on_screen && strength > 0.0;
    *visibility = if seen { Visibility::Visible } else { Visibility::Hidden };
    *transform = Transform::from_xyz(at.x, -at.y, -0.5).with_scale(Vec3::new(side, side, 1.0));
    material.color = LinearRgba::from_f32_array(linear(gui.theme.link)).with_alpha(strength).into();
}
