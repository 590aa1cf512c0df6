//! Paints the stars that a mod has pictures for, over their light.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Rect};

use super::sets::shows_map;
use super::stars::InView;
use crate::game::gui::{Gui, UiSet, WHOLE};
use crate::game::state::Sky;

/// A picture's side, in radii of its star.
const SIDE: f32 = 3.6;

pub(super) fn plugin(app: &mut App) {
    let wanted = resource_exists::<Sky>.and_then(shows_map).and_then(|gui: Res<Gui>| gui.has_art());
    let paint = paint.run_if(wanted).after(UiSet::Pointer).before(UiSet::Labels);
    app.add_systems(EguiPrimaryContextPass, paint);
}

fn paint(gui: Res<Gui>, shown: InView) {
    let (painter, usual, giant) = (gui.map_painter(), gui.sprite("star"), gui.sprite("hypergiant"));
    for &star in shown.stars().iter().rev() {
        let own = gui.sprite(&format!("stars/{}", shown.sky.map[star].label));
        let Some(sprite) = own.or(if shown.is_hypergiant(star) { giant } else { usual }) else {
            continue;
        };
        let side = egui::Vec2::splat(SIDE * shown.radius(star));
        let rect = sprite.fitted(Rect::from_center_size(shown.point(star), side));
        let tint = if shown.reach.has(star) { Color32::WHITE } else { Color32::from_gray(110) };
        sprite.paint(&painter, rect, WHOLE, tint);
    }
}
