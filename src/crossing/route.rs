//! A route, stop by stop, and its totals.

use std::cmp::Ordering;

use serde::Serialize;

use super::{Ship, Star, Stock, distance};

/// How a stop is reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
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

/// A star on a route, and the jump that reaches it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    /// An index into the chart's stars.
    pub star: usize,
    /// The kind of jump.
    pub kind: Kind,
    /// The pilot first burns all but this jump's fuel.
    pub on_fumes: bool,
    /// The length of the jump.
    pub light_years: f64,
    /// Jumps in the tank, after any scooping here.
    pub fuel: u8,
    /// The star's class is unknown, and the route needs fuel from it. If every stop so marked
    /// gives fuel, the route can be flown whatever the other unknown stars turn out to be.
    pub assumes_scoopable: bool,
}

/// What a route costs, the most precious first.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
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

    pub(super) fn order(&self, other: &Self) -> Ordering {
        self.partial_cmp(other).unwrap_or(Ordering::Equal)
    }
}

/// A way from one star to another.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// The start, then one stop a jump.
    pub stops: Vec<Stop>,
    /// What it costs.
    pub totals: Totals,
}

impl Route {
    /// Flies the jumps, each a star, a kind and whether on fumes. They must be legal.
    pub(super) fn flown(
        stars: &[Star],
        ship: &Ship,
        start: usize,
        jumps: impl IntoIterator<Item = (usize, Kind, bool)>,
    ) -> Self {
        let mut stop = Stop {
            star: start,
            kind: Kind::Start,
            on_fumes: false,
            light_years: 0.0,
            fuel: ship.fuel,
            assumes_scoopable: false,
        };
        let mut route = Self { stops: vec![stop], totals: Totals::default() };
        for (star, kind, on_fumes) in jumps {
            let light_years = distance(stars[stop.star].position, stars[star].position);
            let fuel = ship.fuel_after(stop.fuel, on_fumes, stars[star].class);
            stop = Stop { star, kind, on_fumes, light_years, fuel, assumes_scoopable: false };
            route.stops.push(stop);
            let totals = &mut route.totals;
            totals.grade3 += u32::from(kind == Kind::Grade3);
            totals.grade2 += u32::from(kind == Kind::Grade2);
            totals.grade1 += u32::from(kind == Kind::Grade1);
            totals.on_fumes += u32::from(on_fumes);
            totals.jumps += 1;
            totals.light_years += light_years;
        }
        mark_assumptions(&mut route.stops, stars, ship);
        route
    }

    /// The same jumps the other way, which must be legal too.
    pub(super) fn reversed(&self, stars: &[Star], ship: &Ship) -> Self {
        let pairs = self.stops.windows(2).rev();
        let jumps = pairs.map(|pair| (pair[0].star, pair[1].kind, pair[1].on_fumes));
        Self::flown(stars, ship, self.stops[self.stops.len() - 1].star, jumps)
    }

    /// Marks this route and its way back as one flight, for the way back sets out on what is left.
    pub(super) fn mark_round_trip(&mut self, back: &mut Self, stars: &[Star], ship: &Ship) {
        let turn = self.stops.len() - 1;
        let mut stops = [&self.stops, &back.stops[1..]].concat();
        mark_assumptions(&mut stops, stars, ship);
        self.stops.copy_from_slice(&stops[..=turn]);
        for (stop, marked) in back.stops.iter_mut().zip(&stops[turn..]) {
            stop.assumes_scoopable = marked.assumes_scoopable;
        }
    }

    /// Whether any jump is supercharged, so that the ship may be unable to return.
    pub fn supercharges(&self) -> bool {
        self.stops.iter().any(|stop| matches!(stop.kind, Kind::Neutron | Kind::WhiteDwarf))
    }

    /// The ship at the end of the route, with the fuel and stock that it has left.
    pub fn ship_on_arrival(&self, ship: &Ship) -> Ship {
        let fuel = self.stops.last().map_or(ship.fuel, |stop| stop.fuel);
        let stock = ship.stock.after(self.totals.boosts()).unwrap_or(Stock::Boosts([0; 3]));
        Ship { fuel, stock, ..*ship }
    }
}

/// Flies the stops without fuel from unknown stars, and whenever the tank runs dry, falls back on
/// the latest of them.
fn mark_assumptions(stops: &mut [Stop], stars: &[Star], ship: &Ship) {
    let wary = Ship { known_fuel: true, ..*ship };
    let (mut fuel, mut latest_unknown) = (ship.fuel, 0);
    for index in 1..stops.len() {
        stops[index].assumes_scoopable = false;
        let stop = stops[index];
        let class = stars[stop.star].class;
        if class.scoopable.is_none() {
            latest_unknown = index;
        }
        fuel = wary.fuel_after(fuel, stop.on_fumes, class);
        if fuel == 0 {
            stops[latest_unknown].assumes_scoopable = true;
            fuel = stop.fuel;
        }
    }
}
