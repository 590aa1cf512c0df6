//! Saves the report, the map as a picture or the run as an animation, where the player says.

mod animation;
mod outcome;
mod picture;
mod report;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy_egui::egui::Ui;

use crate::game::gui::{FileChosen, FileDialog, Gui, Posing, icon};
use crate::game::state::{GameSet, Journey, Sky};
use crate::store::write_whole;
use outcome::outcome;

pub(crate) use picture::save_png;

/// Dialogs take this long to fade from the picture.
const SETTLING_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(animation::plugin)
        .add_systems(Update, (export, photograph).in_set(GameSet::Presentation));
}

/// A button for each format, which asks where to save.
pub(super) fn buttons(gui: &Gui, ui: &mut Ui, files: &mut FileDialog) {
    if gui.button(ui, icon::FILM_STRIP, animation::PURPOSE).clicked() {
        ask_for_gif(gui, files);
    }
    for (icon, key, name) in [
        (icon::BRACKETS_CURLY, "export-json", "journey.json"),
        (icon::TABLE, "export-csv", "journey.csv"),
        (icon::IMAGE, "export-png", "map.png"),
    ] {
        if gui.button(ui, icon, key).clicked() {
            files.save(gui, key, name);
        }
    }
}

pub(super) fn ask_for_gif(gui: &Gui, files: &mut FileDialog) {
    files.save(gui, animation::PURPOSE, "journey.gif");
}

/// A picture that is waiting for the dialogs to clear.
#[derive(Resource)]
struct Photograph {
    path: PathBuf,
    waited: f32,
}

fn export(
    mut chosen: MessageReader<FileChosen>,
    sky: Res<Sky>,
    journey: Res<Journey>,
    mut commands: Commands,
) {
    for FileChosen { purpose, path } in chosen.read() {
        let bytes = match *purpose {
            "export-json" => journey.to_json_under(&sky.map, sky.rules).map_err(Into::into),
            "export-csv" => journey.to_csv(&sky.map),
            "export-png" => {
                commands.insert_resource(Photograph { path: path.clone(), waited: 0.0 });
                commands.insert_resource(Posing);
                continue;
            }
            _ => continue,
        };
        commands
            .write_message(outcome(path, bytes.and_then(|bytes| Ok(write_whole(path, &bytes)?))));
    }
}

fn photograph(
    mut wanted: If<ResMut<Photograph>>,
    gui: Res<Gui>,
    time: Res<Time>,
    mut commands: Commands,
) {
    wanted.waited += time.delta_secs();
    if wanted.waited < SETTLING_SECONDS {
        return;
    }
    let (path, part) = (wanted.path.clone(), gui.free_pixels());
    commands.remove_resource::<Photograph>();
    commands.spawn(Screenshot::primary_window()).observe(
        move |captured: On<ScreenshotCaptured>, mut commands: Commands| {
            commands.write_message(outcome(&path, save_png(&captured.image, Some(part), &path)));
            commands.remove_resource::<Posing>();
        },
    );
}
