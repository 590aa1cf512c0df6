//! What the pilot could do before he leaves that would save a boost.

use serde::{Deserialize, Serialize};

use super::Chart;
use crate::crossing::route::Flight;
use crate::crossing::ship::Physics;
use crate::crossing::star::Supply;
use crate::crossing::{Kind, Route, Ship, Totals};
use crate::route::Monitor;

/// A cheaper route than the one planned, or a route where there was none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saving {
    /// What it takes.
    pub remedy: Remedy,
    /// What the route would then cost.
    pub totals: Totals,
}

/// What makes a [`Saving`] possible.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remedy {
    /// These stars of unknown class turn out, in the galaxy map, to give fuel.
    LookUp(Vec<usize>),
    /// The ship starts with a full tank.
    FillUp,
}

impl Chart<'_> {
    /// The savings on the best route, or on none.
    pub fn savings(
        &self,
        ship: &Ship,
        ends: [usize; 2],
        best: Option<&Route>,
        monitor: &Monitor,
    ) -> Vec<Saving> {
        if best.is_some_and(|best| best.totals.boosts() == [0; 3]) {
            return Vec::new();
        }
        let physics = Physics::of(ship);
        let cheaper = |other: Ship| {
            let route = self.best_route(&other, ends, monitor)?;
            best.is_none_or(|best| route.totals.saves_a_boost_on(&best.totals)).then_some(route)
        };
        let trusting = Ship { assume_fuel: true, ..*ship };
        let has_doubts = self.is_held_back(&physics, &Physics::of(&trusting));
        let trusted = has_doubts.then(|| cheaper(trusting)).flatten();
        let look_up = trusted.map(|route| Saving {
            remedy: Remedy::LookUp(Flight::new(self.stars, physics, &route.hops()).doubts()),
            totals: route.totals,
        });
        let filled = (physics.start < physics.full).then(|| cheaper(ship.filled())).flatten();
        let fill_up = filled.map(|route| Saving { remedy: Remedy::FillUp, totals: route.totals });
        look_up.into_iter().chain(fill_up).collect()
    }

    /// Whether wariness of unknown stars can forbid any jump on this chart.
    fn is_held_back(&self, wary: &Physics, trusting: &Physics) -> bool {
        let supplies = || self.tree.sites().map(|site| site.supply);
        let longest = |physics: &Physics| physics.longest(Kind::Plain, Supply::Unknown);
        let is_always_full = wary.start == wary.full && supplies().all(|it| wary.fills(it));
        wary != trusting
            && wary.fills(Supply::Unknown)
            && supplies().any(|it| matches!(it, Supply::Unknown | Supply::Doubtful))
            && !(is_always_full && longest(wary) == longest(trusting))
    }
}
