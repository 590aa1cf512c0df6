//! The question as a [`Net`], which has one budget.
//!
//! Where no action or jump is a real choice, the budget is the scarcest supply and the net is
//! *faithful*: no plan scores more than its route is worth there, or costs more than the budget, so
//! the net's bounds hold. Otherwise the budget is the price of all that he has. The net then takes
//! the actions that the prices favour, and only suggests routes.

use super::arena::START;
use super::prices::Prices;
use super::search::Search;
use super::supplies::{self, ENERGY, Gain, Supplies};
use crate::map::Goal;
use crate::route::basics::greatest_common_divisor;
use crate::route::tour::{ENDLESS, Net, Pool, Table, Value, Way};

/// A net holds the places nearest to the start, up to this many.
const MOST_PLACES: usize = 20_000;
/// No value is larger, so that sums of a net's values fit.
const LARGEST: i64 = 1 << 44;
/// A priced cost is counted in this many parts of a typical stop's worth.
const PARTS: f64 = 1e6;
/// With fewer hubs, a path that jumps has too few loose ends to be annealed.
const LEAST_HUBS: usize = 3;

pub struct Outline {
    pub net: Net,
    table: Option<Table>,
    pub is_faithful: bool,
}

impl Outline {
    /// There is none for a race, for a map too vast, or if the search is over.
    pub fn new(search: &Search, prices: &Prices) -> Option<Self> {
        let (arena, grain) = (&search.arena, search.best.grain());
        let places = arena.places.len().min(MOST_PLACES) as u32;
        let is_beyond = |&aim: &u32| aim >= places || aim == START;
        if arena.goal == Goal::Arrive
            || arena.waypoints.iter().chain(&arena.destination).any(is_beyond)
        {
            return None;
        }
        let (supply, is_faithful) = (search.limits.scarcest_supply(), Self::is_faithful(search));
        let is_priced = !is_faithful && prices.fare(arena) > 0.0;
        let in_parts = |price: f64| (price * PARTS / search.scale.worth) as i64;
        let measure = |amounts: &Supplies| match supply {
            _ if is_priced => in_parts(prices.of(arena, amounts)).clamp(-LARGEST, LARGEST),
            Some(supply) => amounts[supply],
            None => 0,
        };
        let value = |gain: &Gain| Value { worth: gain.worth, cost: -measure(&gain.supplies) };
        let rates = supplies::rates(arena);
        let mut net = Net {
            destination: arena.destination.map(|end| end as usize),
            waypoints: arena.waypoints.iter().rev().map(|&it| it as usize).collect(),
            ..Net::default()
        };
        for place in 0..places {
            (place % 64 != 0 || !search.is_over()).then_some(())?;
            let mut star = Value { worth: arena.scoring.star, cost: 0 };
            supplies::each_of_stay(arena, place, |gain, is_optional| {
                let Value { worth, cost } = value(&gain);
                let is_free_gain = worth >= 0 && cost <= 0;
                if !is_optional
                    || is_free_gain
                    || prices.of_gain(arena, &gain) > 0.0 && (worth > 0 || cost < 0)
                {
                    star += value(&gain);
                }
            });
            let is_hub = arena[place].jumps && arena.jump_list(place).is_none();
            net.hubs.extend(is_hub.then_some(place as usize));
            let mut ways = Vec::with_capacity(arena.hops_from(place).len());
            for hop in arena.hops[arena.hops_from(place)].iter().filter(|hop| hop.to < places) {
                let cost = measure(&rates.map(|it| it.saturating_mul(hop.distance.0))).min(LARGEST);
                let mut link = Value { worth: arena.scoring.distance * hop.distance.0, cost };
                if hop.terms != 0 {
                    link += value(&supplies::of_terms(arena, hop.terms));
                }
                net.closed.extend((!hop.is_open).then_some([place as usize, hop.to as usize]));
                ways.push(Way { to: hop.to as usize, value: link });
            }
            ways.sort_unstable_by_key(|way| way.value.cost);
            net.stars.push(star);
            net.ways.push(ways);
        }
        // The start counts as the best of what he can still do there.
        net.stars[START as usize] = Value::default();
        arena.first_choices(|label, _| {
            net.stars[0].worth = net.stars[0].worth.max(label.value);
            net.budget = net
                .budget
                .max(supply.map_or(ENDLESS, |it| supplies::held(arena, label.donkey)[it] - 1));
        });
        if is_priced {
            let jumps = arena.places.iter().filter(|place| place.jumps).count() as u32;
            let mut stock = prices.pasture.stock(arena, arena.donkey, jumps);
            // A jump gives its most only when it just fills the gauge.
            stock[ENERGY] += f64::from(jumps) * supplies::jump_gain(arena) as f64 / 2.0;
            net.budget = in_parts(stock.iter().zip(prices.set.supplies).map(|(a, b)| a * b).sum());
        }
        if arena.map.rules.jumps_leave_galaxy || !net.waypoints.is_empty() {
            net.hubs.clear();
        }
        count_in_units(&mut net, grain)?;
        Some(Self { table: Table::of(&net), net, is_faithful })
    }

    pub fn is_faithful(Search { arena, limits, .. }: &Search) -> bool {
        let leaves_no_choice = |place| {
            let mut is_plain = !arena[place].jumps;
            supplies::each_of_stay(arena, place, |Gain { worth, supplies }, is_optional| {
                let gift = limits.scarcest_supply().map_or(0, |supply| supplies[supply]);
                is_plain &= !is_optional || worth.signum() * gift.signum() >= 0;
            });
            is_plain
        };
        arena.places.len() <= MOST_PLACES
            && !(arena.has_meals || arena.map.rules.acts_unasked)
            && (0..arena.places.len() as u32).all(leaves_no_choice)
    }

    /// Anneals routes that follow links.
    pub fn pool(&self, seed: u64) -> Pool<'_> {
        Pool::new(&self.net, self.table.as_ref(), seed)
    }

    /// Anneals routes that jump, where those are worth a search of their own.
    pub fn jumping_pool(&self, seed: u64) -> Pool<'_> {
        if self.net.hubs.len() < LEAST_HUBS {
            self.pool(seed)
        } else {
            Pool::jumping(&self.net, seed)
        }
    }
}

/// Divides worths by the grain of scores, and costs by the greatest unit that they share.
fn count_in_units(net: &mut Net, grain: i64) -> Option<()> {
    let links = net.ways.iter_mut().flatten().map(|way| &mut way.value);
    let mut values: Vec<_> = links.chain(&mut net.stars).collect();
    let divide = |unit: i64, cost: i64| {
        if unit != 0 && cost % unit == 0 { unit } else { greatest_common_divisor(unit, cost) }
    };
    let unit = values.iter().map(|value| value.cost.abs()).fold(0, divide).max(1);
    for value in &mut values {
        (value.worth.abs().max(value.cost.abs()) < LARGEST).then_some(())?;
        **value = Value { worth: value.worth / grain, cost: value.cost / unit };
    }
    net.budget = (net.budget / unit).min(LARGEST * MOST_PLACES as i64);
    Some(())
}
