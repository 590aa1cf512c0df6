//! Keeps the settings, the medals and the journey under way in the user's folder.

mod journey;
mod saved_journey;
mod saves;

use std::path::PathBuf;

use bevy::prelude::*;

use saves::{Saved, Saves, write_and_report};

pub(crate) use journey::{Resumable, continue_journey};

use super::editing::Workbench;
use super::missions::Medals;
use crate::game::state::{Files, Settings};

const SETTINGS: &str = "settings.json";
const MEDALS: &str = "medals.json";

/// Loads and saves the player's files in a folder. Without this plugin nothing is kept.
pub struct SavePlugin {
    pub folder: PathBuf,
}

impl Plugin for SavePlugin {
    fn build(&self, app: &mut App) {
        let mut saves = Saves::new(self.folder.clone());
        app.world_mut().get_resource_or_init::<Workbench>().drafts =
            Some(self.folder.join("drafts"));
        app.insert_resource(saves.load::<Settings>(SETTINGS).unwrap_or_default())
            .insert_resource(Resumable(saves.load(journey::FILE)))
            .insert_resource(saves)
            .add_plugins(journey::plugin)
            .add_systems(Last, (save_settings, keep_medals, write_and_report).chain());
    }
}

fn save_settings(settings: Res<Settings>, mut saves: ResMut<Saves>) {
    if settings.is_changed() && !saves.is_added() {
        saves.save(SETTINGS, Saved::Settings(settings.clone()));
    }
}

/// Reads the file each time, since another window may have won medals meanwhile.
fn keep_medals(mut medals: ResMut<Medals>, mut saves: ResMut<Saves>, files: Res<Files>) {
    if medals.is_changed() || files.is_changed() {
        let stored: Medals = saves.load(MEDALS).unwrap_or_default();
        medals.merge(stored.clone());
        medals.move_from_paths(&files);
        if *medals != stored {
            saves.save(MEDALS, Saved::Medals(medals.clone()));
        }
    }
}
