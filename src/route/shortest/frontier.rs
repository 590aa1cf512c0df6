//! Records the order in which Dijkstra's search from the start settles stars, for a replay.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::marks::{Cost, Marks, Side};
use super::wave::{Ground, Stopped, Wave};
use crate::map::StarIx;
use crate::route::Moment;

/// A replay of more stars than this would show nothing more.
const MOST_SETTLED: usize = 250_000;

/// Records each star that is settled up to `end`, or every star if there is none.
pub fn record(
    ground: &Ground,
    marks: &mut Marks,
    start: StarIx,
    end: Option<StarIx>,
) -> Result<(), Stopped> {
    ground.clear(marks);
    let mut wave = Wave::new(ground, marks, Side::Start, start, |_| 0);
    let mut found = BinaryHeap::from([Reverse((Cost::default(), start))]);
    let mut settled = 0;
    while wave.queue.len() > 0 {
        wave.advance(ground, marks, |_, star, cost| found.push(Reverse((cost, star))))?;
        let floor = wave.queue.floor().unwrap_or(u64::MAX);
        while let Some(&Reverse((cost, star))) = found.peek()
            && 2 * (cost.distance().0 as u64) < floor
        {
            found.pop();
            if marks.cost(Side::Start, star) != Some(cost) {
                continue;
            }
            let predecessor = ground.predecessor(marks, star).unwrap_or(star);
            ground.monitor.record(Moment::Settled { star, predecessor, distance: cost.distance() });
            settled += 1;
            if end == Some(star) || settled == MOST_SETTLED {
                return Ok(());
            } else if settled % 4096 == 0 && ground.monitor.should_stop() {
                return Err(Stopped);
            }
        }
    }
    Ok(())
}
