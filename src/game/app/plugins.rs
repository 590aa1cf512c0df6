//! The game as groups of plugins.

use bevy::app::{PluginGroup, PluginGroupBuilder};

use crate::game::scene::{self, DustPlugin, EffectsPlugin, LabelsPlugin, RoutePlugin};
use crate::game::screens::parts::NoticesPlugin;
use crate::game::screens::play::{
    CoachPlugin, DetailsPlugin, HoverCardPlugin, PlannerPanelPlugin, ReportPlugin, TopBarPlugin,
    TransportPlugin,
};
use crate::game::{gui, screens, simulation, state};

/// Maps, planning, travel, star events and death. They need no window or GPU.
pub struct SimulationPlugins;

impl PluginGroup for SimulationPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>().add(state::plugin).add(simulation::plugin)
    }
}

/// The whole game, on top of Bevy's `DefaultPlugins`. [`Launch`](crate::game::Launch) adds both.
///
/// Those of its plugins that have a name, such as [`HoverCardPlugin`], can be disabled.
pub struct StarburroPlugins;

impl PluginGroup for StarburroPlugins {
    fn build(self) -> PluginGroupBuilder {
        let group = PluginGroupBuilder::start::<Self>()
            .add_group(SimulationPlugins)
            .add(gui::plugin)
            .add(scene::plugin)
            .add(screens::plugin)
            .add(DustPlugin)
            .add(RoutePlugin)
            .add(LabelsPlugin)
            .add(EffectsPlugin)
            .add(TopBarPlugin)
            .add(TransportPlugin)
            .add(PlannerPanelPlugin)
            .add(DetailsPlugin)
            .add(HoverCardPlugin)
            .add(ReportPlugin)
            .add(CoachPlugin)
            .add(NoticesPlugin);
        #[cfg(feature = "sound")]
        let group = group.add(crate::game::scene::sound::SoundPlugin);
        group
    }
}
