//! What the map shows, and the clock that the donkey and the probes move to.

use bevy::prelude::*;

use super::survey::Angle;
use super::voyage::{Found, Show, Voyage};
use crate::crossing::Error;
use crate::game::scene::{MapView, SceneSet};
use crate::game::state::{Background, Screen, Settings};

/// However long the route or the probes' search, it plays in about this time at most.
const LONGEST_SECONDS: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .add_systems(OnEnter(Screen::Crossing), |mut stage: ResMut<Stage>| stage.take += 1)
        .add_systems(
            Update,
            (collect, frame, run).chain().run_if(in_state(Screen::Crossing)).before(SceneSet::View),
        );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Stage {
    pub show: Show,
    pub angle: Angle,
    /// Counts the showings, so that the picture knows when it is out of date.
    pub take: u32,
    /// A jump or a wave takes one.
    pub beat: f32,
    pub playing: bool,
    /// A plan has just arrived, and the panels have yet to turn to it.
    pub has_news: bool,
}

impl Stage {
    pub fn begin(&mut self, show: Show) {
        *self = Self { show, take: self.take + 1, beat: 0.0, playing: true, ..*self };
    }

    /// Stands the donkey at a stop.
    pub fn hold(&mut self, show: Show, stop: usize) {
        if show != self.show {
            self.begin(show);
        }
        (self.beat, self.playing) = (stop as f32, false);
    }

    pub fn beats(&self, found: &Found) -> f32 {
        match (self.show, &found.spread) {
            (Show::Probes, Some(spread)) => spread.beats(),
            _ => found.shown(self.show).map_or(0.0, |route| route.totals.jumps as f32),
        }
    }
}

fn run(mut stage: ResMut<Stage>, voyage: Res<Voyage>, time: Res<Time>) {
    let Some(found) = voyage.found.as_ref().filter(|_| stage.playing) else { return };
    let beats = stage.beats(found);
    let usual: f32 = if stage.show == Show::Probes { 4.0 } else { 2.2 };
    stage.beat = (stage.beat + time.delta_secs() * usual.max(beats / LONGEST_SECONDS)).min(beats);
    stage.playing = stage.beat < beats;
}

fn frame(
    mut stage: ResMut<Stage>,
    voyage: Res<Voyage>,
    settings: Res<Settings>,
    mut view: ResMut<MapView>,
    mut framed: Local<(u32, Angle)>,
) {
    let Some(found) = &voyage.found else { return };
    if std::mem::replace(&mut *framed, (stage.take, stage.angle)) == *framed {
        return;
    }
    if settings.reduced_motion && stage.playing {
        (stage.beat, stage.playing) = (stage.beats(found), false);
    }
    let probed = found.spread.as_ref().filter(|_| stage.show == Show::Probes);
    let routes =
        found.shown(stage.show).into_iter().chain(probed.and_then(|it| it.swarm.route.as_ref()));
    let stops = routes.flat_map(|route| &route.stops).map(|stop| stop.star);
    let nearest = found.best.advice.map(|advice| advice.nearest);
    view.frame(found.survey.area_of(stops.chain(nearest), stage.angle));
}

fn collect(mut voyage: ResMut<Voyage>, mut stage: ResMut<Stage>) {
    match Background::take_from(&mut voyage.planning) {
        Some(Ok(found)) => {
            voyage.found = Some(found);
            stage.begin(Show::WayOut);
            stage.has_news = true;
        }
        Some(Err(Error::Cancelled)) | None => {}
        Some(Err(error)) => voyage.error = Some(error),
    }
    let Some(found) = &mut voyage.found else { return };
    if let Some(alternatives) = Background::take_from(&mut found.listing) {
        found.alternatives = Some(alternatives);
    }
    if let Some((route, way_back)) = Background::take_from(&mut found.returning) {
        if let Some(alternatives) = &mut found.alternatives {
            alternatives.routes[found.chosen] = route;
        }
        found.way_back = way_back;
    }
    if let Some(spread) = Background::take_from(&mut found.probing) {
        found.spread = Some(spread);
        stage.begin(Show::Probes);
    }
}
