//! The best route within a budget: a flood, and its trace.
//!
//! A star that gives no fuel is never settled, for a later arrival may bring more. So the first
//! flood is hopeful: it takes such stars to give fuel too. Nothing cheaper than what it
//! finds can be flown, and usually one of the routes that tie can be. Only if none can does a second
//! flood count the fuel, among the stars from which a route nearly as cheap is possible.
//!
//! A flood takes in every star that is cheaper to reach than the other end. From the rim of a
//! crowded region that is most of the region, before the first boost into the void is tried. From
//! the void it is little more than the way out, so a hopeful flood starts from the end that is the
//! dearer to leave, where it can.

use super::flood::{Course, Flood, Stop, Stopped};
use super::jump::{Jump, Spent};
use super::stock::Budget;
use super::trace::trace;
use super::tree::{Slot, Tree};
use crate::crossing::ship::Physics;
use crate::crossing::{Route, Ship, Star};

/// Each end is judged by its nearest stars: this share of the chart, up to the most.
const SCOUTED_SHARE: usize = 32;
const MOST_SCOUTED: usize = 64;

/// A flood that counts the fuel first allows only so many more boosts of grade 1 than were hoped for.
const HORIZONS: [u32; 3] = [0, 2, 6];

/// A ship that wants to get from one star to another.
#[derive(Clone, Copy)]
pub struct Trip<'a> {
    pub stars: &'a [Star],
    pub tree: &'a Tree,
    pub ship: Ship,
    pub ends: [Slot; 2],
    pub stop: Stop<'a>,
    /// No hopeful flood has yet promised more than the ship can fly.
    pub has_hope: bool,
}

impl<'a> Trip<'a> {
    pub fn physics(&self) -> Physics {
        Physics::of(&self.ship)
    }

    /// From the start, counting the fuel.
    pub fn course(&self, jumps: &'a [Jump], budget: Budget<'a>) -> Course<'a> {
        let (tree, physics, [source, target]) = (self.tree, self.physics(), self.ends);
        Course { tree, physics, jumps, budget, source, target: Some(target), is_backwards: false }
    }

    /// The cheapest route by these jumps, if there is one within the budget.
    pub fn cheapest(&mut self, jumps: &[Jump], budget: Budget) -> Result<Option<Route>, Stopped> {
        Ok(self.cheapest_if(jumps, budget, |_| true)?.and_then(|(_, route)| route))
    }

    /// What a route spends at least, unless there is none, and the cheapest. That is missing if it
    /// takes a second flood, and spending so much is not `worth` one.
    pub fn cheapest_if(
        &mut self,
        jumps: &[Jump],
        budget: Budget,
        worth: impl Fn(Spent) -> bool,
    ) -> Result<Option<(Spent, Option<Route>)>, Stopped> {
        let counted = self.course(jumps, budget);
        let hopeful = Course { physics: counted.physics.hopeful(), ..counted };
        let Some(hopeful) = from_the_dearer_end(hopeful) else { return Ok(None) };
        // Within a limit, a flood that is wasted costs more than one that counts.
        if budget.is_limited() && !self.has_hope {
            return self.land(&mut Flood::new(counted));
        }
        let mut flood = Flood::new(hopeful);
        let least = match self.land(&mut flood)? {
            Some((least, None)) if worth(least) => least,
            settled => return Ok(settled),
        };
        if !budget.is_limited() {
            let onward = self.least_onward(flood);
            for more in HORIZONS {
                let most = Spent { grade1: least.grade1 + more, on_fumes: u32::MAX, ..least };
                let course = Course { budget: Budget::up_to(most, &onward), ..counted };
                if let Some(landed) = self.land(&mut Flood::new(course))? {
                    return Ok(Some(landed));
                }
            }
        }
        self.land(&mut Flood::new(counted))
    }

    /// What the flood spends to land, and its shortest route if the ship can fly one.
    fn land(&mut self, flood: &mut Flood) -> Result<Option<(Spent, Option<Route>)>, Stopped> {
        let Some(cost) = flood.next_landing(self.stop)? else { return Ok(None) };
        let hops = trace(flood, &self.physics(), cost, self.stop)?;
        self.has_hope &= hops.is_some();
        Ok(Some((cost.spent, hops.map(|hops| Route::flown(self.stars, &self.ship, &hops)))))
    }

    /// For each star, no more than the rest of a route spends from there. If the hopeful flood ran
    /// forwards, one runs back for about as long.
    fn least_onward(&self, mut flood: Flood) -> Vec<Spent> {
        if let Some(back) = flood.course.reversed().filter(|_| !flood.course.is_backwards) {
            let arrivals = flood.reached().count();
            flood = Flood::new(back);
            flood.scout(2 * arrivals, self.stop);
        }
        flood.least_spent()
    }
}

/// `None` if the scouts show that an end is cut off.
fn from_the_dearer_end(out: Course) -> Option<Course> {
    let Course { tree, physics, budget, .. } = out;
    let starts_low = physics.start < physics.full.min(physics.one_jump.saturating_mul(2));
    let is_one_way =
        starts_low || budget.is_limited() || tree.sites().any(|site| physics.supercharges_at(site));
    let Some(back) = out.reversed().filter(|_| !is_one_way) else { return Some(out) };
    let arrivals = (tree.len() / SCOUTED_SHARE).clamp(2, MOST_SCOUTED);
    let scout = |course| Flood::new(course).scout(arrivals, &|| false);
    Some(if scout(back)? > scout(out)? { back } else { out })
}
