//! Puts the layers together as an app, with a window or without.

#[cfg(not(target_family = "wasm"))]
mod capture;
#[cfg(not(target_family = "wasm"))]
mod exit_log;
#[cfg(target_family = "wasm")]
mod flat_pipeline;
#[cfg(not(target_family = "wasm"))]
mod harness;
#[cfg(not(target_family = "wasm"))]
mod idle;
mod launch;
mod opening;
#[cfg(target_family = "wasm")]
mod page;
#[cfg_attr(target_family = "wasm", path = "in_browser.rs")]
mod platform;
mod plugins;
#[cfg(not(target_family = "wasm"))]
mod timing;

#[cfg(not(target_family = "wasm"))]
pub use harness::Harness;
pub use launch::{Launch, NoWindow};
pub use opening::Opening;
pub use plugins::{SimulationPlugins, StarburroPlugins};
