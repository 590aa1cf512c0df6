//! The languages that the game speaks: its own two, and any that a mod brings.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unic_langid::LanguageIdentifier;

use super::Text;
use crate::content::Content;

/// A language that the game speaks. It is stored as its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    /// The default, which fills any gap in another language.
    #[default]
    English,
    /// Español.
    Spanish,
    /// A mod's, made by [`Language::from_code`].
    #[non_exhaustive]
    Other(&'static str),
}

impl Language {
    /// Those that are built in, in the order in which they are offered.
    pub const ALL: [Self; 2] = [Self::English, Self::Spanish];

    /// The language with a code such as `fr` or `pt-BR`, if that is well formed.
    pub fn from_code(code: &str) -> Option<Self> {
        if let Some(own) = Self::ALL.into_iter().find(|own| own.code() == code) {
            return Some(own);
        }
        code.parse::<LanguageIdentifier>().ok().filter(|it| it.language.as_str().len() <= 3)?;
        Some(Self::Other(kept_for_good(code)))
    }

    /// The built-in languages, and then each for which a mod has words.
    pub fn spoken(content: &Content) -> Vec<Self> {
        let paths = content.list_deep("text").into_iter().filter(|path| path.ends_with(".ftl"));
        let all = paths.filter_map(|path| Self::from_code(path.split('/').nth(1)?));
        all.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The name of its folder in `text/`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::Other(code) => code,
        }
    }

    /// What it calls itself: its own message `language-name`, or else its code.
    pub fn name(self, content: &Content) -> String {
        let own = Text::of_layers(content, self, [self], &[]);
        if own.has("language-name") { own.say("language-name") } else { self.code().into() }
    }

    pub(crate) fn folder(self) -> String {
        format!("text/{}", self.code())
    }

    /// Whether a code is this language's, whatever the region of either.
    pub(crate) fn is_akin_to(self, code: &str) -> bool {
        base(code).eq_ignore_ascii_case(base(self.code()))
    }

    /// The languages whose words it uses, each over those before: `en`, `pt`, `pt-BR`.
    pub(crate) fn layers(self) -> Vec<Self> {
        let mut layers =
            vec![Self::English, Self::from_code(base(self.code())).unwrap_or(self), self];
        layers.dedup();
        layers
    }
}

fn base(code: &str) -> &str {
    code.split(['-', '_']).next().unwrap_or(code)
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        let unknown = || serde::de::Error::custom(format!("{code:?} is not a language's code"));
        Self::from_code(&code).ok_or_else(unknown)
    }
}

/// The one lasting copy of a code, so that what holds it can be copied.
pub(crate) fn kept_for_good(code: &str) -> &'static str {
    static CODES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut codes = CODES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = codes.get(code).copied().unwrap_or_else(|| code.to_owned().leak());
    codes.insert(kept);
    kept
}
