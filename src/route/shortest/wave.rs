//! Dijkstra's search, a bucket of stars at a time, in loops with no branch that is hard to predict.
//!
//! A bucket's stars are scanned in no order, and scanned again if they improve. So once every bucket
//! below some priority is empty, each star that truly has a lower priority has its final mark.

use super::ground::Ground;
use super::marks::{Cost, MOST_STARS, Mark, TOO_FAR, cost_of_hop};
use super::queue::Queue;
use crate::map::{LinkIx, Milli, Neighbour, StarIx};

/// Links are scanned in batches of about this many, so that their cache misses overlap.
const BATCH: usize = 256;
/// A star's links are listed this many at a time, however few it has.
const STRIDE: usize = 8;

/// Beyond this many stars, waiting for memory takes longer than the search's own work.
const FIT_IN_CACHE: usize = 30_000;

/// Why a search did not finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Stopped,
    /// The distances are too great for a mark, or too uneven for buckets.
    Unsuited,
}

/// A search, in space that the next one reuses.
#[derive(Default)]
pub struct Wave {
    marks: Vec<u64>,
    /// Whether the marks are large, and their memory not yet touched.
    is_cold: bool,
    shut: Vec<StarIx>,
    pub queue: Queue,
    bucket: Vec<StarIx>,
    /// The least cost at which marks from the two ends have met.
    pub best: Option<Cost>,
    /// The links on which they met at that cost.
    pub meetings: Vec<LinkIx>,
    /// How many queued stars come from the start and from the end. Exact until the two meet.
    pub waiting: [isize; 2],
    pub scanned_links: usize,
    /// How many different stars have been marked.
    found: usize,
}

/// Links waiting to be scanned, each with the mark of the star that it leaves.
pub struct Batch {
    links: [u32; BATCH + STRIDE],
    marks: [u64; BATCH + STRIDE],
    improved: [StarIx; BATCH + STRIDE],
}

impl Default for Batch {
    fn default() -> Self {
        Self { links: [0; _], marks: [0; _], improved: [StarIx(0); _] }
    }
}

impl Wave {
    /// Forgets the last search, and starts one whose buckets are about `width` wide.
    pub fn begin(
        &mut self,
        ground: &Ground,
        width: Milli,
        origins: &[(StarIx, Mark)],
    ) -> Result<(), Halt> {
        let stars = ground.map.stars.len();
        if stars > MOST_STARS {
            return Err(Halt::Unsuited);
        } else if self.marks.len() != stars {
            // Zeroed memory costs nothing until it is touched, so a short route stays quick.
            (self.marks, self.is_cold) = (vec![0; stars], stars > FIT_IN_CACHE);
            self.queue = Queue::with_capacity(stars);
            self.shut.clear();
        }
        if self.queue.pushes() > stars / 8 {
            self.warm();
            self.queue.reset(width.0, |_| ());
        } else {
            self.queue.reset(width.0, |star| self.marks[star.index()] = 0);
            self.shut.iter().for_each(|star| self.marks[star.index()] = 0);
        }
        self.shut.clone_from(&ground.avoided);
        self.shut.iter().for_each(|star| self.marks[star.index()] = Mark::SHUT.0);
        self.meetings.clear();
        (self.best, self.waiting, self.scanned_links, self.found) = (None, [0; 2], 0, 0);
        for &(star, mark) in origins {
            self.set(star, mark);
            self.queue.push(0, star);
            self.waiting[usize::from(mark.is_from_end())] += 1;
        }
        Ok(())
    }

    pub fn is_cold(&self) -> bool {
        self.is_cold
    }

    /// Wipes the marks. A fresh page that is written before it is read faults once, not twice.
    pub fn warm(&mut self) {
        self.marks.fill(0);
        self.is_cold = false;
    }

    #[inline]
    pub fn mark(&self, star: StarIx) -> Mark {
        Mark(self.marks[star.index()])
    }

    /// Only for a star that the search has queued, or else its mark would outlive the search.
    #[inline]
    pub fn set(&mut self, star: StarIx, mark: Mark) {
        self.marks[star.index()] = mark.0;
    }

