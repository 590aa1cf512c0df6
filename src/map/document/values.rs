//! The small values of the format: ids, colours, health, words and text.

use std::collections::BTreeMap;

use jsonc_parser::tokens::Token;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::Amount;
use super::decimal::LARGEST;
use super::reader::{Field, Place, Reader};
use crate::map::findings::{Reading, fatal};
use crate::map::problem::shortened;
use crate::map::{Exact, Localized, Milli, StarId};

const FULL: Milli = Milli::whole(100);

/// A star's id: a whole number or a text. 3 and "3" are one id.
#[derive(Clone, Debug, PartialEq, JsonSchema)]
#[schemars(with = "serde_json::Value", extend("type" = ["integer", "string"], "minimum" = 0))]
pub struct Id {
    /// The id itself.
    pub id: StarId,
    pub(crate) at: Place,
}

impl From<StarId> for Id {
    fn from(id: StarId) -> Self {
        Self { id, at: Place::default() }
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.id {
            StarId::Number(number @ 0..=LARGEST) => serializer.serialize_i64(number),
            ref other => serializer.collect_str(other),
        }
    }
}

impl<S> Field<S> for Id {
    #[inline]
    fn read(reader: &mut Reader<S>) -> Reading<Option<Self>> {
        let id = reader.scalar("wanted-id", |token| match token {
            Token::String(text) => Some(StarId::from(&*text)),
            _ => Amount::from_token(token)?
                .whole()
                .filter(|id| (0..=LARGEST).contains(id))
                .map(StarId::Number),
        })?;
        Ok(id.map(|(id, at)| Self { id, at: Place(at) }))
    }
}

/// A colour, as "#7cc4ff" or as [124, 196, 255].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Color {
    /// Hexadecimal digits, such as "#7cc4ff".
    Hex(#[schemars(pattern(r"^#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"))] String),
    /// Red, green and blue, each from 0 to 255.
    Rgb([u8; 3]),
}

impl Color {
    /// Red, green and blue, unless the text is no colour. Opacity is ignored.
    pub fn rgb(&self) -> Option<[u8; 3]> {
        let hex = match self {
            Self::Rgb(rgb) => return Some(*rgb),
            Self::Hex(text) => text.trim().trim_start_matches('#'),
        };
        let value = u32::from_str_radix(hex, 16).ok().filter(|_| !hex.starts_with('+'))?;
        match hex.len() {
            3 => Some([8, 4, 0].map(|shift| (value >> shift & 15) as u8 * 17)),
            6 => Some([16, 8, 0].map(|shift| (value >> shift) as u8)),
            8 => Some([24, 16, 8].map(|shift| (value >> shift) as u8)),
            _ => None,
        }
    }
}

impl From<[u8; 3]> for Color {
    fn from([red, green, blue]: [u8; 3]) -> Self {
        Self::Hex(format!("#{red:02x}{green:02x}{blue:02x}"))
    }
}

impl<S> Field<S> for Color {
    fn read(reader: &mut Reader<S>) -> Reading<Option<Self>> {
        if reader.cursor.peek()? != b'[' {
            let Some((text, at)) = reader.scalar("wanted-color", text)? else { return Ok(None) };
            let color = Self::Hex(text.clone());
            if color.rgb().is_none() {
                reader.findings.warn("unknown-color", at, |say| say.with("text", shortened(&text)));
            }
            return Ok(Some(color));
        }
        let at = reader.cursor.at();
        let channels = Vec::<Amount>::read(reader)?.unwrap_or_default();
        let byte = |channel: &Amount| u8::try_from(channel.whole()?).ok();
        if let Ok([Some(red), Some(green), Some(blue)]) =
            <[_; 3]>::try_from(channels).map(|all| all.each_ref().map(byte))
        {
            return Ok(Some(Self::Rgb([red, green, blue])));
        }
        reader.cursor.seek(at);
        reader.mismatch("wanted-color")
    }
}

/// The words for health: the usual one, its value, and the others.
const HEALTH_WORDS: [(&str, i64, &[&str]); 5] = [
    ("Excellent", 100, &["Excelente"]),
    ("Good", 75, &["Bueno", "Buena", "Regular"]),
    ("Bad", 50, &["Malo", "Mala"]),
    ("Dying", 25, &["Moribundo"]),
    ("Dead", 0, &["Muerto"]),
];

/// Health, as a word or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Health {
    /// Excellent (100), Good (75), Bad (50), Dying (25) or Dead (0), in English or Spanish.
    #[schemars(extend("examples" = HEALTH_WORDS.map(|word| word.0)))]
    Word(&'static str),
    /// From 0 to 100.
    #[schemars(extend("maximum" = 100))]
    Number(Amount),
}

