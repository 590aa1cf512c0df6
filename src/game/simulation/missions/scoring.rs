//! Works out the open mission's targets, the run's score, and hints.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::state::{Background, GameSet, Journey, Now, Order, Reading, Sky};
use crate::map::Milli;
use crate::mission::{Challenge, Hint, Medal, Targets, Unfinished};
use crate::route::Monitor;

/// After this, a modder's mission that is too large to prove keeps its best known gold.
const PROOF_LIMIT: Duration = Duration::from_secs(30);
const HINT_LIMIT: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let systems = (begin.run_if(resource_exists_and_changed::<Sky>), hint, collect, score).chain();
    app.init_resource::<Scoring>()
        .add_systems(Update, systems.in_set(GameSet::Forecast).after(Reading::Last));
}

/// How the mission stands. It is empty on a map that has none.
#[derive(Resource, Default)]
pub struct Scoring {
    pub targets: Option<Targets>,
    /// The goal's count so far.
    pub progress: Milli,
    /// The score of the run if it ended here.
    pub score: Option<Result<Milli, Unfinished>>,
    /// The answer to [`Order::Hint`], until the donkey moves.
    pub hint: Option<Hint>,
    proving: Option<Background<Option<Targets>>>,
    hinting: Option<Background<Hint>>,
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

fn begin(mut scoring: ResMut<Scoring>, sky: Res<Sky>) {
    let map = sky.map.clone();
    let prove = move |monitor: &Monitor| Challenge::of(&map)?.targets(monitor);
    let proving = sky
        .map
        .mission
        .is_some()
        .then(|| Background::start(Monitor::with_time_limit(PROOF_LIMIT), prove));
    *scoring = Scoring { proving, ..default() };
}

fn hint(
    mut orders: MessageReader<Order>,
    mut scoring: ResMut<Scoring>,
    mut journey: ResMut<Journey>,
    sky: Res<Sky>,
    now: Res<Now>,
    mut asked_at: Local<Option<crate::rules::Situation>>,
) {
    if asked_at.take_if(|asked_at| asked_at != now.ahead()).is_some() {
        (scoring.hint, scoring.hinting) = (None, None);
    }
    if orders.read().any(|order| *order == Order::Hint) && sky.map.mission.is_some() {
        let (map, from) = (sky.map.clone(), asked_at.insert(now.ahead().clone()).clone());
        let search = move |monitor: &Monitor| {
            Challenge::of(&map).map_or(Hint::Unknown, |mission| mission.hint(&from, monitor))
        };
        scoring.hinting = Some(Background::start(Monitor::with_time_limit(HINT_LIMIT), search));
        journey.assisted = true;
    }
}

fn collect(mut scoring: ResMut<Scoring>, sky: Res<Sky>) {
    let Some(mission) = Challenge::of(&sky.map).filter(|_| scoring.is_working()) else { return };
    let so_far = scoring
        .proving
        .as_ref()
        .and_then(|proving| mission.targets_so_far(proving.watcher.take_report()?));
    if let Some(targets) = Background::take_from(&mut scoring.proving).flatten().or(so_far) {
        scoring.targets = Some(targets);
    }
    if let Some(hint) = Background::take_from(&mut scoring.hinting) {
        scoring.hint = Some(hint);
    }
}

fn score(mut scoring: ResMut<Scoring>, sky: Res<Sky>, journey: Res<Journey>) {
    let Some(mission) = Challenge::of(&sky.map).filter(|_| journey.is_changed()) else { return };
    let run = journey.plan(&sky.map);
    scoring.progress =
        run.forecast(&sky.map, &mission.start()).map_or(Milli::ZERO, |run| mission.progress(&run));
    scoring.score = Some(mission.score(&run));
}
