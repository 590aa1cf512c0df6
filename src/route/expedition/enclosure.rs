//! Notices when the beam has shut a donkey in among a few stars, with no jump to take him out.

use smallvec::SmallVec;

use super::layer::State;
use super::limits::Ahead;
use super::prices::Prices;
use super::search::Search;

/// A larger enclosure goes unnoticed, which only leaves a bound higher than it need be.
const MOST_ENCLOSED: usize = 24;

/// What lies ahead of a state, counted afresh if he is shut in.
/// It is `None` if he is shut away from the destination or a waypoint.
pub fn ahead_of(
    search: &Search,
    prices: &Prices,
    state: &State,
    is_free: impl Fn(u32) -> bool + Copy,
) -> Option<Ahead> {
    let arena = &search.arena;
    let mut found = SmallVec::<[u32; MOST_ENCLOSED]>::from_slice(&[state.crumb.visit.place]);
    // Places are numbered by nearness, so the low bits of a few of them seldom clash.
    let mut maybe_found = [false; 256];
    let mut done = 0;
    while let Some(&place) = found.get(done) {
        if arena[place].jumps || found.len() + arena.hops_from(place).len() > MOST_ENCLOSED {
            return Some(state.ahead);
        }
        for to in arena.hops[arena.hops_from(place)].iter().map(|hop| hop.to) {
            if is_free(to) && !(maybe_found[to as usize % 256] && found.contains(&to)) {
                maybe_found[to as usize % 256] = true;
                found.push(to);
            }
        }
        done += 1;
    }
    let share = |&place| search.share(place, prices.passage(arena, place, false, is_free).share);
    let ahead = found[1..].iter().map(share).fold(Ahead::default(), |sum, share| sum + share);
    let may_end = arena.destination.is_none_or(|end| found.contains(&end));
    (may_end && ahead.waypoints == state.ahead.waypoints).then_some(ahead)
}
