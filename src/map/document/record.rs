//! Declares an object of the format once, for reading, writing and the schema.

use schemars::Schema;
use serde_json::json;

use super::reader::Keys;

/// Every field is optional, since a document holds whatever its author wrote. A key that the first
/// release did not know has an `if`: see [`Reader::takes_later_key`](super::Reader::takes_later_key).
macro_rules! record {
    ($(#[$meta:meta])* $name:ident as $wanted:literal $(, taken by $take:ident)? {
        $($(#[$doc:meta])* $field:ident: $type:ty = $usual:literal $(| $also:literal)* $(if $begins:ident)?,)*
    }) => {
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, schemars::JsonSchema)]
        $(#[$meta])*
        #[schemars(transform = |schema: &mut schemars::Schema| {
            super::record::add_spellings(schema, $name::KEYS)
        })]
        pub struct $name {
            $(
                $(#[$doc])*
                #[serde(rename = $usual, skip_serializing_if = "Option::is_none")]
                pub $field: Option<$type>,
            )*
            /// The keys that the game does not know.
            #[serde(flatten)]
            #[schemars(skip)]
            pub extras: crate::map::Extras,
            #[serde(skip)]
            pub(crate) at: super::reader::Place,
        }

        impl $name {
            pub(crate) const KEYS: super::reader::Keys = &[$(&[$usual $(, $also)*]),*];
        }

        impl<S: Sink> super::reader::Field<S> for $name {
            #[inline]
            fn read(reader: &mut super::reader::Reader<S>) -> crate::map::findings::Reading<Option<Self>> {
                if reader.cursor.peek()? != b'{' {
                    return reader.mismatch($wanted);
                }
                let mut record = Self { at: super::reader::Place(reader.cursor.at()), ..Self::default() };
                $(let mut $field = super::reader::Place::default();)*
                reader.cursor.open()?;
                while reader.cursor.next_entry(b'}')? {
                    let at = super::reader::Place(reader.cursor.at());
                    match &*reader.cursor.key()? {
                        $($usual $(| $also)* $(if reader.takes_later_key($begins)?)? => {
                            let slot = (&mut record.$field, &mut $field);
                            reader.fill(slot, at, $usual, &mut record.extras)?;
                        })*
                        key => reader.unknown(key, at, Self::KEYS, &mut record.extras)?,
                    }
                }
                Ok(Some(record))
            }

            $(#[inline(always)]
            fn keep(self, reader: &mut super::reader::Reader<S>) -> crate::map::findings::Reading<Option<Self>> {
                reader.sink.$take(self, reader.cursor.at(), &mut reader.findings)
            })?
        }
    };
}
pub(super) use record;

/// Adds the other spellings of an object's keys to its schema, marked so that editors offer the
/// usual ones.
pub(super) fn add_spellings(schema: &mut Schema, keys: Keys) {
    let Some(properties) = schema.get_mut("properties") else { return };
    for (usual, others) in keys.iter().filter_map(|spellings| spellings.split_first()) {
        for &other in others {
            let mut property = properties[usual].clone();
            property["description"] = json!(format!("Another spelling of `{usual}`."));
            property["doNotSuggest"] = json!(true);
            properties[other] = property;
        }
    }
}
