//! Planners as tasks, and the course that comes back from them.

mod course;
mod planners;
mod search;
mod trip;

use bevy::prelude::*;

pub(crate) use course::set_actions;
pub use planners::AddPlanner;
pub(crate) use planners::Planners;
pub(crate) use trip::change_trip;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((trip::plugin, planners::plugin, search::plugin, course::plugin));
}
