//! Dust that drifts behind the map as it moves.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;

use super::canvas::{Canvas, Layer};
use super::sets::SceneSet;
use super::view::MapView;
use crate::game::gui::{Gui, restyled};
use crate::game::state::Settings;

const SPECKS: u32 = 320;

/// The dust that drifts behind the map.
pub struct DustPlugin;

impl Plugin for DustPlugin {
    fn build(&self, app: &mut App) {
        let moved = restyled.or_else(resource_changed::<MapView>);
        app.add_systems(Update, draw.run_if(moved).in_set(SceneSet::Draw));
    }
}

fn draw(
    mut canvas: Canvas,
    gui: Res<Gui>,
    settings: Res<Settings>,
    mut drift: Local<egui::Vec2>,
    mut last_center: Local<DVec2>,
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
