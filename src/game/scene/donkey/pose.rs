//! Moves the donkey's joints to show what he is doing.

use bevy::prelude::*;

use super::art::Joint;
use crate::game::state::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pose>()
        .add_systems(PostUpdate, animate.before(TransformSystems::Propagate));
}

/// What the donkey's picture shows. The screen that shows him sets it.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub(crate) struct Pose {
    pub activity: Activity,
    pub faces_left: bool,
    /// He is dying, or nearly out of energy, and droops.
    pub weary: bool,
    pub bags_empty: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Activity {
    #[default]
    Standing,
    Trotting,
    Eating,
    Researching,
    Warping,
    Dead,
}

fn animate(
    mut joints: Query<(&Joint, &mut Transform, &mut Visibility)>,
    pose: Res<Pose>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let clock = if settings.reduced_motion { 1.0 } else { time.elapsed_secs_wrapped() };
    let share = if settings.reduced_motion { 1.0 } else { 1.0 - (-18.0 * time.delta_secs()).exp() };
    for (&joint, mut transform, mut visibility) in &mut joints {
        let turn = Quat::from_rotation_z(angle(*pose, joint, clock));
        transform.rotation = transform.rotation.slerp(turn, share);
        transform.translation = (joint.rest() + Vec2::Y * lift(*pose, joint, clock)).extend(0.0);
        let shown = is_shown(*pose, joint, clock);
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}

/// In radians, anticlockwise.
fn angle(pose: Pose, joint: Joint, clock: f32) -> f32 {
    use {Activity::*, Joint::*};
    let wave = |speed: f32, phase: f32| (clock * speed + phase).sin();
    let droop = f32::from(pose.weary);
    match (joint, pose.activity) {
        // Diagonal legs move together.
        (Leg(leg), Trotting) => 0.6 * wave(13.0, 0.0) * if leg % 3 == 0 { 1.0 } else { -1.0 },
        (Leg(leg), Warping) => [-1.0, 1.1, -0.85, 0.95][usize::from(leg)],
        (Leg(leg), Dead) => -0.2 + 0.08 * wave(1.5, leg.into()),
        (Body, Trotting) => 0.04 * wave(13.0, 1.0),
        (Body, Warping) => 0.12,
        (Body, Dead) => 0.1 + 0.04 * wave(1.2, 0.0),
        (Head, Eating) => -0.36 + 0.05 * wave(14.0, 0.0),
        (Head, Researching) => 0.24 + 0.08 * wave(3.5, 0.0),
        (Head, Dead) => -0.14,
        (Head, Trotting) => 0.05 * wave(13.0, 2.0) - 0.24 * droop,
        (Head, _) => 0.025 * wave(1.7, 0.0) - 0.24 * droop,
        (Muzzle | Mouthful, Eating) => 0.13 * wave(19.0, 0.0),
        (NearEar | FarEar, Warping) => 0.95,
        (NearEar, Dead) => 1.3,
        (FarEar, Dead) => -1.2,
        (NearEar, Trotting) => 0.22 + 0.16 * wave(13.0, 3.0) + droop,
        (FarEar, Trotting) => 0.2 + 0.16 * wave(13.0, 3.6) + droop,
        // A twitch every few seconds.
        (NearEar, _) => 0.35 * wave(1.1, 0.0).powi(64) + 1.25 * droop,
        (FarEar, _) => 0.05 * wave(1.3, 1.0) - 0.9 * droop,
        (Tail, Trotting | Warping) => -0.6 + 0.25 * wave(13.0, 0.5),
        (Tail, Dead) => 0.2,
        (Tail, _) => 0.2 * wave(2.6, 0.0) * (1.0 - droop) - 0.1,
        (Hay, Trotting) => 0.1 * wave(13.0, 2.0),
        _ => 0.0,
    }
}

fn lift(pose: Pose, joint: Joint, clock: f32) -> f32 {
    match (joint, pose.activity) {
        (Joint::Body, Activity::Trotting) => 4.0 * (clock * 13.0).cos().abs() - 2.0,
        (Joint::Body, _) => 1.2 * (clock * 1.7).sin() - 2.0,
        (Joint::Halo, _) => 2.0 * (clock * 2.5).sin(),
        _ => 0.0,
    }
}

fn is_shown(pose: Pose, joint: Joint, clock: f32) -> bool {
    let shut = matches!(pose.activity, Activity::Eating | Activity::Dead) || clock % 3.7 < 0.13;
    match joint {
        Joint::Hay => !pose.bags_empty,
        Joint::Mouthful => pose.activity == Activity::Eating,
        Joint::Telescope => pose.activity == Activity::Researching,
        Joint::Halo => pose.activity == Activity::Dead,
        Joint::ShutEye => shut,
        Joint::OpenEye => !shut,
        Joint::Eyelid => !shut && pose.weary,
        _ => true,
    }
}
