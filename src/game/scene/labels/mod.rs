//! Every amount and name on the map, placed so that none covers another or the donkey.

mod arrange;
mod bargains;
mod chips;
mod offers;
mod page;
mod paint;
mod placing;
mod readings;
mod tag;
mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub(crate) use bargains::Bargains;
pub use chips::{Chip, Chips, Topic};

use super::picture::is_bare;
use super::sets::{SceneSet, shows_map};
use crate::game::gui::UiSet;
use crate::game::state::Sky;

pub(super) fn plugin(app: &mut App) {
    // Chips name stars of the map that they were placed on.
    let forget =
        (|mut chips: ResMut<Chips>| *chips = default()).run_if(resource_exists_and_changed::<Sky>);
    app.init_resource::<Chips>().add_systems(Update, forget.in_set(SceneSet::View));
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
