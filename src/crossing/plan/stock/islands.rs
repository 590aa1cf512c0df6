//! The chart without fuel: stars that plain jumps join are one island, and boosts link islands.
//!
//! Every route is a way through these islands, so their least tolls bound what any route spends.

use rayon::prelude::*;

use crate::crossing::Kind;
use crate::crossing::geometry::{Bounds, squared_distance, squared_limit};
use crate::crossing::plan::flood::{Stop, Stopped};
use crate::crossing::plan::tree::{Point, Slot, Tree};
use crate::crossing::plan::unsettled::Unsettled;
use crate::crossing::ship::Physics;
use crate::crossing::star::Supply;

/// The islands are surveyed in so many parts, on every core.
const PARTS: usize = 16;
const NO_GRADE: u8 = 4;

/// A link to another island, with the least grade of boost that it takes. Zero is no boost.
#[derive(Clone, Copy, Default)]
pub struct Ferry(u32);

impl Ferry {
    pub fn new(island: u32, grade: u8) -> Self {
        Self(island << 2 | u32::from(grade))
    }

    pub fn island(self) -> u32 {
        self.0 >> 2
    }

    pub fn grade(self) -> u8 {
        (self.0 & 3) as u8
    }
}

/// A list for each island.
pub struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    fn new() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }

    fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.starts.push(self.items.len() as u32);
    }

    pub fn count(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    #[inline]
    pub fn of(&self, island: u32) -> &[T] {
        &self.items
            [self.starts[island as usize] as usize..self.starts[island as usize + 1] as usize]
    }
}

impl Lists<Ferry> {
    fn reversed(&self) -> Self {
        let mut starts = vec![0; self.starts.len()];
        self.items.iter().for_each(|ferry| starts[ferry.island() as usize] += 1);
        (1..starts.len()).for_each(|island| starts[island] += starts[island - 1]);
        let mut items = vec![Ferry::default(); self.items.len()];
        for from in 0..self.count() {
            for ferry in self.of(from) {
                let start = &mut starts[ferry.island() as usize];
                *start -= 1;
                items[*start as usize] = Ferry::new(from, ferry.grade());
            }
        }
        Self { starts, items }
    }
}

pub struct Islands {
    /// For each slot.
    pub island_of: Vec<u32>,
    pub leaving: Lists<Ferry>,
    pub arriving: Lists<Ferry>,
}

impl Islands {
    pub fn new(tree: &Tree, physics: &Physics, stop: Stop) -> Result<Self, Stopped> {
        let mut is_present = [false; 4];
        tree.sites().for_each(|site| is_present[site.supply as usize] = true);
        let present = Supply::ALL.into_iter().filter(|&supply| is_present[supply as usize]);
        let plain = present.map(|supply| physics.longest(Kind::Plain, supply));
        let both_ways = plain.filter(|&reach| reach > 0.0).reduce(f64::min).unwrap_or(0.0);
        let (island_of, members) = gather(tree, both_ways, stop)?;

        let survey = Survey { tree, physics, island_of: &island_of, members: &members, stop };
        let size = (members.count() as usize).div_ceil(PARTS);
        let islands: Vec<_> = (0..members.count()).collect();
        let parts = islands.par_chunks(size).map(|islands| survey.ferries(islands));
        let mut leaving = Lists::new();
        for part in parts.collect::<Result<Vec<_>, _>>()? {
            (0..part.count()).for_each(|island| leaving.push(part.of(island).iter().copied()));
        }
        Ok(Self { island_of, arriving: leaving.reversed(), leaving })
    }
}

/// Offers the stars near each leaf's share of `slots`, with the least squared distance to them.
fn sweep_from(
    unsettled: &mut Unsettled,
    tree: &Tree,
    slots: &[Slot],
    reach: f64,
    mut settle: impl FnMut(Slot, &Point, f64) -> bool,
) {
    for senders in slots.chunk_by(|&a, &b| tree.share_a_leaf(a, b)) {
        let positions = || senders.iter().map(|&slot| tree[slot].position);
        unsettled.sweep(&tree.reach(Bounds::around(positions()), reach), |slot, star| {
            let squares = positions().map(|from| squared_distance(from, star.position));
            settle(slot, star, squares.fold(f64::INFINITY, |a, b| if b < a { b } else { a }))
        });
    }
}

