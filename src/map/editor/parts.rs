//! Finds and sets the parts of a document that several kinds of edit touch.

use super::edit::{Refused, refused};
use crate::map::document::{ConstellationEntry, EffectEntry, Id, MapDocument};
use crate::map::{Effect, Milli, StarId};

impl MapDocument {
    pub(super) fn constellations_mut(&mut self) -> &mut Vec<ConstellationEntry> {
        self.constellations.get_or_insert_default()
    }

    pub(super) fn constellation_mut(
        &mut self,
        index: usize,
    ) -> Result<&mut ConstellationEntry, Refused> {
        self.constellations_mut().get_mut(index).ok_or_else(|| refused("edit-no-target", index))
    }
}

pub(super) fn names(id: &Option<Id>, star: &StarId) -> bool {
    id.as_ref().is_some_and(|id| id.id == *star)
}

/// Whether a listing is of the link between two stars.
pub(super) fn joins([a, b]: &[StarId; 2], from: &Option<Id>, to: &Option<Id>) -> bool {
    names(from, a) && names(to, b) || names(from, b) && names(to, a)
}

/// Writes the amounts that are not 0, and keeps any unknown keys.
pub(super) fn set_effect(slot: &mut Option<EffectEntry>, effect: Effect) {
    let entry = slot.get_or_insert_default();
    [entry.energy, entry.health, entry.grass, entry.age] =
        effect.amounts().map(|amount| (amount != Milli::ZERO).then(|| amount.into()));
    slot.take_if(|entry| *entry == EffectEntry::default());
}
