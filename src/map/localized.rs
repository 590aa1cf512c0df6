//! Text that a map gives once, or once for each language.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::Language;

/// A text, or an object of texts by language code, such as `{ "en": "Lyre", "es": "Lira" }`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Localized {
    /// The same in every language.
    Plain(String),
    /// A text for each language code.
    ByLanguage(BTreeMap<String, String>),
}

impl Localized {
    /// The text in this language, or else in English, or else in any.
    pub fn get(&self, language: Language) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::ByLanguage(texts) => {
                let spoken = |language: Language| {
                    let is_it = |code: &str| code.eq_ignore_ascii_case(language.code());
                    texts.iter().find(|(code, _)| code.split(['-', '_']).next().is_some_and(is_it))
                };
                let best = spoken(language).or(spoken(Language::English));
                best.or(texts.first_key_value()).map_or("", |(_, text)| text)
            }
        }
    }

    /// Changes the text in one language. A plain text is every language's.
    pub fn set(&mut self, language: Language, text: String) {
        match self {
            Self::Plain(old) => *old = text,
            Self::ByLanguage(texts) => drop(texts.insert(language.code().into(), text)),
        }
    }
}

impl Default for Localized {
    fn default() -> Self {
        Self::from("")
    }
}

impl From<&str> for Localized {
    fn from(text: &str) -> Self {
        Self::Plain(text.into())
    }
}

impl From<String> for Localized {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}
