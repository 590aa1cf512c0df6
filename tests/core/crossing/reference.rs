//! The rules of a crossing, written out as plainly as possible, and a search that tries everything.

use std::collections::VecDeque;

use starburro::crossing::{Engine, Kind, Real, Route, Ship, Star, Stock, Totals, distance};

/// Grade 3, grade 2, grade 1, fumes and jumps.
pub type Counts = [u32; 5];

pub fn counts(totals: &Totals) -> Counts {
    [totals.grade3, totals.grade2, totals.grade1, totals.on_fumes, totals.jumps]
}

const KINDS: [Kind; 6] =
    [Kind::Plain, Kind::Grade1, Kind::Grade2, Kind::Grade3, Kind::Neutron, Kind::WhiteDwarf];

/// The start's fuel and the tank's, in jumps or tonnes.
pub fn fuel_and_tank(ship: &Ship) -> [f64; 2] {
    match ship.engine {
        Engine::Rough(rough) => [rough.fuel, rough.tank].map(f64::from),
        Engine::Real(real) => [real.fuel, real.tank],
    }
}

fn factor(ship: &Ship, from: &Star, kind: Kind) -> Option<f64> {
    match kind {
        Kind::Plain => Some(1.0),
        Kind::Grade1 => Some(1.25),
        Kind::Grade2 => Some(1.5),
        Kind::Grade3 => Some(2.0),
        Kind::Neutron if from.class.neutron => ship.neutron,
        Kind::WhiteDwarf if from.class.white_dwarf && ship.white_dwarf => {
            Some(ship.real().map_or(1.5, |real| real.drive.supercharges[1]))
        }
        _ => None,
    }
}

fn gives_fuel(ship: &Ship, star: &Star) -> bool {
    let is_tiny = star.name.contains("-C a") && !ship.assume_fuel;
    let has_scoop = ship.real().is_none_or(|real| real.has_scoop);
    has_scoop && star.class.scoopable.unwrap_or(!ship.known_fuel && !is_tiny)
}

fn least_on_arrival(ship: &Ship, star: &Star) -> f64 {
    let is_wary = star.class.scoopable.is_none() && !ship.assume_fuel;
    match ship.engine {
        Engine::Rough(_) => f64::from(is_wary || !gives_fuel(ship, star)),
        Engine::Real(real) if is_wary => real.reserve.max(real.drive.max_fuel),
        Engine::Real(real) => real.reserve,
    }
}

/// The fuel that a jump leaves, and whether it is on fumes, with a tonne more than the ship weighs.
fn burn(ship: &Ship, fuel: f64, length: f64, kind: Kind, factor: f64) -> Option<(f64, bool)> {
    let (drive, mass, tank) = match ship.engine {
        Engine::Real(Real { drive, unladen, cargo, tank, .. }) => {
            (drive, unladen + cargo + 1.0, tank)
        }
        Engine::Rough(rough) if length <= factor * rough.range => return Some((fuel - 1.0, false)),
        Engine::Rough(rough) => {
            let reaches = length <= factor * rough.fumes_range && !kind.is_supercharge();
            return reaches.then_some((0.0, true));
        }
    };
    let reaches = |fuel: f64| length <= factor * drive.reach(mass, fuel);
    let [mut light, mut heavy] = [fuel.min(drive.max_fuel), fuel];
    if !reaches(light) {
        return None;
    }
    if reaches(heavy) {
        light = heavy;
    }
    while heavy - light > 1e-9 {
        let middle = light.midpoint(heavy);
        *(if reaches(middle) { &mut light } else { &mut heavy }) = middle;
    }
    Some((light - drive.burn(mass, light, length / factor), !reaches(tank)))
}

