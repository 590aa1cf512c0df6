//! What lies beyond the line's end: the stroke that a click would add, and the stars left in reach.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use fixedbitset::FixedBitSet;

use super::sets::SceneSet;
use super::view::MapView;
use crate::game::gui::{Gui, Picked, Target, UiSet, pencilling};
use crate::game::simulation::{Line, Planners, reachable};
use crate::game::state::{Course, Decision, Journey, Now, Pilot, Playing, Screen, Sky};
use crate::map::StarIx;
use crate::route::Monitor;
use crate::rules::{Forecast, Plan};

/// A draft that takes longer to work out is left out, so that hovering never costs a frame.
const DRAFT_LIMIT: Duration = Duration::from_millis(1);
const LONGEST_DRAFT: usize = 1000;
/// On a larger map nothing is dimmed.
const MOST_REACH_STARS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    let draft = draft.run_if(pencilling).after(UiSet::Pointer).before(UiSet::Labels);
    app.init_resource::<Draft>()
        .init_resource::<Reach>()
        .add_systems(EguiPrimaryContextPass, draft)
        .add_systems(Update, (forget, reach).in_set(SceneSet::Cull));
}

/// The line as it would be after a click on the star under the pointer, if that lengthens it.
#[derive(Resource, Default)]
pub(crate) struct Draft(pub Option<(Plan, Forecast)>);

impl Draft {
    /// The draft, or else the course.
    pub fn or<'a>(&'a self, course: &'a Course) -> Option<(&'a Plan, &'a Forecast)> {
        let draft = self.0.as_ref().map(|(plan, forecast)| (plan, forecast));
        draft.or_else(|| Some((&course.plan, course.forecast.as_ref()?)))
    }
}

/// The stars that are on the line, behind him, or still within his reach from its end.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Reach(Option<FixedBitSet>);

impl Reach {
    pub fn is_limited(&self) -> bool {
        self.0.is_some()
    }

    pub fn has(&self, star: StarIx) -> bool {
        self.0.as_ref().is_none_or(|stars| stars.contains(star.index()))
    }
}

/// A draft names stars of the map that it was made on.
fn forget(mut draft: ResMut<Draft>, sky: Res<Sky>) {
    if sky.is_changed() {
        draft.0 = None;
    }
}

fn draft(
    mut draft: ResMut<Draft>,
    picked: Res<Picked>,
    sky: Res<Sky>,
    now: Res<Now>,
    course: Res<Course>,
    journey: Res<Journey>,
    decision: Res<Decision>,
    pilot: Res<Pilot>,
    planners: Res<Planners>,
    view: Res<MapView>,
    gui: Res<Gui>,
    mut is_stale: Local<bool>,
    mut is_aimed: Local<bool>,
) {
    // A pointer that a dialog or another map has left on a star is not aimed at it.
    let moves = picked.cursor.is_some() || gui.ctx.input(|it| it.pointer.delta() != default());
    let is_new = gui.is_under_dialog() || sky.is_changed();
    let was_aimed = *is_aimed;
    *is_aimed = !is_new && (was_aimed || moves);
    *is_stale |= *is_aimed != was_aimed;
    *is_stale |=
        picked.is_changed() || course.is_changed() || now.is_changed() || pilot.is_changed();
    if *is_stale && draft.0.is_some() {
        draft.0 = None;
    }
    // While the view moves, another star passes under the pointer in every frame.
    if view.is_changed() || !std::mem::take(&mut *is_stale) {
        return;
    }
    let is_drawing =
        *is_aimed && !journey.ended && !pilot.is_flying() && *decision == Decision::None;
    let hovered = picked.hovered.and_then(Target::star);
    let Some(star) = hovered.filter(|_| is_drawing && course.plan.stops.len() < LONGEST_DRAFT)
    else {
        return;
    };
    let mut line = Line::new(&sky.map, now.ahead(), &course.plan);
    let monitor = Monitor::with_time_limit(DRAFT_LIMIT);
    if line.stop_at(star).is_none() && line.draw_to(star, &*planners.shortest, &monitor).is_ok() {
        draft.0 = line.forecast().map(|forecast| (line.plan, forecast));
    }
}

fn reach(
    mut reach: ResMut<Reach>,
    sky: Res<Sky>,
    now: Res<Now>,
    course: Res<Course>,
    journey: Res<Journey>,
    pilot: Res<Pilot>,
    screen: Res<State<Screen>>,
    playing: Res<Playing>,
) {
    if !(now.is_changed() || course.is_changed() || journey.is_changed() || screen.is_changed()) {
        return;
    }
    let map = &sky.map;
    let is_drawing = playing.has_pencil() && !journey.ended;
    if map.stars.len() > MOST_REACH_STARS || !is_drawing || *screen.get() != Screen::Play {
        reach.set_if_neq(Reach(None));
    } else if !pilot.is_flying() {
        let end = course.forecast.as_ref().map_or(now.ahead(), |forecast| &forecast.end);
        let mut stars = reachable(map, end);
        stars.extend(end.visited.iter().map(|star| star.index()));
        reach.set_if_neq(Reach(Some(stars)));
    }
}