impl Health {
    /// The value that the word or the number stands for.
    pub fn milli(self) -> Milli {
        match self {
            Self::Number(number) => number.milli(),
            Self::Word(word) => Milli::whole(
                HEALTH_WORDS.iter().find(|known| known.0 == word).map_or(0, |known| known.1),
            ),
        }
    }
}

impl From<Milli> for Health {
    fn from(value: Milli) -> Self {
        let word = HEALTH_WORDS.iter().find(|word| Milli::whole(word.1) == value);
        word.map_or(Self::Number(value.into()), |word| Self::Word(word.0))
    }
}

impl<S> Field<S> for Health {
    fn read(reader: &mut Reader<S>) -> Reading<Option<Self>> {
        let health = reader.scalar("wanted-health", |token| {
            let is_it = |word: &&str| word.eq_ignore_ascii_case(token.as_str().trim());
            let word = HEALTH_WORDS.iter().find(|word| is_it(&word.0) || word.2.iter().any(is_it));
            let number =
                || Amount::from_token(token.clone()).filter(|number| number.milli() <= FULL);
            word.map(|word| Self::Word(word.0)).or_else(|| number().map(Self::Number))
        })?;
        if let Some((Self::Number(number), at)) = health {
            number.check(at, &mut reader.findings);
        }
        Ok(health.map(|(health, _)| health))
    }
}

/// The donkey's energy, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Energy(pub Amount);

impl Energy {
    /// What the donkey starts with, which is at most 100.
    pub fn milli(self) -> Milli {
        self.0.milli().min(FULL)
    }
}

impl<S> Field<S> for Energy {
    fn read(reader: &mut Reader<S>) -> Reading<Option<Self>> {
        let at = reader.cursor.at();
        let energy = Amount::read(reader)?;
        if let Some(energy) = energy.filter(|energy| energy.milli() > FULL) {
            reader.findings.warn("energy-above-100", at, |say| say.with("number", energy));
        }
        Ok(energy.map(Self))
    }
}

/// The version of the format that a file is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Version(#[schemars(range(min = 1, max = Version::NEWEST.0))] u32);

impl Version {
    pub(super) const NEWEST: Self = Self(1);
}

impl<S> Field<S> for Version {
    fn read(reader: &mut Reader<S>) -> Reading<Option<Self>> {
        let at_least_one = |token| Amount::from_token(token).filter(|v| v.milli() >= Milli::ONE);
        match reader.scalar("wanted-version", at_least_one)? {
            Some((version, at)) if version.milli() > Milli::whole(Self::NEWEST.0.into()) => {
                Err(fatal("newer-format", at, |say| {
                    say.with("version", version).with("newest", Self::NEWEST.0)
                }))
            }
            version => Ok(version.map(|_| Self::NEWEST)),
        }
    }
}

/// Any JSON value, which is kept but not used.
#[derive(Clone, Debug, PartialEq, Eq, JsonSchema)]
#[schemars(with = "serde_json::Value")]
pub struct Unused(String);

impl Serialize for Unused {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Exact(&self.0).serialize(serializer)
    }
}

impl<S> Field<S> for Unused {
    fn read(reader: &mut Reader<S>) -> Reading<Option<Self>> {
        let mut json = String::new();
        reader.cursor.skip(&mut |piece| json.push_str(piece))?;
        Ok(Some(Self(json)))
    }
}

impl<S> Field<S> for Localized {
    fn read(reader: &mut Reader<S>) -> Reading<Option<Self>> {
        if reader.cursor.peek()? != b'{' {
            return Ok(reader.scalar("wanted-localized", text)?.map(|(text, _)| text.into()));
        }
        let mut texts = BTreeMap::new();
        reader.cursor.open()?;
        while reader.cursor.next_entry(b'}')? {
            reader.within_limit(texts.len() + 1)?;
            let (at, language) = (reader.cursor.at(), reader.cursor.key()?);
            if let Some(text) = reader.optional::<String>()?
                && texts.insert(language.to_string(), text).is_some()
            {
                reader
                    .findings
                    .warn("repeated-key", at, |say| say.with("key", shortened(&language)));
            }
        }
        Ok(Some(Self::ByLanguage(texts)))
    }
}

macro_rules! scalar_field {
    ($type:ty, $wanted:literal, $convert:expr) => {
        impl<S> Field<S> for $type {
            fn read(reader: &mut Reader<S>) -> Reading<Option<Self>> {
                Ok(reader.scalar($wanted, $convert)?.map(|(value, _)| value))
            }
        }
    };
}

scalar_field!(String, "wanted-text", text);
scalar_field!(bool, "wanted-boolean", boolean);

fn text(token: Token) -> Option<String> {
    if let Token::String(text) = token { Some(text.into_owned()) } else { None }
}

fn boolean(token: Token) -> Option<bool> {
    if let Token::Boolean(value) = token { Some(value) } else { None }
}
