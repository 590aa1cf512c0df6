//! Tests that need no Bevy.
