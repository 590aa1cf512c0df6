//! A map's text as a tree that loses nothing: written out, it gives the same bytes again.
//!
//! Keys are found and made by their usual names. What is added has no layout until it is written,
//! and then takes the spelling and the layout of the file around it.

mod changing;
mod habits;
mod kind;
mod node;
mod parsing;
mod writing;

pub(super) use habits::Habits;
pub(super) use kind::Kind;
pub(super) use node::{Json, Node};
