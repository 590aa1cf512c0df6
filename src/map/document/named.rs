//! Names that an author chooses, and objects that have such names for keys.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use super::reader::{Field, Place, Reader};
use crate::map::findings::{Reading, fatal};
use crate::map::problem::shortened;

/// The most keys in an object of counters, traits or amounts.
const MOST_NAMES: usize = 1000;

/// The name of a trait, a counter or a goal.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Name {
    /// As written.
    pub text: String,
    #[serde(skip)]
    pub(crate) at: Place,
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self { text: text.into(), at: Place::default() }
    }
}

impl<S> Field<S> for Name {
    fn read(reader: &mut Reader<S>) -> Reading<Option<Self>> {
        let at = Place(reader.cursor.at());
        Ok(String::read(reader)?.map(|text| Self { text, at }))
    }
}

/// An object's keys and values, in the order of the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Named<T>(pub Vec<(Name, T)>);

impl<T> Named<T> {
    /// The entries of an object that may be absent.
    pub fn entries(object: &Option<Self>) -> &[(Name, T)] {
        object.as_ref().map_or(&[], |object| &object.0)
    }
}

impl<S, T: Field<S>> Field<S> for Named<T> {
    fn read(reader: &mut Reader<S>) -> Reading<Option<Self>> {
        if reader.cursor.peek()? != b'{' {
            return reader.mismatch("wanted-object");
        }
        let (mut entries, mut seen) = (Vec::<(Name, T)>::new(), FxHashSet::default());
        reader.cursor.open()?;
        while reader.cursor.next_entry(b'}')? {
            let (at, key) = (reader.cursor.at(), reader.cursor.key()?);
            if entries.len() == MOST_NAMES {
                return Err(fatal("too-many-entries", at, |say| say.with("most", MOST_NAMES)));
            }
            let Some(value) = reader.optional()? else { continue };
            if !seen.insert(key.clone()) {
                reader.findings.warn("repeated-key", at, |say| say.with("key", shortened(&key)));
                entries.retain(|(name, _)| name.text != key);
            }
            entries.push((Name { text: key.into(), at: Place(at) }, value));
        }
        Ok(Some(Self(entries)))
    }
}

impl<T: Serialize> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (&name.text, value)))
    }
}

impl<T: JsonSchema> JsonSchema for Named<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        BTreeMap::<String, T>::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        BTreeMap::<String, T>::json_schema(generator)
    }
}
