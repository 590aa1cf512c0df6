//! Saves the journey between its steps, and takes a saved one up again.

use std::path::PathBuf;

use bevy::prelude::*;

use super::journey_file::{JourneyFile, SavedMap};
use super::journeys::{SavedJourney, SavedJourneys};
use super::saves::Saves;
use crate::content::Content;
use crate::crossing::Progress;
use crate::game::simulation::comets::Comets;
use crate::game::simulation::loading::{Loading, Preparers, Ready};
use crate::game::simulation::record::Record;
use crate::game::simulation::resuming::State;
use crate::game::state::{
    Busy, Course, Files, GameSet, Journey, MapOpened, MapRefused, MapSource, Notice, Now, OpenMap,
    Playing, Screen, Sky,
};
use crate::jobs::Job;
use crate::store::read_capped;

pub(super) fn plugin(app: &mut App) {
    let save = save.run_if(resource_exists::<Sky>.and_then(is_due));
    app.init_resource::<Keeping>()
        .add_systems(Update, adopt_map.in_set(GameSet::Input))
        .add_systems(Update, save.in_set(GameSet::Presentation))
        .add_systems(OnEnter(Screen::Title), look_for_others);
}

#[derive(Resource, Default)]
struct Keeping {
    /// The open map, once its journey is being saved. Until the donkey moves, looking at a map
    /// costs the player nothing.
    map: Option<SavedMap>,
    /// The journey whose map is being read.
    resuming: Option<SavedJourney>,
}

/// Reads a journey's map from its own file if that still plays the same, and else from the copy.
#[derive(Debug)]
struct ReadSavedMap {
    map: SavedMap,
    folder: PathBuf,
    content: Content,
}

impl Job<Preparers> for ReadSavedMap {
    type Output = Result<Ready, MapRefused>;
    const IS_URGENT: bool = true;

    fn run(self, preparers: Preparers, _: &Progress) -> Self::Output {
        let request = |source: MapSource| OpenMap { rules: self.map.rules, ..source.into() };
        let read = |source| Ready::read(request(source), &self.content, &preparers);
        let own = match self.map.source().map(read) {
            Some(Ok(own)) if self.map.has_fingerprint(own.map.fingerprint()) => return Ok(own),
            changed => changed,
        };
        let copy = self.folder.join(self.map.copy().unwrap_or_default());
        match read_capped(&copy) {
            // As text, so that the editor never saves over the copy.
            Ok(bytes) => read(MapSource::Text(encoding_rs::UTF_8.decode(&bytes).0.into())),
            Err(_) => own.unwrap_or_else(|| read(MapSource::File(copy))),
        }
    }
}

/// Opens the journey with this name, or else the newest.
pub(crate) fn resume_journey(
    In(name): In<Option<String>>,
    mut journeys: ResMut<SavedJourneys>,
    mut saves: ResMut<Saves>,
    files: Res<Files>,
    preparers: Res<Preparers>,
    mut commands: Commands,
) {
    journeys.read_again(&mut saves);
    let saved = match &name {
        Some(name) => journeys.named(name),
        None => journeys.list().first(),
    };
    let Some(saved) = saved else {
        commands.write_message(Notice("journey-gone".into()));
        return;
    };
    // The copy of its map may not be on the disk yet.
    saves.finish_writing();
    let (map, folder) = (saved.file.map.clone(), saved.slot.folder.clone());
    let shown_as = map.source().unwrap_or(MapSource::Text(default()));
    let job = ReadSavedMap { map, folder, content: files.0.clone() };
    commands.insert_resource(Loading::start(shown_as.into(), job, &preparers));
    commands.insert_resource(Keeping { map: None, resuming: Some(saved.clone()) });
}

pub(crate) fn discard_journey(
    In(name): In<String>,
    mut journeys: ResMut<SavedJourneys>,
    mut saves: ResMut<Saves>,
    mut notices: MessageWriter<Notice>,
) {
    notices.write_batch(journeys.discard(&name, &mut saves).err().map(Notice));
}

fn look_for_others(mut journeys: ResMut<SavedJourneys>, mut saves: ResMut<Saves>) {
    journeys.read_again(&mut saves);
}

fn adopt_map(
    mut opened: MessageReader<MapOpened>,
    mut refused: MessageReader<MapRefused>,
    mut keeping: ResMut<Keeping>,
    mut journeys: ResMut<SavedJourneys>,
    mut saves: ResMut<Saves>,
    sky: Res<Sky>,
    loading: Option<Res<Loading>>,
    mut commands: Commands,
) {
    if refused.read().count() > 0 {
        keeping.resuming = None;
    }
    let Some(&MapOpened { reloaded }) = opened.read().last() else { return };
    keeping.map = None;
    if !reloaded {
        journeys.read_again(&mut saves);
    }
    journeys.here = journeys.find(&sky);
    let awaited = keeping.resuming.take_if(|_| loading.is_none());
    let Some(SavedJourney { slot, file }) = awaited else { return };
    let (source, fits) = (file.map.source(), file.map.has_fingerprint(sky.fingerprint()));
    if let Some(state) = file.journey.state(&sky.map).filter(|_| fits) {
        if source.is_some_and(|source| source != sky.source) {
            commands.write_message(Notice("journey-on-old-map".into()));
        }
        (journeys.here, keeping.map) = (Some(slot), Some(file.map.clone()));
        commands.queue(|world: &mut World| state.resume(world));
    } else if source.is_some_and(|source| source == sky.source) {
        // It has no copy of its map, and must not give way to a journey that is not its own.
        journeys.here = None;
        commands.write_message(Notice("journey-map-changed".into()));
    }
}

fn is_due(
    keeping: Res<Keeping>,
    journey: Res<Journey>,
    now: Res<Now>,
    course: Res<Course>,
    comets: Res<Comets>,
    playing: Res<Playing>,
    busy: Query<&Busy>,
) -> bool {
    let has_changed =
        journey.is_changed() || now.is_changed() || course.is_changed() || comets.is_changed();
    let is_kept = playing.is_saved() && (journey.is_under_way() || keeping.map.is_some());
    has_changed && is_kept && keeping.resuming.is_none() && busy.is_empty()
}

fn save(world: &mut World) -> Result {
    let state = State::of(world);
    Ok(world.run_system_cached_with(keep, state)?)
}

fn keep(
    In(state): In<State>,
    mut keeping: ResMut<Keeping>,
    mut journeys: ResMut<SavedJourneys>,
    mut saves: ResMut<Saves>,
    sky: Res<Sky>,
) {
    keeping.map = keeping.map.take().or_else(|| SavedMap::of(&sky));
    if let Some(map) = keeping.map.clone() {
        journeys.keep(JourneyFile { map, journey: Record::of(&sky.map, &state) }, &sky, &mut saves);
    }
}
