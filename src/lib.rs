//! A star-map game about a donkey, on route planners that prove their answers.
//!
//! [`map`] loads a map, [`rules`] says what happens to the donkey on it, and [`route`] plans his
//! journeys. None of them needs Bevy.

#![warn(missing_docs)]

pub mod art;
#[cfg(target_family = "wasm")]
#[allow(dead_code, reason = "the game and its worker each use a part")]
mod browser;
pub mod campaign;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
mod clock;
pub mod content;
pub mod crossing;
pub mod daily;
pub mod design;
#[cfg(feature = "game")]
pub mod game;
pub mod generate;
#[doc(hidden)]
pub mod jobs;
pub mod link;
pub mod map;
pub mod mission;
pub mod modding;
mod names;
pub mod picture;
pub mod route;
pub mod rules;
pub mod sabotage;
pub mod store;
pub mod text;
pub mod theme;
mod threads;
pub mod voyage;
