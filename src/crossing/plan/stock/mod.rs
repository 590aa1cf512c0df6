//! The best route when the stock may run out.
//!
//! A star must then keep every arrival that has saved some grade, and most of those lead nowhere.
//! So the search caps grades 3 and 2 at the least that the [`tolls`] leave open, where hardly any
//! star passes the [`Gate`], and raises the caps until a flood lands.

mod budget;
mod islands;
mod tolls;

use std::cell::OnceCell;

pub use budget::{Budget, Gate};
use islands::Islands;
use rustc_hash::FxHashSet;
use tolls::{Boosts, Prices, Tolls};

use super::exact::Trip;
use super::flood::{Course, Flood, Stopped};
use super::jump::{Jump, Spent};
use super::tree::Slot;
use crate::crossing::{Route, Stock};

/// The most boosts of grade 3, and of grade 2.
type Cap = [u32; 2];

/// Raising the cap on grade 2 by this much has failed so often that grade 3 is raised instead.
const LONGEST_STRIDE: u32 = 16;

/// So many stars are tried together at first, when any of a list will do.
const FIRST_FEW: usize = 32;

/// What a search is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Best,
    AnyRoute,
}

/// Searches for one ship on one chart.
pub struct Search<'a> {
    pub trip: Trip<'a>,
    /// A route within the stock, for a pilot who will not wait for the best.
    pub so_far: Option<Route>,
    islands: OnceCell<Islands>,
    lesson: Lesson,
}

/// What a search that found no route can tell one for a destination near by.
#[derive(Default)]
struct Lesson {
    /// Those that it tried.
    prices: Vec<Prices>,
    /// Those at which the whole stock was too little.
    too_dear: Option<Prices>,
}

impl<'a> Search<'a> {
    pub fn new(trip: Trip<'a>) -> Self {
        Self { trip, so_far: None, islands: OnceCell::new(), lesson: Lesson::default() }
    }

    pub fn route(&mut self, aim: Aim) -> Result<Option<Route>, Stopped> {
        let Trip { stars, ship, .. } = self.trip;
        let physics = self.trip.physics();
        let jumps = |stock| match aim {
            Aim::Best => Jump::all(&physics, stock),
            Aim::AnyRoute => Jump::at_any_cost(&physics, stock),
        };
        let within_stock = jumps(ship.stock);
        // Often the best route of all is within the stock anyway.
        let unlimited = if aim == Aim::Best { &jumps(Stock::Unlimited) } else { &within_stock };
        let fits = |spent: Spent| spent.is_within(ship.stock);
        self.lesson = Lesson::default();
        let Some((least, best)) = self.trip.cheapest_if(unlimited, Budget::default(), fits)? else {
            return Ok(None);
        };
        if fits(least) {
            return Ok(best);
        }
        self.so_far = best.and_then(|best| best.restocked(stars, &ship));
        self.raise_caps([least.grade3, least.grade2], &within_stock, aim)
    }

    /// If the last destination was too dear at some prices, drops all the stars that are.
    pub fn rule_out(&self, slots: &mut Vec<Slot>) -> bool {
        let Some((prices, islands)) = self.lesson.too_dear.zip(self.islands.get()) else {
            return false;
        };
        let island = |slot: Slot| islands.island_of[slot as usize];
        let (tolls, _) = prices.tolls(&islands.leaving, [island(self.trip.ends[0])]);
        let purse = prices.of(self.trip.ship.stock.richest([u32::MAX; 3]));
        slots.retain(|&slot| i64::from(tolls[island(slot) as usize]) <= purse);
        true
    }

    /// The first of these stars that the ship can reach. They should lie near the last destination.
    pub fn first_in_reach(&self, mut slots: &[Slot]) -> Result<Option<Slot>, Stopped> {
        let (trip, prices) = (&self.trip, &self.lesson.prices);
        let jumps = Jump::at_any_cost(&trip.physics(), trip.ship.stock);
        let islands = self.islands.get().filter(|_| !prices.is_empty());
        let mut count = if islands.is_some() { FIRST_FEW } else { usize::MAX };
        while let Some(few) = slots.split_off(..count.min(slots.len())).filter(|it| !it.is_empty())
        {
            let tolls = islands.map(|islands| Tolls::toward(islands, few, prices));
            let budget = match &tolls {
                Some(tolls) => Budget::capped(trip.ship.stock, [u32::MAX; 2], tolls),
                None => Budget::of(trip.ship.stock),
            };
            let mut flood = Flood::new(Course { target: None, ..trip.course(&jumps, budget) });
            flood.next_landing(trip.stop)?;
            let reached = FxHashSet::from_iter(flood.reached());
            if let Some(&first) = few.iter().find(|slot| reached.contains(slot)) {
                return Ok(Some(first));
            }
            count = count.saturating_mul(2);
        }
        Ok(None)
    }

