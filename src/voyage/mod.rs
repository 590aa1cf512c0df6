//! The voyage: one donkey, a row of skies with rising quotas, and a market between them.
//!
//! ```
//! use starburro::content::Content;
//! use starburro::route::Monitor;
//! use starburro::voyage::{Catalogue, Pilot, Stage, Ticket};
//!
//! let catalogue = Catalogue::read(&Content::default()).unwrap();
//! let mut voyage = catalogue.voyage(&Ticket::first(&catalogue, 7), &Monitor::default()).unwrap();
//! Pilot::Best.travel(&mut voyage);
//! assert_eq!(voyage.stage, Stage::Won);
//! ```
//!
//! Grass and coins carry over, so it matters which of two plans with equal scores is flown. The
//! pilots therefore share a small search of their own, with a fixed order, in place of Expedition.

mod catalogue;
mod chart;
mod dealing;
mod files;
mod gear;
mod lookahead;
mod market;
mod outfit;
mod pilot;
mod progress;
mod wording;

pub use catalogue::{Catalogue, NoVoyage, Ticket};
pub use chart::{Chart, Leg, Ware, Way};
pub use files::{Art, Breed, Item, Measure, Per, Place, Plot, SkyKind, Tier, Twist, Unlock};
pub use gear::Gear;
pub use market::{NoSale, Purchase, Trade};
pub use outfit::Outfitted;
pub use pilot::Pilot;
pub use progress::{Landing, Stage, Voyage, Worn};
pub use wording::{Glossary, Term};

/// The counter that is each sky's score, which players know as stardust.
pub const SCORE: &str = "dust";
/// The counter that he carries from sky to sky, and spends at markets.
pub const COINS: &str = "coins";
