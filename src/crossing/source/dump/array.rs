//! A JSON array of systems, read a piece at a time.

use super::entry::{self, Miss};
use crate::crossing::{Fault, Star};

/// Where in the array a piece begins or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    BeforeArray,
    BeforeEntry,
    AfterEntry,
    AfterArray,
}

/// How far a piece was read. What is left is the beginning of an entry.
pub struct Read {
    pub place: Place,
    pub bytes: usize,
    pub line_breaks: u64,
}

/// Visits every whole system in a piece. A fault's line counts from the piece's first.
pub fn read_piece(
    piece: &[u8],
    mut place: Place,
    mut visit: impl FnMut(&Star<&str>),
) -> Result<Read, Fault> {
    let line_breaks = |until: usize| memchr::memchr_iter(b'\n', &piece[..until]).count() as u64;
    let mut at = 0;
    while let Some(&byte) = piece.get(at) {
        let invalid = |lines, why: &str| Fault::Entry(line_breaks(at) + lines + 1, why.into());
        let (length, next) = match (place, byte) {
            (_, b' ' | b'\t' | b'\r' | b'\n') => (1, place),
            (Place::BeforeArray, b'[') | (Place::AfterEntry, b',') => (1, Place::BeforeEntry),
            (Place::BeforeArray, _) => return Err(Fault::NotACatalogue),
            (Place::AfterArray, _) => return Err(invalid(0, "text follows the closing `]`")),
            (_, b']') => (1, Place::AfterArray),
            (Place::AfterEntry, _) => return Err(invalid(0, "expected `,` or `]`")),
            (Place::BeforeEntry, b'{') => match entry::read(&piece[at..], &mut visit) {
                Ok(length) => (length, Place::AfterEntry),
                Err(Miss::Incomplete) => break,
                Err(Miss::Invalid(lines, why)) => return Err(invalid(lines, &why)),
            },
            (Place::BeforeEntry, _) => return Err(invalid(0, "expected a system, in `{ }`")),
        };
        (at, place) = (at + length, next);
    }
    Ok(Read { place, bytes: at, line_breaks: line_breaks(at) })
}

/// Refuses an array that stops before its closing bracket.
pub fn finish(place: Place) -> Result<(), Fault> {
    match place {
        Place::AfterArray => Ok(()),
        Place::BeforeArray => Err(Fault::NotACatalogue),
        Place::BeforeEntry | Place::AfterEntry => Err(Fault::CutShort),
    }
}

/// Where the last entry seems to begin. A name or a nested array can mislead it, so one that
/// begins a line, as each of a dump's does, is preferred.
pub fn last_entry(bytes: &[u8]) -> Option<usize> {
    let follows_an_object = |&brace: &usize| {
        let before = bytes[..brace].trim_ascii_end().strip_suffix(b",");
        before.is_some_and(|before| before.trim_ascii_end().ends_with(b"}"))
    };
    let begins_a_line =
        |&brace: &usize| bytes[bytes[..brace].trim_ascii_end().len()..brace].contains(&b'\n');
    let entries = || memchr::memrchr_iter(b'{', bytes).filter(follows_an_object);
    entries().find(begins_a_line).or_else(|| entries().next())
}

/// Every system of an array that is in memory.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Star>, Fault> {
    let mut stars = Vec::new();
    finish(read_piece(bytes, Place::BeforeArray, |star| stars.push(star.owned()))?.place)?;
    Ok(stars)
}
