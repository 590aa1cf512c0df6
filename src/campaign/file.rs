//! A campaign's file, as its author wrote it.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::map::Localized;

/// Missions in an order, what unlocks them, and an ending. A mission is named by its file:
/// "orchard/pear" is missions/orchard/pear.json.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Campaign {
    /// Its file's name, or for a mod's loose missions the mod's.
    #[serde(skip)]
    pub name: String,
    /// Where an editor finds this file's schema.
    #[serde(rename = "$schema")]
    pub(super) schema: Option<String>,
    /// What players see it called.
    pub title: Localized,
    /// A line about it, over its missions.
    pub about: Option<Localized>,
    /// Its missions, in order.
    pub missions: Vec<String>,
    /// How many missions without a medal are open at a time: 1 unlocks them one by one. Without
    /// this, all are.
    pub open_at_once: Option<NonZeroUsize>,
    /// Missions of other campaigns that need a medal before any of this one opens.
    #[serde(default)]
    pub after: Vec<String>,
    /// For any of its missions, the missions that need a medal before it opens.
    #[serde(default)]
    pub needs: BTreeMap<String, Vec<String>>,
    /// What is shown once every mission has a medal.
    pub ending: Option<Ending>,
}

/// A campaign's last page, with the pictures that gold has inked.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Ending {
    /// Its heading. Without one, it is the message ending-title.
    pub title: Option<Localized>,
    /// Its words. Without them, they are the message ending-unfinished or ending-complete.
    pub story: Option<Localized>,
    /// The words in place of those, when every medal is gold.
    pub story_all_gold: Option<Localized>,
    /// The scene in which the donkey stands at 0, 0: "orchard/barn" is pictures/orchard/barn.json
    /// or .png. Without one, it is his home, "ending".
    pub picture: Option<String>,
}

impl Ending {
    /// The path of its picture.
    pub fn picture_path(&self) -> String {
        format!("pictures/{}.json", self.picture.as_deref().unwrap_or("ending"))
    }
}
