//! A star as bytes, in indexes and caches.
//!
//! A byte of flags, the position, whichever ids are known, then the name after its length. All
//! numbers are little-endian.

use std::num::{NonZeroU32, NonZeroU64};

use crate::crossing::{Class, Fault, Star};

const CLASS_KNOWN: u8 = 1;
const SCOOPABLE: u8 = 2;
const NEUTRON: u8 = 4;
const WHITE_DWARF: u8 = 8;
const NEEDS_PERMIT: u8 = 16;
const HAS_ID64: u8 = 32;
const HAS_EDSM_ID: u8 = 64;
/// The game puts stars on a grid, and steps of it take half the room of floats.
const ON_GRID: u8 = 128;
const STEPS_A_LIGHT_YEAR: f64 = 32.0;

/// A name's length is one byte. The game's longest is under 50.
pub const LONGEST_NAME: usize = u8::MAX as usize;

pub fn write(star: &Star<&str>, out: &mut Vec<u8>) {
    let steps = star.position.map(|coordinate| (coordinate * STEPS_A_LIGHT_YEAR) as i32);
    let on_grid = steps.map(|steps| f64::from(steps) / STEPS_A_LIGHT_YEAR) == star.position;
    let flags = [
        (CLASS_KNOWN, star.class.scoopable.is_some()),
        (SCOOPABLE, star.class.scoopable == Some(true)),
        (NEUTRON, star.class.neutron),
        (WHITE_DWARF, star.class.white_dwarf),
        (NEEDS_PERMIT, star.needs_permit),
        (HAS_ID64, star.id64.is_some()),
        (HAS_EDSM_ID, star.edsm_id.is_some()),
        (ON_GRID, on_grid),
    ];
    out.push(flags.into_iter().map(|(flag, set)| flag * u8::from(set)).sum());
    if on_grid {
        out.extend(steps.map(i32::to_le_bytes).as_flattened());
    } else {
        out.extend(star.position.map(f64::to_le_bytes).as_flattened());
    }
    star.id64.inspect(|id| out.extend(&id.get().to_le_bytes()));
    star.edsm_id.inspect(|id| out.extend(&id.get().to_le_bytes()));
    out.push(star.name.len().try_into().expect("the reader refuses longer names"));
    out.extend(star.name.as_bytes());
}

/// Visits every star in a run of records.
pub fn each<'a>(bytes: &'a [u8], mut visit: impl FnMut(Star<&'a str>)) -> Result<(), Fault> {
    let mut bytes = Bytes(bytes);
    while !bytes.0.is_empty() {
        visit(bytes.star().ok_or(Fault::Damaged)?);
    }
    Ok(())
}

/// What is left to read. Each read gives `None` if too little is.
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    #[inline]
    pub fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    #[inline]
    pub fn three<const N: usize>(&mut self) -> Option<[[u8; N]; 3]> {
        Some([self.take()?, self.take()?, self.take()?])
    }

    #[inline]
    fn star(&mut self) -> Option<Star<&'a str>> {
        let [flags] = self.take()?;
        let has = |flag: u8| flags & flag != 0;
        let position = if has(ON_GRID) {
            self.three()?.map(|steps| f64::from(i32::from_le_bytes(steps)) / STEPS_A_LIGHT_YEAR)
        } else {
            self.three()?.map(f64::from_le_bytes)
        };
        let id64 = if has(HAS_ID64) { u64::from_le_bytes(self.take()?) } else { 0 };
        let edsm_id = if has(HAS_EDSM_ID) { u32::from_le_bytes(self.take()?) } else { 0 };
        let [length] = self.take()?;
        Some(Star {
            name: str::from_utf8(self.0.split_off(..usize::from(length))?).ok()?,
            position,
            class: Class {
                scoopable: has(CLASS_KNOWN).then_some(has(SCOOPABLE)),
                neutron: has(NEUTRON),
                white_dwarf: has(WHITE_DWARF),
            },
            needs_permit: has(NEEDS_PERMIT),
            id64: NonZeroU64::new(id64),
            edsm_id: NonZeroU32::new(edsm_id),
        })
    }
}
