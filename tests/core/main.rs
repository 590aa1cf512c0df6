//! Tests that need no Bevy.

mod cases;
mod command_line;
mod map;
mod mission;
mod rules;
mod shipped;
mod support;
