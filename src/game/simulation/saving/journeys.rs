//! The saved journeys: one for each map, or more if two windows have flown it at once.

use std::cmp::Reverse;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::files::JOURNEYS;
use super::journey_file::{FILE, JourneyFile, VERSION, Version1};
use super::saves::{Saved, Saves};
use crate::content::Content;
use crate::game::state::Sky;
use crate::map::{Localized, Milli, Preset};
use crate::store::{self, Slot, Slots};
use crate::text::Phrase;

/// What a list shows of a saved journey.
#[derive(Clone, Debug)]
pub struct SavedJourney {
    pub(super) slot: Slot,
    pub(super) file: Arc<JourneyFile>,
}

impl SavedJourney {
    /// What [`Order::Resume`](crate::game::Order::Resume) calls it.
    pub fn name(&self) -> String {
        self.slot.folder.file_name().unwrap_or_default().display().to_string()
    }

    /// Its map's title.
    pub fn title(&self) -> &Localized {
        &self.file.map.title
    }

    /// The preset that replaced its map's own rules.
    pub fn rules(&self) -> Option<Preset> {
        self.file.map.rules
    }

    /// How many steps the donkey has taken.
    pub fn steps(&self) -> usize {
        self.file.journey.step_count()
    }

    /// The length of his hops.
    pub fn travelled(&self) -> Milli {
        self.file.journey.travelled()
    }

    /// Whether it has come to its report.
    pub fn has_ended(&self) -> bool {
        self.file.journey.ended
    }

    /// How long ago it was saved.
    pub fn age(&self) -> Duration {
        self.slot.age()
    }
}

/// The journeys in the player's folder. [`SavePlugin`](crate::game::SavePlugin) adds it.
#[derive(Resource)]
pub struct SavedJourneys {
    slots: Slots,
    /// The newest first. In the slots that this window has taken, it is ahead of the disk.
    list: Vec<SavedJourney>,
    /// The one that the player would expect the journey on the open map to replace.
    pub(super) here: Option<Slot>,
}

impl SavedJourneys {
    pub(super) fn open(saves: &mut Saves, content: &Content) -> Self {
        let slots = Slots::new(saves.folder.join(JOURNEYS), FILE);
        let mut journeys = Self { slots, list: Vec::new(), here: None };
        let old_file = saves.folder.join(FILE);
        if let Some(old) = saves.load::<Version1>(&old_file, 1)
            && let Err(why) = journeys.migrate(old, &old_file, content)
        {
            saves.failed(&old_file, why);
        }
        journeys.read_again(saves);
        journeys
    }

    fn migrate(&mut self, old: Version1, old_file: &Path, content: &Content) -> io::Result<()> {
        let ((file, map_text), slot) = (old.migrate(content), self.slots.take_new()?);
        file.write(&slot.folder.join(FILE), map_text.as_deref())?;
        self.list.push(SavedJourney { slot, file: file.into() });
        store::remove(old_file)
    }

    /// The newest first.
    pub fn list(&self) -> &[SavedJourney] {
        &self.list
    }

    /// The one on the open map, which gives way when the donkey moves on a new journey there.
    pub fn on_open_map(&self) -> Option<&SavedJourney> {
        let here = self.here.as_ref()?;
        self.list.iter().find(|saved| saved.slot.folder == here.folder)
    }

    pub(super) fn named(&self, name: &str) -> Option<&SavedJourney> {
        self.list.iter().find(|saved| saved.name() == name)
    }

    /// Takes in what other windows have saved or discarded.
    pub(super) fn read_again(&mut self, saves: &mut Saves) {
        let on_disk = self.slots.list();
        self.list.retain(|saved| self.slots.is_taken(&saved.slot) || on_disk.contains(&saved.slot));
        for slot in on_disk {
            if self.list.iter().all(|saved| saved.slot.folder != slot.folder)
                && let Some(file) = saves.load::<JourneyFile>(&slot.folder.join(FILE), VERSION)
            {
                self.list.push(SavedJourney { slot, file: file.into() });
            }
        }
        self.list.sort_by_key(|saved| Reverse(saved.slot.written));
    }

    /// The journey on a map: this window's own, or else the newest.
    pub(super) fn find(&self, sky: &Sky) -> Option<Slot> {
        let on_it = self.list.iter().filter(|saved| saved.file.map.is_version_of(sky));
        on_it.min_by_key(|saved| !self.slots.is_taken(&saved.slot)).map(|saved| saved.slot.clone())
    }

    /// Saves the open map's journey in place of its last, unless that is another window's.
    pub(super) fn keep(&mut self, file: JourneyFile, sky: &Sky, saves: &mut Saves) {
        let slot = match self.here.take().filter(|slot| self.slots.take(slot)) {
            Some(slot) => Slot::written_now(slot.folder),
            None => match self.slots.take_new() {
                Ok(slot) => slot,
                Err(why) => return saves.failed(Path::new(FILE), why),
            },
        };
        let file = Arc::new(file);
        saves.save(slot.folder.join(FILE), Saved::Journey(file.clone(), sky.text.clone()));
        self.list.retain(|saved| saved.slot.folder != slot.folder);
        self.list.insert(0, SavedJourney { slot: slot.clone(), file });
        self.here = Some(slot);
    }

    pub(super) fn discard(&mut self, name: &str, saves: &mut Saves) -> Result<(), Phrase> {
        let slot = self.named(name).ok_or("journey-gone")?.slot.clone();
        if !self.slots.take(&slot) {
            return Err("journey-in-use".into());
        }
        saves.finish_writing();
        self.list.retain(|saved| saved.slot != slot);
        self.here.take_if(|here| here.folder == slot.folder);
        let failed = |why| Phrase::new("journey-not-discarded").with("reason", why);
        self.slots.remove(&slot).map_err(failed)
    }
}
