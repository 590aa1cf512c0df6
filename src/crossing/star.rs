//! A star system, and what its class means to a pilot.

use std::num::{NonZeroU32, NonZeroU64};

use compact_str::CompactString;

use super::Position;

/// What is known of a system's stars. The default knows nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Class {
    /// Whether the main star fills a tank, if that is known.
    pub scoopable: Option<bool>,
    /// The system has a neutron star.
    pub neutron: bool,
    /// The main star is a white dwarf.
    pub white_dwarf: bool,
}

impl Class {
    /// Reads a description such as `K (Yellow-Orange) Star` or `Neutron Star`.
    pub fn described(description: &str) -> Self {
        let text = description.trim_ascii().as_bytes();
        if text.is_empty() {
            return Self::default();
        }
        let begins = |words: &[u8]| {
            text.get(..words.len()).is_some_and(|start| start.eq_ignore_ascii_case(words))
        };
        // The letter must stand alone: `Black Hole` and `MS-type Star` give no fuel.
        let scoopable = matches!(text.get(1), None | Some(b' '))
            && b"OBAFGKM".contains(&text[0].to_ascii_uppercase());
        Self {
            scoopable: Some(scoopable),
            neutron: begins(b"neutron"),
            white_dwarf: begins(b"white dwarf"),
        }
    }
}

/// A system in a catalogue. The reader lends out `Star<&str>`, so that passing one by is free.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Star<Name = CompactString> {
    /// Not unique.
    pub name: Name,
    /// Where it is.
    pub position: Position,
    /// What it offers a ship.
    pub class: Class,
    /// Entry takes a permit.
    pub needs_permit: bool,
    /// The game's own address of the system.
    pub id64: Option<NonZeroU64>,
    /// EDSM's number for it.
    pub edsm_id: Option<NonZeroU32>,
}

impl Star {
    /// A system of unknown class.
    pub fn new(name: &str, position: Position) -> Self {
        Self { name: name.into(), position, ..Self::default() }
    }

    pub(super) fn borrowed(&self) -> Star<&str> {
        self.named(self.name.as_str())
    }
}

impl Star<&str> {
    pub(super) fn owned(&self) -> Star {
        self.named(self.name.into())
    }
}

impl<Name> Star<Name> {
    fn named<Other>(&self, name: Other) -> Star<Other> {
        let Self { position, class, needs_permit, id64, edsm_id, .. } = *self;
        Star { name, position, class, needs_permit, id64, edsm_id }
    }
}
