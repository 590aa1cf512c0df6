//! What the page's scripts in `web/` do for the program, and what they call in it.

pub mod host;
#[cfg(not(feature = "game"))]
mod worker;
