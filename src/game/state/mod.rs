//! What is true now: components, resources, messages and the order of a frame.

mod background;
mod course;
mod decision;
mod donkey;
mod journey;
mod messages;
mod orders;
mod pilot;
mod planning;
mod playing;
mod reflection;
mod remarks;
#[cfg_attr(target_family = "wasm", path = "runner_in_browser.rs")]
mod runner;
mod schedule;
mod settings;
mod situation;
mod source;
mod starmap;
mod trip;

use bevy::prelude::*;

pub(crate) use background::{Background, Vigil};
pub use course::{Course, Leg, OnRoute};
pub use decision::Decision;
pub use donkey::{Age, At, Burro, Busy, Counters, Dead, Energy, Grass, Health, Travelling};
pub(crate) use donkey::{Holdings, Luck, components_of, donkey_of};
pub(crate) use journey::Totals;
pub use journey::{Journey, Visit};
pub use messages::{
    Arrived, Ate, Died, Jumped, LinkBlocked, MapOpened, MapRefused, Notice, Researched, Restored,
    StepBegan, StepTaken,
};
pub(crate) use messages::{Cue, StepShown};
pub use orders::{Order, VoyageOrder};
pub(crate) use pilot::Mode;
pub use pilot::Pilot;
pub use planning::Planning;
pub(crate) use planning::{Recording, Search};
pub(crate) use playing::Claiming;
pub use playing::Playing;
pub use remarks::{Remark, Remarks};
pub(crate) use runner::any_job_is_running;
pub(crate) use schedule::{Editing, OpeningMaps, Reading, Reloading, Searching};
pub use schedule::{GameSet, Screen};
pub(crate) use settings::IN_BROWSER;
pub use settings::{Files, Settings};
pub use situation::Now;
pub(crate) use situation::{Disturbed, read_situation};
pub use source::{MapSource, OpenMap};
pub(crate) use starmap::mark_only;
pub use starmap::{Blocked, BySource, Hypergiant, Link, OnArrive, OnCross, Sky, Star, Visited};
pub use trip::Trip;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Vigil>().add_plugins((
        schedule::plugin,
        messages::plugin,
        orders::plugin,
        playing::plugin,
        situation::plugin,
        reflection::plugin,
    ));
}
