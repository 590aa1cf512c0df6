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
                let code = code_for(texts, language).or(code_for(texts, Language::English));
                code.or(texts.keys().next()).map_or("", |code| &texts[code])
            }
        }
    }

    /// Changes the text in one language. A plain text is every language's.
    pub fn set(&mut self, language: Language, text: String) {
        match self {
            Self::Plain(old) => *old = text,
            Self::ByLanguage(texts) => {
                let code = code_for(texts, language).map_or(language.code(), String::as_str);
                texts.insert(code.to_owned(), text);
            }
        }
    }
}

/// The author's code for a language, such as `es`, `ES` or `es-MX`.
fn code_for(texts: &BTreeMap<String, String>, language: Language) -> Option<&String> {
    let exact = texts.keys().find(|code| code.eq_ignore_ascii_case(language.code()));
    exact.or_else(|| texts.keys().find(|code| language.is_akin_to(code)))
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
