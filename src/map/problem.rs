//! What is wrong with a map, where, and what to do about it.

use serde::{Deserialize, Serialize};

use super::StarIx;
use crate::text::{Phrase, kept_for_good};

/// Whether a problem stops a map from loading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The map does not load.
    Error,
    /// The map loads, perhaps repaired.
    Warning,
    /// Nothing is wrong, but the author may have meant something else.
    Note,
}

/// Spelt out, this would have serde borrow from its input.
type Code = &'static str;

fn read_code<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Code, D::Error> {
    String::deserialize(input).map(|code| kept_for_good(&code))
}

/// One mistake in a map's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    /// Whether it stops the map from loading.
    pub severity: Severity,
    /// Its kind, the same in every language, such as `dangling-link`.
    #[serde(deserialize_with = "read_code")]
    pub code: Code,
    /// What is wrong.
    pub message: Phrase,
    /// What to do about it.
    pub advice: Phrase,
    /// Such as `constellations[0].starts[2].id`, spelled as in the file. Empty for the whole file.
    pub path: String,
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// The offending line, or the part of it near the problem if it is long.
    pub excerpt: String,
    /// The byte of `excerpt` at which the problem begins.
    pub excerpt_offset: usize,
    /// The star that it concerns, if the map loaded.
    pub star: Option<StarIx>,
    /// How many more of its kind there are, beyond those that are listed.
    pub unlisted: usize,
}

impl Problem {
    /// A problem with no place yet, worded by the messages `problem-CODE` and `advice-CODE`.
    /// `fill` sets their variables.
    pub(crate) fn new(
        severity: Severity,
        code: &'static str,
        fill: impl Fn(Phrase) -> Phrase,
    ) -> Self {
        Self {
            severity,
            code,
            message: fill(Phrase::new(format!("problem-{code}"))),
            advice: fill(Phrase::new(format!("advice-{code}"))),
            path: String::new(),
            line: 1,
            column: 1,
            excerpt: String::new(),
            excerpt_offset: 0,
            star: None,
            unlisted: 0,
        }
    }

    /// Makes it the last that is listed of its kind, and has it say how many more there are.
    pub(crate) fn stand_for(&mut self, unlisted: usize) {
        if unlisted > 0 {
            let more = Phrase::new("problem-and-more").counting("count", unlisted);
            (self.message, self.unlisted) =
                (more.quoting("problem", self.message.clone()), unlisted);
        }
    }

    /// How many problems a list stands for, with those that were only counted.
    pub fn total<'a>(listed: impl IntoIterator<Item = &'a Self>) -> usize {
        listed.into_iter().map(|problem| 1 + problem.unlisted).sum()
    }

    /// Whether it stops the map from loading.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// The start of something that a user wrote, short enough to quote in a message.
pub(crate) fn shortened(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some((end, _)) = text.char_indices().nth(48) {
        text.replace_range(end.., "…");
    }
    text
}
