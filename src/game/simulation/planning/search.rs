//! Runs one search at a time. A newer request cancels the older, whose result is never seen.

use std::time::Duration;

use bevy::prelude::*;

use super::planners::Planners;
use crate::game::state::{
    Background, Course, Decision, GameSet, Now, Pilot, Planning, Reading, Recording, Search,
    Searching, Sky, Trip,
};
use crate::jobs::FindRoute;
use crate::route::{Answer, Moment, Monitor};
use crate::rules::{Plan, Step};

/// Most searches end within this, and waiting for them spares the route a frame's flicker.
const PATIENCE: Duration = Duration::from_millis(2);
/// A donkey who is waiting to fly on takes the best plan found by now.
const IN_FLIGHT_LIMIT: Duration = Duration::from_secs(2);
/// A long plan is costly to forecast and highlight, so it stays longer before a better one shows.
const SHOWN_FOR_EACH_STOP: Duration = Duration::from_micros(100);
/// A search that was missed is run again for no longer than this.
const RERUN_LIMIT: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let searching = (begin, collect, record_missed).chain().in_set(Searching).after(Reading::First);
    app.init_resource::<Planning>().add_systems(Update, searching.in_set(GameSet::Planning));
}

#[derive(Resource)]
struct LastSearch(FindRoute);

fn begin(
    mut planning: ResMut<Planning>,
    mut course: ResMut<Course>,
    sky: Res<Sky>,
    now: Res<Now>,
    trip: Res<Trip>,
    planners: Res<Planners>,
    decision: Res<Decision>,
    pilot: Res<Pilot>,
    mut commands: Commands,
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
    if trip.by_hand || planners.get(&trip.planner).is_none() {
        return;
    }
    let time_limit = pilot.is_flying().then_some(IN_FLIGHT_LIMIT);
    let (planner, is_recorded) = (trip.planner.clone(), planning.is_watched);
    let job = FindRoute { planner, map, from, request, time_limit, is_recorded };
    commands.insert_resource(LastSearch(job.clone()));
    let work = Background::send_with(job, planners.0.clone());
    work.ends_within(PATIENCE);
    planning.search = Some(Search { work, after_jump });
}

fn collect(mut planning: ResMut<Planning>, mut course: ResMut<Course>) {
    let Some(search) = &mut planning.bypass_change_detection().search else { return };
    let finished = search.work.result();
    let is_over = finished.is_some();
    let (monitor, stops) = (search.work.monitor(), course.plan.stops.len() as u32);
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
    if is_over {
        let recording = match monitor.is_recording() {
            true => recording_of(monitor, answer.clone(), took),
            false => Recording::Missed,
        };
        planning.cancel();
        planning.recording = recording;
    }
    *course = Course { answer: Some(answer), took, ..Course::of(plan) };
}

fn record_missed(
    mut planning: ResMut<Planning>,
    last: If<Res<LastSearch>>,
    planners: Res<Planners>,
) {
    let Planning { is_watched, recording, .. } = planning.bypass_change_detection();
    match recording {
        Recording::Missed if *is_watched => {
            let time_limit = Some(RERUN_LIMIT);
            let job = FindRoute { time_limit, is_recorded: true, ..last.0.0.clone() };
            *recording = Recording::Making(Background::send_with(job, planners.0.clone()));
        }
        Recording::Making(rerun) => {
            if let Some((answer, took)) = rerun.result() {
                *recording = recording_of(rerun.monitor(), answer, took);
                planning.set_changed();
            }
        }
        _ => {}
    }
}

fn recording_of(monitor: &Monitor, answer: Answer, took: Duration) -> Recording {
    let mut moments = monitor.take_recording();
    if answer.plan.is_some() {
        moments.push(Moment::Improved { after: took, answer: answer.into() });
    }
    Recording::Made(moments)
}
