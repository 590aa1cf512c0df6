//! Panels and dialogs: functions from a view of the state to orders.

mod by_hand;
mod decision;
mod details;
mod extend;
mod files;
mod format;
mod gauges;
mod gui;
mod help;
mod hover_card;
pub(super) mod icon;
mod inspector;
mod itinerary;
mod loading_card;
mod log;
mod logbook;
mod notices;
mod outlook;
mod planner;
mod plot;
mod preview;
mod problem_list;
mod problems;
mod reload_offer;
mod report;
mod search;
pub(super) mod sketch;
mod star_menu;
mod style;
mod top_bar;
mod transport;
mod widgets;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_egui::{EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass};

pub use extend::AddUi;
pub(super) use files::{FileChosen, FileDialog};
pub(super) use format::{
    GOALS, Gauge, amount, difference, goal_phrase, jump_targets, signed, star_name,
};
pub use gui::Gui;
pub(super) use gui::{Colors, restyled};
pub(super) use help::key_table;
pub(super) use outlook::Outlook;
pub(super) use style::heading_font;

use super::{Screen, Sky};

pub(super) fn plugin(app: &mut App) {
    use UiSet::*;
    #[cfg(feature = "sound")]
    app.add_plugins(super::sound::plugin);
    let sets = (Bars, Panels, Pointer, Labels, Figures, Dialogs).chain().after(gui::begin_pass);
    app.add_plugins(EguiPlugin::default())
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .init_resource::<Overlay>()
        .edit_schedule(EguiPrimaryContextPass, |pass| {
            _ = pass.set_executor(SingleThreadedExecutor::new())
        })
        .configure_sets(EguiPrimaryContextPass, sets)
        .add_plugins((
            gui::plugin,
            top_bar::plugin,
            preview::plugin,
            transport::plugin,
            log::plugin,
        ))
        .add_plugins((planner::plugin, details::plugin, star_menu::plugin, decision::plugin))
        .add_plugins((report::plugin, notices::plugin, files::plugin, problems::plugin))
        .add_plugins((reload_offer::plugin, help::plugin, search::plugin))
        .add_plugins((hover_card::plugin, loading_card::plugin));
}

/// The parts of bevy_egui's `EguiPrimaryContextPass`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSet {
    /// Bars across the whole window.
    Bars,
    /// Panels at the sides. The map gets the room that they leave.
    Panels,
    /// The map takes the pointer and the keys.
    Pointer,
    /// Words on the map.
    Labels,
    /// Whatever stands in front of those.
    Figures,
    /// Windows and dialogs.
    Dialogs,
}

/// Whether a map is being played.
pub(super) fn playing(screen: Res<State<Screen>>, sky: Option<Res<Sky>>) -> bool {
    sky.is_some() && *screen.get() == Screen::Play
}

/// The dialog that is open over the screen. There is at most one.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Overlay {
    #[default]
    None,
    Help,
    Search,
    Problems,
    Maps,
    Settings,
    Briefing,
    Comparison,
}
