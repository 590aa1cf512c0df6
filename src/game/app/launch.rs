//! Builds the app: the window and the first map.

use std::num::NonZeroU32;
use std::path::PathBuf;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;

use super::opening::{self, Opening};
use super::platform;
use super::plugins::StarburroPlugins;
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
        let mut app = platform::begin(self.bevy_plugins()).map_err(NoWindow)?;
        app.insert_resource(Files(Content::with_mods(&self.mods))).add_plugins(game);
        if let Some(folder) = user_folder() {
            app.add_plugins(SavePlugin { folder });
        }
        if let Some(language) = self.language {
            app.world_mut().resource_mut::<Settings>().language = language;
        }
        platform::pace(&mut app, self.screenshot, self.time_frames, launched);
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
            ..platform::window()
        };
        platform::plugins()
            // Tests of the window run on threads of their own.
            .set(bevy::winit::WinitPlugin { run_on_any_thread: true })
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(LogPlugin {
                level: Level::ERROR,
                filter: "wgpu_hal=off".into(),
                custom_layer: platform::errors,
                ..default()
            })
            // The few pipelines compile in moments, and no frame is drawn with parts missing.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
    }
}
