//! Sorts more records than fit in memory: sorted runs on disk, then one merge.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::io::{self, BufWriter, Seek, Write};
use std::ops::Range;
use std::path::Path;

use rayon::prelude::*;

use crate::crossing::source::archive::read_at;
use crate::store::{self, ScratchFile};

/// How much of each run is in memory during the merge. It holds any one record.
const WINDOW: u64 = 1 << 16;

/// Appends a key and a value, each after its length, as [`Sorter::add`] takes them.
pub fn frame(out: &mut Vec<u8>, key: &[u8], write_value: impl FnOnce(&mut Vec<u8>)) {
    let start = out.len();
    out.extend([0; 4]);
    out.extend(key);
    write_value(out);
    let lengths = [key.len(), out.len() - start - 4 - key.len()];
    out[start..start + 4].copy_from_slice(lengths.map(|n| (n as u16).to_le_bytes()).as_flattened());
}

struct Frame<'a> {
    key: &'a [u8],
    value: &'a [u8],
    length: usize,
}

impl<'a> Frame<'a> {
    /// The frame at the start of the bytes, if it is all there.
    #[inline]
    fn first(bytes: &'a [u8]) -> Option<Self> {
        let (&[a, b, c, d], rest) = bytes.split_first_chunk()?;
        let (key, rest) = rest.split_at_checked(u16::from_le_bytes([a, b]).into())?;
        let value = rest.get(..u16::from_le_bytes([c, d]).into())?;
        Some(Self { key, value, length: 4 + key.len() + value.len() })
    }

    /// The start of the key as a number, which settles most comparisons.
    #[inline]
    fn prefix(&self) -> [u64; 2] {
        let mut bytes = [0; 16];
        let length = self.key.len().min(16);
        bytes[..length].copy_from_slice(&self.key[..length]);
        [0, 1].map(|half| u64::from_be_bytes(bytes.as_chunks().0[half]))
    }
}

pub struct Sorter {
    /// It has no name, so it is gone however the program ends.
    spill: ScratchFile,
    runs: Vec<Range<u64>>,
    frames: Vec<u8>,
    run_bytes: usize,
}

impl Sorter {
    pub fn new(folder: &Path, run_bytes: usize) -> io::Result<Self> {
        Ok(Self { spill: store::scratch_in(folder)?, runs: vec![], frames: vec![], run_bytes })
    }

    pub fn add(&mut self, frames: &[u8]) -> io::Result<()> {
        self.frames.extend(frames);
        if self.frames.len() >= self.run_bytes { self.spill_run() } else { Ok(()) }
    }

    fn spill_run(&mut self) -> io::Result<()> {
        let frames = &self.frames;
        let (mut order, mut at) = (Vec::new(), 0);
        while let Some(frame) = Frame::first(&frames[at..]) {
            order.push((frame.prefix(), at as u32, frame.length as u32));
            at += frame.length;
        }
        let key = |at: u32| Frame::first(&frames[at as usize..]).map(|frame| frame.key);
        order.par_sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| key(a.1).cmp(&key(b.1))));
        let start = self.spill.stream_position()?;
        let mut out = BufWriter::with_capacity(1 << 18, &mut self.spill);
        for (_, at, length) in order {
            out.write_all(&frames[at as usize..][..length as usize])?;
        }
        out.flush()?;
        drop(out);
        self.runs.push(start..start + frames.len() as u64);
        self.frames.clear();
        Ok(())
    }

    /// Hands over every value in the order of the keys, until `take` returns false.
    pub fn merge(mut self, mut take: impl FnMut(&[u8]) -> io::Result<bool>) -> io::Result<()> {
        self.spill_run()?;
        let Self { mut spill, runs, .. } = self;
        let mut heads = BinaryHeap::new();
        for unread in runs {
            let mut run = Run { prefix: [0; 2], key: vec![], window: vec![], at: 0, unread };
            if run.load(&mut spill)? {
                heads.push(Reverse(Box::new(run)));
            }
        }
        while let Some(mut least) = heads.peek_mut() {
            let run = &mut least.0;
            let frame = Frame::first(&run.window[run.at..]).expect("a head is loaded");
            if !take(frame.value)? {
                break;
            }
            run.at += frame.length;
            if !run.load(&mut spill)? {
                PeekMut::pop(least);
            }
        }
        Ok(())
    }
}

/// A sorted run, ordered by the key of its next record.
#[derive(PartialEq, Eq)]
struct Run {
    prefix: [u64; 2],
    key: Vec<u8>,
    window: Vec<u8>,
    at: usize,
    /// In the spill file, from the start of the window.
    unread: Range<u64>,
}

impl Run {
    /// Brings the next record into the window, if there is one.
    fn load(&mut self, spill: &mut ScratchFile) -> io::Result<bool> {
        if Frame::first(&self.window[self.at..]).is_none() {
            self.unread.start += std::mem::take(&mut self.at) as u64;
            let Range { start, end } = self.unread;
            self.window = read_at(spill, start, WINDOW.min(end - start))?;
        }
        let Some(frame) = Frame::first(&self.window[self.at..]) else { return Ok(false) };
        self.prefix = frame.prefix();
        frame.key.clone_into(&mut self.key);
        Ok(true)
    }
}

impl Ord for Run {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.prefix, &self.key).cmp(&(other.prefix, &other.key))
    }
}

impl PartialOrd for Run {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_runs_merge_into_one_order() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut key = || (0..rng.usize(..40)).map(|_| b'a' + rng.u8(..9) / 8).collect::<Vec<_>>();
        let mut keys: Vec<_> = (0..30_000).map(|_| key()).collect();
        let folder = tempfile::tempdir().unwrap();
        let mut sorter = Sorter::new(folder.path(), 200_000).unwrap();
        for key in &keys {
            let mut frames = Vec::new();
            frame(&mut frames, key, |out| out.extend(key));
            sorter.add(&frames).unwrap();
        }
        assert!(sorter.runs.len() > 4);
        let mut merged = Vec::new();
        let take = |value: &[u8]| {
            merged.push(value.to_vec());
            Ok(true)
        };
        sorter.merge(take).unwrap();
        keys.sort();
        assert_eq!(merged, keys);
    }
}
