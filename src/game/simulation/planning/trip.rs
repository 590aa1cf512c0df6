//! Changes the trip, and ticks off its waypoints.

use bevy::prelude::*;

use crate::game::state::{Arrived, Decision, GameSet, Journey, Pilot, Planning, Sky, Trip};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trip>().add_systems(Update, pass_waypoints.in_set(GameSet::Death));
}

pub(crate) fn change_trip(
    In(wanted): In<Trip>,
    mut trip: ResMut<Trip>,
    mut journey: ResMut<Journey>,
    mut planning: ResMut<Planning>,
    mut pilot: ResMut<Pilot>,
    mut decision: ResMut<Decision>,
    sky: Res<Sky>,
) {
    *trip = match sky.map.mission {
        Some(_) => Trip { by_hand: wanted.by_hand, ..Trip::for_map(&sky.map) },
        None => wanted,
    };
    journey.assisted |= !trip.by_hand;
    *decision = Decision::None;
    pilot.wait();
    planning.ask_again();
}

fn pass_waypoints(mut arrivals: MessageReader<Arrived>, mut trip: ResMut<Trip>) {
    for &Arrived(star) in arrivals.read() {
        while trip.request.via.first() == Some(&star) {
            trip.request.via.remove(0);
        }
    }
}
