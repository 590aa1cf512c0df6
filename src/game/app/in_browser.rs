//! What a launch needs in a browser.

use std::fmt::Display;
use std::num::NonZeroU32;
use std::path::PathBuf;

use bevy::app::PluginGroupBuilder;
use bevy::log::BoxedLayer;
use bevy::prelude::*;

use super::{flat_pipeline, page};
use crate::browser::host;
use crate::clock::Instant;

/// Only those that the game uses. One that is merely disabled would still be downloaded.
pub(super) fn plugins() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(bevy::log::LogPlugin::default())
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(WindowPlugin::default())
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(bevy::winit::WinitPlugin::default())
        .add(bevy::render::RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(flat_pipeline::plugin)
        .add(bevy::sprite_render::Mesh2dRenderPlugin)
        .add(bevy::sprite_render::ColorMaterialPlugin)
        .add(bevy::state::app::StatesPlugin)
        .add(|_app: &mut App| {
            #[cfg(feature = "sound")]
            _app.add_plugins(bevy::audio::AudioPlugin::default());
        })
}

pub(super) fn window() -> Window {
    // The page chooses which keys to keep from the browser, so that pasting and reloading work.
    let canvas = Some("#game".into());
    Window {
        canvas,
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(super) fn begin(plugins: impl PluginGroup) -> Result<App, String> {
    let mut app = App::new();
    app.add_plugins(plugins);
    std::panic::set_hook(Box::new(|panic| complain(panic)));
    Ok(app)
}

pub(super) fn pace(app: &mut App, _: Option<PathBuf>, _: Option<NonZeroU32>, _: Instant) {
    app.add_plugins(page::plugin);
}

pub(super) fn complain(why: impl Display) {
    host::stopped(&why.to_string());
}

pub(super) fn note(line: impl Display) {
    error!("{line}");
}

/// Bevy's errors go to the console.
pub(super) fn errors(_: &mut App) -> Option<BoxedLayer> {
    None
}
