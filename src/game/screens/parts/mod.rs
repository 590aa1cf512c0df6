//! Panels and dialogs that several screens share.

mod comet_offer;
pub(crate) mod gear;
mod help;
mod kept;
mod loading_card;
mod medals;
mod notices;
mod offer_row;
mod outlook;
mod page_bar;
mod problem_list;
mod problems;
mod reload_offer;
mod search;
pub(crate) mod sketch;

use bevy::prelude::*;

pub(crate) use comet_offer::offer_comet;
pub(crate) use help::key_table;
pub(crate) use kept::{Choice, Kept, kept_list};
pub(crate) use medals::{medal_color, targets};
pub use notices::NoticesPlugin;
pub(crate) use offer_row::offer_row;
pub(crate) use outlook::{Outlook, fate, gate, length};
pub(crate) use page_bar::page_bar;
pub(crate) use problem_list::describe as describe_problem;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        problems::plugin,
        reload_offer::plugin,
        help::plugin,
        search::plugin,
        loading_card::plugin,
    ));
}
