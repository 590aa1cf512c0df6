//! One texture with the light of every star of a large map.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::math::DVec2;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::area::Area;

pub(super) const SIDE: u32 = 1024;

const MIP_LEVELS: u32 = 4;

/// How bright an evenly filled map is at most.
const BRIGHTNESS: f32 = 0.022;

/// A picture of every star, and the square of the map that it covers.
pub(super) struct Haze {
    pub image: Image,
    pub center: DVec2,
    pub side: f64,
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
