//! Makes a pencilled line the course.

use bevy::prelude::*;

use super::line::Line;
use crate::game::simulation::undo;
use crate::game::state::{Course, Decision, Journey, Notice, Now, Planning, Sky, Trip};
use crate::rules::Plan;

pub(crate) fn draw(world: &mut World, plan: Plan) {
    if world.resource::<Journey>().ended {
        return;
    }
    let map = world.resource::<Sky>().map.clone();
    if let Err(refusal) = Line::new(&map, world.resource::<Now>().ahead(), &plan).check() {
        world.write_message(Notice(refusal.into()));
        return;
    }
    undo::remember(world);
    let mut trip = world.resource_mut::<Trip>();
    if map.mission.is_none() {
        *trip = trip.to(None);
    }
    trip.by_hand = true;
    world.resource_mut::<Planning>().cancel();
    world.insert_resource(Decision::None);
    world.insert_resource(Course::of(plan));
}
