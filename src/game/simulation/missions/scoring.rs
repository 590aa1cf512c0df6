//! Works out the open mission's targets, the run's score, and hints.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::crossing::Progress;
use crate::game::state::{Background, GameSet, Job, Journey, Now, Reading, Sky};
use crate::map::{Milli, StarMap};
use crate::mission::{Challenge, Hint, Medal, Targets, Unfinished};
use crate::route::Monitor;
use crate::rules::Situation;

/// After this, a modder's mission that is too large to prove keeps its best known gold.
const PROOF_LIMIT: Duration = Duration::from_secs(30);
const HINT_LIMIT: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let systems =
        (begin.run_if(resource_exists_and_changed::<Sky>), forget_hint, collect, score).chain();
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

fn begin(mut scoring: ResMut<Scoring>, sky: Res<Sky>) {
    let proving =
        sky.map.mission.is_some().then(|| Background::start(FindTargets(sky.map.clone())));
    *scoring = Scoring { proving, ..default() };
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

fn collect(mut scoring: ResMut<Scoring>, sky: Res<Sky>) {
    let Some(mission) = Challenge::of(&sky.map).filter(|_| scoring.is_working()) else { return };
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

fn score(mut scoring: ResMut<Scoring>, sky: Res<Sky>, journey: Res<Journey>) {
    let Some(mission) = Challenge::of(&sky.map).filter(|_| journey.is_changed()) else { return };
    let run = journey.plan(&sky.map);
    scoring.progress =
        run.forecast(&sky.map, &mission.start()).map_or(Milli::ZERO, |run| mission.progress(&run));
    scoring.score = Some(mission.score(&run));
}
