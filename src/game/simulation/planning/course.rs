//! Keeps the course's forecast and its highlights up to date.

use bevy::prelude::*;

use crate::game::state::{Course, GameSet, Now, OnRoute, Planning, Reading, Sky, mark_only};
use crate::rules::{BrokenPlan, Refusal};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Course>.or_else(resource_exists_and_changed::<Now>);
    let refresh = (forecast, highlight).chain().run_if(changed).after(Reading::Last);
    app.init_resource::<Course>().add_systems(Update, refresh.in_set(GameSet::Forecast));
}

pub(crate) fn set_actions(
    In((stop, eat, research)): In<(usize, bool, bool)>,
    mut course: ResMut<Course>,
    mut planning: ResMut<Planning>,
) {
    if let Some(stop) = course.plan.stops.get_mut(stop) {
        (stop.eat, stop.research) = (eat, research);
        course.answer = None;
        planning.cancel();
    }
}

fn forecast(mut course: ResMut<Course>, now: Res<Now>, sky: Res<Sky>) {
    // During the step that kills him, the forecast that foretold it stays.
    if now.donkey.is_alive(&sky.map) && !now.ahead().donkey.is_alive(&sky.map) {
        return;
    }
    let forecast = loop {
        match course.plan.forecast(&sky.map, now.ahead()) {
            // An earlier choice has left him too well for a meal that was planned.
            Err(BrokenPlan { stop, refusal: Refusal::TooHealthy }) => {
                course.plan.stops[stop].eat = false;
            }
            result => break result.ok(),
        }
    };
    // Writing it regardless would count as a change, and run this again in every frame.
    if now.is_changed() || forecast != course.forecast {
        course.forecast = forecast;
    }
}

fn highlight(course: Res<Course>, sky: Res<Sky>, mut commands: Commands) {
    let stops = &course.plan.stops;
    let mut marks = Vec::new();
    // Backwards, so that of two passes the first one's mark stays.
    for (stop, here) in stops.iter().enumerate().rev() {
        let before = stop.checked_sub(1).map(|before| stops[before]).filter(|before| !before.jump);
        let link = before.and_then(|before| sky.map.link_between(before.star, here.star));
        marks.push((sky.star(here.star), OnRoute { stop }));
        marks.extend(link.map(|link| (sky.link(link), OnRoute { stop })));
    }
    commands.queue(move |world: &mut World| mark_only(world, marks));
}
