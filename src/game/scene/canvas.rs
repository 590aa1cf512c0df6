//! The camera, and the few entities that hold the batches.

use bevy::asset::uuid_handle;
use bevy::camera::CameraMainTextureUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, TextureUsages};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};
use bevy_egui::PrimaryEguiContext;

use super::batch::Batch;
use super::sets::SceneSet;
use super::view::MapView;
use crate::game::state::{Screen, Settings};

const SHADER: Handle<Shader> = uuid_handle!("0b0e4f0c-51a2-4c1e-9d57-6f1b8d0c7a11");
const MATERIAL: Handle<SkyMaterial> = uuid_handle!("0b0e4f0c-51a2-4c1e-9d57-6f1b8d0c7a12");

pub(super) fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("sky.wgsl"), "starburro/sky.wgsl");
    _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    app.add_plugins(Material2dPlugin::<SkyMaterial>::default())
        .add_observer(dress_layer)
        .add_systems(Startup, spawn)
        .add_systems(Update, set_motion.run_if(resource_changed::<Settings>))
        .add_systems(Update, clear.in_set(SceneSet::View).run_if(state_changed::<Screen>))
        .add_systems(
            Update,
            match_window.in_set(SceneSet::Draw).run_if(resource_changed::<MapView>),
        );
}

/// One mesh of the picture, from the back to the front. All but the dust clear with the screen.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layer {
    Dust,
    Links,
    /// What a screen or a tool shows beneath the route.
    Overlay,
    Route,
    Stars,
    Marks,
    Effects,
}

/// Replaces what a layer shows.
#[derive(SystemParam)]
pub(crate) struct Canvas<'w, 's> {
    layers: Query<'w, 's, (&'static Layer, &'static mut Mesh2d, &'static mut Visibility)>,
    meshes: ResMut<'w, Assets<Mesh>>,
    pub view: Res<'w, MapView>,
}

impl Canvas<'_, '_> {
    pub fn draw(&mut self, layer: Layer, draw: impl FnOnce(&mut Batch, &MapView)) {
        let mut batch = Batch::new(self.view.free().expand(4.0));
        draw(&mut batch, &self.view);
        let found = self.layers.iter_mut().find(|(candidate, ..)| **candidate == layer);
        let Some((_, mut mesh, mut visibility)) = found else { return };
        if batch.is_empty() {
            visibility.set_if_neq(Visibility::Hidden);
        } else {
            visibility.set_if_neq(Visibility::Visible);
            mesh.0 = self.meshes.add(batch.into_mesh());
        }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct SkyMaterial {
    #[uniform(0)]
    motion: Vec4,
}

impl Material2d for SkyMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

fn spawn(mut commands: Commands) {
    // The backdrop is copied in, in place of clearing the frame.
    let backdrop = (
        Camera { clear_color: ClearColorConfig::None, ..default() },
        CameraMainTextureUsages::default().with(TextureUsages::COPY_DST),
    );
    commands.spawn((Camera2d, PrimaryEguiContext, Msaa::Off, Tonemapping::None, backdrop));
    use Layer::*;
    commands.spawn_batch([Dust, Links, Overlay, Route, Stars, Marks, Effects]);
}

fn dress_layer(added: On<Add, Layer>, layers: Query<&Layer>, mut commands: Commands) -> Result {
    let depth = Transform::from_xyz(0.0, 0.0, f32::from(*layers.get(added.entity)? as u8));
    let looks = (Mesh2d::default(), MeshMaterial2d(MATERIAL), NoFrustumCulling);
    commands.entity(added.entity).insert((depth, looks, Visibility::Hidden));
    Ok(())
}

fn set_motion(settings: Res<Settings>, mut materials: ResMut<Assets<SkyMaterial>>) {
    let motion = Vec4::splat(f32::from(!settings.reduced_motion));
    _ = materials.insert(&MATERIAL, SkyMaterial { motion });
}

fn clear(mut layers: Query<(&Layer, &mut Visibility)>) {
    for (_, mut visibility) in layers.iter_mut().filter(|(layer, _)| **layer != Layer::Dust) {
        *visibility = Visibility::Hidden;
    }
}

/// Makes the world's units egui's points, from the top left corner.
fn match_window(
    view: Res<MapView>,
    mut projection: Single<&mut Projection, With<PrimaryEguiContext>>,
) {
    let size = view.window().size();
    **projection = Projection::Orthographic(OrthographicProjection {
        viewport_origin: Vec2::Y,
        scaling_mode: bevy::camera::ScalingMode::Fixed { width: size.x, height: size.y },
        ..OrthographicProjection::default_2d()
    });
}
