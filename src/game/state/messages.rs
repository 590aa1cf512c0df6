//! What the simulation announces. The log, sound, effects and plugins all listen to these.

use bevy::prelude::*;

use super::source::MapSource;
use crate::map::{LinkIx, Problem, StarIx};
use crate::rules::{Cause, Donkey, Outcome, Step};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MapOpened>()
        .add_message::<MapRefused>()
        .add_message::<StepBegan>()
        .add_message::<StepShown>()
        .add_message::<StepTaken>()
        .add_message::<Arrived>()
        .add_message::<Ate>()
        .add_message::<Researched>()
        .add_message::<Jumped>()
        .add_message::<LinkBlocked>()
        .add_message::<Died>()
        .add_message::<Restored>()
        .add_message::<Cue>()
        .add_message::<Notice>();
}

/// A map's entities have just been spawned, in place of the last one's.
#[derive(Message, Clone, Copy, Debug)]
pub struct MapOpened {
    /// It is a new version of the map that was open, so the view and the trip stay.
    pub reloaded: bool,
}

/// A map could not be opened. The one that was open stays.
#[derive(Message, Clone, Debug)]
pub struct MapRefused {
    /// The map that was asked for.
    pub source: MapSource,
    /// Its errors and warnings.
    pub problems: Vec<Problem>,
}

/// The donkey has begun a step that takes time, whose outcome is now fixed.
#[derive(Message, Clone, Copy, Debug)]
pub struct StepBegan(pub Outcome);

/// He is seen to begin something at a star: a step, or what he does unasked on arriving.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct StepShown(pub Step, pub StarIx);

/// The donkey has finished a step of any kind.
#[derive(Message, Clone, Copy, Debug)]
pub struct StepTaken {
    /// The donkey as the step began.
    pub before: Donkey,
    /// The step, and what it left.
    pub outcome: Outcome,
}

/// The donkey has reached a star, by a hop or a jump.
#[derive(Message, Clone, Copy, Debug)]
pub struct Arrived(pub StarIx);

/// The donkey has eaten at a star.
#[derive(Message, Clone, Copy, Debug)]
pub struct Ate(pub StarIx);

/// The donkey has researched a star.
#[derive(Message, Clone, Copy, Debug)]
pub struct Researched(pub StarIx);

/// The donkey has jumped from a hypergiant.
#[derive(Message, Clone, Copy, Debug)]
pub struct Jumped {
    /// The hypergiant.
    pub from: StarIx,
    /// The star where he landed.
    pub to: StarIx,
}

/// A link has been blocked or opened, by anyone.
#[derive(Message, Clone, Copy, Debug)]
pub struct LinkBlocked {
    /// The link that has changed.
    pub link: LinkIx,
    /// Whether it is now closed.
    pub blocked: bool,
}

/// The donkey has died.
#[derive(Message, Clone, Copy, Debug)]
pub struct Died(pub Cause);

/// Undo, a restart or a save has replaced the situation. Nothing on the way is announced.
#[derive(Message, Clone, Copy, Debug)]
pub struct Restored;

/// Asks for a sound by its name, where no other message calls for it.
#[derive(Message, Clone, Copy, Debug)]
#[cfg_attr(not(feature = "sound"), expect(dead_code))]
pub(crate) struct Cue(pub &'static str);

/// Something to tell the player in passing.
#[derive(Message, Clone, Debug)]
pub struct Notice(pub Phrase);
