//! Tests that need no Bevy.

mod campaign;
mod cases;
mod command_line;
mod generate;
mod map;
mod mission;
mod rules;
mod shipped;
mod support;
