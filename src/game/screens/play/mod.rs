//! The screen on which a map is played.

mod by_hand;
mod decision;
mod details;
mod export;
mod gauges;
mod hover_card;
mod inspector;
mod itinerary;
mod log;
mod logbook;
mod missions;
mod planner;
mod plot;
mod preview;
mod report;
mod star_menu;
mod top_bar;
mod transport;

use bevy::prelude::*;

pub(crate) use export::save_png;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        top_bar::plugin,
        preview::plugin,
        transport::plugin,
        log::plugin,
        planner::plugin,
        details::plugin,
        star_menu::plugin,
        decision::plugin,
        report::plugin,
        hover_card::plugin,
        missions::plugin,
        export::plugin,
    ));
}
