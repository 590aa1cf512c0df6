//! A flight as a short code, which a friend's game replays.
//!
//! After `SB1.` come, in Base64: the date in three bytes, a byte of the map's fingerprint, a byte for
//! each step, and three bytes of their hash.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use jiff::civil::Date;
use xxhash_rust::xxh3::xxh3_64;

use crate::map::{StarIx, StarMap};
use crate::mission::Challenge;
use crate::rules::{Plan, Step};
use crate::text::Phrase;

const PREFIX: &str = "SB1.";
/// A hop is the place of its star. The other steps count from these.
const JUMP: u8 = 64;
const EAT: u8 = 128;
const RESEARCH: u8 = 129;
const OFFER: u8 = 130;

/// Somebody's flight of a daily sky.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ghost {
    /// The day whose sky it is of.
    pub date: Date,
    sky: u8,
    steps: Vec<u8>,
}

/// Why a code gives no ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    /// The text has no code in it.
    Missing,
    /// Some of it was lost or changed.
    Damaged,
    /// It is whole, but it was flown on another sky than this game makes for its date.
    OtherSky,
}

impl Ghost {
    /// A flight on a date's map.
    pub fn of(date: Date, map: &StarMap, flight: &Plan) -> Self {
        let byte = |(_, step)| match step {
            Step::Hop(to) => to.0 as u8,
            Step::Jump(to) => JUMP + to.0 as u8,
            Step::Eat => EAT,
            Step::Research => RESEARCH,
            Step::Offer(index) => OFFER + index,
        };
        Self { date, sky: map.fingerprint() as u8, steps: flight.steps().map(byte).collect() }
    }

    /// Its code.
    pub fn code(&self) -> String {
        let body = [&packed(self.date).to_le_bytes()[..3], &[self.sky], &self.steps].concat();
        format!("{PREFIX}{}", STANDARD_NO_PAD.encode([&body[..], &hash(&body)].concat()))
    }

    /// Reads the first code in a text, such as a whole message from a friend.
    pub fn read(text: &str) -> Result<Self, BadCode> {
        let (_, rest) = text.split_once(PREFIX).ok_or(BadCode::Missing)?;
        let mut words = rest.split(|c: char| !c.is_ascii_alphanumeric() && !"+/".contains(c));
        let bytes = STANDARD_NO_PAD.decode(words.next().unwrap_or_default()).unwrap_or_default();
        let whole = bytes.split_last_chunk().filter(|&(body, check)| hash(body) == *check);
        let Some((&[a, b, c, sky, ref steps @ ..], _)) = whole else {
            return Err(BadCode::Damaged);
        };
        let bits = u32::from_le_bytes([a, b, c, 0]);
        let date = Date::new((bits >> 9) as i16, (bits >> 5 & 15) as i8, (bits & 31) as i8);
        Ok(Self { date: date.map_err(|_| BadCode::Damaged)?, sky, steps: steps.into() })
    }

    /// The flight, if it keeps the rules on its date's map.
    pub fn flight(&self, map: &StarMap) -> Result<Plan, BadCode> {
        let challenge = Challenge::of(map).filter(|_| map.fingerprint() as u8 == self.sky);
        let challenge = challenge.ok_or(BadCode::OtherSky)?;
        let mut now = challenge.start();
        let mut plan = Plan::through([now.at]);
        for &byte in &self.steps {
            let star = map.star_indices().nth((byte % JUMP).into());
            let step = match byte {
                ..JUMP => star.map(Step::Hop),
                JUMP..EAT => star.map(Step::Jump),
                EAT => Some(Step::Eat),
                RESEARCH => Some(Step::Research),
                OFFER.. => {
                    Some(Step::Offer(byte - OFFER)).filter(|&it| is_offered(map, now.at, it))
                }
            };
            let outcome = step.and_then(|step| challenge.outcome(&now, step).ok());
            let outcome = outcome.ok_or(BadCode::OtherSky)?;
            now.apply(&outcome);
            plan.push(outcome.step);
        }
        Ok(plan)
    }
}

fn is_offered(map: &StarMap, star: StarIx, step: Step) -> bool {
    map.offers(star).any(|offer| offer.step == step)
}

/// A date in 24 bits.
pub(super) fn packed(date: Date) -> u32 {
    (date.year() as u32 & 0x7fff) << 9 | (date.month() as u32) << 5 | date.day() as u32
}

fn hash(body: &[u8]) -> [u8; 3] {
    let [a, b, c, ..] = xxh3_64(body).to_le_bytes();
    [a, b, c]
}

impl From<BadCode> for Phrase {
    fn from(fault: BadCode) -> Self {
        Self::new(match fault {
            BadCode::Missing => "ghost-missing",
            BadCode::Damaged => "ghost-damaged",
            BadCode::OtherSky => "ghost-other-sky",
        })
    }
}
