//! What a voyage adds to the play screen: the quota, his gear, the exits and the end of a sky.

mod exits;
mod landing;
mod quota;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(super) use quota::verdict;

use crate::game::gui::{HudSet, Overlay, UiSet, playing};
use crate::game::scene::SceneSet;
use crate::game::state::Playing;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        quota::score.in_set(HudSet::Rows),
        (quota::status, exits::signs, landing::show).in_set(HudSet::Advice),
        quota::kit.run_if(resource_equals(Overlay::Gear)).in_set(UiSet::Dialogs),
    );
    let is_aboard = || playing.and_then(resource_equals(Playing::Voyage));
    app.add_systems(EguiPrimaryContextPass, systems.run_if(is_aboard()))
        .add_systems(Update, landing::cheer_up.run_if(is_aboard()).in_set(SceneSet::Draw));
}
