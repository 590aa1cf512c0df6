//! The kinds of jump open to a ship, and what each costs.

use crate::crossing::geometry::squared_limit;
use crate::crossing::{Class, Kind, Ship, Stock};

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

    pub fn is_within(self, stock: Stock) -> bool {
        stock.after([self.grade1, self.grade2, self.grade3]).is_some()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Jump {
    pub kind: Kind,
    pub on_fumes: bool,
    pub cost: Spent,
    pub reach: f64,
    squared_reach: f64,
    /// The jump is made only beyond this, where a lesser kind falls short.
    pub squared_floor: f64,
}

impl Jump {
    /// Every jump that the ship can make, the cheapest first.
    pub fn all(ship: &Ship) -> Vec<Self> {
        let jump = |kind, on_fumes, lesser: Option<Kind>| Self {
            kind,
            on_fumes,
            cost: Spent {
                grade3: u32::from(kind == Kind::Grade3),
                grade2: u32::from(kind == Kind::Grade2),
                grade1: u32::from(kind == Kind::Grade1),
                on_fumes: u32::from(on_fumes),
            },
            reach: ship.reach(kind, on_fumes),
            squared_reach: squared_limit(ship.reach(kind, on_fumes)),
            squared_floor: lesser.map_or(-1.0, |kind| squared_limit(ship.reach(kind, on_fumes))),
        };
        let mut jumps = Vec::new();
        let mut lesser = None;
        for kind in [Kind::Plain, Kind::Grade1, Kind::Grade2, Kind::Grade3] {
            jumps.push(jump(kind, false, lesser));
            if ship.fumes_range > ship.range {
                jumps.push(jump(kind, true, lesser));
            }
            // Only when stock is limited may a higher grade stand in for a lower one.
            lesser = Some(if ship.stock == Stock::Unlimited { kind } else { Kind::Plain });
        }
        jumps.extend(ship.neutron.map(|_| jump(Kind::Neutron, false, Some(Kind::Plain))));
        jumps.extend(ship.white_dwarf.then(|| jump(Kind::WhiteDwarf, false, Some(Kind::Plain))));
        jumps.sort_by_key(|jump| jump.cost);
        jumps
    }

    #[inline]
    pub fn can_leave(&self, class: Class) -> bool {
        match self.kind {
            Kind::Neutron => class.neutron,
            Kind::WhiteDwarf => class.white_dwarf,
            _ => true,
        }
    }

    #[inline]
    pub fn reaches(&self, squared_distance: f64) -> bool {
        squared_distance <= self.squared_reach
    }

    #[inline]
    pub fn spans(&self, squared_distance: f64) -> bool {
        self.reaches(squared_distance) & (squared_distance > self.squared_floor)
    }
}
