//! The best route between two stars: from both ends at once, or aimed by landmarks.
//!
//! Either way the search goes on until every star of every best route has its final mark, which is
//! what it takes to break ties exactly as a plain search from the start would.

use super::ground::Ground;
use super::landmarks::Landmarks;
use super::marks::{Mark, distance_of};
use super::wave::{Batch, Halt, Wave};
use crate::map::{Milli, StarIx};

/// This many links are scanned from both ends before anything costlier is begun. That settles near
/// stars, and spares an aimed search of the whole map when the destination has been cut off.
const FIRST_LOOK: usize = 200;

/// Adds the stars after `start` to a route and returns their distance, if there is a way.
pub fn extend(
    wave: &mut Wave,
    ground: &Ground,
    landmarks: Option<&Landmarks>,
    [start, end]: [StarIx; 2],
    route: &mut Vec<StarIx>,
) -> Result<Option<Milli>, Halt> {
    let (batch, width) = (&mut Batch::default(), ground.typical_distance());
    let both_ends = [(start, Mark::START), (end, Mark::END)];
    wave.begin(ground, width, &both_ends)?;
    let most_links = if landmarks.is_some() || wave.is_cold() { FIRST_LOOK } else { usize::MAX };
    if !meet(wave, ground, batch, most_links)? {
        if let Some(landmarks) = landmarks {
            // Priorities grow slowly along a well-aimed route, so the buckets are narrow.
            wave.begin(ground, Milli(width.0 / 8), &[(start, Mark::START)])?;
            aim(wave, ground, batch, end, &landmarks.estimate(end))?;
        } else {
            wave.warm();
            wave.begin(ground, width, &both_ends)?;
            meet(wave, ground, batch, usize::MAX)?;
        }
    }
    carry_across(wave, ground)?;
    if !wave.mark(end).is_from_start() {
        return Ok(None);
    }
    let first = route.len();
    route.extend(std::iter::successors(Some(end), |&star| wave.before(ground, star).min()));
    route.pop();
    route[first..].reverse();
    Ok(Some(wave.mark(end).distance()))
}

/// Gives each star the mark of its nearer end, until that is so for all within half the best
/// distance, which takes in every best route. Says whether it got that far.
fn meet(
    wave: &mut Wave,
    ground: &Ground,
    batch: &mut Batch,
    most_links: usize,
) -> Result<bool, Halt> {
    while let Some(floor) = wave.queue.open()
        && wave.best.map_or(!wave.waiting.contains(&0), |best| 2 * floor <= distance_of(best).0)
    {
        if wave.scanned_links > most_links {
            return Ok(false);
        }
        wave.advance(ground, batch, &|_| 0)?;
    }
    Ok(true)
}

/// Carries the marks from the start on through the far half of every best route.
fn carry_across(wave: &mut Wave, ground: &Ground) -> Result<(), Halt> {
    let Some(best) = wave.best else { return Ok(()) };
    // Each of these had an exact mark when the ends met, so the one from the end is on a best route.
    let mut pending = Vec::with_capacity(64);
    pending.extend(wave.meetings.iter().flat_map(|&link| ground.map[link].ends));
    let mut done = 0_usize;
    while let Some(star) = pending.pop() {
        let mark = wave.mark(star);
        if mark.is_from_end() {
            pending.extend(wave.before(ground, star));
            wave.set(star, Mark::START.onward(best - mark.cost()));
        }
        done += 1;
        if done.is_multiple_of(4096) && ground.monitor.should_stop() {
            return Err(Halt::Stopped);
        }
    }
    Ok(())
}

/// A*, until all that is left must be longer than the route found. The estimate is never too high.
fn aim(
    wave: &mut Wave,
    ground: &Ground,
    batch: &mut Batch,
    end: StarIx,
    estimate: &impl Fn(StarIx) -> i64,
) -> Result<(), Halt> {
    while let Some(floor) = wave.queue.open()
        && (wave.mark(end) == Mark::UNREACHED || floor <= wave.mark(end).distance().0)
    {
        wave.advance(ground, batch, estimate)?;
    }
    Ok(())
}
