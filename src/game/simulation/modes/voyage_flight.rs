//! Keeps every step that he takes or is to take in one of a voyage's skies, and lands him at the end.

use bevy::prelude::*;

use super::finality::{Commitment, draw_again, flight, fly_again, holds_back, line};
use super::records::Records;
use super::voyage::{Ahead, OpenSky, Voyaging};
use crate::game::state::{
    Busy, Claiming, Course, GameSet, Journey, Notice, Now, Order, Pilot, Playing, Screen, Sky,
};
use crate::voyage::{self, Stage};

pub(super) fn plugin(app: &mut App) {
    let keep = keep_flight.in_set(GameSet::Presentation).run_if(resource_equals(Playing::Voyage));
    app.add_systems(Update, (claim.in_set(Claiming), keep));
}

/// One key too many must not cost a life.
pub(super) fn takes_over(world: &mut World, order: &Order) -> bool {
    let (map, now) = (&world.resource::<Sky>().map, world.resource::<Now>());
    let is_stuck = !now.ways_onward(map).any(|step| now.survives(map, step));
    match order {
        Order::Finish if is_stuck => return false,
        Order::Finish => _ = world.write_message(Notice("voyage-not-out".into())),
        Order::Go if !world.resource::<Pilot>().is_flying() => {
            world.insert_resource(Commitment(world.resource::<Course>().next_step().is_some()));
        }
        _ => return holds_back(world, order),
    }
    true
}

fn claim(
    mut playing: ResMut<Playing>,
    mut voyaging: ResMut<Voyaging>,
    sky: Res<Sky>,
    mut commands: Commands,
) {
    voyaging.open = None;
    let is_open = |ahead: &Ahead| ahead.sky.map.fingerprint() == sky.fingerprint();
    let Some((ahead, entered)) =
        voyaging.ahead.clone().filter(is_open).zip(voyaging.voyage().cloned())
    else {
        return;
    };
    let flown = if let Stage::Flying(flown) = &entered.stage { flown.clone() } else { default() };
    let line = entered.line.clone();
    (*playing, voyaging.open) =
        (Playing::Voyage, Some(OpenSky { sky: ahead.sky, entered, best: None }));
    commands.queue(move |world: &mut World| {
        fly_again(world, &flown);
        draw_again(world, line);
    });
}

/// Until his first step he may still go back to the market.
fn keep_flight(
    mut voyaging: ResMut<Voyaging>,
    mut records: ResMut<Records>,
    mut screen: ResMut<NextState<Screen>>,
    showing: Res<State<Screen>>,
    mut journey: ResMut<Journey>,
    course: Res<Course>,
    busy: Query<&Busy>,
) {
    let Some(OpenSky { sky, best: None, .. }) = &voyaging.open else {
        // Another window has gone on with it.
        if voyaging.open.is_none() && *showing.get() == Screen::Play {
            screen.set(Screen::Voyage);
        }
        return;
    };
    let (sky, flown) = (sky.clone(), flight(&journey, busy.single().ok()));
    let is_out = busy.is_empty() && sky.exits.contains(&flown.stops[flown.stops.len() - 1].star);
    if journey.ended || is_out {
        journey.ended = true;
        let known = voyaging.ahead.take().and_then(|ahead| ahead.flight);
        let best = known.unwrap_or_else(|| voyage::Pilot::Best.flight(&sky));
        voyaging.change(|voyage| voyage.land_beside(&flown, sky.score(&best)));
        voyaging.open.iter_mut().for_each(|open| open.best = Some(best.clone()));
        voyaging.kept.iter().for_each(|kept| records.note_voyage(kept.id, (&kept.voyage).into()));
    } else if let Some(voyage) = voyaging.voyage() {
        let has_left = flown.first_step().is_some();
        let stage = if has_left { Stage::Flying(flown) } else { voyage.stage.clone() };
        let line = line(&course);
        if (&voyage.stage, &voyage.line) != (&stage, &line) {
            voyaging.change(|voyage| (voyage.stage, voyage.line) = (stage, line));
        }
    }
}
