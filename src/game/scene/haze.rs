//! The light of the stars that a crowded view leaves out, as one texture under the rest.

use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;

use super::batch::linear;
use super::haze_picture::SIDE;
use super::index::MOST_STARS;
use super::sets::{SceneSet, shows_map};
use super::stars::InView;
use crate::game::gui::Gui;

/// Where a texel spans this many points, stars would show as blots, and the haze has gone.
const COARSEST: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, shows_map.pipe(follow).in_set(SceneSet::Draw));
}

#[derive(Component)]
struct Sheet;

type Looks<'a> = (&'a mut Transform, &'a mut Visibility, &'a MeshMaterial2d<ColorMaterial>);

fn spawn(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut commands: Commands,
) {
    let material = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
    let looks = (Mesh2d(meshes.add(Rectangle::from_length(1.0))), MeshMaterial2d(material));
    commands.spawn((Sheet, looks, Visibility::Hidden));
}

fn follow(
    In(on_screen): In<bool>,
    shown: InView,
    gui: Res<Gui>,
    sheet: Single<Looks, With<Sheet>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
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
