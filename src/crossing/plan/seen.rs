//! What a flood remembers of each star, to tell whether arriving again is any use.
//!
//! Arrivals come in order of preference, so a later one is worth keeping only if it is ahead in
//! something else: in fuel, or in a count that the question holds apart.

use super::jump::Spent;
use super::tree::Slot;
use crate::crossing::ship::Fuel;

/// The counts held apart. Grade 3 needs no place: it never falls from one arrival to the next.
pub type Counts = [u32; 4];

#[derive(Clone, Copy)]
pub struct Mark {
    counts: Counts,
    fuel: Fuel,
}

pub enum Seen {
    /// Only the best route is wanted, so the least fuel that would be news says it all.
    Fuel(Vec<Fuel>),
    /// Stock may run out, so an arrival that has saved some grade is kept too.
    Boosts(Vec<Vec<Mark>>),
    /// Every trade-off is wanted, in fumes and jumps as well.
    Everything(Vec<Vec<Mark>>),
}

impl Seen {
    /// Whether a star that is settled for one amount spent is settled for this later one too.
    pub fn stays_settled(&self, before: Spent, now: Spent) -> bool {
        match self {
            Self::Fuel(_) => true,
            Self::Boosts(_) => now.minus(Spent { on_fumes: 0, ..before }).is_some(),
            Self::Everything(_) => false,
        }
    }

    pub fn counts(&self, spent: Spent, jumps: u32) -> Counts {
        match self {
            Self::Fuel(_) => [0; 4],
            Self::Boosts(_) => [spent.grade2, spent.grade1, 0, 0],
            Self::Everything(_) => [spent.grade2, spent.grade1, spent.on_fumes, jumps],
        }
    }

    /// Whether it is known at a glance that no arrival with less than this fuel is any use.
    #[inline]
    pub fn has_had(&self, slot: Slot, fuel: Fuel) -> bool {
        matches!(self, Self::Fuel(news) if news[slot as usize] >= fuel)
    }

    /// Notes an arrival. Returns the fuel of an earlier one that is as good, or else `None`.
    #[inline]
    pub fn rival(&mut self, slot: Slot, counts: Counts, fuel: Fuel) -> Option<Fuel> {
        match self {
            Self::Fuel(news) => {
                let news = &mut news[slot as usize];
                let rival = (fuel < *news).then(|| *news - 1);
                *news = (fuel + 1).max(*news);
                rival
            }
            Self::Boosts(marks) | Self::Everything(marks) => {
                let (marks, new) = (&mut marks[slot as usize], Mark { counts, fuel });
                if let Some(rival) = marks.iter().rev().find(|old| old.is_as_good_as(&new)) {
                    return Some(rival.fuel);
                }
                marks.retain(|old| !new.is_as_good_as(old));
                marks.push(new);
                None
            }
        }
    }
}

impl Mark {
    #[inline]
    fn is_as_good_as(&self, other: &Self) -> bool {
        (0..4).fold(self.fuel >= other.fuel, |all, i| all & (self.counts[i] <= other.counts[i]))
    }
}
