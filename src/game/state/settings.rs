//! The player's preferences, and the content that the game is drawn from.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::text::Language;

/// Whether this is the page, which hides what a browser cannot do.
pub(crate) const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// The built-in files with the mods over them. Marking it changed reloads the theme and the text.
#[derive(Resource, Default, Deref)]
pub struct Files(pub Content);

/// What the player has chosen in Settings.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// At first it is the system's, if the game speaks that.
    pub language: Language,
    /// The size of the interface, where 1 is the usual.
    pub ui_scale: f32,
    /// Whether twinkling, gliding and the like are off.
    pub reduced_motion: bool,
    /// Whether the palette for colour-blind players is used.
    pub color_blind: bool,
    /// From 0 to 1.
    pub volume: f32,
    /// Whether sound is off, whatever the volume.
    pub muted: bool,
    /// Whether music plays under the sounds.
    pub music: bool,
    /// How many times faster than usual the donkey flies.
    pub speed: f32,
    /// The keys chosen in place of the usual ones, by action: `"Undo": "Command+Shift+U"`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub keys: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        let spoken = Language::ALL.into_iter().find(|language| locale.starts_with(language.code()));
        Self {
            language: spoken.unwrap_or_default(),
            ui_scale: 1.0,
            reduced_motion: false,
            color_blind: false,
            volume: 0.7,
            muted: false,
            music: true,
            speed: 1.0,
            keys: BTreeMap::new(),
        }
    }
}
