//! The map that is being edited, its orders and its drafts.

mod drafts;
mod paused;
mod work;
mod workbench;

use bevy::prelude::*;

pub use drafts::{DamagedDraft, Unsaved};
pub(crate) use work::{MOST_EDITED_STARS, OWN_MOD};
pub(crate) use workbench::refusal;
pub use workbench::{EditorOrder, Workbench};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(workbench::plugin);
}
