//! The `pathfinding` crate's Dijkstra over kiddo's k-d tree, with the same costs.

use std::ops::Add;

use kiddo::{ImmutableKdTree, SquaredEuclidean};
use pathfinding::num_traits::Zero;
use starburro::crossing::{Ship, Star, Totals};

/// Grade 3, grade 2, grade 1, fumes and jumps in 16 bits each, then nano light years.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost(u128, u64);

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Zero for Cost {
    fn zero() -> Self {
        Self(0, 0)
    }

    fn is_zero(&self) -> bool {
        *self == Self::zero()
    }
}

/// For a ship with unlimited stock, and no supercharge but at neutron stars.
pub fn best(stars: &[Star], ship: &Ship, [from, to]: [usize; 2]) -> Option<Totals> {
    let positions: Vec<_> = stars.iter().map(|star| star.position).collect();
    let tree = ImmutableKdTree::<f64, 3>::new_from_slice(&positions).unwrap();
    let grades = [(1.0, 1), (1.25, 1 | 1 << 32), (1.5, 1 | 1 << 48), (2.0, 1 | 1 << 64)];
    let successors = |&(at, fuel): &(usize, u8)| {
        let charged = ship.neutron.filter(|_| stars[at].class.neutron).unwrap_or(0.0) * ship.range;
        let reach = charged.max(2.0 * ship.fumes_range);
        let near = tree.query(&positions[at]).within::<SquaredEuclidean<f64>>(reach * reach);
        near.unsorted().execute().into_iter().filter_map(move |neighbour| {
            let (next, length) = (neighbour.item as usize, neighbour.distance.sqrt());
            let scoops = stars[next].class.scoopable.unwrap_or(!ship.known_fuel);
            let grade = |range| grades.iter().find(|it| length <= it.0 * range).map(|it| it.1);
            let usual = if length <= charged { Some(1) } else { grade(ship.range) };
            let can_use_fumes = scoops && ship.fumes_range > ship.range;
            let on_fumes =
                can_use_fumes.then(|| Some(grade(ship.fumes_range)? | 1 << 16)).flatten();
            let counts: u128 = usual.into_iter().chain(on_fumes).min()?;
            let fuel = if scoops { ship.tank } else { fuel - 1 };
            (fuel > 0).then_some(((next, fuel), Cost(counts, (length * 1e9) as u64)))
        })
    };
    let found = pathfinding::prelude::dijkstra(&(from, ship.fuel), successors, |it| it.0 == to);
    let (_, Cost(counts, length)) = found?;
    let [jumps, on_fumes, grade1, grade2, grade3] =
        [0, 16, 32, 48, 64].map(|shift| u32::from((counts >> shift) as u16));
    Some(Totals { grade3, grade2, grade1, on_fumes, jumps, light_years: length as f64 / 1e9 })
}
