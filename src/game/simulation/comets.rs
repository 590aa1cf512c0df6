//! Comets that close and reopen links as the donkey travels.

use bevy::prelude::*;

use crate::game::state::{Arrived, Blocked, Course, GameSet, Link, Luck, Reading, Sky};

/// The chance, at each arrival, that a comet strikes, and that each one there moves on.
const STRIKES: f32 = 0.45;
const LEAVES: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Comets>()
        .add_systems(Update, wander.in_set(GameSet::Planning).before(Reading::First));
}

/// Whether comets are on. They never are in a mission.
#[derive(Resource, Default)]
pub(crate) struct Comets(pub bool);

/// A link that a comet was the last to block. Comets leave the player's own blocks alone.
#[derive(Component)]
pub(crate) struct Comet;

pub(super) fn set_comets(
    In(on): In<bool>,
    mut comets: ResMut<Comets>,
    mut luck: Single<&mut Luck>,
) {
    comets.0 = on;
    luck.0 = fastrand::u64(..);
}

fn wander(
    mut arrivals: MessageReader<Arrived>,
    comets: Res<Comets>,
    sky: Res<Sky>,
    course: Res<Course>,
    mut luck: Single<&mut Luck>,
    links: Query<(&Link, Has<Comet>), With<Blocked>>,
    mut commands: Commands,
) {
    let Some(&Arrived(star)) = arrivals.read().last() else { return };
    if !comets.0 || sky.map.mission.is_some() {
        return;
    }
    let mut random = fastrand::Rng::with_seed(luck.0);
    let mut struck: Vec<_> =
        links.iter().filter_map(|(link, comet)| comet.then_some(link.0)).collect();
    struck.sort();
    for link in struck.into_iter().filter(|_| random.f32() < LEAVES) {
        commands.entity(sky.link(link)).remove::<Blocked>();
    }
    // A comet strikes where it matters: beside one of the next few stars.
    let ahead = course.plan.stops.iter().skip(1).take(4).map(|stop| stop.star).chain([star]);
    let near: Vec<_> =
        ahead.flat_map(|star| sky.map.neighbours(star)).map(|next| sky.link(next.link)).collect();
    if random.f32() < STRIKES
        && let Some(link) = random.choice(near).filter(|&link| !links.contains(link))
    {
        commands.entity(link).insert((Blocked, Comet));
    }
    luck.0 = random.get_seed();
}
