//! Builds the app: the window and the first map.

use std::num::NonZeroU32;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::WindowResizeConstraints;
use bevy::winit::WinitSettings;

use super::opening::{self, Opening};
use super::plugins::StarburroPlugins;
use super::{capture, exit_log, idle, timing};
use crate::clock::Instant;
use crate::content::{Content, user_folder};
use crate::game::simulation::SavePlugin;
use crate::game::state::{Files, MapSource, OpenMap, Screen, Settings};
use crate::map::Preset;
use crate::text::Language;

/// How to start the game.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The map to play at once, in place of the title screen.
    pub map: Option<MapSource>,
    /// A preset to replace that map's rules.
    pub rules: Option<Preset>,
    /// The trip to plan on it.
    pub opening: Opening,
    /// The window's size, where it is not 1280×720.
    pub size: Option<[u32; 2]>,
    /// The language, where it is not the player's own setting.
    pub language: Option<Language>,
    /// Folders of mods, besides those in the user's folder.
    pub mods: Vec<PathBuf>,
    /// Save a picture of the map and its finished plan here, and exit.
    pub screenshot: Option<PathBuf>,
    /// Pan and zoom for this many frames, print how long they took, and exit.
    pub time_frames: Option<NonZeroU32>,
}

/// There is no display or no graphics driver to open a window with.
#[derive(Debug, thiserror::Error)]
#[error(
    "cannot open a window. The game needs a display and a Vulkan, Metal or DirectX 12 driver; \
     the other commands need neither.\nThe system said: {0}"
)]
pub struct NoWindow(String);

impl Launch {
    /// The game, ready for more plugins and for `run`.
    pub fn app(self) -> Result<App, NoWindow> {
        self.app_with(StarburroPlugins)
    }

    /// The same with the game's plugins as you have changed them, such as
    /// `StarburroPlugins.build().disable::<HoverCardPlugin>()`.
    pub fn app_with(self, game: impl PluginGroup) -> Result<App, NoWindow> {
        let launched = Instant::now();
        if let Some(Err(why)) = user_folder().map(|folder| exit_log::begin(&folder.join("logs"))) {
            eprintln!("warning: no log can be kept: {why}");
        }
        let mut app = App::new();
        let plugins = self.bevy_plugins();
        without_panicking(|| _ = app.add_plugins(plugins))
            .map_err(NoWindow)
            .inspect_err(|why| exit_log::note(why))?;
        app.add_plugins(exit_log::plugin);
        app.insert_resource(Files(Content::with_mods(&self.mods))).add_plugins(game);
        if let Some(folder) = user_folder() {
            app.add_plugins(SavePlugin { folder });
        }
        if let Some(language) = self.language {
            app.world_mut().resource_mut::<Settings>().language = language;
        }
        if let Some(path) = self.screenshot {
            app.add_plugins(capture::once_and_exit(path));
        } else if let Some(frames) = self.time_frames {
            app.add_plugins(timing::plugin(frames, launched))
                .insert_resource(WinitSettings::continuous());
        } else {
            app.add_plugins(idle::plugin);
        }
        spare_the_threads(&mut app);
        app.insert_resource(self.opening).add_plugins(opening::plugin);
        app.insert_state(if self.map.is_some() { Screen::Play } else { Screen::Title });
        let source = self.map.unwrap_or_else(MapSource::first);
        app.world_mut().write_message(OpenMap { rules: self.rules, ..source.into() });
        Ok(app)
    }

    fn bevy_plugins(&self) -> impl PluginGroup + use<> {
        let window = Window {
            title: "Starburro".into(),
            resolution: self.size.unwrap_or([1280, 720]).into(),
            resize_constraints: WindowResizeConstraints {
                min_width: 360.0,
                min_height: 480.0,
                ..default()
            },
            ..default()
        };
        DefaultPlugins
            // Tests of the window run on threads of their own.
            .set(bevy::winit::WinitPlugin { run_on_any_thread: true })
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(LogPlugin {
                level: Level::ERROR,
                filter: "wgpu_hal=off".into(),
                custom_layer: exit_log::errors,
                ..default()
            })
            // The few pipelines compile in moments, and no frame is drawn with parts missing.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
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
