//! Opens maps off the main thread.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::scene::SkyIndex;
use super::settings::Files;
use super::{GameSet, Journey, MapOpened, MapRefused, Now, Sky, Trip, undo};
use crate::content::Content;
use crate::map::{self, Preset, Problem, StarIx, StarMap};
use crate::rules::Situation;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Files>()
        .add_message::<OpenMap>()
        .add_systems(Update, (begin, finish).chain().before(GameSet::Input));
}

/// Where a map comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum MapSource {
    File(PathBuf),
    /// A path in the game's content or a mod's, such as `maps/real-sky.json`.
    Content(String),
    /// The text of a map that has no file.
    Text(Arc<str>),
    /// A map that is already checked.
    Made(Arc<StarMap>),
}

impl MapSource {
    /// The map that a new player sees first.
    pub fn first() -> Self {
        Self::Content("maps/constellations.json".into())
    }

    /// Its file's name, if it has a file.
    pub fn file_name(&self) -> Option<String> {
        let path = match self {
            Self::File(path) => path.as_path(),
            Self::Content(path) => path.as_ref(),
            Self::Text(_) | Self::Made(_) => return None,
        };
        Some(path.file_name()?.to_string_lossy().into_owned())
    }

    pub(super) fn load(&self, content: &Content) -> (Option<Arc<StarMap>>, Vec<Problem>) {
        let loaded = match self {
            Self::File(path) => map::load_file(path),
            Self::Content(path) => map::load(&content.read(path).unwrap_or_default()),
            Self::Text(text) => map::load(text.as_bytes()),
            Self::Made(map) => return (Some(map.clone()), Vec::new()),
        };
        (loaded.map.map(Arc::new), loaded.problems)
    }
}

/// Asks for a map. The answer is a [`MapOpened`] or a [`MapRefused`].
#[derive(Message, Clone, Debug)]
pub struct OpenMap {
    pub source: MapSource,
    /// A preset to replace the map's own rules.
    pub rules: Option<Preset>,
    /// Whether it is a new version of the open map, so that the view and the trip should stay.
    pub reload: bool,
}

impl From<MapSource> for OpenMap {
    fn from(source: MapSource) -> Self {
        Self { source, rules: None, reload: false }
    }
}

/// Exists while a map is being read.
#[derive(Resource)]
pub(super) struct Loading {
    pub request: OpenMap,
    task: Task<Read>,
}

struct Read {
    map: Option<(Arc<StarMap>, SkyIndex)>,
    problems: Vec<Problem>,
}

fn begin(mut requests: MessageReader<OpenMap>, files: Res<Files>, mut commands: Commands) {
    let Some(request) = requests.read().last().cloned() else { return };
    let (source, rules, content) = (request.source.clone(), request.rules, files.0.clone());
    let task = AsyncComputeTaskPool::get().spawn(async move {
        let (map, problems) = source.load(&content);
        let map = map.map(|map| match rules {
            Some(preset) => Arc::new(Arc::unwrap_or_clone(map).with_rules(preset.rules())),
            None => map,
        });
        Read { map: map.map(|map| (map.clone(), SkyIndex::new(&map))), problems }
    });
    commands.insert_resource(Loading { request, task });
}

fn finish(loading: Option<ResMut<Loading>>, mut commands: Commands) {
    let Some(mut loading) = loading else { return };
    let Some(Read { map, problems }) = check_ready(&mut loading.task) else { return };
    let OpenMap { source, rules, reload } = loading.request.clone();
    commands.remove_resource::<Loading>();
    let Some((map, index)) = map else {
        commands.write_message(MapRefused { source, problems });
        return;
    };
    commands.insert_resource(index);
    commands.queue(move |world: &mut World| {
        let old = world.get_resource::<Sky>().filter(|_| reload).map(|sky| sky.map.clone());
        let (start, trip) = match old {
            Some(old) => carried_over(world, &old, &map),
            None => (None, Trip::for_map(&map)),
        };
        let start = map.mission.as_ref().map(|mission| mission.start).or(start);
        let situation = Situation::start(&map, start.unwrap_or_default());
        Sky::spawn(world, map, source, rules, problems);
        world.insert_resource(Now::new(situation.clone()));
        world.insert_resource(Journey::new(situation.clone(), trip.clone()));
        world.insert_resource(undo::History::default());
        undo::restore(world, situation, trip, None);
        world.write_message(MapOpened { reloaded: reload });
    });
}

/// The start and the trip, as far as their stars are still in the new version of a map.
fn carried_over(world: &World, old: &StarMap, new: &StarMap) -> (Option<StarIx>, Trip) {
    let same = |star: StarIx| new.by_id(&old[star].id);
    let journey = world.resource::<Journey>();
    let trip = if journey.is_under_way() { &journey.trip } else { world.resource::<Trip>() };
    let mut trip = trip.clone();
    trip.request.destination = trip.request.destination.and_then(same);
    trip.request.via = trip.request.via.into_iter().filter_map(same).collect();
    trip.request.avoid = trip.request.avoid.into_iter().filter_map(same).collect();
    (same(journey.start.at), if old.mission == new.mission { trip } else { Trip::for_map(new) })
}
