//! Dijkstra's search from one end, a bucket at a time.

use fixedbitset::FixedBitSet;

use super::marks::{Cost, Marks, Side};
use super::queue::Queue;
use crate::map::{Milli, Neighbour, StarIx, StarMap};
use crate::route::Monitor;

/// Beyond this many stars, waiting for memory takes longer than the search's own work.
const FITS_IN_CACHE: usize = 20_000;

/// The monitor said to stop.
pub struct Stopped;

/// A map, and what is closed on it.
pub struct Ground<'a> {
    pub map: &'a StarMap,
    pub monitor: &'a Monitor,
    /// A link beyond its length is open.
    pub blocked: FixedBitSet,
    pub avoided: Vec<StarIx>,
}

impl Ground<'_> {
    pub fn clear(&self, marks: &mut Marks) {
        marks.reset(self.map.stars.len());
        self.avoided.iter().for_each(|&star| marks.shut(star));
    }

    #[inline]
    pub fn is_open(&self, next: &Neighbour) -> bool {
        !self.blocked.contains(next.link.index())
    }

    /// The neighbours through which a star gets its cost from one end.
    pub fn towards(
        &self,
        marks: &Marks,
        side: Side,
        star: StarIx,
    ) -> impl Iterator<Item = &Neighbour> {
        let cost = marks.cost(side, star);
        self.map.neighbours(star).iter().filter(move |next| {
            let through =
                marks.cost(side, next.star).map(|cost| cost + Cost::of_hop(next.distance));
            through.is_some() && through == cost && self.is_open(next)
        })
    }

    /// Of the stars that can come before one on a best route, the first in the file.
    pub fn predecessor(&self, marks: &Marks, star: StarIx) -> Option<StarIx> {
        self.towards(marks, Side::Start, star).map(|next| next.star).min()
    }

    /// The median length of a few links.
    fn typical_distance(&self) -> Milli {
        let links = &self.map.links;
        let sample =
            |index: usize| links.get(index * links.len() / 15).map_or(Milli::ZERO, |l| l.distance);
        *std::array::from_fn::<_, 15, _>(sample).select_nth_unstable(7).1
    }
}

/// A search from one end. A star's priority is twice its distance plus its `bias`, which must
/// leave it at 0 or more and differ by no more than twice a link's length between neighbours.
pub struct Wave<B> {
    side: Side,
    bias: B,
    pub queue: Queue,
    bucket: Vec<StarIx>,
    unchecked_work: usize,
}

impl<B: Fn(StarIx) -> i64> Wave<B> {
    pub fn new(ground: &Ground, marks: &mut Marks, side: Side, origin: StarIx, bias: B) -> Self {
        let mut queue = Queue::new(2 * ground.typical_distance().0 as u64);
        marks.set(side, origin, Cost::default());
        queue.push(bias(origin) as u64, 0, origin);
        Self { side, bias, queue, bucket: Vec::with_capacity(64), unchecked_work: 0 }
    }

    /// Settles the stars of the first bucket. `improved` hears of every cost that falls.
    pub fn advance(
        &mut self,
        ground: &Ground,
        marks: &mut Marks,
        mut improved: impl FnMut(&Marks, StarIx, Cost),
    ) -> Result<(), Stopped> {
        let mut bucket = std::mem::take(&mut self.bucket);
        self.queue.open(&mut bucket);
        for stars in bucket.chunks(64) {
            if ground.map.stars.len() > FITS_IN_CACHE {
                fetch(ground.map, marks, stars);
            }
            for &star in stars {
                self.scan(ground, marks, star, &mut improved)?;
            }
        }
        while let Some(star) = self.queue.pop() {
            self.scan(ground, marks, star, &mut improved)?;
        }
        self.bucket = bucket;
        Ok(())
    }

    #[inline(always)]
    fn scan(
        &mut self,
        ground: &Ground,
        marks: &mut Marks,
        star: StarIx,
        improved: &mut impl FnMut(&Marks, StarIx, Cost),
    ) -> Result<(), Stopped> {
        let Some(cost) = marks.scan(self.side, star) else { return Ok(()) };
        let neighbours = ground.map.neighbours(star);
        for next in neighbours {
            let cost = cost + Cost::of_hop(next.distance);
            if marks.is_improved_by(self.side, next.star, cost) && ground.is_open(next) {
                marks.set(self.side, next.star, cost);
                let priority = 2 * cost.distance().0 + (self.bias)(next.star);
                self.queue.push(priority as u64, cost.hops(), next.star);
                improved(marks, next.star, cost);
            }
        }
        self.unchecked_work += neighbours.len();
        if self.unchecked_work > 4096 {
            self.unchecked_work = 0;
            if ground.monitor.should_stop() {
                return Err(Stopped);
            }
        }
        Ok(())
    }
}

/// Reads what scanning these stars will need, in loops so plain that their cache misses overlap.
fn fetch(map: &StarMap, marks: &Marks, stars: &[StarIx]) {
    let ends = |&star| {
        let links = map.neighbours(star);
        links.first().zip(links.last()).map_or(0, |(first, last)| first.star.0 ^ last.star.0)
    };
    std::hint::black_box(stars.iter().map(ends).fold(0, u32::wrapping_add));
    let neighbours = stars.iter().flat_map(|&star| map.neighbours(star));
    std::hint::black_box(neighbours.map(|next| marks.touch(next.star)).fold(0, u64::wrapping_add));
}

/// Marks every star that can be reached from one.
pub fn flood(ground: &Ground, marks: &mut Marks, origin: StarIx) -> Result<(), Stopped> {
    ground.clear(marks);
    let mut wave = Wave::new(ground, marks, Side::Start, origin, |_| 0);
    while wave.queue.len() > 0 {
        wave.advance(ground, marks, |_, _, _| ())?;
    }
    Ok(())
}
