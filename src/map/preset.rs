//! Presets: the rule packs in `rules/NAME.json`, built in or in a mod.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::checking::Rulebook;
use super::document::{KeepAll, Reader, RulesEntry};
use super::load::decode;
use super::locate::locate;
use super::{Problem, Rules};
use crate::content::Content;
use crate::text::Phrase;

const LONGEST_NAME: usize = 40;

/// The name of a rule pack: up to 40 letters, digits, `-` and `_`, in any case.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Preset([u8; LONGEST_NAME]);

impl Preset {
    /// Travel costs energy, health and grass.
    pub const CLASSIC: Self = Self::spelt("classic");
    /// Travel costs only years, and the donkey dies of old age.
    pub const LIFESPAN: Self = Self::spelt("lifespan");
    /// He eats and researches at every star, unasked, and dies of old age.
    pub const COURSE: Self = Self::spelt("course");

    const fn spelt(name: &str) -> Self {
        let mut bytes = [0; LONGEST_NAME];
        bytes.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
        Self(bytes)
    }

    /// Its name, in small letters.
    pub fn name(&self) -> &str {
        str::from_utf8(&self.0).expect("it was made from text").trim_end_matches('\0')
    }

    /// Every preset that the content has, `classic` first.
    pub fn all(content: &Content) -> Vec<Self> {
        let mut presets: Vec<_> = files(content).map(|(preset, _)| preset).collect();
        presets.sort_by_key(|&preset| preset != Self::CLASSIC);
        presets
    }

    /// The values that it names, or why there are none.
    pub fn rules(self, content: &Content) -> Result<Rules, Phrase> {
        self.rulebook(content, &[]).map(|book| book.rules)
    }

    /// The mistakes in the text of this pack, which may build on the content's others.
    pub fn check(self, bytes: &[u8], content: &Content) -> Vec<Problem> {
        read(bytes, Some(content), &[self]).1
    }

    pub(super) fn missing(name: &str, content: &Content) -> Phrase {
        let known: Vec<_> = Self::all(content).iter().map(Self::to_string).collect();
        Phrase::new("preset-missing").with("name", name).with("known", known.join(", "))
    }

    /// What it defines. `builders` are the packs that are being built on it.
    pub(super) fn rulebook(self, content: &Content, builders: &[Self]) -> Result<Rulebook, Phrase> {
        let say = |key| Phrase::new(key).with("name", self);
        if builders.contains(&self) {
            return Err(say("preset-circle"));
        }
        let file = files(content).find(|&(preset, _)| preset == self);
        let Some(bytes) = file.and_then(|(_, path)| content.read(&path)) else {
            return Err(Self::missing(self.name(), content));
        };
        let (book, problems) = read(&bytes, Some(content), &[builders, &[self]].concat());
        // A misspelt key would play by other rules than its author meant, so it stops the pack too.
        match problems.into_iter().next() {
            Some(first) => {
                Err(say("preset-broken").with("line", first.line).quoting("why", first.message))
            }
            None => Ok(book),
        }
    }
}

fn files(content: &Content) -> impl Iterator<Item = (Preset, String)> {
    content.list("rules").into_iter().filter_map(|path| {
        Some((path.strip_prefix("rules/")?.strip_suffix(".json")?.parse().ok()?, path))
    })
}

/// Reads a pack. Only the built-in `classic` has no content to build on.
fn read(bytes: &[u8], content: Option<&Content>, builders: &[Preset]) -> (Rulebook, Vec<Problem>) {
    let mut book = Rulebook::of(content.map_or(Rules::BLANK, |_| Rules::default()));
    let text = match decode(bytes) {
        Ok(text) => text,
        Err(problem) => return (book, vec![*problem]),
    };
    let mut reader = Reader::new(&text, KeepAll);
    let findings = match reader.whole::<RulesEntry>() {
        Ok(entry) => {
            if let Some(content) = content.filter(|_| entry.preset.is_some()) {
                book = Rulebook::beneath(&entry, content, builders, &mut reader.findings)
                    .unwrap_or(book);
            }
            book.extend(&entry, &mut reader.findings);
            reader.findings.into_list()
        }
        Err(stop) => vec![*stop],
    };
    (book, locate(&text, findings, &reader.landmarks))
}

impl Default for Rules {
    fn default() -> Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| {
            read(include_bytes!("../../data/rules/classic.json"), None, &[]).0.rules
        });
        *CLASSIC
    }
}

impl Default for Preset {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl FromStr for Preset {
    type Err = &'static str;
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let name = name.trim().to_lowercase();
        let is_plain = name.chars().all(|it| it.is_alphanumeric() || matches!(it, '-' | '_'));
        let fits = is_plain && (1..=LONGEST_NAME).contains(&name.len());
        fits.then(|| Self::spelt(&name)).ok_or("expected a preset's name, such as lifespan")
    }
}

impl TryFrom<String> for Preset {
    type Error = &'static str;
    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

impl From<Preset> for String {
    fn from(preset: Preset) -> Self {
        preset.name().into()
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Preset {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
