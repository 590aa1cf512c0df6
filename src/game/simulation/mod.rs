//! What changes the state. None of it needs a window.

mod comets;
mod death;
mod decisions;
mod dispatch;
mod editing;
mod events;
mod links;
mod loading;
mod missions;
mod modes;
mod mods;
mod pencil;
mod planning;
mod record;
mod reload;
mod resuming;
mod saving;
mod travel;
mod undo;

use bevy::prelude::*;

pub(crate) use comets::Comets;
pub use editing::{DamagedDraft, EditorOrder, Unsaved, Workbench};
pub(crate) use editing::{MOST_EDITED_STARS, OWN_MOD, refusal};
pub use links::OpenLink;
pub(crate) use loading::{Loading, Preparers};
pub(crate) use missions::{Award, Campaigns, Medals, Spoilers, mission_source};
pub use missions::{Debrief, Hints, Rung, Scoring};
pub(crate) use modes::{
    Career, Commitment, Daily, Endless, EndlessSky, KeptVoyage, OpenSky, Records,
};
pub use modes::{CometGame, Voyaging};
pub(crate) use mods::Mods;
pub(crate) use pencil::{Line, Snag, Standing, is_usual, next_stops, reachable};
pub use planning::AddPlanner;
pub(crate) use planning::Planners;
pub use reload::Reload;
pub(crate) use saving::{PROGRESS_FILE, ParkedVoyages, Saves, is_progress};
pub use saving::{SavePlugin, SavedJourney, SavedJourneys, Transfer};
pub(crate) use undo::History;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        dispatch::plugin,
        loading::plugin,
        reload::plugin,
        editing::plugin,
        undo::plugin,
        planning::plugin,
        decisions::plugin,
        travel::plugin,
        events::plugin,
        death::plugin,
        comets::plugin,
        missions::plugin,
        modes::plugin,
        mods::plugin,
        links::plugin,
    ));
}
