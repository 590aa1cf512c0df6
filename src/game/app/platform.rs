//! What a launch needs on the desktop.

use std::num::NonZeroU32;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use bevy::winit::WinitSettings;

pub(super) use super::exit_log::{complain, errors, note};
use super::{capture, exit_log, idle, timing};
use crate::clock::Instant;
use crate::content::user_folder;

pub(super) fn plugins() -> PluginGroupBuilder {
    DefaultPlugins.build()
}

pub(super) fn window() -> Window {
    let least = WindowResizeConstraints { min_width: 360.0, min_height: 360.0, ..default() };
    Window { resize_constraints: least, ..default() }
}

/// An app with Bevy's plugins and the log of exits, or why it can have no window.
pub(super) fn begin(plugins: impl PluginGroup) -> Result<App, String> {
    #[cfg(windows)]
    close_own_console();
    if let Some(Err(why)) = user_folder().map(|folder| exit_log::begin(&folder.join("logs"))) {
        eprintln!("warning: no log can be kept: {why}");
    }
    let mut app = App::new();
    without_panicking(|| _ = app.add_plugins(plugins)).inspect_err(|why| note(why))?;
    app.add_plugins(exit_log::plugin);
    Ok(app)
}

/// Decides when frames are drawn.
pub(super) fn pace(
    app: &mut App,
    screenshot: Option<PathBuf>,
    time_frames: Option<NonZeroU32>,
    launched: Instant,
) {
    match (screenshot, time_frames) {
        (Some(path), _) => app.add_plugins(capture::once_and_exit(path)),
        (None, Some(frames)) => app
            .add_plugins(timing::plugin(frames, launched))
            .insert_resource(WinitSettings::continuous()),
        (None, None) => app.add_plugins(idle::plugin),
    };
    spare_the_threads(app);
}

/// A double-click gives a console of its own on a Windows that ignores the manifest's policy.
#[cfg(windows)]
fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    // SAFETY: the list has room for as many as it is said to.
    unsafe {
        if GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

/// Bevy's own systems have so little to do here that waking other threads costs a sixth of a frame.
fn spare_the_threads(app: &mut App) {
    // On a Mac, the renderer needs its usual executor to reach the main thread.
    let apps = if cfg!(target_os = "macos") { 1 } else { usize::MAX };
    let worlds = app.sub_apps_mut().iter_mut().take(apps).map(SubApp::world_mut);
    for mut schedules in worlds.filter_map(World::get_resource_mut::<Schedules>) {
        for (_, schedule) in schedules.iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// Bevy reports a missing display or driver only by panicking.
fn without_panicking(work: impl FnOnce()) -> Result<(), String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(hook);
    result.map_err(|payload| {
        let said = payload.downcast_ref::<String>().map(String::as_str);
        let said = said.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        // winit wraps its reason in a dump of where in its source it gave up.
        said.split('"').rev().nth(1).unwrap_or(said).to_owned()
    })
}
