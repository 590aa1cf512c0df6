//! Saves the window as a PNG.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::exit_log;
use crate::game::gui::Posing;
use crate::game::scene::MapView;
use crate::game::screens::play::save_png;
use crate::game::state::{GameSet, Order, Planning};

/// A search that runs longer is stopped, and its best so far is drawn.
const SEARCH_LIMIT: Duration = Duration::from_secs(10);
/// Panels take a few frames to find their sizes.
const SETTLING_FRAMES: u32 = 8;

/// A plugin that waits for the map and its plan, saves a picture and exits.
pub(crate) fn once_and_exit(path: PathBuf) -> impl Fn(&mut App) + Send + Sync {
    move |app| {
        let path = path.clone();
        let wait = move |planning: Res<Planning>,
                         view: Res<MapView>,
                         mut calm: Local<u32>,
                         mut commands: Commands| {
            if planning.elapsed() > SEARCH_LIMIT {
                commands.write_message(Order::StopSearch);
            }
            *calm += u32::from(!planning.is_searching() && view.is_still());
            if *calm == SETTLING_FRAMES {
                *calm += 1;
                commands.spawn(Screenshot::primary_window()).observe(save_and_exit(path.clone()));
            }
        };
        app.insert_resource(Posing).add_systems(Update, wait.in_set(GameSet::Presentation));
    }
}

fn save_and_exit(path: PathBuf) -> impl Fn(On<ScreenshotCaptured>, MessageWriter<AppExit>) {
    move |captured, mut exit| {
        exit.write(match save_png(&captured.image, None, &path) {
            Ok(()) => AppExit::Success,
            Err(error) => {
                exit_log::complain(format!("cannot save {}: {error}", path.display()));
                AppExit::from_code(2)
            }
        });
    }
}
