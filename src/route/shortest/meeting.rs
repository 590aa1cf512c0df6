//! The best route between two stars, by searching from both until they meet.
//!
//! The two biases cancel, so a star on a best route has priorities that add up to twice its length.
//! The search stops once the queues' floors add up to more than twice the best length seen. By then
//! every star of every best route is settled from one end or the other, which is what it takes to
//! break ties exactly as a search from the start alone would.

use super::marks::{Cost, Marks, Side};
use super::wave::{Ground, Stopped, Wave};
use crate::map::{Milli, StarIx};

/// The stars where the two searches meet at the least cost so far.
#[derive(Default)]
struct Meetings {
    cost: Option<Cost>,
    stars: Vec<StarIx>,
}

impl Meetings {
    #[inline]
    fn note(&mut self, star: StarIx, cost: Cost, rest: Option<Cost>) {
        let Some(cost) = rest.map(|rest| cost + rest) else { return };
        if self.cost.is_none_or(|best| cost < best) {
            self.cost = Some(cost);
            self.stars.clear();
        }
        if self.cost == Some(cost) {
            self.stars.push(star);
        }
    }
}

/// Adds the stars after `start` to a route and returns their distance, if there is a way.
///
/// `bias` is a lower bound on a star's distance to `end`, less one on its distance to `start`.
pub fn extend(
    ground: &Ground,
    marks: &mut Marks,
    [start, end]: [StarIx; 2],
    bias: impl Fn(StarIx) -> i64,
    route: &mut Vec<StarIx>,
) -> Result<Option<Milli>, Stopped> {
    if start == end {
        return Ok(Some(Milli::ZERO));
    }
    ground.clear(marks);
    let mut forward = Wave::new(ground, marks, Side::Start, start, &bias);
    let mut backward = Wave::new(ground, marks, Side::End, end, |star| -bias(star));
    let mut met = Meetings::default();
    while let Some((ahead, behind)) = forward.queue.floor().zip(backward.queue.floor())
        && met.cost.is_none_or(|best| ahead + behind <= 2 * best.distance().0 as u64)
    {
        if forward.queue.len() <= backward.queue.len() {
            forward.advance(ground, marks, |marks, star, cost| {
                met.note(star, cost, marks.cost(Side::End, star));
            })?;
        } else {
            backward.advance(ground, marks, |marks, star, cost| {
                met.note(star, cost, marks.cost(Side::Start, star));
            })?;
        }
    }
    let Some(best) = met.cost else { return Ok(None) };

    // Carries the costs from the start on through the other search's share of the best routes.
    let mut onward = Vec::new();
    for done in 1_usize.. {
        let Some(star) = met.stars.pop() else { break };
        if done % 4096 == 0 && ground.monitor.should_stop() {
            return Err(Stopped);
        }
        onward.extend(ground.towards(marks, Side::End, star).map(|next| next.star));
        for next in onward.drain(..) {
            let cost = best - marks.cost(Side::End, next).expect("it was chosen for its cost");
            if marks.is_improved_by(Side::Start, next, cost) {
                marks.set(Side::Start, next, cost);
                met.stars.push(next);
            }
        }
    }
    let first = route.len();
    route.extend(std::iter::successors(Some(end), |&star| ground.predecessor(marks, star)));
    route.pop();
    route[first..].reverse();
    Ok(Some(best.distance()))
}
