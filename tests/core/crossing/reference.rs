//! The rules of a crossing, written out as plainly as possible, and a search that tries everything.

use std::collections::{BTreeMap, VecDeque};

use starburro::crossing::{Kind, Route, Ship, Star, Stock, Totals, distance};

/// Grade 3, grade 2, grade 1, fumes and jumps.
pub type Counts = [u32; 5];

pub fn counts(totals: &Totals) -> Counts {
    [totals.grade3, totals.grade2, totals.grade1, totals.on_fumes, totals.jumps]
}

const KINDS: [Kind; 6] =
    [Kind::Plain, Kind::Grade1, Kind::Grade2, Kind::Grade3, Kind::Neutron, Kind::WhiteDwarf];

/// The fuel after a jump, if the ship can make it.
fn jump(ship: &Ship, fuel: u8, [from, to]: [&Star; 2], kind: Kind, on_fumes: bool) -> Option<u8> {
    let (factor, lesser) = match kind {
        Kind::Plain => (1.0, -1.0),
        Kind::Grade1 => (1.25, 1.0),
        Kind::Grade2 => (1.5, 1.25),
        Kind::Grade3 => (2.0, 1.5),
        Kind::Neutron if from.class.neutron && !on_fumes => (ship.neutron?, -1.0),
        Kind::WhiteDwarf if from.class.white_dwarf && ship.white_dwarf && !on_fumes => (1.5, -1.0),
        _ => return None,
    };
    let range = if on_fumes { ship.fumes_range } else { ship.range };
    let length = distance(from.position, to.position);
    let stands_in = length <= lesser * range;
    if length > factor * range || stands_in && ship.stock == Stock::Unlimited {
        return None;
    }
    let left = if on_fumes { 0 } else { fuel - 1 };
    let scoops = to.class.scoopable.unwrap_or(!ship.known_fuel);
    if scoops { Some(ship.tank) } else { (left > 0).then_some(left) }
}

fn add([g3, g2, g1, fumes, jumps]: Counts, kind: Kind, on_fumes: bool) -> Counts {
    let is = |grade| u32::from(kind == grade);
    let fumes = fumes + u32::from(on_fumes);
    [g3 + is(Kind::Grade3), g2 + is(Kind::Grade2), g1 + is(Kind::Grade1), fumes, jumps + 1]
}

fn affordable(stock: Stock, [g3, g2, g1, ..]: Counts) -> bool {
    match stock {
        Stock::Unlimited => true,
        Stock::Boosts([one, two, three]) => g1 <= one && g2 <= two && g3 <= three,
        Stock::Materials([c, v, ge, cd, nb, ars, po, y]) => {
            g1 + g2 + g3 <= c.min(ge)
                && g1 + g2 <= v
                && g2 <= cd
                && g2 + g3 <= nb
                && g3 <= ars.min(po).min(y)
        }
    }
}

/// Adds a cost to those that nothing beats, unless one of them beats it.
fn offer(front: &mut Vec<(Counts, f64)>, new: (Counts, f64)) -> bool {
    let beats = |a: &(Counts, f64), b: &(Counts, f64)| {
        (0..5).all(|i| a.0[i] <= b.0[i]) && (a.0 != b.0 || a.1 <= b.1)
    };
    let is_new = !front.iter().any(|old| beats(old, &new));
    if is_new {
        front.retain(|old| !beats(&new, old));
        front.push(new);
    }
    is_new
}

/// For each star, every cost of reaching it that no other beats, the best first.
pub fn fronts(stars: &[Star], ship: &Ship, start: usize) -> Vec<Vec<(Counts, f64)>> {
    let mut states = BTreeMap::from([((start, ship.fuel), vec![([0; 5], 0.0)])]);
    let mut queue = VecDeque::from([(start, ship.fuel, [0; 5], 0.0)]);
    while let Some((at, fuel, so_far, light_years)) = queue.pop_front() {
        if !states[&(at, fuel)].contains(&(so_far, light_years)) {
            continue;
        }
        for to in (0..stars.len()).filter(|&to| to != at) {
            let light_years = light_years + distance(stars[at].position, stars[to].position);
            for (kind, on_fumes) in KINDS.into_iter().flat_map(|kind| [(kind, false), (kind, true)])
            {
                let cost = add(so_far, kind, on_fumes);
                if let Some(fuel) = jump(ship, fuel, [&stars[at], &stars[to]], kind, on_fumes)
                    && affordable(ship.stock, cost)
                    && offer(states.entry((to, fuel)).or_default(), (cost, light_years))
                {
                    queue.push_back((to, fuel, cost, light_years));
                }
            }
        }
    }
    let mut fronts = vec![Vec::new(); stars.len()];
    for ((star, _), costs) in states {
        for cost in costs {
            offer(&mut fronts[star], cost);
        }
        fronts[star].sort_by_key(|cost| cost.0);
    }
    fronts
}

/// The fuel at a route's end if only known and marked stars give any, unless it runs out.
pub fn sure_fuel(stars: &[Star], ship: &Ship, fuel: u8, route: &Route) -> Option<u8> {
    route.stops.windows(2).try_fold(fuel, |fuel, pair| {
        let (stop, mut to) = (pair[1], stars[pair[1].star].clone());
        to.class.scoopable = to.class.scoopable.or(Some(stop.assumes_scoopable));
        jump(ship, fuel, [&stars[pair[0].star], &to], stop.kind, stop.on_fumes)
    })
}

/// Flies a route under the rules, and checks everything that it says of itself.
pub fn replay(stars: &[Star], ship: &Ship, ends: [usize; 2], route: &Route) -> Result<(), String> {
    let (first, last) = (route.stops[0], route.stops[route.stops.len() - 1]);
    let (mut cost, mut light_years) = ([0; 5], 0.0);
    for pair in route.stops.windows(2) {
        let ([from, to], stop) = ([&stars[pair[0].star], &stars[pair[1].star]], pair[1]);
        if jump(ship, pair[0].fuel, [from, to], stop.kind, stop.on_fumes) != Some(stop.fuel)
            || stop.light_years != distance(from.position, to.position)
            || stop.assumes_scoopable && to.class.scoopable.is_some()
        {
            return Err(format!("{stop:?} breaks the rules"));
        }
        cost = add(cost, stop.kind, stop.on_fumes);
        light_years += stop.light_years;
    }
    let sound = (first.kind, first.fuel, [first.star, last.star]) == (Kind::Start, ship.fuel, ends)
        && (cost, light_years) == (counts(&route.totals), route.totals.light_years)
        && affordable(ship.stock, cost)
        && sure_fuel(stars, ship, ship.fuel, route).is_some();
    if sound { Ok(()) } else { Err(format!("the ends, totals or marks are wrong: {route:?}")) }
}
