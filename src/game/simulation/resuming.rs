//! Takes a journey out of the world, and puts it back.

use bevy::prelude::*;

use super::comets::{Comet, Comets};
use super::undo;
use crate::game::state::{Course, Decision, Journey, Link, Now, Planning, Sky, Trip, mark_only};
use crate::map::LinkIx;
use crate::rules::Situation;

/// Everything that taking a journey up again brings back, in the terms of an open map.
pub(super) struct State {
    pub situation: Situation,
    pub journey: Journey,
    pub trip: Trip,
    /// The course, unless it was still being planned.
    pub course: Option<Course>,
    /// The links that comets have blocked, if comets are on.
    pub comets: Option<Vec<LinkIx>>,
}

impl State {
    /// Call it between steps.
    pub fn of(world: &mut World) -> Self {
        let mut struck = world.query_filtered::<&Link, With<Comet>>();
        let course = world.resource::<Course>();
        let is_settled = !world.resource::<Planning>().is_searching()
            && *world.resource::<Decision>() == Decision::None
            && !course.plan.stops.is_empty();
        let struck = || struck.iter(world).map(|link| link.0).collect();
        Self {
            situation: world.resource::<Now>().ahead().clone(),
            journey: world.resource::<Journey>().clone(),
            trip: world.resource::<Trip>().clone(),
            course: is_settled.then(|| course.clone()),
            comets: world.resource::<Comets>().0.then(struck),
        }
    }

    pub fn resume(self, world: &mut World) {
        let sky = world.resource::<Sky>();
        let struck = self.comets.iter().flatten().map(|&link| (sky.link(link), Comet)).collect();
        mark_only::<Comet>(world, struck);
        world.insert_resource(Comets(self.comets.is_some()));
        world.insert_resource(self.journey);
        undo::restore(world, self.situation, self.trip, self.course);
    }
}
