//! The journey that waits while its map is in the editor.

use std::sync::Arc;

use bevy::prelude::*;

use super::work::Work;
use crate::game::simulation::record::Record;
use crate::game::simulation::resuming::State;
use crate::game::simulation::undo::{self, History};
use crate::game::state::{Busy, Journey, Notice, Sky};
use crate::map::{Preset, StarMap};

pub(super) struct Paused {
    map: Arc<StarMap>,
    rules: Option<Preset>,
    record: Record,
    history: History,
}

impl Paused {
    /// Takes the journey, if one is under way. A step that he is in the middle of is taken back.
    pub fn take(world: &mut World) -> Option<Self> {
        let is_busy = world.query::<&Busy>().iter(world).next().is_some();
        if is_busy {
            undo::undo(world);
        } else if !world.resource::<Journey>().is_under_way() {
            return None;
        }
        let (state, sky) = (State::of(world), world.resource::<Sky>());
        let (map, rules) = (sky.map.clone(), sky.rules);
        let history = std::mem::take(&mut *world.resource_mut::<History>());
        Some(Self { record: Record::of(&map, &state), map, rules, history })
    }

    /// Shows the work with the journey on it again, and says so, unless edits change how it plays.
    pub fn resume(self, world: &mut World, work: &mut Work) -> bool {
        let rules = self.rules.map_or(work.editor.map().rules, |_| self.map.rules);
        let edited = work.editor.map().clone().with_rules(rules);
        let plays_the_same = edited.fingerprint() == self.map.fingerprint();
        let Some(state) = self.record.state(&edited).filter(|_| plays_the_same) else {
            world.write_message(Notice("editor-journey-ended".into()));
            return false;
        };
        work.show(world, self.rules, true);
        state.resume(world);
        // Undo names links by their places, which the editor may have changed.
        if edited.links == self.map.links {
            world.insert_resource(self.history);
        }
        true
    }
}
