//! Writes the report as JSON or CSV, and the map as a picture.

use std::error::Error;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy_egui::egui::Ui;
use serde::Serialize;

use super::capture::{Posing, save_png};
use super::journey::Totals;
use super::ui::{FileChosen, FileDialog, icon};
use super::{Gui, Journey, Notice, Sky};
use crate::map::{Exact, Micro, Milli, StarId, StarMap};
use crate::rules::Cause;
use crate::store::write_whole;
use crate::text::{Phrase, spreadsheet_text};

/// Dialogs take this long to fade from the picture.
const SETTLING_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (export, photograph).in_set(super::GameSet::Presentation));
}

/// A button for each format, which asks where to save.
pub(super) fn buttons(gui: &Gui, ui: &mut Ui, files: &mut FileDialog) {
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

#[derive(Serialize)]
struct Row<'a> {
    id: &'a StarId,
    label: &'a str,
    arrived: bool,
    distance: Exact<Milli>,
    eat: bool,
    research: bool,
    jump: bool,
    grass_eaten: Exact<Micro>,
    research_time: Exact<Milli>,
    energy: Exact<Micro>,
    health: Exact<Micro>,
    grass: Exact<Micro>,
    age: Exact<Micro>,
}

impl Journey {
    fn rows<'a>(&self, map: &'a StarMap) -> impl Iterator<Item = Row<'a>> {
        self.visits(map).into_iter().map(|visit| Row {
            id: &map[visit.stop.star].id,
            label: &map[visit.stop.star].label,
            arrived: visit.arrived,
            distance: Exact(visit.distance),
            eat: visit.stop.eat,
            research: visit.stop.research,
            jump: visit.stop.jump,
            grass_eaten: Exact(visit.grass_eaten),
            research_time: Exact(visit.research),
            energy: Exact(visit.donkey.energy),
            health: Exact(visit.donkey.health),
            grass: Exact(visit.donkey.grass),
            age: Exact(visit.donkey.age),
        })
    }

    /// The report as JSON, which `starburro simulate --plan` can fly again.
    pub fn to_json(&self, map: &StarMap) -> serde_json::Result<Vec<u8>> {
        #[derive(Serialize)]
        struct Report<'a> {
            death: Option<Cause>,
            travelled: Exact<Milli>,
            stars: usize,
            constellations: Vec<&'a str>,
            assisted: bool,
            stops: Vec<Row<'a>>,
        }
        let Totals { distance, stars, constellations, .. } = Totals::of(map, &self.visits(map));
        let death = self.steps.last().map_or(self.start.donkey, |last| last.donkey).death(map);
        let (assisted, stops) = (self.assisted, self.rows(map).collect());
        serde_json::to_vec_pretty(&Report {
            death,
            travelled: Exact(distance),
            stars,
            constellations,
            assisted,
            stops,
        })
    }

    /// The report's stops as CSV. A byte-order mark tells spreadsheets that it is UTF-8.
    pub fn to_csv(&self, map: &StarMap) -> Result<Vec<u8>, Box<dyn Error>> {
        let mut csv = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
        let header = "id,label,arrived,distance,eat,research,jump,grass_eaten,research_time,energy,health,grass,age";
        csv.write_record(header.split(','))?;
        for row in self.rows(map) {
            let names = [row.id.to_string(), row.label.into()]
                .map(|name| spreadsheet_text(&name).into_owned());
            let figures: [&dyn ToString; 11] = [
                &row.arrived,
                &row.distance.0,
                &row.eat,
                &row.research,
                &row.jump,
                &row.grass_eaten.0,
                &row.research_time.0,
                &row.energy.0,
                &row.health.0,
                &row.grass.0,
                &row.age.0,
            ];
            csv.write_record(names.into_iter().chain(figures.map(ToString::to_string)))?;
        }
        Ok(csv.into_inner()?)
    }
}

/// A picture that is waiting for the dialogs to clear.
#[derive(Resource)]
struct Photograph {
    path: PathBuf,
    waited: f32,
}

fn outcome(path: &std::path::Path, result: Result<(), Box<dyn Error>>) -> Notice {
    let phrase = result.map_or_else(
        |error| Phrase::new("save-failed").with("reason", error),
        |()| "exported".into(),
    );
    Notice(phrase.with("file", path.display()))
}

fn export(
    mut chosen: MessageReader<FileChosen>,
    (sky, journey): (Res<Sky>, Res<Journey>),
    mut commands: Commands,
) {
    for FileChosen { purpose, path } in chosen.read() {
        let bytes = match *purpose {
            "export-json" => journey.to_json(&sky.map).map_err(Into::into),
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
    (gui, time): (Res<Gui>, Res<Time>),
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
