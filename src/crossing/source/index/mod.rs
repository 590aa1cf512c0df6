//! A catalogue arranged so that any name or corridor takes only a few reads.
//!
//! It holds every system twice: in blocks of neighbours, each labelled with its box, and in
//! blocks in the order of the names, each labelled with its last.

mod build;
mod sorter;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::archive::{Archive, Signature};
use super::record::{self, Bytes};
use crate::crossing::error::InFile;
use crate::crossing::geometry::Bounds;
use crate::crossing::{Error, Fault, Progress, Star, Step, Tube};
use crate::names::{Spellings, folded};

const SIGNATURE: Signature = b"starburro index\n";
/// The first byte of a block's label.
const BY_PLACE: u8 = b'p';
const BY_NAME: u8 = b'n';
/// Blocks read between two looks at the monitor.
const BLOCKS_AT_ONCE: usize = 64;

/// An open index. Each block is checked against its checksum as it is read.
pub struct Index {
    path: PathBuf,
    archive: Archive,
    by_place: Vec<(usize, Bounds)>,
    by_name: Vec<usize>,
}

impl Index {
    /// Whether the file claims to be an index.
    pub fn is_at(path: &Path) -> bool {
        Archive::is_at(path, SIGNATURE)
    }

    /// Reads the index's directory.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let archive = Archive::open(path, SIGNATURE).in_file(path)?;
        let (mut by_place, mut by_name) = (Vec::new(), Vec::new());
        for (index, block) in archive.blocks.iter().enumerate() {
            let mut label = Bytes(archive.label(block));
            match (label.take(), label.three(), label.three()) {
                (Some([BY_NAME]), ..) => by_name.push(index),
                (Some([BY_PLACE]), Some(low), Some(high)) => {
                    let [low, high] = [low, high].map(|corner| corner.map(f64::from_le_bytes));
                    by_place.push((index, Bounds { low, high }));
                }
                _ => return Err(Fault::Damaged.at(path)),
            }
        }
        Ok(Self { path: path.into(), archive, by_place, by_name })
    }

    /// The systems of this name, in any letter case. They come without their ids.
    pub fn named(&self, name: &str) -> Result<Vec<Star>, Error> {
        let name = folded(name);
        self.names_from(&name, |other, _| other == name)
    }

    /// The first few systems whose names begin so, in any letter case.
    pub fn complete(&self, beginning: &str, most: usize) -> Result<Vec<Star>, Error> {
        let beginning = folded(beginning);
        self.names_from(&beginning, |name, found| found < most && name.starts_with(&*beginning))
    }

    /// Every system in the tube.
    pub fn within(&self, tube: &Tube, progress: &Progress) -> Result<Vec<Star>, Error> {
        let touched = self.by_place.iter().filter(|(_, bounds)| tube.touches(bounds));
        let blocks: Vec<_> = touched.map(|&(block, _)| block).collect();
        let mut stars = Vec::new();
        for (done, some) in (0..).step_by(BLOCKS_AT_ONCE).zip(blocks.chunks(BLOCKS_AT_ONCE)) {
            progress.report(Step::Corridor, done, blocks.len() as u64)?;
            let found = some.par_iter().map(|&block| {
                let mut found = Vec::new();
                self.each_in(block, |star| {
                    found.extend(tube.contains(star.position).then(|| star.owned()));
                })?;
                Ok(found)
            });
            for found in found.collect::<Result<Vec<_>, Error>>()? {
                stars.extend(found);
            }
        }
        Ok(stars)
    }

    /// Looks where the name would be, and where it would be with any one slip put right.
    pub(super) fn spellings(&self, name: &str) -> Result<Spellings, Error> {
        let letters: Vec<char> = folded(name).chars().take(64).collect();
        let mut places = BTreeSet::new();
        for at in 0..=letters.len() {
            let (before, after) = letters.split_at(at);
            let mut look = |middle: &[char], dropped: usize| {
                let rest = after.get(dropped..).unwrap_or_default();
                let variant: String = [before, middle, rest].concat().into_iter().collect();
                places.insert(self.place_of(&variant).min(self.by_name.len().saturating_sub(1)));
            };
            look(&[], 1);
            for letter in ('a'..='z').chain('0'..='9').chain([' ', '-', '+', '\'', '.']) {
                look(&[letter], 0);
                look(&[letter], 1);
            }
            if let [first, second, ..] = *after {
                look(&[second, first], 2);
            }
        }
        let mut spellings = Spellings::of(name);
        for &block in places.into_iter().filter_map(|place| self.by_name.get(place)) {
            self.each_in(block, |star| spellings.offer(star.name))?;
        }
        Ok(spellings)
    }

    /// Which of the blocks of names is the first that can hold this one.
    fn place_of(&self, folded: &str) -> usize {
        let last_name = |block: usize| &self.archive.label(&self.archive.blocks[block])[1..];
        self.by_name.partition_point(|&block| last_name(block) < folded.as_bytes())
    }

    /// Takes systems in the order of their names, for as long as `wanted` says so of a name and
    /// the number taken.
    fn names_from(
        &self,
        first: &str,
        wanted: impl Fn(&str, usize) -> bool,
    ) -> Result<Vec<Star>, Error> {
        let (mut stars, mut done) = (Vec::new(), false);
        for &block in &self.by_name[self.place_of(first)..] {
            self.each_in(block, |star| {
                let name = folded(star.name);
                if !done && name.as_str() >= first {
                    done = !wanted(&name, stars.len());
                    stars.extend((!done).then(|| star.owned()));
                }
            })?;
            if done {
                break;
            }
        }
        Ok(stars)
    }

    fn each_in(&self, block: usize, visit: impl FnMut(Star<&str>)) -> Result<(), Error> {
        let bytes = self.archive.read(&self.archive.blocks[block]).in_file(&self.path)?;
        record::each(&bytes, visit).in_file(&self.path)
    }
}
