//! The kinds of jump open to a ship, and what each costs.

use rustc_hash::FxHashSet;

use crate::crossing::geometry::squared_limit;
use crate::crossing::ship::{Fuel, Physics};
use crate::crossing::star::Site;
use crate::crossing::{Kind, Stock};

/// Boosts and jumps on fumes. The derived order is the order of preference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spent {
    pub grade3: u32,
    pub grade2: u32,
    pub grade1: u32,
    pub on_fumes: u32,
}

impl Spent {
    pub fn plus(self, other: Self) -> Self {
        Self {
            grade3: self.grade3 + other.grade3,
            grade2: self.grade2 + other.grade2,
            grade1: self.grade1 + other.grade1,
            on_fumes: self.on_fumes + other.on_fumes,
        }
    }

    /// `None` if the other has more of anything.
    pub fn minus(self, other: Self) -> Option<Self> {
        Some(Self {
            grade3: self.grade3.checked_sub(other.grade3)?,
            grade2: self.grade2.checked_sub(other.grade2)?,
            grade1: self.grade1.checked_sub(other.grade1)?,
            on_fumes: self.on_fumes.checked_sub(other.on_fumes)?,
        })
    }

    /// The boosts of grade 1, 2 and 3.
    pub fn boosts(self) -> [u32; 3] {
        [self.grade1, self.grade2, self.grade3]
    }

    pub fn is_within(self, stock: Stock) -> bool {
        stock.after(self.boosts()).is_some()
    }
}

/// One kind of jump, either within a full tank's reach or beyond it.
#[derive(Clone, Copy, Debug)]
pub struct Jump {
    pub kind: Kind,
    pub on_fumes: bool,
    pub cost: Spent,
    pub reach: f64,
    /// How far this kind of jump goes at the most.
    pub reach_on_fumes: f64,
    /// It is longer than the first, and no longer than the second.
    squared_span: [f64; 2],
    /// A cheaper kind and its squared reach. This one is made only where that does worse.
    lesser: Option<(Kind, f64)>,
}

impl Jump {
    /// Every jump that the ship can make, the cheapest first.
    pub fn all(physics: &Physics, stock: Stock) -> Vec<Self> {
        use Kind::*;
        // Only when stock is limited may a higher grade stand in for a lower one.
        let below = |grade| Some(if stock == Stock::Unlimited { grade } else { Plain });
        let kinds = [
            (Plain, None),
            (Grade1, below(Plain)),
            (Grade2, below(Grade1)),
            (Grade3, below(Grade2)),
            (Neutron, below(Plain)),
            (WhiteDwarf, below(Plain)),
        ];
        let mut jumps = Vec::new();
        for ((kind, lesser), on_fumes) in kinds.into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            let squared = |kind, on_fumes| squared_limit(physics.reach(kind, on_fumes));
            let [reach, reach_on_fumes] = [on_fumes, true].map(|it| physics.reach(kind, it));
            let cost = Spent {
                grade3: u32::from(kind == Grade3),
                grade2: u32::from(kind == Grade2),
                grade1: u32::from(kind == Grade1),
                on_fumes: u32::from(on_fumes),
            };
            if reach > if on_fumes { physics.reach(kind, false) } else { 0.0 } {
                let floor = if on_fumes { squared(kind, false) } else { -1.0 };
                let squared_span = [floor, squared(kind, on_fumes)];
                let lesser = lesser.map(|kind| (kind, squared(kind, on_fumes)));
                jumps.push(Self {
                    kind,
                    on_fumes,
                    cost,
                    reach,
                    reach_on_fumes,
                    squared_span,
                    lesser,
                });
            }
        }
        jumps.sort_by_key(|jump| jump.cost);
        jumps
    }

    /// The jumps for a route of any cost. What need not be saved is free, so fewer floods are run.
    pub fn at_any_cost(physics: &Physics, stock: Stock) -> Vec<Self> {
        let mut jumps = Self::all(physics, stock);
        jumps.sort_by(|a, b| b.reach.total_cmp(&a.reach).then(a.cost.cmp(&b.cost)));
        let mut kinds = FxHashSet::default();
        jumps.retain(|jump| kinds.insert(jump.kind));
        for jump in &mut jumps {
            (jump.cost.on_fumes, jump.squared_span[0], jump.lesser) = (0, -1.0, None);
        }
        if stock == Stock::Unlimited {
            jumps.retain(|jump| jump.kind == Kind::Grade3 || jump.kind.is_supercharge());
            jumps.iter_mut().for_each(|jump| jump.cost = Spent::default());
        }
        jumps
    }

    #[inline]
    pub fn reaches(&self, squared_distance: f64) -> bool {
        squared_distance <= self.squared_span[1]
    }

    #[inline]
    pub fn spans(&self, squared_distance: f64) -> bool {
        self.reaches(squared_distance) & (squared_distance > self.squared_span[0])
    }

    /// What `outcome` gives for this kind of jump, unless it gives as much for the cheaper kind.
    #[inline]
    pub fn if_needed<T: Ord>(
        &self,
        squared_distance: f64,
        outcome: impl Fn(Kind) -> Option<T>,
    ) -> Option<T> {
        let ours = outcome(self.kind)?;
        let lesser = self.lesser.filter(|&(_, reach)| squared_distance <= reach);
        lesser.and_then(|(kind, _)| outcome(kind)).is_none_or(|it| it < ours).then_some(ours)
    }

    /// What is in the tank after a jump that this one spans, and after any scooping.
    #[inline]
    pub fn arrive(&self, physics: &Physics, fuel: Fuel, squared: f64, at: Site) -> Option<Fuel> {
        let light_years = squared.sqrt();
        self.if_needed(squared, |kind| physics.arrive(fuel, kind, light_years, at))
    }
}
