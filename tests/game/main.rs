//! Tests of the game: its systems without a window, and the real window under Xvfb.

mod editor;
mod journeys;
#[path = "../core/support/mod.rs"]
mod maps;
mod mechanics;
mod missions;
mod modes;
mod pencil;
mod plugins;
mod reload;
mod review;
mod saves;
#[cfg(target_os = "linux")]
mod soak;
mod transfer;
mod trips;
mod voyage;
#[cfg(target_os = "linux")]
mod window;
