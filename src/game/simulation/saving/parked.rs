//! Voyages that have given way to a link's or an imported one, and wait to be taken up again.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;

use super::files::PARKED;
use super::saves::{Saved, Saves};
use crate::game::simulation::modes::{KeptVoyage, Voyaging};
use crate::game::state::Notice;
use crate::store;

#[derive(Resource, Default, Deref)]
pub(crate) struct ParkedVoyages(Vec<Parked>);

pub(crate) struct Parked {
    /// Its file's.
    pub name: String,
    pub kept: KeptVoyage,
    pub age: Duration,
}

impl ParkedVoyages {
    pub(super) fn read(saves: &mut Saves) -> Self {
        let folder = saves.folder.join(PARKED);
        let read = |name: String| {
            let path = folder.join(&name);
            Some(Parked { kept: saves.load(&path, 1)?, age: store::age(&path).ok()?, name })
        };
        let names = store::names_in(&folder).filter(|name| name.matches('.').eq(["."]));
        Self(names.filter_map(read).collect())
    }

    /// Makes one the player's voyage, and parks the one that was.
    pub fn take_up(&mut self, name: &str, voyaging: &mut Voyaging, saves: &mut Saves) {
        let Some(at) = self.0.iter().position(|it| it.name == name) else { return };
        voyaging.displace(self.0.remove(at).kept);
        // Each of the two is in a file at every moment.
        self.park_displaced(voyaging, saves);
        let kept = voyaging.kept.clone().expect("it was just taken up");
        saves.save(saves.folder.join(super::files::VOYAGE), Saved::Voyage(kept));
        saves.finish_writing();
        self.discard(name, saves);
    }

    pub fn discard(&mut self, name: &str, saves: &mut Saves) {
        let path = saves.folder.join(PARKED).join(name);
        if let Err(why) = store::remove(&path) {
            saves.failed(&path, why);
        }
        self.0.retain(|it| it.name != name);
    }

    pub(super) fn park(&mut self, kept: &KeptVoyage, saves: &mut Saves) {
        let path: PathBuf = saves.folder.join(PARKED).join(format!("{:08x}.json", kept.id));
        if let Err(why) = store::save(&path, kept) {
            saves.failed(&path, why);
        }
        *self = Self::read(saves);
    }

    pub(super) fn park_displaced(&mut self, voyaging: &mut Voyaging, saves: &mut Saves) -> bool {
        voyaging.displaced.take().map(|kept| self.park(&kept, saves)).is_some()
    }
}

pub(super) fn park_displaced(
    mut parked: ResMut<ParkedVoyages>,
    mut voyaging: ResMut<Voyaging>,
    mut saves: ResMut<Saves>,
    mut notices: MessageWriter<Notice>,
) {
    if parked.park_displaced(voyaging.bypass_change_detection(), &mut saves) {
        notices.write(Notice("voyage-parked".into()));
    }
}
