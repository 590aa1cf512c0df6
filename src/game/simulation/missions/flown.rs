//! The journey as a run for the review to judge, and going back to a point of it.

use bevy::prelude::*;

use crate::game::simulation::undo::{History, restore};
use crate::game::state::{Journey, Now, Sky, Trip};
use crate::mission::Run;
use crate::rules::Situation;

/// The steps that he has finished, under the hazards and blocks that are in force now.
pub(super) fn flown(journey: &Journey, now: &Situation) -> Run {
    let mut steps = journey.steps.clone();
    let Some(last) = steps.last_mut() else { return Run { start: now.clone(), steps } };
    // A plugin may have changed him since.
    last.donkey = now.donkey;
    let (blocked, hazards) = (now.blocked.clone(), now.hazards.clone());
    Run { start: Situation { blocked, hazards, ..journey.start.clone() }, steps }
}

/// Takes back all but the first steps of the journey. Undo then goes on back from there.
pub(crate) fn retry_from(world: &mut World, kept: usize) {
    let Run { start: mut situation, steps } = flown(world.resource(), world.resource::<Now>());
    let Some(steps) = steps.get(..kept) else { return };
    steps.iter().for_each(|outcome| situation.apply(outcome));
    world.resource_mut::<History>().forget_from(kept);
    let mut journey = world.resource_mut::<Journey>();
    journey.steps.truncate(kept);
    journey.ended = false;
    let trip = world.resource::<Trip>().clone();
    let by_hand = trip.by_hand || world.resource::<Sky>().map.mission.is_some();
    restore(world, situation, Trip { by_hand, ..trip }, None);
}
