//! Playing the comet: its offer, its rows, aiming, and the comets themselves.

mod aim;
mod art;
mod offer;
mod rows;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::gui::{HudSet, UiSet, playing};
use crate::game::scene::Picking;
use crate::game::state::Playing;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (rows::score, rows::buttons).in_set(HudSet::Rows),
        rows::status.in_set(HudSet::Advice),
        aim::aim.in_set(UiSet::Pointer).after(Picking),
        art::paint.in_set(UiSet::Figures),
    );
    let is_comet = playing.and_then(resource_equals(Playing::Comet));
    app.add_plugins(offer::plugin).add_systems(EguiPrimaryContextPass, systems.run_if(is_comet));
}
