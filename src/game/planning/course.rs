//! The plan that the donkey will follow, its forecast, and its highlights on the map.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::situation::Reading;
use crate::game::starmap::mark_only;
use crate::game::{GameSet, Now, Order, Planning, Sky};
use crate::route::Answer;
use crate::rules::{BrokenPlan, Forecast, Plan, Refusal, Step};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Course>.or_else(resource_exists_and_changed::<Now>);
    let refresh = (forecast, highlight).chain().run_if(changed).after(Reading::Last);
    app.init_resource::<Course>()
        .add_systems(Update, set_actions.in_set(GameSet::Input))
        .add_systems(Update, refresh.in_set(GameSet::Forecast));
}

/// What is left to fly. It begins at [`Now::ahead`], and has no stops when nothing is planned.
#[derive(Resource, Clone, Debug, Default)]
pub struct Course {
    pub plan: Plan,
    pub forecast: Option<Forecast>,
    /// What the planner said, until the plan is changed by hand.
    pub answer: Option<Answer>,
    /// How long the planner worked.
    pub took: Duration,
}

/// A star or a link of the course.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnRoute {
    /// The first stop that it is, or leads to.
    pub stop: usize,
}

impl Course {
    pub(in crate::game) fn of(plan: Plan) -> Self {
        Self { plan, ..default() }
    }

    /// What he does after the step under way, unless the course is flown.
    pub fn next_step(&self) -> Option<Step> {
        self.plan.first_step()
    }
}

fn set_actions(
    mut orders: MessageReader<Order>,
    mut course: ResMut<Course>,
    mut planning: ResMut<Planning>,
) {
    for order in orders.read() {
        if let Order::SetActions { stop, eat, research } = *order
            && let Some(stop) = course.plan.stops.get_mut(stop)
        {
            (stop.eat, stop.research) = (eat, research);
            course.answer = None;
            planning.cancel();
        }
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
