//! The game, as Bevy plugins, and all that another plugin needs to join in.
//!
//! [`SimulationPlugins`] run the rules with no window; [`StarburroPlugins`] add the picture and
//! the panels. Read the components, listen to the messages, and send [`Order`]s.
//! [`AddPlanner`] and [`AddUi`] add planners, words and panels, and [`Harness`] tests a plugin.

// A system takes one parameter for each thing that it reads or writes.
#![allow(clippy::too_many_arguments)]

mod app;
mod gui;
mod scene;
mod screens;
mod simulation;
mod state;

/// The version of egui that [`Gui`] draws with.
pub use bevy_egui::egui;

#[cfg(not(target_family = "wasm"))]
pub use app::Harness;
pub use app::{Launch, NoWindow, Opening, SimulationPlugins, StarburroPlugins};
pub use gui::{AddUi, Gui, Picked, Target, UiSet, icon};
#[cfg(feature = "sound")]
pub use scene::sound::SoundPlugin;
pub use scene::{
    Chip, Chips, DustPlugin, EffectsPlugin, LabelsPlugin, MapView, RoutePlugin, Topic,
};
pub use screens::{
    CoachPlugin, DetailsPlugin, HoverCardPlugin, NoticesPlugin, PlannerPanelPlugin, ReportPlugin,
    TopBarPlugin, TransportPlugin,
};
pub use simulation::{
    AddPlanner, CometGame, DamagedDraft, Debrief, EditorOrder, Hints, OpenLink, Reload, Rung,
    SavePlugin, SavedJourney, SavedJourneys, Scoring, Transfer, Unsaved, Voyaging, Workbench,
};
pub use state::{
    Age, Arrived, At, Ate, Blocked, Burro, Busy, BySource, Counters, Course, Dead, Decision, Died,
    Energy, Files, GameSet, Grass, Health, Hypergiant, Journey, Jumped, Leg, Link, LinkBlocked,
    MapOpened, MapRefused, MapSource, Notice, Now, OnArrive, OnCross, OnRoute, OpenMap, Order,
    Pilot, Planning, Playing, Remark, Remarks, Researched, Restored, Screen, Settings, Sky, Star,
    StepBegan, StepTaken, Travelling, Trip, Visit, Visited, VoyageOrder,
};
