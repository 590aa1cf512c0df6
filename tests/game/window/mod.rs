//! The real window, under Xvfb, worked with real clicks and keys.

mod driver;
mod editing;
mod idle;
mod main_path;
mod sandbox;

pub use driver::{Display, Game};
