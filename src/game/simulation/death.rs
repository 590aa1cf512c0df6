//! Ends journeys: by death, at the end of the course, or when the player says so.

use bevy::prelude::*;

use crate::game::state::{
    At, Burro, Busy, Course, Dead, Decision, Died, GameSet, Holdings, Journey, Pilot, Planning,
    Sky, StepTaken, Travelling, Trip, donkey_of,
};
use crate::map::Goal;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(stop_everything)
        .add_systems(Update, (check_death, end_journey).chain().in_set(GameSet::Death));
}

fn check_death(
    burro: Single<Entity, (With<Burro>, Without<Dead>)>,
    resources: Single<Holdings>,
    sky: Res<Sky>,
    mut commands: Commands,
) {
    if let Some(cause) = donkey_of(*resources).death(&sky.map) {
        commands.entity(*burro).insert(Dead(cause));
        commands.write_message(Died(cause));
    }
}

fn stop_everything(
    death: On<Add, Dead>,
    mut journey: ResMut<Journey>,
    mut pilot: ResMut<Pilot>,
    mut course: ResMut<Course>,
    mut planning: ResMut<Planning>,
    mut decision: ResMut<Decision>,
    mut commands: Commands,
) {
    commands.entity(death.entity).remove::<(Busy, Travelling)>();
    (journey.ended, *course, *decision) = (true, default(), Decision::None);
    planning.cancel();
    pilot.halt();
}

fn end_journey(
    mut steps: MessageReader<StepTaken>,
    at: Single<&At, With<Burro>>,
    decision: Res<Decision>,
    sky: Res<Sky>,
    trip: Res<Trip>,
    course: Res<Course>,
    planning: Res<Planning>,
    pilot: Res<Pilot>,
    mut commands: Commands,
) {
    let stepped = steps.read().count() > 0;
    let at_destination = trip.request.destination.map(|end| end == at.star);
    let course_is_flown = (!trip.by_hand || pilot.is_flying())
        && course.plan.stops.len() == 1
        && course.next_step().is_none()
        && at_destination != Some(false)
        && !planning.is_searching()
        && *decision == Decision::None;
    let is_race = sky.map.mission.as_ref().is_some_and(|mission| mission.goal == Goal::Arrive);
    if stepped && (course_is_flown || is_race && at_destination == Some(true)) {
        commands.run_system_cached(finish_journey);
    }
}

pub(super) fn finish_journey(
    busy: Query<&Busy>,
    mut journey: ResMut<Journey>,
    mut pilot: ResMut<Pilot>,
    mut decision: ResMut<Decision>,
) {
    if busy.is_empty() {
        journey.ended = true;
        *decision = Decision::None;
        pilot.wait();
    }
}

pub(super) fn carry_on(mut journey: ResMut<Journey>, dead: Query<&Dead>) {
    journey.ended &= !dead.is_empty();
}
