//! Lets a window that is unfocused or minimised sleep, and wakes it while anything is going on.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};

use crate::game::scene::MapView;
use crate::game::state::{Busy, Pilot, Vigil, any_job_is_running};

/// The time between frames while something moves.
const MOVING: Duration = Duration::from_millis(33);
/// The same while work is awaited.
const WAITING: Duration = Duration::from_millis(200);
/// Input and other threads end this early.
const ASLEEP: Duration = Duration::from_secs(3600);
/// What has just happened gets this long to take effect and to finish its animation.
const LINGER: Duration = Duration::from_millis(1600);

pub(super) fn plugin(app: &mut App) {
    let input = hush.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    app.add_systems(PreUpdate, input).add_systems(Last, pace);
}

/// bevy_egui repeats the modifier keys in every frame, and egui answers any event with another
/// frame.
fn hush(context: Single<(&mut EguiContext, &mut EguiInput)>) {
    let (mut context, mut input) = context.into_inner();
    if !input.focused {
        input.events.retain(|event| !matches!(event, egui::Event::ModifiersChanged(_)));
    }
    // Its wishes for a frame still arrive as messages, which `pace` can slow down.
    context.get_mut().set_request_repaint_callback(|_| {});
}

fn pace(
    mut settings: ResMut<WinitSettings>,
    window: Single<&Window>,
    busy: Query<&Busy>,
    pilot: Res<Pilot>,
    view: Res<MapView>,
    vigil: Res<Vigil>,

    mut redraws: ResMut<Messages<RequestRedraw>>,
    time: Res<Time<Real>>,
    mut last_stirred: Local<Duration>,
) {
    if window.focused {
        *last_stirred = time.elapsed();
        return;
    }
    let moving = !busy.is_empty() && !pilot.is_paused() || !view.is_still();
    // A spinner asks for every frame. Here it only tells that some screen is waiting for work.
    let spinning = redraws.drain().count() > 0;
    let woken = settings.unfocused_mode == UpdateMode::reactive_low_power(ASLEEP)
        && time.delta() > 2 * WAITING;
    if moving || spinning || woken || any_job_is_running() {
        *last_stirred = time.elapsed();
    }
    let lingering = time.elapsed() - *last_stirred < LINGER;
    let wait = if moving {
        MOVING
    } else if lingering {
        WAITING
    } else {
        vigil.0.unwrap_or(ASLEEP)
    };
    settings.unfocused_mode = UpdateMode::reactive_low_power(wait);
}
