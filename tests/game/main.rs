//! Tests of the game: its systems without a window, and the real window under Xvfb.

mod journeys;
#[path = "../core/support/mod.rs"]
mod maps;
