//! Keeps the course's forecast and its highlights up to date.

use bevy::ecs::entity::EntityHashSet;
use bevy::prelude::*;

use crate::game::state::{Course, GameSet, Leg, Now, OnRoute, Planning, Reading, Sky};
use crate::rules::{BrokenPlan, Refusal, Stop};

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
    // What he does unasked is no step of his.
    if sky.map.rules.acts_unasked && course.plan.stops.iter().any(|it| it.eat || it.research) {
        course.plan.stops.iter_mut().for_each(|stop| (stop.eat, stop.research) = (false, false));
    }
    let forecast = loop {
        match course.plan.forecast(&sky.map, now.ahead()) {
            // An earlier choice has left him too well for a meal that was planned.
            Err(BrokenPlan { stop, refusal: Refusal::TooHealthy }) => {
                course.plan.stops[stop].eat = false;
            }
            Err(BrokenPlan { stop, refusal: Refusal::Needs }) => {
                let here = course.plan.stops[stop];
                if here.taken().has_trait_offers() {
                    course.plan.stops[stop] = Stop { offers: default(), ..here };
                } else {
                    let gate = course.plan.steps().find(|step| step.0 == stop).map(|step| step.1);
                    course.gate = gate;
                    course.plan =
                        course.plan.before_gate(&sky.map, now.ahead()).unwrap_or_default();
                }
            }
            result => break result.ok(),
        }
    };
    // Writing it regardless would count as a change, and run this again in every frame.
    if now.is_changed() || forecast != course.forecast {
        course.forecast = forecast;
    }
}

/// Marks the course. Marks that a plugin has put elsewhere stay.
fn highlight(world: &mut World, mut marked: Local<EntityHashSet>) {
    let mut marks = marks(world.resource(), world.resource());
    let before = std::mem::take(&mut *marked);
    // Of two passes, the first one's mark stays.
    marks.retain(|&(entity, ..)| marked.insert(entity));
    for &entity in before.difference(&marked) {
        // The last map's entities are gone.
        if let Ok(mut entity) = world.get_entity_mut(entity) {
            entity.remove::<(OnRoute, Leg)>();
        }
    }
    for (entity, on_route, leg) in marks {
        let mut entity = world.entity_mut(entity);
        // After a step only the numbers change, which on a long course is much the cheapest.
        let is_alike = entity.get::<Leg>() == leg.as_ref();
        match (entity.get_mut::<OnRoute>().filter(|_| is_alike), leg) {
            (Some(mut old), _) => _ = old.set_if_neq(on_route),
            (None, Some(leg)) => _ = entity.insert((on_route, leg)),
            (None, None) => _ = entity.remove::<Leg>().insert(on_route),
        }
    }
}

fn marks(course: &Course, sky: &Sky) -> Vec<(Entity, OnRoute, Option<Leg>)> {
    let (stops, mut marks) = (&course.plan.stops, Vec::new());
    let deadly = course.forecast.as_ref().filter(|forecast| forecast.death.is_some());
    let reached_alive = deadly.map_or(stops.len(), |forecast| forecast.arrivals.len());
    for (stop, here) in stops.iter().enumerate() {
        let before = stop.checked_sub(1).map(|before| stops[before]);
        let leg = before.map(|before| Leg { from: before.star, fatal: stop >= reached_alive });
        let jumped = before.is_some_and(|before| before.jump);
        let link =
            leg.filter(|_| !jumped).and_then(|leg| sky.map.link_between(leg.from, here.star));
        marks.push((sky.star(here.star), OnRoute { stop }, leg.filter(|_| jumped)));
        marks.extend(link.map(|link| (sky.link(link), OnRoute { stop }, leg)));
    }
    marks
}