/// Each slot's island, and each island's slots in order.
fn gather(tree: &Tree, reach: f64, stop: Stop) -> Result<(Vec<u32>, Lists<Slot>), Stopped> {
    let (mut island_of, mut members) = (vec![u32::MAX; tree.len()], Lists::new());
    let (mut unsettled, limit) = (Unsettled::new(tree), squared_limit(reach));
    let (mut slots, mut ring) = (Vec::new(), Vec::new());
    for first in 0..tree.len() as Slot {
        if first.is_multiple_of(4096) && stop() {
            return Err(Stopped);
        }
        if island_of[first as usize] != u32::MAX {
            continue;
        }
        island_of[first as usize] = members.count();
        ring.push(first);
        while !ring.is_empty() {
            ring.sort_unstable();
            let senders = slots.len();
            slots.append(&mut ring);
            sweep_from(&mut unsettled, tree, &slots[senders..], reach, |slot, _, squared| {
                let island = &mut island_of[slot as usize];
                if *island == u32::MAX && squared <= limit {
                    *island = members.count();
                    ring.push(slot);
                }
                *island != u32::MAX
            });
        }
        slots.sort_unstable();
        members.push(slots.drain(..));
    }
    Ok((island_of, members))
}

struct Survey<'a> {
    tree: &'a Tree,
    physics: &'a Physics,
    island_of: &'a [u32],
    members: &'a Lists<Slot>,
    stop: Stop<'a>,
}

impl Survey<'_> {
    /// The ferries that leave each of these islands.
    fn ferries(&self, islands: &[u32]) -> Result<Lists<Ferry>, Stopped> {
        let Self { tree, physics, island_of, members, stop } = *self;
        let longest = |kind| Supply::ALL.map(|supply| physics.longest(kind, supply));
        let farthest = |kind| longest(kind).into_iter().fold(0.0, f64::max);
        let squares = |kind| longest(kind).map(squared_limit);
        let grades = [Kind::Plain, Kind::Grade1, Kind::Grade2, Kind::Grade3].map(squares);
        let supercharges =
            [Kind::Neutron, Kind::WhiteDwarf].map(|it| (it, farthest(it), squares(it)));
        let boosted = farthest(Kind::Grade3);

        let (mut unsettled, mut ferries) = (Unsettled::new(tree), Lists::new());
        let mut least_grade = vec![NO_GRADE; members.count() as usize];
        let (mut found, mut chargers) = (Vec::new(), Vec::new());
        for &island in islands {
            if island.is_multiple_of(1024) && stop() {
                return Err(Stopped);
            }
            // Gives whether the star is of no more interest to this island.
            let mut note = |slot: Slot, grade: u8| {
                let other = island_of[slot as usize];
                let least = &mut least_grade[other as usize];
                if other != island && grade < *least {
                    found.extend((*least == NO_GRADE).then_some(other));
                    *least = grade;
                }
                other == island || *least == 0
            };
            unsettled.reopen();
            let slots = members.of(island);
            for (kind, reach, limits) in supercharges.into_iter().filter(|it| it.1 > 0.0) {
                chargers.clear();
                chargers.extend(slots.iter().filter(|&&slot| tree[slot].site.allows(kind)));
                sweep_from(&mut unsettled, tree, &chargers, reach, |slot, star, squared| {
                    note(slot, NO_GRADE * u8::from(squared > limits[star.site.supply as usize]))
                });
            }
            sweep_from(&mut unsettled, tree, slots, boosted, |slot, star, squared| {
                let too_short = |limits: &&[f64; 4]| squared > limits[star.site.supply as usize];
                note(slot, grades.iter().filter(too_short).count() as u8)
            });
            ferries.push(found.drain(..).map(|other| {
                Ferry::new(other, std::mem::replace(&mut least_grade[other as usize], NO_GRADE))
            }));
        }
        Ok(ferries)
    }
}
