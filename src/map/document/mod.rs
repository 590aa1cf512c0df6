//! A map as its author wrote it, with copies, dangling links and unknown keys.

mod decimal;
mod entries;
mod reader;
mod record;
mod values;

pub use decimal::{Amount, Decimal, Signed};
pub use entries::{
    ConstellationEntry, EffectEntry, LinkEntry, LooseLinkEntry, MapDocument, MissionEntry, Point,
    RulesEntry, StarEntry,
};
pub(super) use entries::{KeepAll, Sink};
pub(super) use reader::{Keys, Reader};
pub use values::{Color, Energy, Health, Id, Unused, Version};