/// The fuel after a jump and any scooping, and whether it is on fumes, if the ship can make it.
fn jump(ship: &Ship, fuel: f64, [from, to]: [&Star; 2], kind: Kind) -> Option<(f64, bool)> {
    let length = distance(from.position, to.position);
    let (left, on_fumes) = burn(ship, fuel, length, kind, factor(ship, from, kind)?)?;
    // A lower grade does all that a higher one does for a rough ship, while there is any of it.
    if let (Engine::Rough(rough), Stock::Unlimited) = (ship.engine, ship.stock) {
        let lesser =
            [(Kind::Grade2, 1.25), (Kind::Grade3, 1.5)].into_iter().find(|it| it.0 == kind);
        let range = if on_fumes { rough.fumes_range } else { rough.range };
        if lesser.is_some_and(|(_, factor)| length <= factor * range) {
            return None;
        }
    }
    let after = if gives_fuel(ship, to) { fuel_and_tank(ship)[1] } else { left };
    (left >= least_on_arrival(ship, to)).then_some((after, on_fumes))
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

/// A way to a star: its counts, its length and the fuel that it leaves.
type Way = (Counts, f64, f64);

/// Adds a way to those that nothing beats, unless one of them beats it.
fn offer(front: &mut Vec<Way>, new: Way) -> bool {
    let beats = |a: &Way, b: &Way| {
        (0..5).all(|i| a.0[i] <= b.0[i]) && (a.0 != b.0 || a.1 <= b.1) && a.2 >= b.2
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
    let first = ([0; 5], 0.0, fuel_and_tank(ship)[0]);
    let (mut ways, mut queue) = (vec![Vec::new(); stars.len()], VecDeque::from([(start, first)]));
    ways[start].push(first);
    while let Some((at, way @ (so_far, light_years, fuel))) = queue.pop_front() {
        if !ways[at].contains(&way) {
            continue;
        }
        for (to, kind) in (0..stars.len()).flat_map(|to| KINDS.map(|kind| (to, kind))) {
            let Some((fuel, on_fumes)) = jump(ship, fuel, [&stars[at], &stars[to]], kind) else {
                continue;
            };
            let light_years = light_years + distance(stars[at].position, stars[to].position);
            let way = (add(so_far, kind, on_fumes), light_years, fuel);
            if to != at && affordable(ship.stock, way.0) && offer(&mut ways[to], way) {
                queue.push_back((to, way));
            }
        }
    }
    let front = |ways: Vec<Way>| {
        let mut front = Vec::new();
        ways.into_iter().for_each(|(cost, length, _)| _ = offer(&mut front, (cost, length, 0.0)));
        front.sort_by_key(|way| way.0);
        front.into_iter().map(|(cost, length, _)| (cost, length)).collect()
    };
    ways.into_iter().map(front).collect()
}

/// Flies a route as a pilot who does only what it tells him, and skips the scoop at stop `lazy`.
/// A real ship has its true mass. Gives the fuel at the end, unless he is ever short.
pub fn obey(
    stars: &[Star],
    ship: &Ship,
    fuel: f64,
    route: &Route,
    lazy: Option<usize>,
) -> Option<f64> {
    (1..route.stops.len()).try_fold(fuel, |fuel, index| {
        let (stop, from) = (route.stops[index], &stars[route.stops[index - 1].star]);
        let (to, factor) = (&stars[stop.star], factor(ship, from, stop.kind)?);
        let fuel = fuel.min(stop.leave_with.unwrap_or(fuel));
        let left = match ship.real() {
            Some(real) => {
                let mass = real.unladen + real.cargo + f64::from(lazy.is_some());
                let reaches = stop.light_years <= factor * real.drive.reach(mass, fuel) + 1e-9;
                reaches.then(|| fuel - real.drive.burn(mass, fuel, stop.light_years / factor))?
            }
            None => fuel - 1.0,
        };
        let scoops = stop.scoop && lazy != Some(index);
        (left >= least_on_arrival(ship, to) && (!scoops || gives_fuel(ship, to)))
            .then_some(if scoops { fuel_and_tank(ship)[1] } else { left })
    })
}

/// Flies a route under the rules, and checks everything that it says of itself.
pub fn replay(stars: &[Star], ship: &Ship, ends: [usize; 2], route: &Route) -> Result<(), String> {
    let (first, last) = (route.stops[0], route.stops[route.stops.len() - 1]);
    let ([start, _], mut cost, mut light_years) = (fuel_and_tank(ship), [0; 5], 0.0);
    let mut fullest = start;
    for pair in route.stops.windows(2) {
        let ([from, to], stop) = ([&stars[pair[0].star], &stars[pair[1].star]], pair[1]);
        let broken = || format!("{stop:?} breaks the rules");
        let on_fumes;
        // A route that is not proven may have any boost.
        let any_boost = Ship { stock: Stock::Boosts([0; 3]), ..*ship };
        (fullest, on_fumes) =
            jump(&any_boost, fullest, [from, to], stop.kind).ok_or_else(broken)?;
        let jumps =
            ship.real().map_or(fullest, |real| (stop.aboard / real.drive.max_fuel + 1e-9).floor());
        if (on_fumes, on_fumes, jumps)
            != (stop.on_fumes, stop.leave_with.is_some(), stop.fuel.into())
            || stop.light_years != distance(from.position, to.position)
            || stop.assumes_scoopable != (stop.scoop && to.class.scoopable.is_none())
        {
            return Err(broken());
        }
        cost = add(cost, stop.kind, stop.on_fumes);
        light_years += stop.light_years;
    }
    let sound = (first.kind, [first.star, last.star]) == (Kind::Start, ends)
        && (cost, light_years) == (counts(&route.totals), route.totals.light_years)
        && affordable(ship.stock, cost)
        && obey(stars, ship, start, route, None).is_some_and(|left| left >= last.aboard - 1e-6);
    if sound { Ok(()) } else { Err(format!("the ends, totals or marks are wrong: {route:?}")) }
}
