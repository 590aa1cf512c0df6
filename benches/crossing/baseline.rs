//! Dijkstra's search over kiddo's k-d tree, with the same costs. A star is taken again only with
//! more fuel.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use kiddo::{ImmutableKdTree, SquaredEuclidean};
use starburro::crossing::{Engine, Ship, Star, Totals};

/// Grade 3, grade 2, grade 1, fumes and jumps in 16 bits each, then nano light years.
type Cost = (u128, u64);

/// Each boost's factor and its counts.
const GRADES: [(f64, u128); 4] =
    [(1.0, 1), (1.25, 1 | 1 << 32), (1.5, 1 | 1 << 48), (2.0, 1 | 1 << 64)];
const ON_FUMES: u128 = 1 << 16;

/// For a full tank and unlimited stock, with no supercharge but at neutron stars. A star of unknown
/// class gives fuel, and the ship arrives there with a jump in hand.
pub fn best(stars: &[Star], ship: &Ship, [from, to]: [usize; 2]) -> Option<Totals> {
    let positions: Vec<_> = stars.iter().map(|star| star.position).collect();
    let tree = ImmutableKdTree::<f64, 3>::new_from_slice(&positions).unwrap();
    let drive = Drive::of(ship);
    let arrivals: Vec<_> = stars.iter().map(|star| drive.arrival(star)).collect();
    let mut fullest = vec![-1.0; stars.len()];
    let mut offered = vec![((u128::MAX, 0), 0.0); stars.len()];
    let mut queue = BinaryHeap::<(Reverse<Cost>, u64, usize)>::from([(
        Reverse((0, 0)),
        drive.tank.to_bits(),
        from,
    )]);
    while let Some((Reverse((counts, nanos)), fuel, at)) = queue.pop() {
        let fuel = f64::from_bits(fuel);
        if at == to {
            let [jumps, on_fumes, grade1, grade2, grade3] =
                [0, 16, 32, 48, 64].map(|shift| u32::from((counts >> shift) as u16));
            return Some(Totals {
                grade3,
                grade2,
                grade1,
                on_fumes,
                jumps,
                light_years: nanos as f64 / 1e9,
            });
        }
        if fuel <= fullest[at] {
            continue;
        }
        fullest[at] = fuel;
        let charge = ship.neutron.filter(|_| stars[at].class.neutron);
        let reach = charge.unwrap_or(0.0).max(2.0) * drive.ranges[1];
        let near = tree.query(&positions[at]).within::<SquaredEuclidean<f64>>(reach * reach);
        for neighbour in near.unsorted().execute() {
            let (next, length) = (neighbour.item as usize, neighbour.distance.sqrt());
            let (least, fills) = arrivals[next];
            if fullest[next] >= if fills { drive.tank } else { fuel - drive.least_burn } {
                continue;
            }
            for (factor, price) in charge.map(|factor| (factor, 1)).into_iter().chain(GRADES) {
                let Some((left, on_fumes)) = drive.jump(fuel, length, factor) else { continue };
                let cost = (
                    counts + price + ON_FUMES * u128::from(on_fumes),
                    nanos + (length * 1e9) as u64,
                );
                let fuel = if fills { drive.tank } else { left };
                let (cheapest, its_fuel) = offered[next];
                if left >= least && fuel > fullest[next] && (cost < cheapest || fuel > its_fuel) {
                    offered[next] = if cost < cheapest { (cost, fuel) } else { offered[next] };
                    queue.push((Reverse(cost), fuel.to_bits(), next));
                }
                if left >= least && fills && !on_fumes {
                    break;
                }
            }
        }
    }
    None
}

struct Drive {
    engine: Engine,
    tank: f64,
    least_burn: f64,
    ranges: [f64; 2],
}

impl Drive {
    fn of(ship: &Ship) -> Self {
        let mut ship = *ship;
        let (tank, least_burn) = match &mut ship.engine {
            Engine::Rough(rough) => (rough.tank.into(), 1.0),
            Engine::Real(real) => {
                real.cargo += 1.0;
                (real.tank, 0.0)
            }
        };
        Self { engine: ship.engine, tank, least_burn, ranges: [ship.range(), ship.fumes_range()] }
    }

    /// The least fuel on arrival, and whether the star fills the tank.
    fn arrival(&self, star: &Star) -> (f64, bool) {
        let least = match (self.engine, star.class.scoopable) {
            (Engine::Rough(_), scoopable) => f64::from(scoopable != Some(true)),
            (Engine::Real(real), None) => real.drive.max_fuel,
            (Engine::Real(real), Some(_)) => real.reserve,
        };
        let is_tiny = || {
            star.name
                .rsplit_once(' ')
                .is_some_and(|(rest, last)| last.starts_with('a') && rest.contains('-'))
        };
        (least, star.class.scoopable.unwrap_or_else(|| !is_tiny()))
    }

    /// The fuel that is left, and whether the jump is on fumes.
    fn jump(&self, fuel: f64, length: f64, factor: f64) -> Option<(f64, bool)> {
        let [on_fumes, is_too_long] = self.ranges.map(|range| length > factor * range);
        let left = match self.engine {
            _ if is_too_long => return None,
            Engine::Rough(_) if on_fumes => (factor <= 2.0).then_some(0.0)?,
            Engine::Rough(_) => fuel - 1.0,
            Engine::Real(real) => {
                let (drive, mass) = (real.drive, real.unladen + real.cargo);
                let heaviest = (self.ranges[0] - drive.booster) * (mass + self.tank)
                    / (length / factor - drive.booster);
                let fuel = if on_fumes { fuel.min(heaviest - mass) } else { fuel };
                fuel - drive.burn(mass, fuel, length / factor)
            }
        };
        Some((left, on_fumes))
    }
}
