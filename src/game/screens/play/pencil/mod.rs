//! The pencil: the mouse, a finger and the keys as strokes on the line.

mod choices;
mod gestures;
mod hand;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::gui::{HudSet, UiSet, pencilling};
use crate::game::scene::Steering;

pub(super) fn plugin(app: &mut App) {
    let draw = hand::draw.run_if(pencilling).in_set(UiSet::Pointer).before(Steering);
    let choices = choices::show.run_if(pencilling).after(HudSet::Lessons).before(HudSet::Status);
    app.add_systems(EguiPrimaryContextPass, (draw, choices));
}
