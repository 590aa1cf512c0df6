//! Reads the one `Situation` from the components that own the state.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::donkey::{At, Busy, Holdings, Luck, donkey_of};
use super::messages::{LinkBlocked, StepTaken};
use super::schedule::{GameSet, Reading};
use super::starmap::{Blocked, Link, OnArrive, OnCross, Star, Visited};
use crate::rules::{Hazards, Situation};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Disturbed>()
        .add_systems(ReadSituation, (read_links, read_hazards, read_visited, read_donkey).chain())
        .edit_schedule(ReadSituation, |it| _ = it.set_executor(SingleThreadedExecutor::new()))
        .add_systems(Update, read_situation.in_set(GameSet::Planning).in_set(Reading::First))
        .add_systems(Update, read_situation.in_set(GameSet::Forecast).in_set(Reading::Last));
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct ReadSituation;

/// Brings [`Now`] up to date with the components.
pub(crate) fn read_situation(world: &mut World) {
    world.run_schedule(ReadSituation);
}

/// Hazards or the donkey have been changed by something other than a step.
#[derive(Message)]
pub(crate) struct Disturbed;

/// The present situation. To change it, change the components.
#[derive(Resource, Deref)]
pub struct Now {
    #[deref]
    situation: Situation,
    ahead: Situation,
}

impl Now {
    pub(crate) fn new(situation: Situation) -> Self {
        Self { ahead: situation.clone(), situation }
    }

    /// The situation once the step under way is done, which is where plans begin.
    pub fn ahead(&self) -> &Situation {
        &self.ahead
    }
}

fn read_links(
    mut now: ResMut<Now>,
    blocked: Query<(&Link, Ref<Blocked>)>,
    mut announce: MessageWriter<LinkBlocked>,
) {
    let added = blocked.iter().any(|(_, blocked)| blocked.is_added());
    if !added && blocked.iter().len() == now.blocked.len() {
        return;
    }
    let links = blocked.iter().map(|(link, _)| link.0).collect();
    for &link in now.blocked.symmetric_difference(&links) {
        announce.write(LinkBlocked { link, blocked: !now.blocked.contains(&link) });
    }
    now.situation.blocked = links;
}

fn read_hazards(
    mut now: ResMut<Now>,
    links: Query<(&Link, Ref<OnCross>)>,
    stars: Query<(&Star, Ref<OnArrive>)>,
    mut disturbed: MessageWriter<Disturbed>,
) {
    let changed = links.iter().any(|(_, effects)| effects.is_changed())
        || stars.iter().any(|(_, effects)| effects.is_changed())
        || links.iter().len() != now.hazards.on_cross.len()
        || stars.iter().len() != now.hazards.on_arrive.len();
    if !changed {
        return;
    }
    let hazards = Hazards {
        on_cross: links.iter().map(|(link, effects)| (link.0, effects.total())).collect(),
        on_arrive: stars.iter().map(|(star, effects)| (star.0, effects.total())).collect(),
    };
    if hazards != now.hazards {
        now.situation.hazards = hazards;
        disturbed.write(Disturbed);
    }
}

fn read_visited(mut now: ResMut<Now>, visited: Query<(&Star, Ref<Visited>)>) {
    let added = visited.iter().any(|(_, visited)| visited.is_added());
    if added || visited.iter().len() != now.visited.len() {
        now.situation.visited = visited.iter().map(|(star, _)| star.0).collect();
    }
}

fn read_donkey(
    mut now: ResMut<Now>,
    resources: Single<Holdings>,
    state: Single<(&At, &Luck, Option<Ref<Busy>>)>,
    mut steps: MessageReader<StepTaken>,
    mut disturbed: MessageWriter<Disturbed>,
) {
    let expected = steps.read().last().map_or(now.donkey, |step| step.outcome.donkey);
    let donkey = donkey_of(*resources);
    let (at, luck, busy) = state.into_inner();
    if (donkey, at.star, at.open, luck.0) != (now.donkey, now.at, now.open, now.random) {
        if donkey != expected {
            disturbed.write(Disturbed);
        }
        let situation = &mut now.situation;
        (situation.donkey, situation.at, situation.open) = (donkey, at.star, at.open);
        situation.random = luck.0;
    }
    if now.is_changed() || busy.as_ref().is_some_and(Ref::is_added) {
        let mut ahead = now.situation.clone();
        if let Some(busy) = busy {
            ahead.apply(&busy.outcome);
        }
        if ahead != now.ahead {
            now.ahead = ahead;
        }
    }
}
