//! The crossing screen: a void crossing in Elite Dangerous, planned and then flown by the donkey.

mod catalogue;
mod figures;
mod files;
mod form;
mod journal;
mod looks;
mod picture;
mod practice;
mod spread;
mod stage;
mod survey;
mod ui;
mod voyage;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<form::Form>().add_plugins((
        catalogue::plugin,
        files::plugin,
        journal::plugin,
        voyage::plugin,
        stage::plugin,
        picture::plugin,
        figures::plugin,
        ui::plugin,
    ));
}
