//! Blocking, undo and restart: the orders that set the situation rather than advance it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::comets::Comet;
use crate::game::state::{
    At, Blocked, Burro, Busy, Course, Dead, Decision, Journey, Link, Luck, Now, OnArrive, OnCross,
    Pilot, Planning, Restored, Sky, Star, Travelling, Trip, Visited, components_of, mark_only,
};
use crate::map::{LinkIx, StarIx};
use crate::rules::Situation;

const MOST_UNDOS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>();
}

#[derive(Resource, Default)]
pub(crate) struct History(VecDeque<Snapshot>);

impl History {
    pub fn can_undo(&self) -> bool {
        !self.0.is_empty()
    }

    /// Drops what would return to this step of the present journey, or to a later one.
    pub fn forget_from(&mut self, step: usize) {
        while self.0.pop_back_if(|last| last.journey.is_none() && last.steps >= step).is_some() {}
    }
}

struct Snapshot {
    situation: Situation,
    trip: Trip,
    /// The course, if it was settled, so that actions chosen by hand come back too.
    course: Option<Course>,
    steps: usize,
    /// The whole journey, where a new one replaces it.
    journey: Option<Journey>,
    on_cross: Vec<(LinkIx, OnCross)>,
    on_arrive: Vec<(StarIx, OnArrive)>,
}

pub(super) fn set_blocked(world: &mut World, link: LinkIx, blocked: bool) {
    remember(world);
    let mut link = world.entity_mut(world.resource::<Sky>().link(link));
    link.remove::<Comet>();
    if blocked {
        link.insert(Blocked)
    } else {
        link.remove::<Blocked>()
    };
}

/// Makes the present something that undo can return to.
pub(crate) fn remember(world: &mut World) {
    // The step under way has its own snapshot, which undoes this change with it.
    if world.query::<&Busy>().iter(world).next().is_none() {
        push_snapshot(world, None);
    }
}

fn push_snapshot(world: &mut World, journey: Option<Journey>) {
    let trip = world.resource::<Trip>().clone();
    let settled = !world.resource::<Planning>().is_searching()
        && *world.resource::<Decision>() == Decision::None
        && (journey.is_none() || trip.by_hand);
    let on_cross = copies(world, |link: &Link| link.0);
    let on_arrive = copies(world, |star: &Star| star.0);
    let snapshot = Snapshot {
        situation: Situation::clone(world.resource::<Now>()),
        // The forecast is most of a long course's size, and is soon worked out again.
        course: settled.then(|| Course { forecast: None, ..world.resource::<Course>().clone() }),
        steps: world.resource::<Journey>().steps.len(),
        on_cross,
        on_arrive,
        trip,
        journey,
    };
    let history = &mut world.resource_mut::<History>().into_inner().0;
    history.push_back(snapshot);
    if history.len() > MOST_UNDOS {
        history.pop_front();
    }
}

/// By their places in the map, which outlast its entities when it is shown anew.
fn copies<Owner: Component, Ix, C: Component + Clone>(
    world: &mut World,
    place: fn(&Owner) -> Ix,
) -> Vec<(Ix, C)> {
    let mut owners = world.query::<(&Owner, &C)>();
    owners.iter(world).map(|(owner, c)| (place(owner), c.clone())).collect()
}

pub(super) fn undo(world: &mut World) {
    let Some(snapshot) = world.resource_mut::<History>().0.pop_back() else { return };
    let sky = world.resource::<Sky>();
    let on_cross = snapshot.on_cross.into_iter().map(|(link, it)| (sky.link(link), it)).collect();
    let on_arrive = snapshot.on_arrive.into_iter().map(|(star, it)| (sky.star(star), it)).collect();
    mark_only(world, on_cross);
    mark_only(world, on_arrive);
    let mut journey = world.resource_mut::<Journey>();
    journey.ended = false;
    if let Some(earlier) = snapshot.journey {
        *journey = Journey { assisted: earlier.assisted || journey.assisted, ..earlier };
    }
    journey.steps.truncate(snapshot.steps);
    restore(world, snapshot.situation, snapshot.trip, snapshot.course);
}

/// Begins a new journey. Links stay as the player has left them.
pub(super) fn restart(world: &mut World, at: Option<StarIx>) {
    let old = world.resource::<Journey>().clone();
    let (now, map) = (world.resource::<Now>(), &world.resource::<Sky>().map);
    let start = Situation {
        blocked: now.blocked.clone(),
        hazards: now.hazards.clone(),
        random: now.random,
        ..Situation::start(map, at.unwrap_or(old.start.at))
    };
    let again = at.is_none() && old.is_under_way();
    let mut trip = if again { &old.trip } else { world.resource::<Trip>() }.clone();
    trip.by_hand |= map.mission.is_some();
    // What he flew is left in pencil, to be improved on. A route that had help is not.
    let line = (again && trip.by_hand && !old.assisted).then(|| old.plan(map));
    let line = line.filter(|line| line.forecast(map, &start).is_ok()).map(Course::of);
    push_snapshot(world, Some(old));
    world.insert_resource(Journey::new(start.clone(), trip.clone()));
    restore(world, start, trip, line);
}

/// Sets the components from a situation and, unless given a course, plans from there.
/// Hazards stay with their sources.
pub(crate) fn restore(world: &mut World, situation: Situation, trip: Trip, course: Option<Course>) {
    let sky = world.resource::<Sky>();
    let visited = situation.visited.iter().map(|&star| (sky.star(star), Visited)).collect();
    let blocked = situation.blocked.iter().map(|&link| (sky.link(link), Blocked)).collect();
    let death = situation.donkey.death(&sky.map);
    mark_only::<Visited>(world, visited);
    mark_only::<Blocked>(world, blocked);

    let burro = world.query_filtered::<Entity, With<Burro>>().iter(world).next();
    let burro = burro.unwrap_or_else(|| world.spawn(Burro).id());
    let mut burro = world.entity_mut(burro);
    let at = At { star: situation.at, open: situation.open };
    burro.remove::<(Busy, Travelling, Dead)>();
    burro.insert((components_of(situation.donkey), at, Luck(situation.random)));
    if let Some(cause) = death {
        burro.insert(Dead(cause));
        world.resource_mut::<Journey>().ended = true;
    }

    world.insert_resource(Now::new(situation));
    world.insert_resource(trip);
    world.insert_resource(Decision::None);
    world.resource_mut::<Pilot>().halt();
    let mut planning = world.resource_mut::<Planning>();
    if course.is_some() {
        planning.cancel()
    } else {
        planning.ask_again()
    }
    world.insert_resource(course.unwrap_or_default());
    world.write_message(Restored);
}
