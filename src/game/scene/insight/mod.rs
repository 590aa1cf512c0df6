//! Two looks inside the planners: every star's distance, and a replay of the last search.

mod distances;
mod replay;

use bevy::prelude::*;

pub(crate) use distances::Distances;
pub(crate) use replay::Replay;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((distances::plugin, replay::plugin));
}
