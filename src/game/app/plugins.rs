//! The game as groups of plugins.

use bevy::app::{PluginGroup, PluginGroupBuilder};

use crate::game::{gui, scene, screens, simulation, state};

/// Maps, planning, travel, star events and death. They need no window or GPU.
pub struct SimulationPlugins;

impl PluginGroup for SimulationPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>().add(state::plugin).add(simulation::plugin)
    }
}

/// The whole game, on top of Bevy's `DefaultPlugins`. [`Launch`](crate::game::Launch) adds both.
pub struct StarburroPlugins;

impl PluginGroup for StarburroPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add_group(SimulationPlugins)
            .add(gui::plugin)
            .add(scene::plugin)
            .add(screens::plugin)
    }
}
