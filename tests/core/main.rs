//! Tests that need no Bevy.

mod command_line;
mod mission;
mod rules;
mod shipped;
mod support;
