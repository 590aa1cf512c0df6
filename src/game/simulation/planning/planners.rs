//! The list of planners that the player chooses from.

use std::sync::Arc;

use bevy::prelude::*;

use crate::crossing::Progress;
use crate::game::state::{Background, GameSet, Job, MapOpened, Sky, Trip};
use crate::map::StarMap;
use crate::route::{Expedition, Longest, Planner, Shortest};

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

#[derive(Resource, Clone)]
pub(crate) struct Planners {
    named: Vec<(String, Arc<dyn Planner>)>,
    /// The built-in Shortest, with what it has prepared for the open map.
    pub shortest: Arc<Shortest>,
}

impl Default for Planners {
    fn default() -> Self {
        let mut planners = Self { named: Vec::new(), shortest: default() };
        planners.set(Trip::SHORTEST, planners.shortest.clone());
        planners.set(Trip::LONGEST, Arc::new(Longest));
        planners.set(Trip::EXPEDITION, Arc::new(Expedition));
        planners
    }
}

impl Planners {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.named.iter().map(|(name, _)| name.as_str())
    }

    pub fn get(&self, name: &str) -> Option<&dyn Planner> {
        self.named.iter().find(|(known, _)| known == name).map(|(_, planner)| &**planner)
    }

    fn set(&mut self, name: &str, planner: Arc<dyn Planner>) {
        match self.named.iter_mut().find(|(known, _)| known == name) {
            Some(entry) => entry.1 = planner,
            None => self.named.push((name.into(), planner)),
        }
    }
}

/// Makes Shortest's later routes on a map faster.
#[derive(Debug)]
struct PrepareShortest(Arc<StarMap>);

impl Job<Planners> for PrepareShortest {
    type Output = ();

    fn run(self, planners: Planners, progress: &Progress) -> Self::Output {
        planners.shortest.prepare(&self.0, &progress.monitor);
    }
}

fn prepare_shortest(
    planners: Res<Planners>,
    sky: Res<Sky>,
    mut preparing: Local<Option<Background<()>>>,
) {
    *preparing = Some(Background::start_with(PrepareShortest(sky.map.clone()), planners.clone()));
}
