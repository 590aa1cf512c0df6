//! Three pilots, who prove voyages and measure their balance.

use rayon::prelude::*;

use super::lookahead::Lookahead;
use super::{Outfitted, Purchase, Trade, Voyage};
use crate::map::StarIx;
use crate::rules::Plan;

/// A pilot buys an item only if it adds a stardust for this many of the coins that it costs.
const COINS_FOR_STARDUST: i32 = 6;
/// He pays for fresh wares only if that leaves him this many coins to buy one with.
const COINS_FOR_AN_ITEM: u16 = 8;

/// Someone who flies and shops without a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Pilot {
    /// Flies each sky perfectly, and shops for the next sky and the last
    Best,
    /// Looks four hops ahead, and shops for the next sky
    Careful,
    /// Looks one hop ahead, and shops for the next sky
    Greedy,
}

impl Outfitted {
    /// The most stardust that he can bring to an exit alive, if he can reach one.
    pub fn best(&self) -> Option<u16> {
        self.best_by(&self.exits)
    }

    /// The same for just these exits.
    pub fn best_by(&self, exits: &[StarIx]) -> Option<u16> {
        self.score(&Lookahead::new(self, exits).flight(None))
    }
}

impl Pilot {
    /// How he flies a sky. Of equal scores he prefers more coins, and then more grass.
    pub fn flight(self, sky: &Outfitted) -> Plan {
        Lookahead::new(sky, &sky.exits).flight(match self {
            Self::Best => None,
            Self::Careful => Some(4),
            Self::Greedy => Some(1),
        })
    }

    /// What he would buy next, if anything is worth its price to him.
    pub fn purchase(self, voyage: &Voyage) -> Option<Purchase> {
        let mut choices: Vec<_> = voyage.purchases().map(|(it, after)| (Some(it), after)).collect();
        if choices.is_empty() {
            return None;
        }
        // The last of equals wins, and that is to buy nothing.
        choices.push((None, voyage.clone()));
        choices.par_iter().max_by_key(|(_, after)| self.appraisal(after))?.0
    }

    /// Meeting the next quota comes before all else.
    fn appraisal(self, voyage: &Voyage) -> (u16, i32) {
        let score = |sky: Outfitted| sky.score(&self.flight(&sky)).unwrap_or_default();
        let (next, last) = (score(voyage.sky()), voyage.chart.legs.len() - 1);
        let later = if self == Self::Best && voyage.leg < last {
            score(voyage.sky_at(last, 0))
        } else {
            next
        };
        let stardust = i32::from(next) + i32::from(later);
        (next.min(voyage.quota()), stardust * COINS_FOR_STARDUST / 2 + i32::from(voyage.coins))
    }

    /// Shops, and flies the next sky. He restocks the market only while he would fall short.
    pub fn take_turn(self, voyage: &mut Voyage) -> Vec<Trade> {
        let mut trades = Vec::new();
        loop {
            while let Some(purchase) = self.purchase(voyage) {
                *voyage = voyage.after(purchase).expect("he has tried it");
                trades.push(Trade::Buy(purchase));
            }
            let sky = voyage.sky();
            let flight = self.flight(&sky);
            let is_short = sky.score(&flight) < Some(voyage.quota());
            match voyage.after_restock().filter(|it| is_short && it.coins >= COINS_FOR_AN_ITEM) {
                Some(restocked) => *voyage = restocked,
                None => {
                    voyage.land(&flight);
                    return trades;
                }
            }
            trades.push(Trade::Restock);
        }
    }

    /// Flies to the end. He does not try the last sky twice, as he would fly it the same way.
    pub fn travel(self, voyage: &mut Voyage) {
        while !voyage.is_over() && voyage.log.len() < voyage.chart.legs.len() {
            self.take_turn(voyage);
        }
    }

    /// Whether he wins without losing a life.
    pub(super) fn is_flawless_on(self, mut voyage: Voyage) -> bool {
        let lives = voyage.lives;
        while !voyage.is_over() && voyage.lives == lives {
            self.take_turn(&mut voyage);
        }
        voyage.lives == lives
    }
}
