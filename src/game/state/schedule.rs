//! The screens, and the order of a frame.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use super::starmap::Sky;

pub(super) fn plugin(app: &mut App) {
    use GameSet::*;
    let sets = (Input, Planning, Travel, StarEvents, Death, Forecast, Presentation);
    // The systems are so brief that handing them to other threads takes longer than running them.
    app.edit_schedule(Update, |update| _ = update.set_executor(SingleThreadedExecutor::new()));
    app.init_state::<Screen>()
        .configure_sets(Update, sets.chain().run_if(resource_exists::<Sky>))
        .configure_sets(Update, Travel.run_if(in_state(Screen::Play)));
}

/// What the window shows.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The first menu.
    Title,
    /// The list of missions.
    Campaign,
    /// A map being played. Only here does time pass for the donkey.
    #[default]
    Play,
    /// The map editor.
    Editor,
    /// The void-crossing planner.
    Crossing,
    /// A voyage, between its skies.
    Voyage,
}

/// The parts of `Update`, in order. They run only while a map is open.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameSet {
    /// Orders are carried out. Change hazards and blocked links here.
    Input,
    /// Searches are started and their results collected.
    Planning,
    /// Steps begin and time passes.
    Travel,
    /// A finished step changes the donkey and is announced.
    StarEvents,
    /// Death is checked and journeys end.
    Death,
    /// The situation, the forecast and the highlights catch up with the frame.
    Forecast,
    /// The picture and the sound follow. Nothing here changes the simulation.
    Presentation,
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Searching;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct OpeningMaps;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reloading;

/// The state is read before planning, and again once the frame's step has changed it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reading {
    First,
    Last,
}

/// The last step of a frame in which a map can open.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Editing;
