//! Works out the open mission's targets, and the run's score.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::state::{Background, GameSet, Journey, Now, Playing, Reading, Sky, Totals};
use crate::jobs::FindTargets;
use crate::map::{MapParts, Milli, StarMap};
use crate::mission::{Challenge, Medal, Targets, Unfinished};
use crate::rules::{Hazards, Situation};

pub(super) fn plugin(app: &mut App) {
    let systems = (prove, collect, score).chain();
    app.init_resource::<Scoring>()
        .add_systems(Update, systems.in_set(GameSet::Forecast).after(Reading::Last));
}

/// How the mission stands. It is empty on a map that has none.
#[derive(Resource, Default)]
pub struct Scoring {
    /// The score that each medal takes, under the hazards and blocks that he sets out with.
    /// There is none until gold is proven, or the search for it has given up.
    pub targets: Option<Targets>,
    /// The goal's count so far.
    pub progress: Milli,
    /// The score of the run if it ended here.
    pub score: Option<Result<Milli, Unfinished>>,
    /// The map with the hazards and blocks that the targets are for.
    terrain: Option<Arc<StarMap>>,
    proving: Option<Background<Option<Targets>>>,
}

impl Scoring {
    /// The medal that the run would earn if it ended here.
    pub fn medal(&self) -> Option<Medal> {
        self.targets.as_ref()?.medal(self.score?.ok()?)
    }

    /// Whether the targets are still being worked out.
    pub fn is_working(&self) -> bool {
        self.proving.is_some()
    }
}

/// The targets follow what plugins do to the map until the donkey sets out, and then stand.
fn prove(
    mut scoring: ResMut<Scoring>,
    sky: Res<Sky>,
    now: Res<Now>,
    journey: Res<Journey>,
    playing: Res<Playing>,
) {
    if sky.is_changed() {
        *scoring = default();
    }
    let Situation { blocked, hazards: Hazards { on_cross, on_arrive }, .. } = &**now;
    let is_as_now = |map: &StarMap| {
        (&map.blocked, &map.on_cross, &map.on_arrive) == (blocked, on_cross, on_arrive)
    };
    let stands =
        |terrain: &StarMap| journey.is_under_way() || !now.is_changed() || is_as_now(terrain);
    let has_medals = sky.map.mission.is_some() && playing.has_medals();
    if !has_medals || scoring.terrain.as_deref().is_some_and(stands) {
        return;
    }
    let terrain = if is_as_now(&sky.map) {
        sky.map.clone()
    } else {
        let (blocked, on_cross, on_arrive) = (blocked.clone(), on_cross.clone(), on_arrive.clone());
        StarMap::new(MapParts { blocked, on_cross, on_arrive, ..MapParts::clone(&sky.map) }).into()
    };
    scoring.proving = Some(Background::send(FindTargets(terrain.clone())));
    (scoring.terrain, scoring.targets) = (Some(terrain), None);
}

fn collect(mut scoring: ResMut<Scoring>) {
    if scoring.is_working() {
        scoring.targets = Background::take_from(&mut scoring.proving).flatten();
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
