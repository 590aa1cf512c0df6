//! Puts the layers together as an app, with a window or without.

mod capture;
mod exit_log;
mod harness;
mod idle;
mod launch;
mod opening;
mod plugins;
mod timing;

pub use harness::Harness;
pub use launch::{Launch, NoWindow};
pub use opening::Opening;
pub use plugins::{SimulationPlugins, StarburroPlugins};
