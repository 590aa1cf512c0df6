//! The table's keys, with those that the player has chosen in their place.

use std::collections::BTreeMap;

use bevy_egui::egui::Key;

use super::chord::Chord;
use super::table::{Action, KEY_ROWS, KeyRow};
use crate::game::state::Screen;
use crate::text::Text;

/// Each action's chords, of which it has at least one.
pub(crate) struct Bindings(Vec<Vec<Chord>>);

impl Bindings {
    /// An action whose chosen key cannot be read keeps its usual one.
    pub fn new(chosen: &BTreeMap<String, String>) -> Self {
        let read = |keys: &str| keys.split(' ').map(Chord::parse).collect::<Option<Vec<_>>>();
        let of_action = |action: &Action| {
            // Stored settings may have the hint's key under this name.
            let alias = || chosen.get("ByHand").filter(|_| *action == Action::Hint);
            let own = chosen.get(action.name()).or_else(alias).and_then(|keys| read(keys));
            own.or_else(|| read(action.usual_keys())).expect("the table's keys are valid")
        };
        Self(Action::ALL.iter().map(of_action).collect())
    }

    /// The one that the player is told.
    pub fn chord(&self, action: Action) -> Chord {
        self.0[action as usize][0]
    }

    /// What a chord does on a screen. Shift is overlooked where it means nothing else.
    pub fn action(&self, chord: Chord, screen: Screen) -> Option<Action> {
        let rows = || KEY_ROWS.iter().filter(|row| row.screens.contains(&screen));
        let bound = |chord| rows().flat_map(|row| row.actions).find(|&&it| self.has(it, chord));
        bound(chord).or_else(|| bound(Chord { shift: false, ..chord })).copied()
    }

    /// The row that already has this chord on one of the action's screens.
    pub fn rival(&self, action: Action, chord: Chord) -> Option<&'static KeyRow> {
        let own = KEY_ROWS.iter().find(|row| row.actions.contains(&action))?;
        let is_fixed = matches!(chord.key, Key::Tab | Key::PageUp | Key::PageDown);
        KEY_ROWS.iter().find(|row| {
            let has_it = row.actions.iter().any(|&other| other != action && self.has(other, chord));
            has_it && row.screens.iter().any(|screen| own.screens.contains(screen))
                || is_fixed && row.name == "buttons"
        })
    }

    /// Fluent terms such as `-key-Undo`, through which any message can name a key.
    pub fn terms(&self, text: &Text, is_mac: bool) -> String {
        let term = |&action: &Action| {
            let words = self.chord(action).in_words(text, is_mac);
            format!("-key-{} = {{ {words:?} }}\n", action.name())
        };
        Action::ALL.iter().map(term).collect()
    }

    fn has(&self, action: Action, chord: Chord) -> bool {
        self.0[action as usize].contains(&chord)
    }
}
