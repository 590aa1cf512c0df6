//! A key together with its modifiers.

use bevy_egui::egui::{self, Key};

use crate::text::{Phrase, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord {
    pub key: Key,
    /// Ctrl, or Cmd on a Mac.
    pub command: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Chord {
    /// The chord that an event presses, with the modifiers that were down at that moment.
    pub fn pressed_in(event: &egui::Event) -> Option<Self> {
        let &egui::Event::Key { key, pressed: true, modifiers, .. } = event else { return None };
        // Which signs take Shift depends on the keyboard.
        let is_sign = key.symbol_or_name().chars().all(|sign| sign.is_ascii_punctuation());
        let egui::Modifiers { command, alt, shift, .. } = modifiers;
        Some(Self { key, command, alt, shift: shift && !is_sign })
    }

    /// Reads what [`Self::stored`] writes, such as `Command+Shift+S`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.rsplit('+');
        let key = Key::from_name(parts.next()?)?;
        let mut chord = Self { key, command: false, alt: false, shift: false };
        for modifier in parts {
            *match modifier {
                "Command" => &mut chord.command,
                "Alt" => &mut chord.alt,
                "Shift" => &mut chord.shift,
                _ => return None,
            } = true;
        }
        Some(chord)
    }

    pub fn stored(self) -> String {
        self.joined(["Command", "Alt", "Shift", self.key.name()].map(String::from))
    }

    /// As the player's keyboard has it.
    pub fn in_words(self, text: &Text, is_mac: bool) -> String {
        let [command, alt] = if is_mac { ["Cmd", "Option"] } else { ["Ctrl", "Alt"] };
        self.joined([command, alt, "Shift", self.key.symbol_or_name()].map(|name| {
            let message = format!("key-name-{name}");
            if text.has(&message) { text.say(Phrase::new(message)) } else { name.into() }
        }))
    }

    fn joined(self, names: [String; 4]) -> String {
        let parts = names.into_iter().zip([self.command, self.alt, self.shift, true]);
        parts.filter_map(|(name, is_in)| is_in.then_some(name)).collect::<Vec<_>>().join("+")
    }
}
