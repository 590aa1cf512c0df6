//! Saves the window as a PNG.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::{GameSet, MapView, Order, Planning};

/// A search that runs longer is stopped, and its best so far is drawn.
const SEARCH_LIMIT: Duration = Duration::from_secs(10);
/// Panels take a few frames to find their sizes.
const SETTLING_FRAMES: u32 = 8;

/// Exists while a picture is wanted, which no dialog should cover.
#[derive(Resource)]
pub(super) struct Posing;

/// A plugin that waits for the map and its plan, saves a picture and exits.
pub(super) fn once_and_exit(path: PathBuf) -> impl Fn(&mut App) + Send + Sync {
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
                eprintln!("error: cannot save {}: {error}", path.display());
                AppExit::from_code(2)
            }
        });
    }
}

/// Saves a captured frame, or a part of it given in pixels.
pub(super) fn save_png(
    frame: &Image,
    part: Option<URect>,
    path: &Path,
) -> Result<(), Box<dyn std::error::Error>> {
    let mut picture = frame.clone().try_into_dynamic()?;
    if let Some(part) = part {
        picture = picture.crop_imm(part.min.x, part.min.y, part.width(), part.height());
    }
    let format = bevy::image::ImageFormat::Png.as_image_crate_format().ok_or("no PNG encoder")?;
    let mut png = std::io::Cursor::new(Vec::new());
    picture.to_rgb8().write_to(&mut png, format)?;
    Ok(crate::store::write_whole(path, png.get_ref())?)
}
