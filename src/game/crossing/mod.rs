//! The crossing screen: a void crossing in Elite Dangerous, planned and then flown by the donkey.

mod catalogue;
mod figures;
mod form;
mod looks;
mod picture;
mod practice;
mod spread;
mod stage;
mod survey;
mod ui;
mod voyage;

use bevy::prelude::*;

use super::Screen;
use super::background::Background;
use crate::crossing::{Progress, Step};

/// Slow work that shows its progress.
type Job<T> = Background<T, Progress>;

fn start<T: Send + 'static>(
    step: Step,
    work: impl FnOnce(&Progress) -> T + Send + 'static,
) -> Job<T> {
    let progress = Progress::default();
    progress.begin(step);
    Job::start(progress, work)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<form::Form>().add_plugins((
        catalogue::plugin,
        voyage::plugin,
        stage::plugin,
        picture::plugin,
        figures::plugin,
        ui::plugin,
    ));
}

fn is_shown(screen: Res<State<Screen>>) -> bool {
    *screen.get() == Screen::Crossing
}
