//! Opens a date's sky, and keeps its one scored flight from the first step on.

use bevy::prelude::*;

use super::finality::{draw_again, flight, fly_again, line};
use super::records::Records;
use crate::daily::{self, DailyResult, Date};
use crate::game::state::{
    Background, Busy, Claiming, Course, GameSet, Journey, MapSource, OpenMap, Playing, Sky,
};
use crate::jobs::{JudgeFlight, MakeDaily};

pub(super) fn plugin(app: &mut App) {
    let keep = (keep_flight, judge).chain().in_set(GameSet::Presentation);
    app.init_resource::<Daily>()
        .add_systems(Update, (open_when_made, claim.in_set(Claiming), keep));
}

#[derive(Resource, Default)]
pub(crate) struct Daily {
    making: Option<Background<Option<(Date, u64, String)>>>,
    judging: Option<Background<(Date, Option<DailyResult>)>>,
}

impl Daily {
    pub fn is_making(&self) -> bool {
        self.making.is_some()
    }
}

pub(crate) fn open_daily(world: &mut World, date: Date) {
    // A sky that is still to come would be no surprise.
    if date <= daily::today() {
        world.resource_mut::<Daily>().making = Some(Background::send(MakeDaily(date)));
    }
}

fn open_when_made(
    mut daily: ResMut<Daily>,
    mut records: ResMut<Records>,
    mut open: MessageWriter<OpenMap>,
) {
    if let Some((date, fingerprint, text)) = Background::take_from(&mut daily.making).flatten() {
        records.days.entry(date).or_default().fingerprint = fingerprint;
        open.write(MapSource::Text(text.into()).into());
    }
}

/// A flight that was begun may be finished on a later day.
fn claim(
    mut playing: ResMut<Playing>,
    records: Res<Records>,
    sky: Res<Sky>,
    mut commands: Commands,
) {
    let mut days = records.days.iter().filter(|_| sky.map.mission.is_some());
    let Some((&date, day)) = days.find(|(_, day)| day.fingerprint == sky.fingerprint()) else {
        return;
    };
    if !day.ended && (day.is_begun() || date == daily::today()) {
        *playing = Playing::Daily(date);
        let (flight, line) = (day.flight.clone(), day.line.clone());
        commands.queue(move |world: &mut World| {
            fly_again(world, &flight);
            draw_again(world, line);
        });
    } else {
        *playing = Playing::Practice(date);
    }
}

fn keep_flight(
    mut playing: ResMut<Playing>,
    mut records: ResMut<Records>,
    journey: Res<Journey>,
    course: Res<Course>,
    busy: Query<&Busy>,
) {
    let Playing::Daily(date) = *playing else { return };
    let Some(mut day) = records.days.get(&date).cloned() else { return };
    let flown = flight(&journey, busy.single().ok());
    // Another window may have flown it meanwhile.
    let is_ours = !day.ended && day.flight.steps().zip(flown.steps()).all(|(a, b)| a == b);
    if is_ours && flown.steps().count() >= day.flight.steps().count().max(1) {
        (day.flight, day.ended) = (flown, journey.ended);
    }
    if is_ours {
        day.line = line(&course);
    }
    if !is_ours || day.ended {
        *playing = Playing::Practice(date);
    }
    if records.days[&date] != day {
        records.days.insert(date, day);
    }
}

fn judge(
    mut daily: ResMut<Daily>,
    mut records: ResMut<Records>,
    playing: Res<Playing>,
    sky: Res<Sky>,
) {
    if let Playing::Practice(date) = *playing
        && playing.is_changed()
        && let Some(day) = records.days.get(&date).filter(|day| day.ended && day.result.is_none())
    {
        let job = JudgeFlight(date, sky.map.clone(), day.flight.clone());
        daily.judging = Some(Background::send(job));
    }
    if let Some((date, result)) = Background::take_from(&mut daily.judging) {
        records.days.entry(date).or_default().result = result;
    }
}
