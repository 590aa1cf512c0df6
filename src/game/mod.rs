//! The game, as Bevy plugins, and all that another plugin needs to join in.
//!
//! [`SimulationPlugins`] run the rules with no window; [`StarburroPlugins`] add the picture and
//! the panels. Read the components, listen to the messages, and send [`Order`]s.
//! [`AddPlanner`] and [`AddUi`] add planners, words and panels, and [`Harness`] tests a plugin.

mod app;
mod background;
mod capture;
mod comets;
mod crossing;
mod death;
mod decisions;
mod donkey;
mod editor;
mod events;
mod export;
mod harness;
mod idle;
mod insight;
mod journey;
mod loading;
mod menus;
mod messages;
mod missions;
mod opening;
mod orders;
mod picking;
mod planning;
mod reload;
mod saving;
mod scene;
mod schedule;
mod settings;
mod situation;
#[cfg(feature = "sound")]
mod sound;
mod starmap;
mod timing;
mod travel;
mod ui;
mod undo;

use bevy::app::{PluginGroup, PluginGroupBuilder};

pub use app::{Launch, NoWindow};
/// The version of egui that [`Gui`] draws with.
pub use bevy_egui::egui;
pub use decisions::Decision;
pub use donkey::{Age, At, Burro, Dead, Energy, Grass, Health};
pub use editor::{EditorOrder, Unsaved, Workbench};
pub use harness::Harness;
pub use journey::{Journey, Visit};
pub use loading::{MapSource, OpenMap};
pub use messages::{
    Arrived, Ate, Died, Jumped, LinkBlocked, MapOpened, MapRefused, Notice, Researched, Restored,
    StepBegan, StepTaken,
};
pub use missions::Scoring;
pub use opening::Opening;
pub use orders::Order;
pub use planning::{AddPlanner, Course, OnRoute, Planning, Trip};
pub use reload::Reload;
pub use saving::SavePlugin;
pub use scene::MapView;
pub use schedule::{GameSet, Screen};
pub use settings::{Files, Settings};
pub use situation::Now;
pub use starmap::{Blocked, BySource, Hypergiant, Link, OnArrive, OnCross, Sky, Star, Visited};
pub use travel::{Busy, Pilot, Travelling};
pub use ui::{AddUi, Gui, UiSet};

/// Maps, planning, travel, star events and death. They need no window or GPU.
pub struct SimulationPlugins;

impl PluginGroup for SimulationPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(schedule::plugin)
            .add(messages::plugin)
            .add(orders::plugin)
            .add(loading::plugin)
            .add(reload::plugin)
            .add(editor::workbench::plugin)
            .add(situation::plugin)
            .add(journey::plugin)
            .add(undo::plugin)
            .add(planning::plugin)
            .add(decisions::plugin)
            .add(travel::plugin)
            .add(events::plugin)
            .add(death::plugin)
            .add(comets::plugin)
            .add(missions::simulation)
    }
}

/// The whole game, on top of Bevy's `DefaultPlugins`. [`Launch`] adds both.
pub struct StarburroPlugins;

impl PluginGroup for StarburroPlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add_group(SimulationPlugins)
            .add(settings::plugin)
            .add(ui::plugin)
            .add(scene::plugin)
            .add(picking::plugin)
            .add(editor::plugin)
            .add(menus::plugin)
            .add(missions::presentation)
            .add(insight::plugin)
            .add(export::plugin)
            .add(crossing::plugin)
    }
}
