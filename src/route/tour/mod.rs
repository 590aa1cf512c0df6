//! What Longest and Expedition share: a local search and a linear program, both over a [`Net`].
//!
//! [`pool`] anneals with [`chains`] on any net and with [`weave`] on a dense one, and [`linear`] proves.

mod blend;
mod chains;
mod climate;
pub mod linear;
mod net;
mod pool;
mod seeds;
mod splice;
mod weave;

pub use net::{ENDLESS, NOWHERE, Net, Node, START, Value, Way};
pub use pool::Pool;
pub use weave::Table;
