//! Reads the other JSON files that people write, and places their mistakes as a map's are.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;

use super::cursor::Cursor;
use super::findings::{Finding, Offset};
use super::load::decode;
use super::locate::{Landmarks, locate};
use super::problem::shortened;
use super::{Problem, Severity};
use crate::names::Spellings;
use crate::store::plain_json;

/// Text that is well-formed JSON, perhaps with comments and trailing commas.
pub(crate) struct JsonFile<'a>(Cow<'a, str>);

impl<'a> JsonFile<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, Box<Problem>> {
        let file = Self(decode(bytes)?);
        let syntax = Cursor::new(&file.0).skip(&mut |_| {});
        syntax.map_err(|stop| Box::new(place(&file.0, stop.at, stop.problem)))?;
        Ok(file)
    }

    /// The file as a `T`, or its first mistake.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Box<Problem>> {
        let json = plain_json(self.0.as_bytes()).unwrap_or_default();
        let mut reader = serde_json::Deserializer::from_slice(&json);
        let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
            let key = |segment: &Segment| match segment {
                Segment::Seq { index } => index.to_string(),
                other => other.to_string(),
            };
            let keys: Vec<_> = error.path().iter().map(key).collect();
            self.at(&keys, in_words(error.inner()))
        })?;
        let end = self.0.trim_end().len() as Offset;
        reader.end().map_err(|error| place(&self.0, end, in_words(&error)))?;
        Ok(value)
    }

    /// Places a problem at the entry that these keys and indices lead to, or as near as they lead.
    pub fn at(&self, keys: &[impl AsRef<str>], problem: Problem) -> Problem {
        let mut cursor = Cursor::new(&self.0);
        let mut at = cursor.peek().map_or(0, |_| cursor.at());
        for key in keys {
            let Some(entry) = enter(&mut cursor, key.as_ref()) else { break };
            at = entry;
        }
        place(&self.0, at, problem)
    }
}

/// Moves to the value of one entry of the list or object ahead, and says where the entry begins.
fn enter(cursor: &mut Cursor, wanted: &str) -> Option<Offset> {
    let closing = match cursor.peek().ok()? {
        b'[' => b']',
        b'{' => b'}',
        _ => return None,
    };
    cursor.open().ok()?;
    for index in 0_usize.. {
        let at = cursor.next_entry(closing).ok()?.then(|| cursor.at())?;
        let key = if closing == b'}' { cursor.key().ok()? } else { index.to_string().into() };
        if key == wanted {
            return Some(at);
        }
        cursor.skip(&mut |_| {}).ok()?;
    }
    None
}

fn place(text: &str, at: Offset, problem: Problem) -> Problem {
    locate(text, vec![Finding { at, problem }], &Landmarks::new()).remove(0)
}

/// serde tells what is wrong only in a sentence, with the names in it between backticks.
fn in_words(error: &serde_json::Error) -> Problem {
    let said = error.to_string();
    let why = said.rsplit_once(" at line ").map_or(&*said, |(why, _)| why);
    let mut names = why.split('`').skip(1).step_by(2);
    let key = names.next().unwrap_or_default();
    if why.starts_with("unknown field") {
        return Problem::misspelt(Severity::Error, "wrong-key", key, names);
    }
    if let Some(wanted) = wanted(why) {
        return Problem::new(Severity::Error, "wrong-type", |say| say.quoting("wanted", wanted));
    }
    let code = match why {
        _ if why.starts_with("missing field") => "absent-key",
        _ if why.ends_with("enum Localized") => "bad-words",
        _ if why.contains(" version") => "bad-version",
        _ => "bad-value",
    };
    Problem::new(Severity::Error, code, |say| say.with("key", key).with("why", why))
}

/// The message for what serde expected, in place of its words from Rust.
fn wanted(why: &str) -> Option<&'static str> {
    if why.contains("is not a colour") {
        return Some("wanted-hex");
    }
    Some(match why.strip_prefix("invalid ")?.rsplit_once(", expected ")?.1 {
        "a string" => "wanted-text",
        "a boolean" => "wanted-boolean",
        "f64" | "f32" => "wanted-number",
        "a nonzero usize" => "wanted-positive",
        "a sequence" => "wanted-list",
        other if other == "a map" || other.starts_with("struct ") => "wanted-braces",
        _ => return None,
    })
}

/// Whether a key is a name with some words left out before its last, as "two" is "glow/two".
fn is_short_for(key: &str, name: &str) -> bool {
    let [mut key, mut name] = [key, name].map(|it| it.rsplit(['/', '-']));
    key.next() == name.next() && key.all(|word| name.any(|it| it == word))
}

impl Problem {
    /// A problem about a `$key` that is none of those `known`. If one is close, `$count` is 1 and
    /// `$nearest` is that one.
    pub(crate) fn misspelt<'a>(
        severity: Severity,
        code: &'static str,
        key: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let known: Vec<_> = known.into_iter().collect();
        let fuller = || known.iter().filter(|it| is_short_for(key, it)).min_by_key(|it| it.len());
        let nearest = Spellings::among(key, known.iter().copied()).into_iter().next();
        let nearest = nearest.or_else(|| fuller().map(|it| it.to_string()));
        Self::new(severity, code, |say| {
            let say = say.with("key", shortened(key)).counting("count", nearest.iter().len());
            say.with("nearest", nearest.as_deref().unwrap_or_default())
        })
    }

    /// Places it at a byte of a text that is not JSON.
    pub(crate) fn in_text(self, text: &str, at: usize) -> Self {
        Self { path: String::new(), ..place(text, text.floor_char_boundary(at) as Offset, self) }
    }
}
