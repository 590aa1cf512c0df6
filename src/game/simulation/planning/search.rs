//! Runs one search at a time. A newer request cancels the older, whose result is never seen.

use std::time::Duration;

use bevy::prelude::*;

use super::planners::Planners;
use crate::game::state::{
    Background, Course, Decision, GameSet, Now, Order, Pilot, Planning, Reading, Search, Searching,
    Sky, Trip,
};
use crate::route::{Moment, Monitor};
use crate::rules::{Plan, Step};

/// Most searches end within this, and waiting for them spares the route a frame's flicker.
const PATIENCE: Duration = Duration::from_millis(2);
/// A donkey who is waiting to fly on takes the best plan found by now.
const IN_FLIGHT_LIMIT: Duration = Duration::from_secs(2);
/// A long plan is costly to forecast and highlight, so it stays longer before a better one shows.
const SHOWN_FOR_EACH_STOP: Duration = Duration::from_micros(100);

pub(super) fn plugin(app: &mut App) {
    let searching = (begin, collect).chain().in_set(Searching).after(Reading::First);
    app.init_resource::<Planning>()
        .add_systems(Update, stop.in_set(GameSet::Input))
        .add_systems(Update, searching.in_set(GameSet::Planning));
}

fn stop(mut orders: MessageReader<Order>, planning: Res<Planning>, course: Res<Course>) {
    // Go takes the best so far, but does not give up on a search that has nothing yet.
    let stops = |order: &Order| match order {
        Order::Go | Order::StepOnce => course.next_step().is_some(),
        order => *order == Order::StopSearch,
    };
    if orders.read().any(stops)
        && let Some(search) = &planning.search
    {
        search.work.watcher.cancel();
    }
}

fn begin(
    mut planning: ResMut<Planning>,
    mut course: ResMut<Course>,
    sky: Res<Sky>,
    now: Res<Now>,
    trip: Res<Trip>,
    planners: Res<Planners>,
    decision: Res<Decision>,
    pilot: Res<Pilot>,
) {
    if !planning.wanted {
        return;
    }
    planning.cancel();
    let (map, mut from, mut request) = (sky.map.clone(), now.ahead().clone(), trip.request.clone());
    let mut after_jump = None;
    if let Decision::Jump { target: Some(target), .. } = *decision {
        after_jump = Some(Plan::of_step(from.at, Step::Jump(target)));
        if from.take(&map, Step::Jump(target)).is_ok() {
            request.avoid.extend(&from.visited);
        }
    }
    *course = Course::of(after_jump.clone().unwrap_or_default());
    let Some(planner) = planners.get(&trip.planner).filter(|_| !trip.by_hand) else { return };

    let monitor =
        if pilot.is_flying() { Monitor::with_time_limit(IN_FLIGHT_LIMIT) } else { default() };
    let work = Background::start(monitor.recording(), move |monitor| {
        (planner.plan(&map, &from, &request, monitor), monitor.elapsed())
    });
    while !work.is_finished() && work.watcher.elapsed() < PATIENCE {
        std::thread::yield_now();
    }
    planning.search = Some(Search { work, after_jump });
}

fn collect(mut planning: ResMut<Planning>, mut course: ResMut<Course>) {
    let Some(search) = &mut planning.bypass_change_detection().search else { return };
    let finished = search.work.result();
    let is_over = finished.is_some();
    let (monitor, stops) = (&search.work.watcher, course.plan.stops.len() as u32);
    let is_due = monitor.elapsed() >= course.took + SHOWN_FOR_EACH_STOP * stops;
    let so_far = || Some((is_due.then(|| monitor.take_report())??, monitor.elapsed()));
    let Some((answer, took)) = finished.or_else(so_far) else { return };

    let plan = match (&search.after_jump, answer.plan.clone()) {
        (None, plan) => plan.unwrap_or_default(),
        (Some(jump), None) => jump.clone(),
        (Some(jump), Some(rest)) => {
            Plan { stops: std::iter::once(jump.stops[0]).chain(rest.stops).collect() }
        }
    };
    *course = Course { answer: Some(answer), took, ..Course::of(plan) };
    if is_over {
        let mut recording = search.work.watcher.take_recording();
        let end = course.answer.clone().filter(|answer| answer.plan.is_some());
        recording.extend(end.map(|answer| Moment::Improved { after: took, answer: answer.into() }));
        *planning = Planning { recording, ..default() };
    }
}
