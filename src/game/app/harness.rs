//! Runs the simulation without a window, for tests.

use std::time::Duration;

use bevy::app::Plugins;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;

use super::plugins::SimulationPlugins;
use crate::clock::Instant;
use crate::game::simulation::{Debrief, Hints, Loading, Scoring, Workbench};
use crate::game::state::{
    Busy, Course, Decision, Journey, Now, OpenMap, Order, Pilot, Planning, Sky,
};

/// The real systems in an [`App`] with no window, on a clock that the test turns.
///
/// ```
/// use starburro::game::{Harness, MapSource, Order, Trip};
/// use starburro::route::Request;
///
/// let mut game = Harness::new(());
/// game.open(MapSource::first());
/// let h = game.sky().map.find("H").unwrap();
/// game.order(Order::Plan(Trip::new(Trip::EXPEDITION, Request::to(h))));
/// game.order(Order::Go);
/// game.fly();
/// assert_eq!(game.now().at, h);
/// ```
#[derive(Deref, DerefMut)]
pub struct Harness(App);

impl Harness {
    /// The simulation and your plugins, at ten frames a second.
    pub fn new<Marker>(plugins: impl Plugins<Marker>) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin));
        app.add_plugins(SimulationPlugins).add_plugins(plugins);
        let mut harness = Self(app);
        harness.set_frame_time(Duration::from_millis(100));
        harness
    }

    /// How much time passes in each frame. Bevy caps it at 250 ms.
    pub fn set_frame_time(&mut self, frame: Duration) {
        self.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    }

    /// Opens a map and waits until it is open or refused.
    pub fn open(&mut self, map: impl Into<OpenMap>) {
        self.world_mut().write_message(map.into());
        self.settle();
    }

    /// Gives an order and waits for any search that it starts.
    pub fn order(&mut self, order: Order) {
        self.world_mut().write_message(order);
        // What an order asks of another plugin is heard in the next frame.
        self.update();
        self.settle();
    }

    /// Runs a frame, and more until no search or loading is under way.
    pub fn settle(&mut self) {
        self.run_until(|world| {
            let busy = world.resource::<Planning>().is_searching()
                || world.resource::<Scoring>().is_working()
                || world.resource::<Workbench>().is_storing()
                || world.resource::<Hints>().is_working()
                || world.resource::<Debrief>().is_working();
            !busy && !world.contains_resource::<Loading>()
        });
    }

    /// Runs until the donkey has nothing left to do, or waits for a decision.
    pub fn fly(&mut self) {
        self.run_until(|world| {
            let idle = world.query::<&Busy>().iter(world).next().is_none();
            let asking = *world.resource::<Decision>() != Decision::None;
            let searching = world.resource::<Planning>().is_searching();
            idle && !searching && (asking || !world.resource::<Pilot>().is_flying())
        });
    }

    /// Runs at least one frame, and more until the condition holds.
    ///
    /// # Panics
    /// If it still does not hold after a minute.
    pub fn run_until(&mut self, mut holds: impl FnMut(&mut World) -> bool) {
        let started = Instant::now();
        loop {
            self.update();
            if holds(self.world_mut()) {
                return;
            }
            assert!(started.elapsed().as_secs() < 60, "the game never got there");
        }
    }

    /// The open map.
    pub fn sky(&self) -> &Sky {
        self.world().resource()
    }

    /// The present situation.
    pub fn now(&self) -> &Now {
        self.world().resource()
    }

    /// What is left to fly.
    pub fn course(&self) -> &Course {
        self.world().resource()
    }

    /// What has been flown.
    pub fn journey(&self) -> &Journey {
        self.world().resource()
    }
}
