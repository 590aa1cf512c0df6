//! A kind of sky: plain data, from a file `skies/NAME.json` of the game or a mod.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Difficulty, NoSky};
use crate::content::Content;
use crate::map::{JsonFile, Localized};
use crate::text::Text;

/// What the skies of one kind are made of.
///
/// Its `rules`, its `donkey` and each `with` are pieces of a map's file, in which a text such as `"3..8"` or
/// `"-25..-5 by 5"` stands for a number that is drawn anew each time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Kind {
    /// For text editors.
    #[serde(default, rename = "$schema", skip_serializing_if = "Option::is_none")]
    pub schema: Option<String>,
    /// What players call it.
    pub name: Localized,
    /// Its twist, in a sentence or two, which is each sky's briefing.
    pub about: Localized,
    /// The difficulty at which endless skies draw it. With none, it is only made by name.
    #[serde(default)]
    pub difficulty: Option<Difficulty>,
    /// The mission's goal.
    pub goal: String,
    /// The map's `rules` object.
    #[serde(default)]
    pub rules: Map<String, Value>,
    /// The donkey that sets out.
    pub donkey: DonkeyTemplate,
    /// The distances that links take, in equal shares, the least going to those drawn shortest.
    pub lengths: Vec<u32>,
    /// How many links there are for 100 stars, as far as they fit without crossing.
    #[serde(default = "usual_density")]
    pub density: u32,
    /// How many stars at the far side are exits, up to 3. The first is the mission's destination.
    #[serde(default)]
    pub exits: u32,
    /// What is put on stars, in this order. The start gets nothing.
    #[serde(default)]
    pub stars: Vec<Sprinkle>,
    /// What is put on links.
    #[serde(default)]
    pub links: Vec<Sprinkle>,
}

/// A donkey for a sky of 16 stars.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DonkeyTemplate {
    /// In a smaller sky he has less, in proportion.
    pub energy: Value,
    /// The same in a sky of any size.
    pub health: Value,
    /// In proportion to the stars, up to 24 of them.
    pub grass: Value,
}

/// Something that is put on some of the stars or links. Those with the least on them come first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sprinkle {
    /// How many get it, in a sky of any size.
    pub count: u32,
    /// How many more do, for every 100 in the sky.
    pub percent: u32,
    /// Which may get it.
    #[serde(rename = "where")]
    pub place: Place,
    /// The keys that each gets. A list, such as `traits`, is added to what is there.
    pub with: Map<String, Value>,
    /// For a hypergiant, how many distant stars its jump may land on. With 0, any star.
    pub jumps: u32,
}

/// A part of a sky.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// Anywhere but the exits.
    #[default]
    Anywhere,
    /// The half of that which is nearer to the start.
    Near,
    /// The other half.
    Far,
    /// The exits, or the links to them.
    Exits,
}

fn usual_density() -> u32 {
    140
}

impl Kind {
    /// The names of the game's kinds and the mods', in order.
    pub fn names(content: &Content) -> Vec<String> {
        let name = |path: String| Some(path.strip_prefix("skies/")?.strip_suffix(".json")?.into());
        content.list("skies").into_iter().filter_map(name).collect()
    }

    /// Reads `skies/NAME.json`.
    pub fn named(content: &Content, name: &str) -> Result<Self, NoSky> {
        let path = format!("skies/{name}.json");
        let unknown = || NoSky::UnknownKind { name: name.into(), known: Self::names(content) };
        let file = content.read(&path).ok_or_else(unknown)?;
        JsonFile::new(&file).and_then(|json| json.read()).map_err(|problem| {
            let why = Text::english().say(problem.message);
            NoSky::BadKind(format!("{path}:{}: {why}", problem.line))
        })
    }

    pub(super) fn check(&self) -> Result<(), NoSky> {
        match self {
            _ if self.lengths.is_empty() => Err(NoSky::BadKind("`lengths` is empty".into())),
            _ if self.exits > 3 => Err(NoSky::BadKind("`exits` is more than 3".into())),
            _ => Ok(()),
        }
    }
}
