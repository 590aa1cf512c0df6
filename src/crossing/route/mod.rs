//! A route, stop by stop, and its totals.

mod flight;
mod following;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::ship::{Fuel, Physics};
use super::{Ship, Star, Stock};
pub(super) use flight::{Flight, Hop};
pub use following::Standing;

/// How a stop is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The ship is there already.
    Start,
    /// Within the ship's own range.
    Plain,
    /// Boosted by a quarter.
    Grade1,
    /// Boosted by half.
    Grade2,
    /// Boosted to double.
    Grade3,
    /// Supercharged at the neutron star that it leaves.
    Neutron,
    /// Supercharged at the white dwarf that it leaves.
    WhiteDwarf,
}

impl Kind {
    /// The boosts, from grade 1 to grade 3.
    pub const BOOSTS: [Self; 3] = [Self::Grade1, Self::Grade2, Self::Grade3];

    /// Whether the star that the jump leaves is what stretches it.
    pub fn is_supercharge(self) -> bool {
        matches!(self, Self::Neutron | Self::WhiteDwarf)
    }
}

/// A star on a route, and the jump that reaches it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stop {
    /// An index into the chart's stars.
    pub star: usize,
    /// The kind of jump.
    pub kind: Kind,
    /// The jump is too long for a full tank.
    pub on_fumes: bool,
    /// On fumes, the most fuel that may be aboard for the jump. Like `burnt` and `aboard`, it is in
    /// tonnes for a real ship and in jumps for a rough one.
    pub leave_with: Option<f64>,
    /// The length of the jump.
    pub light_years: f64,
    /// The fuel that it takes.
    pub burnt: f64,
    /// The pilot must fill the tank here.
    pub scoop: bool,
    /// The fuel after that, for a pilot who scoops only where he must.
    pub aboard: f64,
    /// The whole full jumps in the tank. For a rough ship, whose pilot may scoop wherever he can,
    /// this is the most that it can hold here.
    pub fuel: u8,
    /// The star's class is unknown, and the route needs fuel from it. If every stop so marked
    /// gives fuel, the route can be flown whatever the other unknown stars turn out to be.
    pub assumes_scoopable: bool,
}

/// What a route costs, the most precious first.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Totals {
    /// Boosts of grade 3.
    pub grade3: u32,
    /// Boosts of grade 2.
    pub grade2: u32,
    /// Boosts of grade 1.
    pub grade1: u32,
    /// Jumps on fumes.
    pub on_fumes: u32,
    /// Jumps of every kind.
    pub jumps: u32,
    /// Their length.
    pub light_years: f64,
}

impl Totals {
    /// The boosts of grade 1, 2 and 3.
    pub fn boosts(&self) -> [u32; 3] {
        [self.grade1, self.grade2, self.grade3]
    }

    /// Whether these boosts are to be preferred to the other's.
    pub fn saves_a_boost_on(&self, other: &Self) -> bool {
        self.boosts().iter().rev().lt(other.boosts().iter().rev())
    }

    pub(super) fn order(&self, other: &Self) -> Ordering {
        self.partial_cmp(other).unwrap_or(Ordering::Equal)
    }
}

/// A way from one star to another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    /// The start, then one stop a jump.
    pub stops: Vec<Stop>,
    /// What it costs.
    pub totals: Totals,
    /// The most fuel that the ship can have at the end.
    most_left: Fuel,
}

impl Route {
    /// Flies the hops, which must be legal. The first is the start.
    pub(super) fn flown(stars: &[Star], ship: &Ship, hops: &[Hop]) -> Self {
        let (stops, most_left) = Flight::new(stars, Physics::of(ship), hops).stops();
        let count = |wanted: fn(&Stop) -> bool| stops.iter().filter(|it| wanted(it)).count() as u32;
        let totals = Totals {
            grade3: count(|stop| stop.kind == Kind::Grade3),
            grade2: count(|stop| stop.kind == Kind::Grade2),
            grade1: count(|stop| stop.kind == Kind::Grade1),
            on_fumes: count(|stop| stop.on_fumes),
            jumps: count(|stop| stop.kind != Kind::Start),
            light_years: stops.iter().map(|stop| stop.light_years).sum(),
        };
        Self { stops, totals, most_left }
    }

    pub(super) fn hops(&self) -> Vec<Hop> {
        self.stops.iter().map(|stop| (stop.star, stop.kind)).collect()
    }

    /// The same stars within the ship's stock, if higher grades can stand in for what it lacks.
    pub(super) fn restocked(&self, stars: &[Star], ship: &Ship) -> Option<Self> {
        let boosts = ship.stock.covering(self.totals.boosts())?;
        let kinds = Kind::BOOSTS.into_iter().zip(boosts);
        let kinds = kinds.flat_map(|(kind, count)| std::iter::repeat_n(kind, count as usize));
        let mut hops = self.hops();
        let mut boosted: Vec<_> =
            hops.iter_mut().filter(|it| Kind::BOOSTS.contains(&it.1)).collect();
        boosted.sort_by_key(|(_, kind)| *kind as u8);
        boosted.into_iter().zip(kinds).for_each(|(hop, kind)| hop.1 = kind);
        Some(Self::flown(stars, ship, &hops))
    }

    /// Whether a lower grade would do as well for one of its boosts.
    pub(super) fn wastes_a_grade(&self, stars: &[Star], ship: &Ship) -> bool {
        let physics = Physics::of(ship);
        self.stops.iter().enumerate().any(|(index, stop)| {
            let grades = Kind::BOOSTS.windows(2).find(|pair| pair[1] == stop.kind);
            let reaches = |&kind: &Kind| stop.light_years <= physics.reach(kind, stop.on_fumes);
            grades.map(|pair| pair[0]).filter(reaches).is_some_and(|lower| {
                let mut hops = self.hops();
                hops[index].1 = lower;
                Flight::new(stars, physics, &hops).is_possible()
            })
        })
    }

    /// Flies this route and its way back as one, for the way back sets out on what is left.
    pub(super) fn mark_round_trip(&mut self, back: &mut Self, stars: &[Star], ship: &Ship) {
        let turn = self.stops.len() - 1;
        let stops = Self::flown(stars, ship, &[&self.hops(), &back.hops()[1..]].concat()).stops;
        self.stops.copy_from_slice(&stops[..=turn]);
        back.stops[1..].copy_from_slice(&stops[turn + 1..]);
        let Stop { scoop, aboard, fuel, assumes_scoopable, .. } = stops[turn];
        back.stops[0] = Stop { scoop, aboard, fuel, assumes_scoopable, ..back.stops[0] };
    }

    /// Whether any jump is supercharged, so that the ship may be unable to return.
    pub fn supercharges(&self) -> bool {
        self.stops.iter().any(|stop| stop.kind.is_supercharge())
    }

    /// The ship at the end of the route, with its stock, and the most fuel that it can have there.
    pub fn ship_on_arrival(&self, ship: &Ship) -> Ship {
        let stock = ship.stock.after(self.totals.boosts()).unwrap_or(Stock::Boosts([0; 3]));
        Ship { stock, ..ship.with_fuel(self.most_left) }
    }
}
