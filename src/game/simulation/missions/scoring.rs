//! Works out the open mission's targets, the run's score, and hints.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::crossing::Progress;
use crate::game::state::{Background, GameSet, Job, Journey, Now, Reading, Sky, Totals};
use crate::map::{MapParts, Milli, StarMap};
use crate::mission::{Challenge, Hint, Medal, Targets, Unfinished};
use crate::route::Monitor;
use crate::rules::{Hazards, Situation};

/// After this, a modder's mission that is too large to prove keeps its best known gold.
const PROOF_LIMIT: Duration = Duration::from_secs(30);
const HINT_LIMIT: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let systems = (prove, forget_hint, collect, score).chain();
    app.init_resource::<Scoring>()
        .add_systems(Update, systems.in_set(GameSet::Forecast).after(Reading::Last));
}

/// How the mission stands. It is empty on a map that has none.
#[derive(Resource, Default)]
pub struct Scoring {
    /// The score that each medal takes, under the hazards and blocks that he sets out with.
    pub targets: Option<Targets>,
    /// The goal's count so far.
    pub progress: Milli,
    /// The score of the run if it ended here.
    pub score: Option<Result<Milli, Unfinished>>,
    /// The answer to [`Order::Hint`](crate::game::Order::Hint), until the donkey moves.
    pub hint: Option<Hint>,
    /// The map with the hazards and blocks that the targets are for.
    terrain: Option<Arc<StarMap>>,
    proving: Option<Background<Option<Targets>>>,
    hinting: Option<Background<Hint>>,
    hinted_at: Option<Situation>,
}

impl Scoring {
    /// The medal that the run would earn if it ended here.
    pub fn medal(&self) -> Option<Medal> {
        self.targets.as_ref()?.medal(self.score?.ok()?)
    }

    /// Whether the targets or a hint are still being worked out.
    pub fn is_working(&self) -> bool {
        self.proving.is_some() || self.hinting.is_some()
    }
}

/// Searches for a mission's best run.
#[derive(Debug)]
struct FindTargets(Arc<StarMap>);

impl Job for FindTargets {
    type Output = Option<Targets>;

    fn monitor(&self) -> Monitor {
        Monitor::with_time_limit(PROOF_LIMIT)
    }

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        Challenge::of(&self.0)?.targets(&progress.monitor)
    }
}

/// Searches for the best next step.
#[derive(Debug)]
struct FindHint {
    map: Arc<StarMap>,
    from: Situation,
}

impl Job for FindHint {
    type Output = Hint;

    fn monitor(&self) -> Monitor {
        Monitor::with_time_limit(HINT_LIMIT)
    }

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let mission = Challenge::of(&self.map);
        mission.map_or(Hint::Unknown, |mission| mission.hint(&self.from, &progress.monitor))
    }
}

/// The targets follow what plugins do to the map until the donkey sets out, and then stand.
fn prove(mut scoring: ResMut<Scoring>, sky: Res<Sky>, now: Res<Now>, journey: Res<Journey>) {
    if sky.is_changed() {
        *scoring = default();
    }
    let Situation { blocked, hazards: Hazards { on_cross, on_arrive }, .. } = &**now;
    let is_as_now = |map: &StarMap| {
        (&map.blocked, &map.on_cross, &map.on_arrive) == (blocked, on_cross, on_arrive)
    };
    let stands =
        |terrain: &StarMap| journey.is_under_way() || !now.is_changed() || is_as_now(terrain);
    if sky.map.mission.is_none() || scoring.terrain.as_deref().is_some_and(stands) {
        return;
    }
    let terrain = if is_as_now(&sky.map) {
        sky.map.clone()
    } else {
        let (blocked, on_cross, on_arrive) = (blocked.clone(), on_cross.clone(), on_arrive.clone());
        StarMap::new(MapParts { blocked, on_cross, on_arrive, ..MapParts::clone(&sky.map) }).into()
    };
    scoring.proving = Some(Background::start(FindTargets(terrain.clone())));
    (scoring.terrain, scoring.targets) = (Some(terrain), None);
}

pub(crate) fn ask_for_hint(
    mut scoring: ResMut<Scoring>,
    mut journey: ResMut<Journey>,
    sky: Res<Sky>,
    now: Res<Now>,
) {
    if sky.map.mission.is_some() {
        let from = scoring.hinted_at.insert(now.ahead().clone()).clone();
        scoring.hinting = Some(Background::start(FindHint { map: sky.map.clone(), from }));
        (scoring.hint, journey.assisted) = (None, true);
    }
}

fn forget_hint(mut scoring: ResMut<Scoring>, now: Res<Now>) {
    if scoring.hinted_at.take_if(|asked_at| asked_at != now.ahead()).is_some() {
        (scoring.hint, scoring.hinting) = (None, None);
    }
}

fn collect(mut scoring: ResMut<Scoring>) {
    let terrain = scoring.terrain.clone().filter(|_| scoring.is_working());
    let Some(mission) = terrain.as_deref().and_then(Challenge::of) else { return };
    let so_far = scoring
        .proving
        .as_ref()
        .and_then(|proving| mission.targets_so_far(proving.monitor().take_report()?));
    if let Some(targets) = Background::take_from(&mut scoring.proving).flatten().or(so_far) {
        scoring.targets = Some(targets);
    }
    if let Some(hint) = Background::take_from(&mut scoring.hinting) {
        scoring.hint = Some(hint);
    }
}

/// Goes by the steps as they were taken, since the hazards may have changed on the way.
fn score(mut scoring: ResMut<Scoring>, sky: Res<Sky>, now: Res<Now>, journey: Res<Journey>) {
    let changed = journey.is_changed() || sky.is_changed();
    let Some(mission) = Challenge::of(&sky.map).filter(|_| changed) else { return };
    let visits = journey.visits(&sky.map);
    let Totals { distance, research, .. } = Totals::of(&sky.map, &visits);
    scoring.progress = mission.count(&now, distance, research);
    scoring.score = Some(mission.check_finish(&now, visits.len()).map(|()| scoring.progress));
}
