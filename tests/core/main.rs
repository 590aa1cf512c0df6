//! Tests that need no Bevy.

mod command_line;
mod rules;
mod support;
