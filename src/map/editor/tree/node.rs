//! A value with the text around it, and ways to read it.

use std::borrow::Cow;

use compact_str::{CompactString, ToCompactString};
use serde_json::Value;

use super::kind::Kind;
use crate::map::document::Signed;
use crate::map::{Milli, StarId};

/// An entry of a list or an object. Its text is `lead key json gap , note`.
#[derive(Clone, Debug)]
pub struct Node {
    /// The usual spelling of its key. In a list it is empty.
    pub name: CompactString,
    pub json: Json,
    /// The spaces and comments before it. A new entry has none yet.
    pub(super) lead: Option<CompactString>,
    /// Its key as written, up to the value. A new entry has none yet.
    pub(super) key: CompactString,
    pub(super) gap: Box<str>,
    /// The rest of its line, if no entry follows there.
    pub(super) note: Box<str>,
}

#[derive(Clone, Debug)]
pub enum Json {
    /// A string, a number, a boolean or null, as written.
    Plain(CompactString),
    Group(Box<Group>),
}

/// A list or an object.
#[derive(Clone, Debug, Default)]
pub struct Group {
    pub is_object: bool,
    pub kind: Kind,
    /// The rest of the opening bracket's line, if no entry follows there.
    pub note: Box<str>,
    pub entries: Vec<Node>,
    pub has_last_comma: bool,
    /// The spaces and comments before the closing bracket. A new group has none yet.
    pub closing: Option<CompactString>,
}

impl Json {
    pub fn object(kind: Kind) -> Self {
        Self::Group(Group { is_object: true, kind, ..Group::default() }.into())
    }

    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        let entries = items.into_iter().map(|item| Node::new("", item)).collect();
        Self::Group(Group { entries, ..Group::default() }.into())
    }
}

impl From<Value> for Json {
    fn from(value: Value) -> Self {
        match value {
            Value::Array(items) => Self::list(items),
            Value::Object(keys) => {
                let entries = keys.into_iter().map(|(key, it)| Node::new(&key, it)).collect();
                Self::Group(Group { is_object: true, entries, ..Group::default() }.into())
            }
            plain => Self::Plain(plain.to_compact_string()),
        }
    }
}

impl From<Milli> for Json {
    fn from(number: Milli) -> Self {
        Self::Plain(number.to_compact_string())
    }
}

impl From<bool> for Json {
    fn from(value: bool) -> Self {
        Value::from(value).into()
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Value::from(text).into()
    }
}

impl Node {
    pub fn new(name: &str, json: impl Into<Json>) -> Self {
        let (key, gap, note) = Default::default();
        Self { name: name.into(), json: json.into(), lead: None, key, gap, note }
    }

    pub(super) fn group(&self) -> Option<&Group> {
        if let Json::Group(group) = &self.json { Some(group) } else { None }
    }

    pub fn is_list(&self) -> bool {
        self.group().is_some_and(|group| !group.is_object)
    }

    pub fn is_object(&self) -> bool {
        self.group().is_some_and(|group| group.is_object)
    }

    pub fn entries(&self) -> &[Self] {
        self.group().map_or(&[], |group| &group.entries)
    }

    /// Where the value that counts is. Of a key that is given twice, the usual spelling wins, and
    /// between equals the last.
    pub(super) fn place_of(&self, name: &str) -> Option<usize> {
        let named = self.entries().iter().enumerate().filter(|(_, it)| it.name == name);
        let best = named.max_by_key(|(_, it)| (!it.is_null(), it.spelling() == name));
        best.map(|(place, _)| place)
    }

    /// The value of a key, unless it is absent or null.
    pub fn get(&self, name: &str) -> Option<&Self> {
        Some(&self.entries()[self.place_of(name)?]).filter(|it| !it.is_null())
    }

    /// The entries of a list. Two lists under one key are one list.
    pub fn items<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.entries().iter().filter(move |it| it.name == name).flat_map(Self::entries)
    }

    pub(super) fn spelling(&self) -> &str {
        self.key.split('"').nth(1).unwrap_or(&self.name)
    }

    pub fn plain(&self) -> Option<&str> {
        if let Json::Plain(text) = &self.json { Some(text) } else { None }
    }

    pub fn is_null(&self) -> bool {
        self.plain() == Some("null")
    }

    /// What a string says.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        let written = self.plain()?;
        let inner = written.strip_prefix('"')?.strip_suffix('"')?;
        let unescaped = inner.contains('\\').then(|| serde_json::from_str(written).ok());
        Some(unescaped.flatten().map_or(inner.into(), Cow::Owned))
    }

    /// A number, with quotes or without.
    pub fn number(&self) -> Option<Milli> {
        Signed::parse(self.plain()?.trim_matches('"').trim()).map(Signed::milli)
    }

    pub fn id(&self) -> Option<StarId> {
        match self.text() {
            Some(text) => Some(StarId::from(&*text)),
            None => Some(StarId::Number(self.number()?.0 / Milli::ONE.0)),
        }
    }

    /// The id under a key.
    pub fn id_at(&self, name: &str) -> Option<StarId> {
        self.get(name)?.id()
    }

    /// Whether it already says what a plain value does, as `4.0` and `"4"` say 4.
    pub fn says(&self, json: &Json) -> bool {
        let (Some(old), Json::Plain(new)) = (self.plain(), json) else { return false };
        let milli = |text| Signed::parse(text).map(Signed::milli);
        match self.text() {
            Some(text) if new.starts_with('"') => Self::new("", json.clone()).text() == Some(text),
            Some(text) => text == new.as_str(),
            None => old == new || milli(old).is_some_and(|old| milli(new) == Some(old)),
        }
    }

    /// Its value, with the usual spellings and no layout.
    pub fn value(&self) -> Value {
        let entries = self.entries().iter();
        match &self.json {
            Json::Plain(text) => serde_json::from_str(text).unwrap_or_default(),
            Json::Group(_) if self.is_list() => entries.map(Self::value).collect(),
            Json::Group(_) => entries.map(|it| (it.name.to_string(), it.value())).collect(),
        }
    }
}
