//! A map as its author wrote it, with copies, dangling links and unknown keys.

mod decimal;
mod entries;
mod reader;
mod record;
mod values;
mod writing;

pub use decimal::{Amount, Decimal, Signed};
pub use entries::{
    ConstellationEntry, EffectEntry, LinkEntry, LooseLinkEntry, MapDocument, MissionEntry, Point,
    RulesEntry, StarEntry,
};
pub(super) use reader::{Field, Reader};
pub use values::{Color, Energy, Health, Id, Unused, Version};

use super::findings::Offset;

/// Where something begins in the text that it was read from.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place(pub Offset);

impl PartialEq for Place {
    /// Layout is no part of a document's value.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
