//! Keeps the settings, the medals and the journeys in the user's folder.

mod files;
mod journey;
mod journey_file;
mod journeys;
mod parked;
mod saves;
mod transfer;

use std::path::PathBuf;

use bevy::prelude::*;

use files::{DRAFTS, MEDALS, RECORDS, SETTINGS, SPOILERS, VOYAGE};
use saves::{Saved, write_and_report};

pub(crate) use journey::{discard_journey, resume_journey};
pub use journeys::{SavedJourney, SavedJourneys};
pub(crate) use parked::ParkedVoyages;
pub(crate) use saves::Saves;
pub use transfer::Transfer;
pub(crate) use transfer::{PROGRESS_FILE, is_progress};

use super::editing::Workbench;
use super::missions::{Medals, Spoilers};
use super::modes::{KeptVoyage, Records, Voyaging};
use crate::game::state::{Files, Settings, Sky};

/// Loads and saves the player's files in a folder. Without this plugin nothing is kept.
pub struct SavePlugin {
    /// It is made when the first file is written.
    pub folder: PathBuf,
}

impl Plugin for SavePlugin {
    fn build(&self, app: &mut App) {
        let mut saves = Saves::new(self.folder.clone());
        app.world_mut().get_resource_or_init::<Workbench>().drafts = Some(self.folder.join(DRAFTS));
        let journeys =
            SavedJourneys::open(&mut saves, &app.world_mut().get_resource_or_init::<Files>());
        let settings: Settings = saves.load(&self.folder.join(SETTINGS), 1).unwrap_or_default();
        app.insert_resource(settings)
            .insert_resource(journeys)
            .insert_resource(ParkedVoyages::read(&mut saves))
            .insert_resource(saves)
            .add_plugins((journey::plugin, transfer::plugin))
            .add_systems(
                Last,
                (
                    save_settings,
                    keep_medals,
                    keep_spoilers,
                    keep_records,
                    parked::park_displaced,
                    keep_voyage,
                    write_and_report,
                )
                    .chain(),
            );
    }
}

fn save_settings(settings: Res<Settings>, mut saves: ResMut<Saves>) {
    if settings.is_changed() && !saves.is_added() {
        let path = saves.folder.join(SETTINGS);
        saves.save(path, Saved::Settings(settings.clone()));
    }
}

/// Reads the file each time, since another window may have won medals meanwhile.
fn keep_medals(mut medals: ResMut<Medals>, mut saves: ResMut<Saves>, files: Res<Files>) {
    if medals.is_changed() || files.is_changed() {
        let path = saves.folder.join(MEDALS);
        let stored: Medals = saves.load(&path, 1).unwrap_or_default();
        medals.merge(stored.clone());
        medals.move_from_paths(&files);
        if *medals != stored {
            saves.save(path, Saved::Medals(medals.clone()));
        }
    }
}

/// Also reads the file when a mission opens, since another window may have shown its solution.
fn keep_spoilers(mut spoilers: ResMut<Spoilers>, mut saves: ResMut<Saves>, sky: Option<Res<Sky>>) {
    if spoilers.is_changed() || sky.is_some_and(|sky| sky.is_changed() && sky.map.mission.is_some())
    {
        let path = saves.folder.join(SPOILERS);
        let stored: Spoilers = saves.load(&path, 1).unwrap_or_default();
        spoilers.merge(&stored);
        if *spoilers != stored {
            saves.save(path, Saved::Spoilers(spoilers.clone()));
        }
    }
}

/// Reads the file each time too, so that a second window gets no second flight of the daily sky.
fn keep_records(mut records: ResMut<Records>, mut saves: ResMut<Saves>) {
    if records.is_changed() {
        let path = saves.folder.join(RECORDS);
        let stored: Records = saves.load(&path, 1).unwrap_or_default();
        records.merge(&stored);
        if *records != stored {
            saves.save(path, Saved::Records(records.clone()));
        }
    }
}

/// Where another window has gone further with the voyage, this one follows it.
fn keep_voyage(
    mut voyaging: ResMut<Voyaging>,
    mut saves: ResMut<Saves>,
    mut seen: Local<Option<u64>>,
) {
    let revision = voyaging.kept.as_ref().map_or(0, |kept| kept.revision);
    let Some(known) = seen.replace(revision).map_or(Some(0), |it| (it != revision).then_some(it))
    else {
        return;
    };
    let path = saves.folder.join(VOYAGE);
    let is_ahead = saves.load(&path, 1).is_some_and(|Revision { revision }| revision > known);
    match (is_ahead.then(|| saves.load::<KeptVoyage>(&path, 1)).flatten(), &voyaging.kept) {
        (Some(stored), _) => {
            *seen = Some(stored.revision);
            voyaging.adopt(stored);
        }
        (None, Some(kept)) => saves.save(path, Saved::Voyage(kept.clone())),
        (None, None) => {}
    }
}

/// All of a stored voyage that is read at each step.
#[derive(serde::Deserialize)]
struct Revision {
    revision: u64,
}
