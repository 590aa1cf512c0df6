//! What going to the star under the pointer would leave of the donkey.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::gui::{Picked, Target};
use crate::game::scene::{MapView, SceneSet};
use crate::game::simulation::Planners;
use crate::game::state::{Course, Decision, Now, Sky, Trip};
use crate::map::{StarIx, StarMap};
use crate::route::{Monitor, Planner, Request};
use crate::rules::{Donkey, Plan, Situation, Step};

/// A preview that takes longer to work out is left out, so that hovering never costs a frame.
const PREVIEW_LIMIT: Duration = Duration::from_millis(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preview>().add_systems(Update, preview.in_set(SceneSet::Draw));
}

/// The donkey as he would be at the hovered star.
#[derive(Resource, Default)]
pub(super) struct Preview(pub Option<Donkey>);

fn preview(
    mut preview: ResMut<Preview>,
    picked: Res<Picked>,
    sky: Res<Sky>,
    now: Res<Now>,
    course: Res<Course>,
    trip: Res<Trip>,
    decision: Res<Decision>,
    planners: Res<Planners>,
    view: Res<MapView>,
    mut is_stale: Local<bool>,
) {
    *is_stale |= picked.is_changed() || course.is_changed();
    // While the view moves, another star passes under the pointer in every frame.
    if view.is_changed() {
        preview.0.take_if(|_| *is_stale);
        return;
    }
    if !std::mem::take(&mut *is_stale) {
        return;
    }
    let (map, from) = (&*sky.map, now.ahead());
    preview.0 =
        picked.hovered.and_then(Target::star).filter(|&star| star != from.at).and_then(|star| {
            let after = |step| Some(from.outcome(map, step).ok()?.donkey);
            if matches!(*decision, Decision::Jump { .. }) {
                after(Step::Jump(star))
            } else if trip.by_hand {
                after(Step::Hop(star))
            } else {
                on_course(&course, star).or_else(|| by_shortest(&planners, map, from, &trip, star))
            }
        });
}

fn on_course(course: &Course, star: StarIx) -> Option<Donkey> {
    let stop = course.plan.stops.iter().position(|stop| stop.star == star)?;
    let after = &course.forecast.as_ref()?.after;
    after.get(stop).or(after.last()).copied()
}

fn by_shortest(
    planners: &Planners,
    map: &StarMap,
    from: &Situation,
    trip: &Trip,
    star: StarIx,
) -> Option<Donkey> {
    let request = Request { avoid: trip.request.avoid.clone(), ..Request::to(star) };
    let answer =
        planners.shortest.plan(map, from, &request, &Monitor::with_time_limit(PREVIEW_LIMIT));
    Some(Plan::forecast(&answer.plan?, map, from).ok()?.end.donkey)
}
