//! Takes the page's news, tells it what is on the screen, and rests while nothing happens.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet, egui};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use wasm_bindgen::prelude::Closure;

use crate::browser::host;
use crate::game::gui::Gui;
use crate::game::scene::MapView;
use crate::game::simulation::{OpenLink, Scoring, Voyaging};
use crate::game::state::{
    Busy, Course, Files, Journey, Notice, Pilot, Planning, Screen, Sky, any_job_is_running,
};
use crate::text::Phrase;

/// The stars twinkle for this long after the last event, which also lets a notice be read.
const LINGER: Duration = Duration::from_secs(12);
/// So that the date on the title turns.
const RESTING: Duration = Duration::from_secs(60);
/// The title takes this many frames to find its size and its glyphs.
const SETTLING_FRAMES: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    let input = hush.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass);
    let last = (show, ask_for_keyboard, hear, describe.run_if(host::is_asking))
        .chain()
        .run_if(resource_exists::<Sky>);
    app.insert_resource(WinitSettings::continuous())
        .init_resource::<Heard>()
        .add_systems(Startup, listen)
        .add_systems(PreUpdate, (input, take_events.run_if(resource_exists::<Sky>)))
        .add_systems(Last, (last, pace));
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Event {
    Dropped(PathBuf),
    Link(String),
    /// A Fluent key, and its `$why`.
    Trouble(String, String),
    /// The sounds and the spare fonts have come.
    LateFiles,
    /// Something waits to be taken.
    Woken,
}

fn listen(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    let wake = Closure::<dyn Fn()>::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
    host::wake_with(wake.into_js_value());
}

fn take_events(
    window: Single<Entity, With<Window>>,
    mut files: ResMut<Files>,
    mut commands: Commands,
) {
    let Some(json) = host::take_events() else { return };
    commands.write_message(RequestRedraw);
    for event in serde_json::from_str::<Vec<Event>>(&json).unwrap_or_default() {
        match event {
            Event::Dropped(path_buf) => {
                commands.write_message(FileDragAndDrop::DroppedFile { window: *window, path_buf });
            }
            Event::Link(fragment) => _ = commands.write_message(OpenLink(fragment)),
            Event::Trouble(key, why) => {
                commands.write_message(Notice(Phrase::new(key).with("why", why)));
            }
            Event::Woken => {}
            Event::LateFiles => files.set_changed(),
        }
    }
}

fn show(mut frames: Local<u32>) {
    *frames = frames.saturating_add(1);
    if *frames == SETTLING_FRAMES {
        host::shown();
    }
}

fn ask_for_keyboard(gui: Res<Gui>, mut had_focus: Local<bool>) {
    let has_focus = gui.ctx.text_edit_focused();
    if std::mem::replace(&mut *had_focus, has_focus) != has_focus {
        host::want_keyboard(has_focus);
    }
}

/// The last few notices, the newest first.
#[derive(Resource, Default)]
struct Heard(Vec<Phrase>);

fn hear(mut notices: MessageReader<Notice>, mut heard: ResMut<Heard>) {
    notices.read().for_each(|notice| heard.0.insert(0, notice.0.clone()));
    heard.0.truncate(5);
}

/// bevy_egui repeats the modifier keys in every frame, and egui answers any event with another.
fn hush(context: Single<(&mut EguiContext, &mut EguiInput)>) {
    let (mut context, mut input) = context.into_inner();
    let held = context.get_mut().input(|input| input.modifiers);
    if input.events.iter().all(|event| *event == egui::Event::ModifiersChanged(held)) {
        input.events.clear();
    }
    context.get_mut().set_request_repaint_callback(|_| {});
}

/// A hidden tab gets no frames from the browser anyway.
fn pace(
    mut settings: ResMut<WinitSettings>,
    mut input: MessageReader<WindowEvent>,
    mut redraws: MessageReader<RequestRedraw>,
    busy: Query<&Busy>,
    pilot: Res<Pilot>,
    view: Res<MapView>,
    time: Res<Time<Real>>,
    mut last_stirred: Local<Duration>,
) {
    let is_moving = !busy.is_empty() && !pilot.is_paused() || !view.is_still();
    if input.read().count() + redraws.read().count() > 0 || is_moving || any_job_is_running() {
        *last_stirred = time.elapsed();
    }
    let mode = match time.elapsed() - *last_stirred < LINGER {
        true => UpdateMode::Continuous,
        false => UpdateMode::reactive_low_power(RESTING),
    };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}

/// A canvas tells a script nothing of itself. Places are in the page's pixels.
fn describe(
    gui: Res<Gui>,
    sky: Res<Sky>,
    view: Res<MapView>,
    screen: Res<State<Screen>>,
    journey: Res<Journey>,
    scoring: Res<Scoring>,
    course: Res<Course>,
    planning: Res<Planning>,
    voyaging: Res<Voyaging>,
    heard: Res<Heard>,
) {
    let place =
        |at: egui::Pos2| json!([at.x * gui.ctx.zoom_factor(), at.y * gui.ctx.zoom_factor()]);
    let buttons = gui.buttons().into_iter().map(|(key, rect)| (key, place(rect.center())));
    let stars = sky.map.stars.iter().take(200).map(|it| place(view.to_screen(it.position)));
    let chart = voyaging.voyage().map(|it| &it.chart);
    let answer = course.answer.as_ref();
    let best = scoring.targets.as_ref().map(|targets| &targets.best);
    let state = json!({
        "screen": format!("{:?}", screen.get()),
        "title": sky.title(gui.language),
        "fingerprint": format!("{:016x}", sky.fingerprint()),
        "buttons": buttons.collect::<Map<_, _>>(),
        "stars": stars.collect::<Value>(),
        "neighbours": Value::from_iter(sky.map.neighbours(journey.start.at).iter().map(|it| it.star.0)),
        "isStill": view.is_still(),
        "steps": journey.steps.len(),
        "hasEnded": journey.ended,
        "medal": scoring.medal(),
        "best": best.map(|plan| Value::from_iter(plan.stops.iter().map(|stop| stop.star.0))),
        "isSearching": planning.is_searching(),
        "answer": answer.map(|it| json!({ "status": it.status, "value": it.value.to_string(), "seconds": course.took.as_secs_f64() })),
        "voyage": chart.map(|it| json!({ "seed": it.ticket.seed, "fingerprint": format!("{:016x}", it.fingerprint()) })),
        "notices": Value::from_iter(heard.0.iter().map(|it| gui.say(it.clone()))),
    });
    host::tell(&state.to_string());
}
