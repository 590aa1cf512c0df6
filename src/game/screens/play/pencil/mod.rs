//! The pencil: the mouse, a finger and the keys as strokes on the line.

mod gestures;
mod hand;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::gui::{UiSet, playing};
use crate::game::scene::Steering;

pub(super) fn plugin(app: &mut App) {
    let draw = hand::draw.run_if(playing).in_set(UiSet::Pointer).before(Steering);
    app.add_systems(EguiPrimaryContextPass, draw);
}
