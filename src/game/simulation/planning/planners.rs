//! The list of planners that the player chooses from.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::state::{Background, GameSet, MapOpened, Sky, Trip};
use crate::route::{Expedition, Longest, Monitor, Planner, Shortest};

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

#[derive(Resource)]
pub(crate) struct Planners {
    named: Vec<(String, Arc<dyn Planner>)>,
    /// The built-in Shortest, with what it has prepared for the open map.
    pub shortest: Arc<Shortest>,
    preparing: Option<Background<()>>,
}

impl Default for Planners {
    fn default() -> Self {
        let mut planners = Self { named: Vec::new(), shortest: default(), preparing: None };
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

    pub fn get(&self, name: &str) -> Option<Arc<dyn Planner>> {
        self.named.iter().find(|(known, _)| known == name).map(|(_, planner)| planner.clone())
    }

    fn set(&mut self, name: &str, planner: Arc<dyn Planner>) {
        match self.named.iter_mut().find(|(known, _)| known == name) {
            Some(entry) => entry.1 = planner,
            None => self.named.push((name.into(), planner)),
        }
    }
}

fn prepare_shortest(mut planners: ResMut<Planners>, sky: Res<Sky>) {
    let (shortest, map) = (planners.shortest.clone(), sky.map.clone());
    let prepare = move |monitor: &Monitor| shortest.prepare(&map, monitor);
    planners.preparing = Some(Background::start(default(), prepare));
}
