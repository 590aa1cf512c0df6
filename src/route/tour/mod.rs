//! What Longest and Expedition share: a local search and a linear program, both over a [`Net`].
//!
//! [`pool`] anneals with [`chains`] on any net, [`weave`] on a dense one and [`stretches`] where paths jump.
//! [`linear`] proves.

mod blend;
mod chains;
mod climate;
pub mod linear;
mod net;
mod pool;
mod seeds;
mod splice;
mod stretches;
mod weave;

pub use net::{ENDLESS, NOWHERE, Net, Node, START, Value, Way};
pub use pool::Pool;
pub use weave::Table;
