//! The screen on which a map is played.

mod decision;
mod details;
mod drawers;
mod export;
mod gauges;
mod go;
mod hover_card;
mod inspector;
mod itinerary;
mod log;
mod logbook;
mod missions;
mod modes;
mod pencil;
mod planner;
mod plot;
mod presets;
mod prospect;
mod report;
mod rows;
mod star_menu;
mod top_bar;
mod transport;

use bevy::prelude::*;

pub use details::DetailsPlugin;
#[cfg(not(target_family = "wasm"))]
pub(crate) use export::save_png;
pub use hover_card::HoverCardPlugin;
pub use missions::CoachPlugin;
pub use planner::PlannerPanelPlugin;
pub use report::ReportPlugin;
pub use top_bar::TopBarPlugin;
pub use transport::TransportPlugin;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<drawers::Drawers>().add_plugins((
        pencil::plugin,
        log::plugin,
        star_menu::plugin,
        decision::plugin,
        missions::plugin,
        modes::plugin,
        export::plugin,
    ));
}
