//! Gathers the components that the scene draws into lists that are quick to go through each frame.

use bevy::prelude::*;
use fixedbitset::FixedBitSet;
use rustc_hash::FxHashSet;

use super::sets::SceneSet;
use crate::game::state::{Blocked, Hypergiant, Leg, Link, OnRoute, Sky, Star, Visited};
use crate::map::{LinkIx, StarIx};

/// A route is drawn only this far ahead. An expedition on a large map may jump thousands of
/// times, and its arcs would bury the map.
pub(super) const MOST_LEGS: usize = 5000;
const MOST_JUMPS: usize = 24;

type Drawn = (OnRoute, Leg, Blocked, Visited, Hypergiant);

pub(super) fn plugin(app: &mut App) {
    let gather = (gather_route, gather_the_rest).run_if(resource_changed::<Touched>);
    app.init_resource::<Highlights>()
        .init_resource::<Touched>()
        .add_observer(|_: On<Insert, Drawn>, mut touched: ResMut<Touched>| touched.set_changed())
        .add_observer(|_: On<Remove, Drawn>, mut touched: ResMut<Touched>| touched.set_changed())
        .add_systems(Update, gather.in_set(SceneSet::Cull));
}

/// Counts as changed when one of the components has come or gone.
#[derive(Resource, Default)]
struct Touched;

#[derive(Resource, Default)]
pub(crate) struct Highlights {
    /// The route's, in order.
    pub legs: Vec<DrawnLeg>,
    pub stops: Vec<StarIx>,
    /// The stops that no leg shows.
    pub lone_stops: Vec<StarIx>,
    pub blocked: FxHashSet<LinkIx>,
    pub visited: Vec<StarIx>,
    pub hypergiants: FixedBitSet,
}

#[derive(Clone, Copy)]
pub(crate) struct DrawnLeg {
    /// The stop that it leads to.
    pub stop: usize,
    pub ends: [StarIx; 2],
    pub jump: bool,
    pub fatal: bool,
}

type Place<'a> = AnyOf<(&'a Star, &'a Link)>;

fn gather_route(
    mut highlights: ResMut<Highlights>,
    sky: Res<Sky>,
    route: Query<(&OnRoute, Option<&Leg>, Place)>,
) {
    let mut route: Vec<_> = route.iter().collect();
    route.sort_unstable_by_key(|&(on_route, _, (star, _))| (on_route.stop, star.is_some()));
    let (mut legs, mut stops, mut jumps) = (Vec::new(), Vec::new(), 0);
    for (&OnRoute { stop }, leg, (star, link)) in route {
        let (jump, fatal) = (star.is_some() && leg.is_some(), leg.is_some_and(|leg| leg.fatal));
        jumps += usize::from(jump);
        if jumps > MOST_JUMPS || legs.len().max(stops.len()) > MOST_LEGS {
            break;
        }
        let hop = link.map(|link| match sky.map[link.0].ends {
            [one, other] if leg.is_some_and(|leg| leg.from == other) => [other, one],
            ends => ends,
        });
        let ends = hop.or(star.zip(leg).map(|(star, leg)| [leg.from, star.0]));
        legs.extend(ends.map(|ends| DrawnLeg { stop, ends, jump, fatal }));
        stops.extend(star.map(|star| star.0));
    }
    let joined: FxHashSet<_> = legs.iter().flat_map(|leg| leg.ends).collect();
    highlights.lone_stops = stops.iter().copied().filter(|star| !joined.contains(star)).collect();
    (highlights.legs, highlights.stops) = (legs, stops);
}

fn gather_the_rest(
    mut highlights: ResMut<Highlights>,
    blocked: Query<&Link, With<Blocked>>,
    visited: Query<&Star, With<Visited>>,
    hypergiants: Query<&Star, With<Hypergiant>>,
) {
    highlights.blocked = blocked.iter().map(|link| link.0).collect();
    highlights.visited = visited.iter().map(|star| star.0).collect();
    highlights.hypergiants = hypergiants.iter().map(|star| star.0.index()).collect();
}