    /// No route is within a cap that comes before `least`.
    fn raise_caps(
        &mut self,
        mut least: Cap,
        jumps: &[Jump],
        aim: Aim,
    ) -> Result<Option<Route>, Stopped> {
        let Self { trip, so_far, islands, lesson } = self;
        if aim == Aim::AnyRoute && so_far.is_some() {
            return Ok(so_far.take());
        }
        let (stock, everything) = (trip.ship.stock, richest(trip.ship.stock, [u32::MAX; 2]));
        if islands.get().is_none() {
            *islands = Islands::new(trip.tree, &trip.physics(), trip.stop)?.into();
        }
        let mut tolls = Tolls::new(islands.get().expect("they have just been made"), trip.ends);
        let mut stride = 0;
        while let Some([grade3, grade2]) = first_open(&tolls, stock, least) {
            if (trip.stop)() {
                return Err(Stopped);
            }
            if tolls.sharpen(everything) || tolls.sharpen(richest(stock, [grade3, grade2])) {
                continue;
            }
            // The tolls know nothing of fuel, so they may be far too low.
            let cap = match stride / LONGEST_STRIDE {
                0 => [grade3, grade2.saturating_add(stride)],
                more => [grade3.saturating_add(more - 1), u32::MAX],
            };
            if let Some(route) = trip.cheapest(jumps, Budget::capped(stock, cap, &tolls))? {
                return Ok(Some(route));
            }
            least = cap[1].checked_add(1).map_or([cap[0].saturating_add(1), 0], |it| [cap[0], it]);
            if stride == 0 && so_far.is_none() {
                *so_far = by_prices(trip, &tolls)?;
                if aim == Aim::AnyRoute && so_far.is_some() {
                    return Ok(so_far.take());
                }
            }
            stride = stride.saturating_add(stride / 2 + 1);
        }
        let prices = tolls.bounds.iter().map(|bound| bound.prices).collect();
        *lesson = Lesson { prices, too_dear: tolls.against(everything) };
        Ok(None)
    }
}

fn richest(stock: Stock, [grade3, grade2]: Cap) -> Boosts {
    stock.richest([u32::MAX, grade2, grade3])
}

/// The first cap from `least` on that the stock can fill and the tolls do not refute.
fn first_open(tolls: &Tolls, stock: Stock, least: Cap) -> Option<Cap> {
    let is_open = |cap| tolls.against(richest(stock, cap)).is_none();
    let most = richest(stock, [u32::MAX; 2])[2].min(u32::MAX - 1);
    (least[0]..=most).take_while(|_| is_open([u32::MAX; 2])).find_map(|grade3| {
        let mut low = if grade3 == least[0] { least[1] } else { 0 };
        let mut high = richest(stock, [grade3, u32::MAX])[1];
        if low > high || !is_open([grade3, high]) {
            return None;
        }
        while low < high {
            let middle = low.midpoint(high);
            if is_open([grade3, middle]) { high = middle } else { low = middle + 1 }
        }
        Some([grade3, low])
    })
}

/// The cheapest route at the prices whose way leaves the most to spare, if the stock covers it.
fn by_prices(trip: &mut Trip, tolls: &Tolls) -> Result<Option<Route>, Stopped> {
    let stock = trip.ship.stock;
    let covered = tolls.bounds.iter().filter(|bound| stock.covering(bound.way).is_some());
    let Some(bound) = covered.min_by_key(|it| it.way.iter().sum::<u32>()) else { return Ok(None) };
    let mut jumps = Jump::at_any_cost(&trip.physics(), stock);
    for jump in &mut jumps {
        // No boost is free, or the route would be full of them.
        let price = Prices(bound.prices.0.map(|price| price + 1)).of(jump.cost.boosts());
        jump.cost = Spent { grade1: price as u32, ..Spent::default() };
    }
    let route = trip.cheapest(&jumps, Budget::default())?;
    Ok(route.and_then(|route| route.restocked(trip.stars, &trip.ship)))
}
