//! What the player's folder holds.

pub(super) const SETTINGS: &str = "settings.json";
pub(super) const MEDALS: &str = "medals.json";
pub(super) const SPOILERS: &str = "spoilers.json";
pub(super) const RECORDS: &str = "records.json";
pub(super) const VOYAGE: &str = "voyage.json";

pub(super) const JOURNEYS: &str = "journeys";
pub(super) const PARKED: &str = "voyages";
pub(super) const DRAFTS: &str = "drafts";
pub(super) const MODS: &str = "mods";
