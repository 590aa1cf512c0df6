//! The real window, under Xvfb, worked with real clicks and keys.

mod crossing;
mod driver;
mod editing;
mod exits;
mod idle;
mod keys;
mod main_path;
mod mechanics;
mod modes;
mod mods;
mod pencil;
mod plugins;
mod review;
mod sandbox;
mod sums;
mod winning;

pub use driver::{Display, Game, Notes};
