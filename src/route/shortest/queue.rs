//! A queue of stars in buckets of nearly equal priority, which costs far less than a heap.
//!
//! A bucket's stars come out in no order, so one may be scanned too early. If it then improves it
//! goes to the heap, as does any star pushed into the open bucket or beyond the ring. The heap is
//! in exact order, so no star is scanned more than twice, whatever the distances.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::map::StarIx;

const RING: u64 = u64::BITS as u64;
const NONE: u32 = u32::MAX;

#[derive(Debug)]
pub struct Queue {
    /// A priority's bucket is the priority without this many bits.
    shift: u32,
    open: u64,
    /// A bit for each bucket of the ring that holds a star.
    filled: u64,
    newest: [u32; RING as usize],
    /// Chains of stars, one for each bucket and one that is spare.
    cells: Vec<(StarIx, u32)>,
    spare: u32,
    /// By priority, then hops.
    heap: BinaryHeap<Reverse<(u64, u32, StarIx)>>,
    len: usize,
}

impl Queue {
    /// A queue that suits priorities which grow by about `step` from one star to the next.
    pub fn new(step: u64) -> Self {
        Self {
            shift: (step / 3).max(1).ilog2(),
            open: 0,
            filled: 0,
            newest: [NONE; RING as usize],
            cells: Vec::with_capacity(256),
            spare: NONE,
            heap: BinaryHeap::new(),
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The priority must not be less than that of the open bucket.
    #[inline]
    pub fn push(&mut self, priority: u64, hops: u32, star: StarIx) {
        self.len += 1;
        let bucket = priority >> self.shift;
        if !(self.open + 1..self.open + RING).contains(&bucket) {
            return self.heap.push(Reverse((priority, hops, star)));
        }
        self.filled |= 1 << (bucket % RING);
        let newest = &mut self.newest[(bucket % RING) as usize];
        let cell = (star, *newest);
        if let Some(spare) = self.cells.get_mut(self.spare as usize) {
            *newest = std::mem::replace(&mut self.spare, std::mem::replace(spare, cell).1);
        } else {
            *newest = self.cells.len() as u32;
            self.cells.push(cell);
        }
    }

    fn first_bucket(&self) -> Option<u64> {
        let ahead = self.filled.rotate_right((self.open % RING) as u32).trailing_zeros();
        let in_ring = (self.filled != 0).then_some(self.open + u64::from(ahead));
        let in_heap = self.heap.peek().map(|top| top.0.0 >> self.shift);
        in_ring.into_iter().chain(in_heap).min()
    }

    /// No star in the queue has a lower priority. It is `None` if the queue is empty.
    pub fn floor(&self) -> Option<u64> {
        self.first_bucket().map(|bucket| bucket << self.shift)
    }

    /// Opens the first bucket and hands over its stars, apart from those that `pop` gives.
    pub fn open(&mut self, stars: &mut Vec<StarIx>) {
        stars.clear();
        self.open = self.first_bucket().unwrap_or(self.open);
        self.filled &= !(1 << (self.open % RING));
        let mut link = std::mem::replace(&mut self.newest[(self.open % RING) as usize], NONE);
        while let Some((star, older)) = self.cells.get_mut(link as usize) {
            stars.push(*star);
            link = std::mem::replace(older, std::mem::replace(&mut self.spare, link));
        }
        self.len -= stars.len();
    }

    /// The first of the open bucket's stars that are in the heap.
    #[inline]
    pub fn pop(&mut self) -> Option<StarIx> {
        self.heap.peek().filter(|top| top.0.0 >> self.shift == self.open)?;
        self.len -= 1;
        self.heap.pop().map(|top| top.0.2)
    }
}
