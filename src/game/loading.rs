//! Opens maps off the main thread.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::scene::SkyIndex;
use super::settings::Files;
use super::{
    Arrived, GameSet, Journey, LinkBlocked, MapOpened, MapRefused, Now, Order, Sky, Trip, undo,
};
use crate::content::Content;
use crate::map::{self, Loaded, Preset, Problem, StarIx, StarMap};
use crate::rules::Situation;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Files>()
        .add_message::<OpenMap>()
        .add_systems(Update, (begin, finish).chain().in_set(OpeningMaps).before(GameSet::Input));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct OpeningMaps;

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
    task: Task<Result<Ready, MapRefused>>,
}

/// A map that is checked and indexed, so that opening it takes no time.
pub(super) struct Ready {
    pub request: OpenMap,
    pub map: Arc<StarMap>,
    pub problems: Vec<Problem>,
    pub donkey_defaults: Vec<&'static str>,
    index: SkyIndex,
}

impl Ready {
    pub fn read(request: OpenMap, content: &Content) -> Result<Self, MapRefused> {
        let loaded = match &request.source {
            MapSource::File(path) => map::load_file(path),
            MapSource::Content(path) => map::load(&content.read(path).unwrap_or_default()),
            MapSource::Text(text) => map::load(text.as_bytes()),
            MapSource::Made(map) => return Ok(Self::of(request.clone(), map.clone())),
        };
        Self::checked(request, loaded)
    }

    pub fn checked(request: OpenMap, loaded: Loaded) -> Result<Self, MapRefused> {
        let Loaded { map, problems, donkey_defaults } = loaded;
        match map {
            Some(map) => Ok(Self { problems, donkey_defaults, ..Self::of(request, map.into()) }),
            None => Err(MapRefused { source: request.source, problems }),
        }
    }

    fn of(request: OpenMap, map: Arc<StarMap>) -> Self {
        let map = match request.rules {
            Some(preset) => Arc::new(Arc::unwrap_or_clone(map).with_rules(preset.rules())),
            None => map,
        };
        let index = SkyIndex::new(&map);
        Self { request, map, problems: Vec::new(), donkey_defaults: Vec::new(), index }
    }

    /// Puts it in place of the open map. Call it before [`GameSet::Input`].
    pub fn open(self, world: &mut World) {
        let Self { request, map, problems, donkey_defaults, index } = self;
        let OpenMap { source, rules, reload } = request;
        let old = world.get_resource::<Sky>().filter(|_| reload).map(|sky| sky.map.clone());
        let (start, trip) = match &old {
            Some(old) => carried_over(world, old, &map),
            None => (None, Trip::for_map(&map)),
        };
        let start = map.mission.as_ref().map(|mission| mission.start).or(start);
        let mut situation = Situation::start(&map, start.unwrap_or_default());
        if let Some(old) = old.filter(|_| map.mission.is_none()) {
            keep_blocks(&old, world.resource::<Now>(), &map, &mut situation);
        }
        // These name stars and links of the old map, and some of their readers have yet to run.
        world.resource_mut::<Messages<Order>>().clear();
        world.resource_mut::<Messages<Arrived>>().clear();
        world.resource_mut::<Messages<LinkBlocked>>().clear();
        world.insert_resource(index);
        Sky::spawn(world, map, source, rules, problems);
        world.resource_mut::<Sky>().donkey_defaults = donkey_defaults;
        world.insert_resource(Now::new(situation.clone()));
        world.insert_resource(Journey::new(situation.clone(), trip.clone()));
        world.insert_resource(undo::History::default());
        undo::restore(world, situation, trip, None);
        world.write_message(MapOpened { reloaded: reload });
    }
}

fn begin(mut requests: MessageReader<OpenMap>, files: Res<Files>, mut commands: Commands) {
    let Some(request) = requests.read().last().cloned() else { return };
    let (asked, content) = (request.clone(), files.0.clone());
    let task = AsyncComputeTaskPool::get().spawn(async move { Ready::read(asked, &content) });
    commands.insert_resource(Loading { request, task });
}

fn finish(loading: Option<ResMut<Loading>>, mut commands: Commands) {
    let Some(read) = loading.and_then(|mut loading| check_ready(&mut loading.task)) else { return };
    commands.remove_resource::<Loading>();
    match read {
        Ok(ready) => commands.queue(|world: &mut World| ready.open(world)),
        Err(refused) => _ = commands.write_message(refused),
    }
}

/// Blocks and opens again the links that the player did, where they still exist.
fn keep_blocks(old: &StarMap, then: &Situation, new: &StarMap, now: &mut Situation) {
    for &changed in old.blocked.symmetric_difference(&then.blocked) {
        let [from, to] = old[changed].ends.map(|end| new.by_id(&old[end].id));
        match from.zip(to).and_then(|(from, to)| new.link_between(from, to)) {
            Some(link) if then.blocked.contains(&changed) => _ = now.blocked.insert(link),
            Some(link) => _ = now.blocked.remove(&link),
            None => {}
        }
    }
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
