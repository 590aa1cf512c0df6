//! Lets a plugin add words and panels of its own.

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::sets::{UiSet, playing};
use crate::text::Language;

/// Adds to what the game says and shows. In a [`Harness`](crate::game::Harness) it does nothing.
pub trait AddUi {
    /// Adds Fluent messages for [`Gui::say`](crate::game::Gui::say). English fills the gaps of other
    /// languages, and a mod's files can replace any of them.
    fn add_words(&mut self, language: Language, fluent: &'static str) -> &mut Self;

    /// Adds systems that draw with [`Gui`](crate::game::Gui) while a map is being played: a panel in
    /// [`UiSet::Panels`], marks on the map in [`UiSet::Labels`], a card in [`UiSet::Dialogs`].
    fn add_ui<Marker>(
        &mut self,
        set: UiSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, Marker>,
    ) -> &mut Self;
}

#[derive(Resource, Default, Deref)]
pub(super) struct AddedWords(Vec<(Language, &'static str)>);

impl AddUi for App {
    fn add_words(&mut self, language: Language, fluent: &'static str) -> &mut Self {
        self.world_mut().get_resource_or_init::<AddedWords>().0.push((language, fluent));
        self
    }

    fn add_ui<Marker>(
        &mut self,
        set: UiSet,
        systems: impl IntoScheduleConfigs<ScheduleSystem, Marker>,
    ) -> &mut Self {
        self.add_systems(EguiPrimaryContextPass, systems.run_if(playing).in_set(set))
    }
}
