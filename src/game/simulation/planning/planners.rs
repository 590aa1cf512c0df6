//! The list of planners that the player chooses from.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::state::{Background, GameSet, MapOpened, Sky};
use crate::jobs::{self, PrepareShortest};
use crate::route::Planner;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Planners>().add_systems(
        Update,
        prepare_shortest.in_set(GameSet::Input).run_if(on_message::<MapOpened>),
    );
}

/// Puts a planner of your own in the game's list.
pub trait AddPlanner {
    /// The list shows the Fluent messages `planner-NAME` and `planner-NAME-about`, or else the
    /// name itself. A name that is in the list already is replaced.
    fn add_planner(&mut self, name: &str, planner: impl Planner) -> &mut Self;
}

impl AddPlanner for App {
    fn add_planner(&mut self, name: &str, planner: impl Planner) -> &mut Self {
        self.world_mut().get_resource_or_init::<Planners>().set(name, Arc::new(planner));
        self
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Planners(pub jobs::Planners);

fn prepare_shortest(
    planners: Res<Planners>,
    sky: Res<Sky>,
    mut preparing: Local<Option<Background<()>>>,
) {
    *preparing = Some(Background::send_with(PrepareShortest(sky.map.clone()), planners.0.clone()));
}
