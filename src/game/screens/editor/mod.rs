//! The editor's screen, which gives orders to the workbench.

mod bar;
mod campaigns;
mod clipboard;
mod desk;
mod dialogs;
mod dragging;
mod form;
mod map_forms;
mod marks;
mod mechanics_form;
mod mission_form;
mod panels;
mod rules_form;
mod several_form;
mod star_forms;
mod tools;
mod trait_fields;
mod tweaks;

use bevy::prelude::*;

pub(crate) use tweaks::Tweaks;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        desk::plugin,
        bar::plugin,
        panels::plugin,
        tools::plugin,
        clipboard::plugin,
        marks::plugin,
        dialogs::plugin,
        campaigns::plugin,
        tweaks::plugin,
    ));
}
