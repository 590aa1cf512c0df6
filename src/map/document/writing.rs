//! Writes a document in the usual spellings, laid out for people.

use std::io::{self, Write};

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::{LinkEntry, LooseLinkEntry, MapDocument, Point, Reader, StarEntry, Version};
use crate::map::load::decode;
use crate::map::{Problem, load};

/// A star has a line for each key. What is nested deeper stays on that line.
const DEEPEST_WITH_LINES: usize = 5;

impl MapDocument {
    /// Reads a document, which need not make a sound map. It fails, with all the file's problems,
    /// only if the document could not hold everything that the file says.
    pub fn parse(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        let text = decode(bytes).map_err(|problem| vec![*problem])?;
        let mut reader = Reader::new(&text, None);
        let whole = reader.document().ok().filter(|_| !reader.dropped_a_value);
        whole.ok_or_else(|| load(bytes).problems)
    }

    /// The document as JSON, with the usual spelling of each key.
    pub fn to_text(&self) -> String {
        let mut bytes = Vec::new();
        let mut serializer = Serializer::with_formatter(&mut bytes, Layout::default());
        self.serialize(&mut serializer).expect("a document holds only valid JSON");
        bytes.push(b'\n');
        String::from_utf8(bytes).expect("JSON is UTF-8")
    }

    /// Every copy of every star, in the order of the file.
    pub fn stars_mut(&mut self) -> impl Iterator<Item = &mut StarEntry> {
        self.constellations.iter_mut().flatten().flat_map(|group| group.stars.iter_mut().flatten())
    }

    /// States the format's version, and moves positions and links to their usual places.
    /// A link from a star that does not exist has no such place, and stays in the top-level list.
    pub fn tidy(&mut self) {
        self.format_version = Some(Version::NEWEST);
        let mut loose = self.links.take().unwrap_or_default();
        let mut first_copies = FxHashMap::default();
        for star in self.stars_mut() {
            if star.position.is_none() && star.x.is_some() && star.y.is_some() {
                let (x, y) = (star.x.take(), star.y.take());
                star.position = Some(Point { x, y, ..Point::default() });
            }
            if let Some(id) = star.id.as_ref().filter(|_| !loose.is_empty()) {
                first_copies.entry(id.id.clone()).or_insert(star);
            }
        }
        loose.retain(|link| {
            let LooseLinkEntry { from, to, distance, blocked, on_cross, extras, at } = link.clone();
            // On a star, an unused "starId" would clash with the one in use.
            let from = from.filter(|_| extras.get("starId").is_none());
            let Some(star) = from.and_then(|from| first_copies.get_mut(&from.id)) else {
                return true;
            };
            let listing = LinkEntry { to, distance, blocked, on_cross, extras, at };
            star.links.get_or_insert_default().push(listing);
            false
        });
        self.links = Some(loose).filter(|links| !links.is_empty());
    }
}

#[derive(Default)]
struct Layout {
    depth: usize,
    has_entries: bool,
}

impl Layout {
    fn open<W: ?Sized + Write>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        (self.depth, self.has_entries) = (self.depth + 1, false);
        out.write_all(bracket)
    }

    fn entry<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.has_entries = true;
        out.write_all(if first { b"" } else { b"," })?;
        self.gap(out, self.depth)
    }

    fn close<W: ?Sized + Write>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        if self.has_entries {
            self.gap(out, self.depth - 1)?;
        }
        (self.depth, self.has_entries) = (self.depth - 1, true);
        out.write_all(bracket)
    }

    fn gap<W: ?Sized + Write>(&self, out: &mut W, indent: usize) -> io::Result<()> {
        if self.depth > DEEPEST_WITH_LINES {
            return out.write_all(b" ");
        }
        out.write_all(b"\n")?;
        out.write_all(&[b' '; 2 * DEEPEST_WITH_LINES][..2 * indent])
    }
}

impl Formatter for Layout {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"[")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.entry(out, first)
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"]")
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"{")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.entry(out, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"}")
    }
}
