//! What the player's voyages have come to, and what that has unlocked.

use serde::{Deserialize, Serialize};

use crate::voyage::{Ticket, Unlock, Voyage};

/// How far one voyage has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Logged {
    pub ticket: Ticket,
    pub flights: usize,
    pub deeds: Unlock,
    pub stardust: u32,
}

impl From<&Voyage> for Logged {
    fn from(voyage: &Voyage) -> Self {
        let (ticket, flights) = (voyage.chart.ticket.clone(), voyage.log.len());
        Self { ticket, flights, deeds: voyage.deeds(), stardust: voyage.total() }
    }
}

/// What some voyages add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Career {
    pub deeds: Unlock,
    /// The hardest tier that has been won, or 0.
    pub tier: usize,
    /// The most stardust in one voyage.
    pub stardust: u32,
}

impl Career {
    pub fn of<'a>(voyages: impl Iterator<Item = &'a Logged>) -> Self {
        voyages.fold(Career::default(), |Career { deeds, tier, stardust }, it| Career {
            deeds: Unlock {
                skies: deeds.skies.max(it.deeds.skies),
                perfect: deeds.perfect.saturating_add(it.deeds.perfect),
                wins: deeds.wins.saturating_add(it.deeds.wins),
            },
            tier: if it.deeds.wins > 0 { tier.max(it.ticket.tier) } else { tier },
            stardust: stardust.max(it.stardust),
        })
    }
}
