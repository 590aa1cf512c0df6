//! A queue of stars in buckets of nearly equal priority, which costs far less than a heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::map::StarIx;

const RING: u64 = u64::BITS as u64;
const NONE: u32 = u32::MAX;

pub struct Queue {
    /// A priority's bucket is the priority without this many bits.
    shift: u32,
    open: u64,
    /// A bit for each bucket of the ring that holds a star.
    filled: u64,
    /// The newest of each bucket's chain of cells.
    newest: [u32; RING as usize],
    cells: Vec<(StarIx, u32)>,
    /// The stars whose buckets lie beyond the ring.
    far: BinaryHeap<Reverse<(u64, StarIx)>>,
}

impl Default for Queue {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

impl Queue {
    pub fn with_capacity(stars: usize) -> Self {
        let (cells, far) = (Vec::with_capacity(stars), BinaryHeap::new());
        Self { shift: 0, open: 0, filled: 0, newest: [NONE; RING as usize], cells, far }
    }

    /// Starts again with buckets no wider than `width`, naming each star that it has ever held.
    pub fn reset(&mut self, width: i64, mut forget: impl FnMut(StarIx)) {
        self.cells.drain(..).for_each(|(star, _)| forget(star));
        self.far.drain().for_each(|Reverse((_, star))| forget(star));
        (self.shift, self.open, self.filled) = (width.max(1).ilog2(), 0, 0);
        self.newest.fill(NONE);
    }

    /// A priority below the open bucket's counts as that bucket's.
    #[inline]
    pub fn push(&mut self, priority: i64, star: StarIx) {
        let bucket = (priority as u64 >> self.shift).max(self.open);
        if bucket - self.open < RING {
            self.link(bucket, star);
        } else {
            self.far.push(Reverse((bucket, star)));
        }
    }

    #[inline]
    fn link(&mut self, bucket: u64, star: StarIx) {
        self.filled |= 1 << (bucket % RING);
        let newest = &mut self.newest[(bucket % RING) as usize];
        self.cells.push((star, std::mem::replace(newest, self.cells.len() as u32)));
    }

    /// Opens the first bucket that holds a star, and returns its least priority.
    #[inline]
    pub fn open(&mut self) -> Option<i64> {
        self.open = match self.filled.rotate_right((self.open % RING) as u32) {
            0 => self.far.peek()?.0.0,
            ahead => self.open + u64::from(ahead.trailing_zeros()),
        };
        while let Some(&Reverse((bucket, star))) = self.far.peek()
            && bucket - self.open < RING
        {
            self.far.pop();
            self.link(bucket, star);
        }
        Some((self.open << self.shift) as i64)
    }

    /// Takes all that the open bucket holds now, in no order.
    #[inline]
    pub fn take(&mut self, stars: &mut Vec<StarIx>) {
        stars.clear();
        self.filled &= !(1 << (self.open % RING));
        let mut link = std::mem::replace(&mut self.newest[(self.open % RING) as usize], NONE);
        while let Some(&(star, older)) = self.cells.get(link as usize) {
            stars.push(star);
            link = older;
        }
    }

    /// How many stars have been put in the ring, repeats included.
    pub fn pushes(&self) -> usize {
        self.cells.len()
    }
}
