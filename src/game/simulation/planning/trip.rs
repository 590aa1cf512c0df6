//! Changes the trip, and ticks off its waypoints.

use bevy::prelude::*;

use crate::game::simulation::undo;
use crate::game::state::{Arrived, Decision, GameSet, Journey, Pilot, Planning, Sky, Trip};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trip>().add_systems(Update, pass_waypoints.in_set(GameSet::Death));
}

pub(crate) fn change_trip(In(wanted): In<Trip>, world: &mut World) {
    let map = &world.resource::<Sky>().map;
    let trip = match map.mission {
        Some(_) => Trip { by_hand: wanted.by_hand, ..Trip::for_map(map) },
        None => wanted,
    };
    if trip != *world.resource::<Trip>() {
        undo::remember(world);
    }
    world.resource_mut::<Journey>().assisted |= !trip.by_hand;
    world.insert_resource(trip);
    world.insert_resource(Decision::None);
    world.resource_mut::<Pilot>().wait();
    world.resource_mut::<Planning>().ask_again();
}

fn pass_waypoints(mut arrivals: MessageReader<Arrived>, mut trip: ResMut<Trip>) {
    for &Arrived(star) in arrivals.read() {
        while trip.request.via.first() == Some(&star) {
            trip.request.via.remove(0);
        }
    }
}
