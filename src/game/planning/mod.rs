//! Planners as tasks, and the course that comes back from them.

mod course;
mod planners;
mod search;
mod trip;

use bevy::prelude::*;

pub use course::{Course, OnRoute};
pub use planners::AddPlanner;
pub(super) use planners::Planners;
pub use search::Planning;
pub(super) use search::Searching;
pub use trip::Trip;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((trip::plugin, planners::plugin, search::plugin, course::plugin));
}
