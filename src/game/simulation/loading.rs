//! Opens maps off the main thread.

use std::sync::Arc;

use bevy::prelude::*;

use super::undo;
use crate::content::Content;
use crate::crossing::Progress;
use crate::game::state::{
    Arrived, Background, Files, GameSet, Journey, LinkBlocked, MapOpened, MapRefused, MapSource,
    Now, OpenMap, OpeningMaps, Order, Sky, Trip,
};
use crate::jobs::Job;
use crate::map::{self, Loaded, Problem, Severity, StarIx, StarMap};
use crate::rules::Situation;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Files>()
        .init_resource::<Preparers>()
        .add_message::<OpenMap>()
        .add_systems(Update, (begin, finish).chain().in_set(OpeningMaps).before(GameSet::Input));
}

/// What later layers work out from each map while it is being read, to have as it opens.
#[derive(Resource, Clone, Default)]
pub(crate) struct Preparers(pub Vec<Preparer>);

type Preparer = fn(&StarMap) -> Box<dyn Prepared>;

/// A resource that goes with a map.
pub(crate) trait Prepared: Send + Sync {
    fn insert(self: Box<Self>, world: &mut World);
}

impl<R: Resource> Prepared for R {
    fn insert(self: Box<Self>, world: &mut World) {
        world.insert_resource(*self);
    }
}

/// Exists while a map is being read.
#[derive(Resource)]
pub(crate) struct Loading {
    pub request: OpenMap,
    reading: Background<Result<Ready, MapRefused>>,
}

impl Loading {
    /// The job's map opens as soon as it is ready.
    pub(super) fn start(
        request: OpenMap,
        job: impl Job<Preparers, Output = Result<Ready, MapRefused>>,
        preparers: &Preparers,
    ) -> Self {
        Self { request, reading: Background::start_with(job, preparers.clone()) }
    }
}

/// Reads, checks and prepares a map.
#[derive(Debug)]
pub(super) struct ReadMap {
    /// Another map, which is taken in its place if it loads.
    pub preferred: Option<OpenMap>,
    pub request: OpenMap,
    pub content: Content,
}

impl Job<Preparers> for ReadMap {
    type Output = Result<Ready, MapRefused>;
    const IS_URGENT: bool = true;

    fn run(self, preparers: Preparers, _: &Progress) -> Self::Output {
        let read = |request| Ready::read(request, &self.content, &preparers);
        self.preferred.and_then(|other| read(other).ok()).map_or_else(|| read(self.request), Ok)
    }
}

/// A map that is checked and prepared, so that opening it takes no time.
pub(crate) struct Ready {
    pub request: OpenMap,
    pub map: Arc<StarMap>,
    pub problems: Vec<Problem>,
    pub donkey_defaults: Vec<&'static str>,
    text: Option<Arc<Vec<u8>>>,
    prepared: Vec<Box<dyn Prepared>>,
}

impl Ready {
    pub fn read(
        request: OpenMap,
        content: &Content,
        preparers: &Preparers,
    ) -> Result<Self, MapRefused> {
        let text = match &request.source {
            MapSource::File(path) => map::read_file(path).map_err(|problem| MapRefused {
                source: request.source.clone(),
                problems: vec![*problem],
            })?,
            MapSource::Content(path) => content.read(path).map(Vec::from).ok_or_else(|| {
                let gone = Problem::new(Severity::Error, "mod-gone", |say| say);
                MapRefused { source: request.source.clone(), problems: vec![gone] }
            })?,
            MapSource::Text(text) => text.as_bytes().into(),
            MapSource::Made(map) => {
                return Self::of(request.clone(), map.clone(), content, preparers);
            }
        };
        Self::checked(request, map::load_with(&text, content), text, content, preparers)
    }

    pub fn checked(
        request: OpenMap,
        loaded: Loaded,
        text: Vec<u8>,
        content: &Content,
        preparers: &Preparers,
    ) -> Result<Self, MapRefused> {
        let Loaded { map, problems, donkey_defaults } = loaded;
        match map {
            Some(map) => {
                let text = Some(text.into());
                Ok(Self {
                    problems,
                    donkey_defaults,
                    text,
                    ..Self::of(request, map.into(), content, preparers)?
                })
            }
            None => Err(MapRefused { source: request.source, problems }),
        }
    }

    fn of(
        request: OpenMap,
        map: Arc<StarMap>,
        content: &Content,
        preparers: &Preparers,
    ) -> Result<Self, MapRefused> {
        let map = match request.rules.map(|preset| preset.rules(content)) {
            Some(Ok(rules)) => Arc::new(Arc::unwrap_or_clone(map).with_rules(rules)),
            Some(Err(why)) => {
                let problem = Problem::new(Severity::Error, "bad-preset", |say| {
                    say.quoting("why", why.clone())
                });
                return Err(MapRefused { source: request.source, problems: vec![problem] });
            }
            None => map,
        };
        let prepared = preparers.0.iter().map(|prepare| prepare(&map)).collect();
        Ok(Self {
            request,
            map,
            problems: Vec::new(),
            donkey_defaults: Vec::new(),
            text: None,
            prepared,
        })
    }

    /// Puts it in place of the open map. Call it before [`GameSet::Input`].
    pub fn open(self, world: &mut World) {
        let Self { request, map, problems, donkey_defaults, text, prepared } = self;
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
        prepared.into_iter().for_each(|resource| resource.insert(world));
        Sky::spawn(world, map, source, rules, problems);
        let mut sky = world.resource_mut::<Sky>();
        (sky.donkey_defaults, sky.text) = (donkey_defaults, text);
        world.insert_resource(Now::new(situation.clone()));
        world.insert_resource(Journey::new(situation.clone(), trip.clone()));
        world.insert_resource(undo::History::default());
        undo::restore(world, situation, trip, None);
        world.write_message(MapOpened { reloaded: reload });
    }
}

fn begin(
    mut requests: MessageReader<OpenMap>,
    files: Res<Files>,
    preparers: Res<Preparers>,
    mut commands: Commands,
) {
    let Some(request) = requests.read().last().cloned() else { return };
    let job = ReadMap { preferred: None, request: request.clone(), content: files.0.clone() };
    commands.insert_resource(Loading::start(request, job, &preparers));
}

fn finish(loading: Option<ResMut<Loading>>, mut commands: Commands) {
    let Some(read) = loading.and_then(|mut loading| loading.reading.result()) else { return };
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
