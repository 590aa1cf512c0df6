//! `play --time-frames`: tours the map, prints how long the frames took, and exits.

mod tour;

use std::num::NonZeroU32;
use std::time::Duration;

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::window::PresentMode;
use bevy_egui::EguiPrimaryContextPass;

use tour::{Tour, WARM_UP, mean, percentile};

use crate::clock::Instant;
use crate::game::gui::UiSet;
use crate::game::scene::{MapView, SceneSet, SkyIndex};
use crate::game::state::GameSet;
use crate::map::StarIx;

pub(super) fn plugin(frames: NonZeroU32, launched: Instant) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
        order.insert_before(Update, AroundUpdate::Before);
        order.insert_after(Update, AroundUpdate::After);
        app.insert_resource(Timing { frames: frames.get(), launched })
            .init_resource::<Stopwatch>()
            .add_systems(Startup, unsync)
            .add_systems(AroundUpdate::Before, start)
            .add_systems(AroundUpdate::After, stop)
            .add_systems(
                EguiPrimaryContextPass,
                (start.before(UiSet::Bars), stop.after(UiSet::Dialogs)),
            )
            .add_systems(Update, advance.in_set(GameSet::Presentation).before(SceneSet::View));
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum AroundUpdate {
    Before,
    After,
}

#[derive(Resource)]
struct Timing {
    frames: u32,
    launched: Instant,
}

/// Adds up the time of the game's own systems: all of `Update`, and the panels.
#[derive(Resource, Default)]
struct Stopwatch {
    started: Option<Instant>,
    total: Duration,
}

#[derive(Default)]
struct Record {
    frame: u32,
    tour: Option<Tour>,
    opened: Duration,
    frames: Vec<Duration>,
    systems: Vec<Duration>,
}

/// Waiting for the monitor would time the monitor.
fn unsync(mut window: Single<&mut Window>) {
    window.present_mode = PresentMode::AutoNoVsync;
}

fn start(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.started = Some(Instant::now());
}

fn stop(mut stopwatch: ResMut<Stopwatch>) {
    let lap = stopwatch.started.take().map(|started| started.elapsed());
    stopwatch.total += lap.unwrap_or_default();
}

fn advance(
    timing: Res<Timing>,
    mut stopwatch: ResMut<Stopwatch>,
    time: Res<Time<Real>>,
    mut view: ResMut<MapView>,
    index: Res<SkyIndex>,
    mut record: Local<Record>,
    mut exit: MessageWriter<AppExit>,
) {
    let systems = std::mem::take(&mut stopwatch.total);
    record.frame += 1;
    // Drawing runs a frame behind, so the map's first frame is on screen when its third begins.
    if record.frame == 3 {
        record.opened = timing.launched.elapsed();
    }
    let Some(done) = record.frame.checked_sub(WARM_UP) else { return };
    let tour = *record.tour.get_or_insert_with(|| Tour {
        center: view.to_map(view.free().center()),
        scale: view.scale(),
        star: index.position(StarIx(0)),
        spacing: index.spacing,
    });
    let (center, scale) = tour.at(f64::from(done + 1) / f64::from(timing.frames));
    view.cut_to(center, scale);
    if done > 0 {
        record.frames.push(time.delta());
        record.systems.push(systems);
    }
    if done == timing.frames {
        let Record { frames, systems, opened, .. } = &*record;
        let report = serde_json::json!({
            "median_ms": percentile(frames, 0.5),
            "p99_ms": percentile(frames, 0.99),
            "mean_ms": mean(frames),
            "max_ms": percentile(frames, 1.0),
            "systems_ms": percentile(systems, 0.5),
            "open_ms": opened.as_millis() as u64,
        });
        println!("{report}");
        exit.write(AppExit::Success);
    }
}
