//! What it means for flying to be final, in any mode where it is.

use bevy::prelude::*;

use crate::game::simulation::pencil::{Line, draw};
use crate::game::simulation::undo::{History, restore};
use crate::game::state::{Busy, Course, Journey, Notice, Now, Order, Pilot, Sky, Trip};
use crate::mission::{Challenge, Run};
use crate::rules::Plan;

/// Whether the player has asked to set out, and has yet to be sure.
#[derive(Resource, Default)]
pub(crate) struct Commitment(pub bool);

pub(crate) fn commit(world: &mut World) {
    world.insert_resource(Commitment(false));
    world.resource_mut::<Pilot>().go();
}

pub(super) fn holds_back(world: &mut World, order: &Order) -> bool {
    let has_set_out = world.resource::<Journey>().is_under_way()
        || world.resource::<Pilot>().is_flying()
        || world.query::<&Busy>().iter(world).next().is_some();
    let why = match order {
        Order::Go | Order::Skip | Order::StepOnce | Order::Take(_) | Order::Finish
            if !has_set_out =>
        {
            let has_line = world.resource::<Course>().next_step().is_some();
            world.insert_resource(Commitment(has_line));
            return true;
        }
        Order::Undo | Order::Restart | Order::RetryFrom(_) | Order::CarryOn if has_set_out => {
            "final-no-undo"
        }
        Order::Hint | Order::AcceptSpoilers | Order::Plan(_) => "final-no-help",
        _ => return false,
    };
    world.write_message(Notice(why.into()));
    true
}

/// Begins the open mission anew, with the steps of a flight already behind him and nothing to undo.
pub(crate) fn fly_again(world: &mut World, flight: &Plan) {
    let map = world.resource::<Sky>().map.clone();
    let Some(mission) = Challenge::of(&map) else { return };
    let none = Run { start: mission.start(), steps: Vec::new() };
    let (Run { start, steps }, trip) = (mission.run(flight).unwrap_or(none), Trip::for_map(&map));
    let mut now = start.clone();
    steps.iter().for_each(|outcome| now.apply(outcome));
    world.insert_resource(Journey { steps, ..Journey::new(start, trip.clone()) });
    world.insert_resource(History::default());
    restore(world, now, trip, Some(Course::default()));
}

/// Draws again what was left to fly, if it still fits the sky and his gear.
pub(super) fn draw_again(world: &mut World, line: Plan) {
    let (map, now) = (&world.resource::<Sky>().map, world.resource::<Now>().ahead());
    if line.stops.first().is_some_and(|stop| stop.star == now.at)
        && Line::new(map, now, &line).check().is_ok()
    {
        draw(world, line);
    }
}

/// What is drawn and not yet flown, to be kept beside his [`flight`].
pub(super) fn line(course: &Course) -> Plan {
    course.next_step().map(|_| course.plan.clone()).unwrap_or_default()
}

/// The journey as a plan, with the step that he has begun.
pub(crate) fn flight(journey: &Journey, under_way: Option<&Busy>) -> Plan {
    let mut plan = Plan::through([journey.start.at]);
    journey
        .steps
        .iter()
        .chain(under_way.map(|busy| &busy.outcome))
        .for_each(|it| plan.push(it.step));
    plan
}
