//! Draws the donkey into a small picture of his own.
//!
//! Only that picture is multisampled, so he is smooth even where the whole window could not
//! afford it, and panels can show him as easily as the map does.

use std::sync::atomic::{AtomicU32, Ordering};

use bevy::camera::{RenderTarget, ScalingMode};
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureFormat};
use bevy_egui::egui::{self, Color32, Painter, Pos2, Rect, pos2, vec2};
use bevy_egui::{EguiTextureHandle, EguiUserTextures};

use super::art::STAGE;
use super::costume::Costume;
use super::pose::{Activity, Pose};
use crate::game::gui::Gui;
use crate::game::state::Settings;

/// The side of the square that the picture shows, with room for ears and telescope to swing.
const FIELD: f32 = 220.0;
/// Where his hooves are, as a share of the picture's height.
const GROUND: f32 = 0.5 + 82.0 / FIELD;
/// A donkey who stands sways so slowly that his picture can stay for this many seconds.
const STANDING_FRAME: f32 = 0.04;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, (dress, fit_to_use));
}

/// The donkey's picture, in his present [`Pose`].
#[derive(Resource)]
pub(crate) struct Portrait {
    image: Handle<Image>,
    texture: egui::TextureId,
    /// The largest size in pixels that it has been painted at in this frame.
    wanted: AtomicU32,
    costume: Option<Costume>,
}

#[derive(Component)]
struct PortraitCamera;

impl Portrait {
    /// Shows him in a panel, `size` points tall.
    pub fn show(&self, ui: &mut egui::Ui, size: f32) {
        let (_, rect) = ui.allocate_space(vec2(0.98, 0.9) * size);
        self.paint(
            ui.painter(),
            rect.center_bottom() - vec2(0.0, 0.03 * size),
            size,
            false,
            Color32::WHITE,
        );
    }

    /// Paints him `size` points tall, standing on a point.
    pub fn paint(
        &self,
        painter: &Painter,
        hooves: Pos2,
        size: f32,
        faces_left: bool,
        tint: Color32,
    ) {
        let rect = Rect::from_min_size(hooves - vec2(0.5, GROUND) * size, vec2(size, size));
        if !painter.clip_rect().intersects(rect) {
            return;
        }
        if let Some(costume) = &self.costume {
            return costume.paint(painter, hooves, size, faces_left, tint);
        }
        self.wanted.fetch_max((size * painter.pixels_per_point()) as u32, Ordering::Relaxed);
        let left = f32::from(faces_left);
        painter.image(
            self.texture,
            rect,
            Rect { min: pos2(left, 0.0), max: pos2(1.0 - left, 1.0) },
            tint,
        );
    }
}

fn spawn(
    mut images: ResMut<Assets<Image>>,
    mut textures: ResMut<EguiUserTextures>,
    mut commands: Commands,
) {
    let image =
        images.add(Image::new_target_texture(192, 192, TextureFormat::Rgba8UnormSrgb, None));
    let scaling_mode = ScalingMode::Fixed { width: FIELD, height: FIELD };
    commands.spawn((
        (PortraitCamera, Camera2d, STAGE, Msaa::Sample4, Tonemapping::None),
        Camera { order: -1, clear_color: Color::NONE.into(), ..default() },
        Projection::Orthographic(OrthographicProjection {
            scaling_mode,
            ..OrthographicProjection::default_2d()
        }),
        RenderTarget::Image(image.clone().into()),
    ));
    let texture = textures.add_image(EguiTextureHandle::Strong(image.clone()));
    commands.insert_resource(Portrait {
        image,
        texture,
        wanted: AtomicU32::new(192),
        costume: None,
    });
}

fn dress(
    mut portrait: ResMut<Portrait>,
    gui: Res<Gui>,
    pose: Res<Pose>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let seconds = if settings.reduced_motion { 0.0 } else { time.elapsed_secs_wrapped() };
    portrait.costume = Costume::of(&gui, pose.activity, seconds);
}

fn fit_to_use(
    portrait: Res<Portrait>,
    pose: Res<Pose>,
    time: Res<Time>,
    mut images: ResMut<Assets<Image>>,
    mut camera: Single<&mut Camera, With<PortraitCamera>>,
    mut age: Local<f32>,
) {
    let wanted = portrait.wanted.swap(0, Ordering::Relaxed);
    *age += time.delta_secs();
    camera.is_active = wanted > 0 && (pose.activity != Activity::Standing || *age > STANDING_FRAME);
    if !camera.is_active {
        return;
    }
    *age = 0.0;
    let side = (wanted * 5 / 4).next_multiple_of(192).min(1536);
    if images.get(&portrait.image).is_some_and(|image| image.width() != side)
        && let Some(mut image) = images.get_mut(&portrait.image)
    {
        image.resize(Extent3d { width: side, height: side, ..default() });
    }
}
