//! Every amount and name on the map, placed so that none covers another or the donkey.

mod arrange;
mod chips;
mod paint;
mod placing;
mod tag;
mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use chips::{Chip, Chips, Offer};

use super::picture::is_bare;
use super::sets::shows_map;
use crate::game::gui::UiSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chips>();
}

/// The names, costs and chips on the map.
pub struct LabelsPlugin;

impl Plugin for LabelsPlugin {
    fn build(&self, app: &mut App) {
        let letter = (arrange::arrange, paint::paint.run_if(is_bare)).chain().run_if(shows_map);
        app.init_resource::<tag::Tags>()
            .add_systems(EguiPrimaryContextPass, letter.in_set(UiSet::Labels));
    }
}
