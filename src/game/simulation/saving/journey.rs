//! Saves the journey between its steps, and takes it up again.

use bevy::prelude::*;

use super::saved_journey::{SavedJourney, State};
use super::saves::{Saved, Saves};
use crate::game::simulation::comets::{Comet, Comets};
use crate::game::simulation::undo;
use crate::game::state::{
    Busy, Course, Decision, GameSet, Journey, Link, MapOpened, MapRefused, Now, OpenMap, Planning,
    Sky, Trip, mark_only,
};
use crate::store;
use crate::text::Phrase;

pub(super) const FILE: &str = "journey.json";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keeping>()
        .add_systems(Update, adopt_map.in_set(GameSet::Input))
        .add_systems(Update, save.in_set(GameSet::Presentation));
}

/// The journey that [`Order::Continue`] would take up.
#[derive(Resource)]
pub(crate) struct Resumable(pub Option<SavedJourney>);

#[derive(Resource, Default)]
struct Keeping {
    /// The open map's hash, once the saved journey is the one on it. Until the donkey moves,
    /// looking at another map costs the player nothing.
    fingerprint: Option<u64>,
    resuming: bool,
}

pub(crate) fn continue_journey(saved: Option<Res<Resumable>>, mut commands: Commands) {
    if let Some(Resumable(Some(saved))) = saved.as_deref() {
        commands.insert_resource(Keeping { fingerprint: None, resuming: true });
        commands.write_message(OpenMap { rules: saved.rules, ..saved.source().into() });
    }
}

fn adopt_map(
    mut opened: MessageReader<MapOpened>,
    mut refused: MessageReader<MapRefused>,
    mut keeping: ResMut<Keeping>,
    mut saves: ResMut<Saves>,
    mut resumable: ResMut<Resumable>,
    sky: Res<Sky>,
    mut commands: Commands,
) {
    keeping.resuming &= refused.read().count() == 0;
    if opened.read().count() == 0 {
        return;
    }
    let resuming = std::mem::take(&mut *keeping).resuming;
    let Some(saved) = resumable.0.as_ref().filter(|saved| resuming && saved.source() == sky.source)
    else {
        return;
    };
    if let Some(state) = saved.state(&sky.map) {
        commands.queue(|world: &mut World| resume(world, state));
    } else {
        let set_aside = store::set_aside(&saves.folder.join(FILE));
        saves.report(FILE, Phrase::new("save-map-changed"), set_aside);
        resumable.0 = None;
    }
}

fn resume(world: &mut World, state: State) {
    let sky = world.resource::<Sky>();
    let struck = state.comets.iter().flatten().map(|&link| (sky.link(link), Comet)).collect();
    mark_only::<Comet>(world, struck);
    world.insert_resource(Comets(state.comets.is_some()));
    world.insert_resource(state.journey);
    undo::restore(world, state.situation, state.trip, state.course);
}

fn save(
    mut saves: ResMut<Saves>,
    mut keeping: ResMut<Keeping>,
    mut resumable: ResMut<Resumable>,
    sky: Res<Sky>,
    now: Res<Now>,
    journey: Res<Journey>,
    trip: Res<Trip>,
    course: Res<Course>,
    planning: Res<Planning>,
    decision: Res<Decision>,
    comets: Res<Comets>,
    struck: Query<&Link, With<Comet>>,
    busy: Query<&Busy>,
) {
    let changed =
        journey.is_changed() || now.is_changed() || course.is_changed() || comets.is_changed();
    let is_kept = journey.is_under_way() || keeping.fingerprint.is_some();
    if !changed || !is_kept || keeping.resuming || !busy.is_empty() {
        return;
    }
    let settled =
        !planning.is_searching() && *decision == Decision::None && !course.plan.stops.is_empty();
    let state = State {
        situation: now.ahead().clone(),
        journey: journey.clone(),
        trip: trip.clone(),
        course: settled.then(|| course.clone()),
        comets: comets.0.then(|| struck.iter().map(|link| link.0).collect()),
    };
    let fingerprint = *keeping.fingerprint.get_or_insert_with(|| sky.map.fingerprint());
    if let Some(saved) = SavedJourney::new(&sky, fingerprint, &state) {
        saves.save(FILE, Saved::Journey(saved.clone().into()));
        resumable.0 = Some(saved);
    }
}
