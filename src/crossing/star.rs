//! A star system, and what its class means to a pilot.

use std::num::{NonZeroU32, NonZeroU64};

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::{Kind, Position, distance};
use crate::names::same_name;

/// What is known of a system's stars. The default knows nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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

/// What a pilot may expect of a star's fuel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Supply {
    Scoopable,
    Dry,
    Unknown,
    /// Of unknown class, and so light that nine in ten are brown dwarfs.
    Doubtful,
}

impl Supply {
    pub const ALL: [Self; 4] = [Self::Scoopable, Self::Dry, Self::Unknown, Self::Doubtful];
}

/// All that the planners need to know of a star but its position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub supply: Supply,
    pub neutron: bool,
    pub white_dwarf: bool,
}

impl Site {
    /// Whether a jump of this kind can leave the star.
    #[inline]
    pub fn allows(self, kind: Kind) -> bool {
        match kind {
            Kind::Neutron => self.neutron,
            Kind::WhiteDwarf => self.white_dwarf,
            _ => true,
        }
    }
}

/// A system in a catalogue. The reader lends out `Star<&str>`, so that passing one by is free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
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

    /// Whether the two are one system, though one's coordinates may be rounded.
    pub fn is_same_system(&self, other: &Self) -> bool {
        distance(self.position, other.position) < 1.0 && same_name(&self.name, &other.name)
    }

    pub(super) fn site(&self) -> Site {
        let Class { scoopable, neutron, white_dwarf } = self.class;
        let supply = match scoopable {
            Some(true) => Supply::Scoopable,
            Some(false) => Supply::Dry,
            None if has_mass_code_a(&self.name) => Supply::Doubtful,
            None => Supply::Unknown,
        };
        Site { supply, neutron, white_dwarf }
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

/// Whether the name is one that the game made, such as `Sector AB-C a12-3`, for its lightest stars.
fn has_mass_code_a(name: &str) -> bool {
    let name = name.as_bytes();
    let number = name.iter().rev().take_while(|it| it.is_ascii_digit() || **it == b'-').count();
    match name[..name.len() - number] {
        [.., b' ', a, b, b'-', c, b' ', b'a' | b'A'] => {
            number > 0 && [a, b, c].iter().all(u8::is_ascii_alphabetic)
        }
        _ => false,
    }
}
