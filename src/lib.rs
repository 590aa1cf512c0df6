//! A star-map game about a donkey, on route planners that prove their answers.
//!
//! [`map`] loads a map, [`rules`] says what happens to the donkey on it, and [`route`] plans his
//! journeys. None of them needs Bevy.

#![warn(missing_docs)]

pub mod art;
pub mod campaign;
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
