//! A map as its author wrote it, with copies, dangling links and unknown keys.

mod decimal;
mod entries;
mod reader;
mod record;
mod tidying;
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
use super::load::decode;
use super::{Problem, load};

impl MapDocument {
    /// Reads a document, which need not make a sound map. It fails, with all the file's problems,
    /// only if the document could not hold everything that the file says.
    pub fn parse(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        let text = decode(bytes).map_err(|problem| vec![*problem])?;
        let mut reader = Reader::new(&text, None);
        let whole = reader.document().ok().filter(|_| !reader.dropped_a_value);
        whole.ok_or_else(|| load(bytes).problems)
    }

    /// Every copy of every star, in the order of the file.
    pub(super) fn stars(&self) -> impl Iterator<Item = &StarEntry> {
        self.constellations.iter().flatten().flat_map(|group| group.stars.iter().flatten())
    }

    pub(super) fn stars_mut(&mut self) -> impl Iterator<Item = &mut StarEntry> {
        self.constellations.iter_mut().flatten().flat_map(|group| group.stars.iter_mut().flatten())
    }
}

impl From<LooseLinkEntry> for LinkEntry {
    /// The link as the star that it leads from would list it.
    #[inline(always)]
    fn from(loose: LooseLinkEntry) -> Self {
        let LooseLinkEntry { from: _, to, distance, blocked, on_cross, extras, at } = loose;
        Self { to, distance, blocked, on_cross, extras, at }
    }
}

/// Where something begins in the text that it was read from.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place(pub Offset);

impl PartialEq for Place {
    /// Layout is no part of a document's value.
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
