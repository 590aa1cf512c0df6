//! Turns a dump into an index, in memory that does not grow with the dump.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::sorter::{Sorter, frame};
use super::{BY_NAME, BY_PLACE, Index, SIGNATURE};
use crate::crossing::error::InFile;
use crate::crossing::geometry::{Bounds, FARTHEST};
use crate::crossing::source::archive::Writer;
use crate::crossing::source::dump::Dump;
use crate::crossing::source::record;
use crate::crossing::{Error, Fault, Position, Progress, Star, Step};
use crate::names::folded;
use crate::route::basics::lock;
use crate::store;

const STARS_A_BLOCK: u64 = 1024;
const RUN_BYTES: usize = 32 << 20;

#[derive(Default)]
struct Batch {
    by_place: Vec<u8>,
    by_name: Vec<u8>,
    stars: u64,
}

impl Index {
    /// Writes an index of the dump, and returns how many systems it holds.
    ///
    /// The index appears only when it is whole, and replaces nothing but an older index.
    pub fn build(dump: &Path, index: &Path, progress: &Progress) -> Result<u64, Error> {
        if Self::is_at(dump) {
            return Err(Fault::AlreadyAnIndex.at(dump));
        }
        let dump = Dump::open(dump)?;
        if store::facts(index).is_ok_and(|it| it.bytes > 0 || !it.is_file) && !Self::is_at(index) {
            return Err(Fault::NotAnIndex.at(index));
        }
        // A link may lead to a disk that has the room.
        let target = store::real_path(index);
        Writer::clear_up(&target, SIGNATURE);
        let folder = target.with_file_name("");
        let sorter = || Sorter::new(&folder, RUN_BYTES).in_file(index);
        let (mut by_place, mut by_name, mut stars) = (sorter()?, sorter()?, 0);
        dump.scan(Step::Sorting, progress, Batch::default, gather, |batch| {
            stars += batch.stars;
            by_place.add(&batch.by_place).and_then(|()| by_name.add(&batch.by_name)).in_file(index)
        })?;

        let archive = Mutex::new(Writer::new(&target, SIGNATURE).in_file(index)?);
        let written = AtomicU64::new(0);
        let write = |sorter, label: fn(&[u8]) -> Vec<u8>| {
            in_blocks(sorter, |block| {
                let label = label(block);
                lock(&archive).add(&label, block)?;
                let done = written.fetch_add(STARS_A_BLOCK, Ordering::Relaxed);
                Ok(progress.report(Step::Writing, done, 2 * stars).is_ok())
            })
        };
        let (places, names) =
            rayon::join(|| write(by_place, place_label), || write(by_name, name_label));
        places.and(names).in_file(index)?;
        progress.report(Step::Writing, 1, 1)?;
        archive.into_inner().unwrap_or_else(PoisonError::into_inner).finish().in_file(index)?;
        Ok(stars)
    }
}

fn gather(batch: &mut Batch, star: &Star<&str>) {
    batch.stars += 1;
    frame(&mut batch.by_place, &z_order(star.position).to_be_bytes(), |out| {
        record::write(star, out);
    });
    // A name need only lead to its place.
    let bare = Star { id64: None, edsm_id: None, ..*star };
    frame(&mut batch.by_name, folded(star.name).as_bytes(), |out| record::write(&bare, out));
}

/// Interleaves the coordinates' bits, so that stars close in this order are close in space.
fn z_order(position: Position) -> u64 {
    let spread = |coordinate: f64| {
        let mut bits = (coordinate + FARTHEST) as u64;
        bits = (bits | bits << 32) & 0x001f_0000_0000_ffff;
        bits = (bits | bits << 16) & 0x001f_0000_ff00_00ff;
        bits = (bits | bits << 8) & 0x100f_00f0_0f00_f00f;
        bits = (bits | bits << 4) & 0x10c3_0c30_c30c_30c3;
        (bits | bits << 2) & 0x1249_2492_4924_9249
    };
    let [x, y, z] = position.map(spread);
    x | y << 1 | z << 2
}

fn in_blocks(sorter: Sorter, mut write: impl FnMut(&[u8]) -> io::Result<bool>) -> io::Result<()> {
    let (mut block, mut stars) = (Vec::new(), 0u64);
    sorter.merge(|record| {
        block.extend(record);
        stars += 1;
        if stars.is_multiple_of(STARS_A_BLOCK) {
            return write(&block).inspect(|_| block.clear());
        }
        Ok(true)
    })?;
    if block.is_empty() { Ok(()) } else { write(&block).map(drop) }
}

/// The box around the block's stars.
fn place_label(block: &[u8]) -> Vec<u8> {
    let mut positions = Vec::new();
    record::each(block, |star| positions.push(star.position)).expect("the block is our own");
    let Bounds { low, high } = Bounds::around(positions);
    let corners = low.into_iter().chain(high).flat_map(f64::to_le_bytes);
    std::iter::once(BY_PLACE).chain(corners).collect()
}

/// The block's last name.
fn name_label(block: &[u8]) -> Vec<u8> {
    let mut last = "";
    record::each(block, |star| last = star.name).expect("the block is our own");
    std::iter::once(BY_NAME).chain(folded(last).bytes()).collect()
}