    /// Scans what the open bucket holds. A star's priority is its distance plus its `estimate`.
    #[inline]
    pub fn advance(
        &mut self,
        ground: &Ground,
        batch: &mut Batch,
        estimate: &impl Fn(StarIx) -> i64,
    ) -> Result<(), Halt> {
        let mut bucket = std::mem::take(&mut self.bucket);
        self.queue.take(&mut bucket);
        let (layout, mut listed, mut from_end) = (&ground.map.layout()[..], 0, 0);
        let is_large = self.marks.len() > FIT_IN_CACHE;
        fetch(is_large, &bucket, |star| layout[star.index()].into());
        for &star in &bucket {
            let mark = self.mark(star);
            self.set(star, mark.scanned());
            from_end += isize::from(mark.is_from_end());
            let mut first = layout[star.index()];
            let all = (layout[star.index() + 1] - first) as usize;
            let mut left = std::hint::select_unpredictable(mark == mark.scanned(), 0, all);
            loop {
                let run: [u32; STRIDE] = std::array::from_fn(|step| first + step as u32);
                batch.links[listed..][..STRIDE].copy_from_slice(&run);
                batch.marks[listed..][..STRIDE].fill(mark.0);
                listed += left.min(STRIDE);
                if listed >= BATCH {
                    self.scan(ground, batch, std::mem::take(&mut listed), estimate)?;
                }
                if left <= STRIDE {
                    break;
                }
                (first, left) = (first + STRIDE as u32, left - STRIDE);
            }
        }
        self.waiting[0] -= bucket.len() as isize - from_end;
        self.waiting[1] -= from_end;
        self.bucket = bucket;
        self.scan(ground, batch, listed, estimate)
    }

    fn scan(
        &mut self,
        ground: &Ground,
        batch: &mut Batch,
        listed: usize,
        estimate: &impl Fn(StarIx) -> i64,
    ) -> Result<(), Halt> {
        let (neighbours, mut marks) =
            (ground.map.all_neighbours(), std::mem::take(&mut self.marks));
        let (mut improved, mut lengths) = (0, 0);
        let is_large = marks.len() > FIT_IN_CACHE;
        fetch(is_large, &batch.links[..listed], |&link| {
            marks[neighbours[link as usize].star.index()]
        });
        for (&link, &from) in batch.links[..listed].iter().zip(&batch.marks) {
            let next = &neighbours[link as usize];
            if !ground.is_open(next, Mark(from).is_from_end()) {
                continue;
            }
            let (old, new) =
                (Mark(marks[next.star.index()]), Mark(from).onward(cost_of_hop(next.distance)));
            if new.meets(old) {
                self.meet(next.link, new.cost() + old.cost());
            }
            marks[next.star.index()] = old.0.max(new.0);
            batch.improved[improved] = next.star;
            improved += usize::from(new.0 > old.0);
            self.found += usize::from(old == Mark::UNREACHED);
            lengths |= next.distance.0;
        }
        let mut from_end = 0;
        fetch(is_large, &batch.improved[..improved], |&star| estimate(star) as u64);
        for &star in &batch.improved[..improved] {
            let mark = Mark(marks[star.index()]);
            self.queue.push(mark.distance().0 + estimate(star), star);
            from_end += isize::from(mark.is_from_end());
            lengths |= mark.distance().0;
        }
        self.marks = marks;
        self.waiting[0] += improved as isize - from_end;
        self.waiting[1] += from_end;

        let before = self.scanned_links;
        self.scanned_links += listed;
        if lengths >= TOO_FAR || self.queue.pushes() > 8 * self.found + 64 {
            Err(Halt::Unsuited)
        } else if before / 8192 != self.scanned_links / 8192 && ground.monitor.should_stop() {
            Err(Halt::Stopped)
        } else {
            Ok(())
        }
    }

    #[cold]
    fn meet(&mut self, link: LinkIx, cost: Cost) {
        if self.best.is_none_or(|best| cost < best) {
            self.best = Some(cost);
            self.meetings.clear();
        }
        if self.best == Some(cost) {
            self.meetings.push(link);
        }
    }

    /// Marks every star that can be reached from one.
    pub fn flood(&mut self, ground: &Ground, start: StarIx) -> Result<(), Halt> {
        self.begin(ground, ground.typical_distance(), &[(start, Mark::START)])?;
        let mut batch = Batch::default();
        while self.queue.open().is_some() {
            self.advance(ground, &mut batch, &|_| 0)?;
        }
        Ok(())
    }

    /// The neighbours through which a star gets its mark.
    #[inline]
    pub fn before(&self, ground: &Ground, star: StarIx) -> impl Iterator<Item = StarIx> {
        let mark = self.mark(star);
        let leads_here = move |next: &&Neighbour| {
            next.distance.0 < TOO_FAR
                && mark.follows(self.mark(next.star), next.distance)
                && ground.is_open(next, !mark.is_from_end())
        };
        ground.map.neighbours(star).iter().filter(leads_here).map(|next| next.star)
    }
}

/// Reads what the next loop will need. With no writes in the way, the cache misses all overlap.
#[inline]
fn fetch<T>(is_needed: bool, items: &[T], read: impl Fn(&T) -> u64) {
    if is_needed {
        std::hint::black_box(items.iter().map(read).fold(0, u64::wrapping_add));
    }
}
