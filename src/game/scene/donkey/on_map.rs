//! Puts the donkey on the map, doing what the simulation says.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Pos2, vec2};

use super::portrait::Portrait;
use super::pose::{Activity, Pose};
use crate::game::gui::{Gui, UiSet};
use crate::game::scene::labels::Chips;
use crate::game::scene::route::{eased, point_along};
use crate::game::scene::sets::SceneSet;
use crate::game::scene::stars::InView;
use crate::game::scene::stature::donkey_size;
use crate::game::scene::view::MapView;
use crate::game::state::{At, Busy, Course, Dead, Journey, Now, Pilot, Screen, Settings, Sky};
use crate::map::Micro;
use crate::rules::{HealthState, Step};

/// The share of a hop's time for which a donkey who dies on it gets along.
pub(crate) const FALLS_AT: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play).and_then(resource_exists::<Sky>);
    let update = (locate, follow).chain().run_if(playing());
    app.init_resource::<Whereabouts>()
        .add_systems(Update, update.after(SceneSet::View).in_set(SceneSet::Cull))
        .add_systems(EguiPrimaryContextPass, paint.run_if(playing()).in_set(UiSet::Figures));
}

/// Where the donkey is drawn.
#[derive(Resource, Default)]
pub(crate) struct Whereabouts {
    pub position: DVec2,
    /// Points between that position and his hooves, so that he stands on a star and not in it.
    perch: f32,
    /// Whether he stands at the star where room is kept for him.
    is_seated: bool,
    /// How far into a warp he has faded, from 0 to 1.
    warp: f32,
    seconds_dead: f32,
}

fn locate(
    burro: Single<(&At, Option<&Busy>, Has<Dead>)>,
    mut place: ResMut<Whereabouts>,
    mut pose: ResMut<Pose>,
    shown: InView,
    now: Res<Now>,
    journey: Res<Journey>,
    course: Res<Course>,
    pilot: Res<Pilot>,
    chips: Res<Chips>,
    time: Res<Time>,
) {
    let (at, busy, dead) = *burro;
    let fatal_hop = journey.steps.last().filter(|last| dead && last.arrives.is_none());
    let doing =
        busy.map(|busy| (busy.outcome, busy.own_progress())).or(fatal_hop.map(|&last| (last, 1.0)));
    let step = busy.map(Busy::shown).or(fatal_hop.map(|last| last.step));
    let (to, share) = match doing {
        Some((outcome, progress)) if let Step::Hop(to) | Step::Jump(to) = outcome.step => {
            (to, eased(progress * if outcome.arrives.is_some() { 1.0 } else { FALLS_AT }))
        }
        _ => (course.plan.stops.get(1).map_or(at.star, |next| next.star), 0.0),
    };
    let jumping = matches!(step, Some(Step::Jump(_)));
    let (start, end) = (shown.point(at.star), shown.point(to));
    *place = Whereabouts {
        position: shown.view.to_map(point_along(start, end, jumping, share)),
        perch: shown.radius(at.star).lerp(shown.radius(to), share) * 0.7,
        is_seated: share == 0.0 && chips.donkey.is_some_and(|(star, _)| star == at.star),
        warp: if jumping { (share * std::f32::consts::PI).sin() } else { 0.0 },
        seconds_dead: if dead { place.seconds_dead + time.delta_secs() } else { 0.0 },
    };
    // With nowhere to go he looks over the map.
    let end = if to == at.star { shown.view.to_screen(shown.index.whole.center()) } else { end };
    *pose = Pose {
        activity: match step {
            _ if dead => Activity::Dead,
            Some(Step::Hop(_)) if !pilot.is_paused() => Activity::Trotting,
            Some(Step::Jump(_)) => Activity::Warping,
            Some(Step::Eat) => Activity::Eating,
            Some(Step::Research) => Activity::Researching,
            _ => Activity::Standing,
        },
        faces_left: if (end.x - start.x).abs() > 1.0 { end.x < start.x } else { pose.faces_left },
        weary: now.donkey.health_state() <= HealthState::Dying
            || now.donkey.energy < Micro::whole(10),
        bags_empty: now.donkey.grass == Micro::ZERO,
    };
}

fn follow(_: Single<&Busy>, place: Res<Whereabouts>, pilot: Res<Pilot>, mut view: ResMut<MapView>) {
    if !pilot.is_paused() {
        // Only the target moves here; the view counts as changed when it glides there.
        view.bypass_change_detection().reveal(place.position);
    }
}

fn paint(
    gui: Res<Gui>,
    shown: InView,
    settings: Res<Settings>,
    portrait: Res<Portrait>,
    pose: Res<Pose>,
    place: Res<Whereabouts>,
    chips: Res<Chips>,
    time: Res<Time>,
    mut offset: Local<egui::Vec2>,
) {
    let drift = if settings.reduced_motion { 0.0 } else { place.seconds_dead };
    let rise = vec2(10.0 * (drift * 1.3).sin(), -60.0 * (1.0 - (-0.5 * drift).exp()));
    let at = shown.view.to_screen(place.position);
    let seat = chips.donkey.filter(|_| place.is_seated).map(|(_, room)| room.center_bottom() - at);
    let wanted = seat.unwrap_or(vec2(0.0, -place.perch));
    let share = if settings.reduced_motion { 1.0 } else { 1.0 - (-12.0 * time.delta_secs()).exp() };
    *offset = *offset + (wanted - *offset) * share;
    let (hooves, size) = (at + *offset + rise, donkey_size(&shown) * (1.0 - 0.3 * place.warp));
    let painter = gui.map_painter();
    if place.warp > 0.0 {
        for (radius, strength) in [(0.62, 0.1), (0.54, 0.14), (0.46, 0.2)] {
            let color = gui.theme.jump.gamma_multiply(strength * place.warp);
            painter.circle_filled(hooves - vec2(0.0, 0.36 * size), radius * size, color);
        }
    }
    // He lets the player see what he is standing in front of.
    let is_in_the_way =
        |pointer: Pos2| pointer.distance(hooves - vec2(0.0, 0.45 * size)) < 0.35 * size;
    let solidity = if gui.ctx.pointer_hover_pos().is_some_and(is_in_the_way) { 0.35 } else { 1.0 };
    let tint = Color32::WHITE.gamma_multiply(solidity - 0.1 * place.seconds_dead.min(2.0));
    portrait.paint(&painter, hooves, size, pose.faces_left, tint);
}
