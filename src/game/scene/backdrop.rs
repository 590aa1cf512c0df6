//! Faint nebulae, and dust that drifts behind the map as it moves.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;
use bevy_egui::egui;

use super::batch::linear;
use super::{Canvas, Layer, MapView, SceneSet};
use crate::game::ui::{Colors, restyled};
use crate::game::{Gui, Settings};

/// The nebulae are colours on a coarse grid, which costs less to draw than a texture.
const GRID: UVec2 = UVec2::new(41, 25);
const SPECKS: u32 = 320;

pub(super) fn plugin(app: &mut App) {
    let moved = restyled.or_else(resource_changed::<MapView>);
    let draw = (paint_nebulae.run_if(restyled), (stretch_nebulae, draw_dust).run_if(moved));
    app.add_systems(Startup, spawn).add_systems(Update, draw.in_set(SceneSet::Draw));
}

#[derive(Component)]
struct Nebulae;

fn spawn(mut commands: Commands, mut materials: ResMut<Assets<ColorMaterial>>) {
    let opaque = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Opaque, ..default() });
    commands.insert_resource(ClearColor(Color::BLACK));
    commands.spawn((
        (Nebulae, NoFrustumCulling),
        Mesh2d::default(),
        MeshMaterial2d(opaque),
        Transform::from_xyz(0.0, 0.0, -1.0),
    ));
}

fn paint_nebulae(
    mut mesh: Single<&mut Mesh2d, With<Nebulae>>,
    mut meshes: ResMut<Assets<Mesh>>,
    gui: Res<Gui>,
) {
    let cells =
        |size: UVec2| (0..size.y).flat_map(move |y| (0..size.x).map(move |x| UVec2::new(x, y)));
    let corners: Vec<_> = cells(GRID).map(|cell| cell.as_vec2() / (GRID - 1).as_vec2()).collect();
    let indices = cells(GRID - 1).flat_map(|cell| {
        [0, GRID.x, 1, 1, GRID.x, GRID.x + 1].map(|corner| cell.y * GRID.x + cell.x + corner)
    });
    let positions: Vec<_> = corners.iter().map(|at| [at.x, -at.y, 0.0]).collect();
    let colors: Vec<_> = corners.iter().map(|&at| nebula_color(&gui.theme, at)).collect();
    mesh.0 = meshes.add(
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_indices(Indices::U32(indices.collect()))
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colors),
    );
}

fn nebula_color(theme: &Colors, at: Vec2) -> [f32; 4] {
    let cloud = |center: Vec2, seed: f32| {
        let wisps = (1..4).map(|octave| {
            let wave = at * Vec2::new(7.0, 4.5) * 1.9_f32.powi(octave - 1) + seed * octave as f32;
            (wave.x + 1.7 * wave.y.sin()).sin() * (wave.y + 1.3 * wave.x.cos()).sin()
                / octave as f32
        });
        let fade = (-9.0 * at.distance_squared(center)).exp();
        (fade * (0.55 + 0.25 * wisps.sum::<f32>())).clamp(0.0, 1.0)
    };
    let cool = theme.sky.lerp_to_gamma(theme.nebula_cool, cloud(Vec2::new(0.3, 0.72), 1.3));
    linear(cool.lerp_to_gamma(theme.nebula_warm, cloud(Vec2::new(0.7, 0.26), 4.1)))
}

fn stretch_nebulae(mut transform: Single<&mut Transform, With<Nebulae>>, view: Res<MapView>) {
    transform.scale = Vec3::new(view.window().width(), view.window().height(), 1.0);
}

fn draw_dust(
    mut canvas: Canvas,
    (gui, settings): (Res<Gui>, Res<Settings>),
    (mut drift, mut last_center): (Local<egui::Vec2>, Local<bevy::math::DVec2>),
) {
    canvas.draw(Layer::Dust, |batch, view| {
        let center = view.free().center();
        if !settings.reduced_motion {
            let limit = egui::Vec2::splat(200.0);
            *drift += (view.to_screen(*last_center) - center).clamp(-limit, limit);
        }
        *last_center = view.to_map(center);
        let (size, mut random) = (view.window().size(), fastrand::Rng::with_seed(7));
        for _ in 0..SPECKS {
            let nearness = random.f32().powi(3);
            let at =
                egui::vec2(random.f32(), random.f32()) * size + *drift * (0.03 + 0.2 * nearness);
            let at = egui::pos2(at.x.rem_euclid(size.x), at.y.rem_euclid(size.y));
            batch.disc(
                at,
                0.45 + 0.6 * nearness,
                gui.theme.dust.gamma_multiply(0.3 + 0.4 * nearness),
            );
        }
    });
}
