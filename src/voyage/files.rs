//! The files in `voyage/`. Their comments are the descriptions in the schemas.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Gear;
use crate::generate::{DonkeyTemplate, Sprinkle};
use crate::map::Localized;
use crate::map::document::RulesEntry;
use crate::picture::{Part, Stroke};

macro_rules! file {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(rename_all = "camelCase", deny_unknown_fields)]
        pub struct $name {
            /// For text editors.
            #[serde(default, rename = "$schema", skip_serializing)]
            schema: Option<String>,
            $($(#[$about])* pub $field: $kind,)*
        }
    };
}

file! {
    /// What all voyages have in common: `voyage/voyage.json`.
    Plot {
        /// How many items he can wear.
        slots: u8,
        /// How many a market offers.
        wares: u8,
        /// The price of each fresh set of wares at one market. After the last there are no more.
        #[serde(default)]
        restocks: Vec<u16>,
        /// The coins that he sets out with.
        coins: u16,
        /// The kg of grass that he is given at the start of each sky.
        ration: u16,
        /// The coins that each sky pays, even one where he falls short.
        wage: u16,
        /// The coins for the best score that a sky allows.
        bonus: u16,
        /// How he starts each sky. Its grass is what skies are measured with.
        donkey: DonkeyTemplate,
        /// The rules of every sky, with the counters `dust` and `coins`.
        #[schemars(with = "RulesEntry")]
        rules: Map<String, Value>,
        /// The distances that links take, in equal shares.
        lengths: Vec<u32>,
        /// What is put on the stars of every sky, after what its kind puts there.
        stars: Vec<Sprinkle>,
        /// The same for links.
        links: Vec<Sprinkle>,
        /// The skies, in order.
        legs: Vec<Stretch>,
        /// The picture of where a voyage ends.
        #[serde(default)]
        home: Art,
    }
}

/// One of a voyage's skies, before it is made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stretch {
    /// The constellations of the real sky that he chooses between, from north to south: 1 to 3.
    pub places: Vec<String>,
    /// How many stars it has, from 8 to 20.
    pub stars: u32,
    /// The best score with no gear that its skies are chosen to be near.
    pub par: u16,
    /// Whether it has a twist.
    #[serde(default)]
    pub twist: bool,
}

file! {
    /// A kind of sky: `voyage/skies/NAME.json`.
    SkyKind {
        /// What players call it.
        name: Localized,
        /// How it is played, in a sentence or two.
        about: Localized,
        /// The name of one of the game's icons, or of a mod's picture.
        icon: String,
        /// The first and the last sky that it may be, counted from 1.
        skies: [u8; 2],
        /// Rule values, counters and traits, over those of every sky.
        #[serde(default)]
        #[schemars(with = "RulesEntry")]
        rules: Map<String, Value>,
        /// What is put on stars, in this order.
        #[serde(default)]
        stars: Vec<Sprinkle>,
        /// What is put on links.
        #[serde(default)]
        links: Vec<Sprinkle>,
    }
}

file! {
    /// Something that markets sell: `voyage/items/NAME.json`.
    Item {
        /// What players call it.
        name: Localized,
        /// A line of flavour. What it does is put into words from its numbers.
        #[serde(default)]
        about: Localized,
        /// In coins. It sells for half.
        price: u16,
        /// The first sky before which it may be sold, counted from 1.
        #[serde(default)]
        from: u8,
        /// Whether it takes as well as gives.
        #[serde(default)]
        cursed: bool,
        /// The numbers that it changes.
        gear: Gear,
        /// Makes each `add` of its gear count once for so many of something.
        #[serde(default)]
        per: Option<Per>,
        /// What it looks like.
        #[serde(default)]
        art: Art,
    }
}

/// How many times an item counts, as things stand when a sky begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Per {
    /// What is counted.
    pub of: Measure,
    /// How many of them make it count once.
    pub each: std::num::NonZeroU16,
    /// The most times that it counts.
    pub most: u16,
}

/// Something that an item can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Measure {
    /// The coins that he brings.
    Coins,
    /// The kg of grass that he starts with.
    Grass,
    /// The skies that he has worn it in, this one included.
    Skies,
    /// The cursed items that he wears.
    Curses,
    /// His empty slots.
    EmptySlots,
}

/// A small drawing, and where he wears it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Art {
    /// Where he wears it.
    pub on: Place,
    /// A picture's parts, in a square from -50 to 50 where y grows down.
    #[schemars(with = "Vec<Part>")]
    pub parts: Vec<Value>,
}

impl Art {
    /// Its shapes, from the back to the front, or the place of a mistake and a colon before it.
    pub fn strokes(&self) -> Result<Vec<Stroke>, String> {
        let read =
            |(at, part)| Part::deserialize(part).map_err(|why| format!("parts[{at}]: {why}"));
        let parts: Vec<_> = self.parts.iter().enumerate().map(read).collect::<Result<_, _>>()?;
        Part::strokes(&parts, 4.0)
    }
}

/// A part of the donkey.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// On top of his helmet.
    Head,
    /// Over his eye.
    Eye,
    /// At his muzzle.
    Mouth,
    /// Hanging from his collar.
    Neck,
    /// On his back.
    #[default]
    Back,
    /// Hanging at his side.
    Side,
    /// Above his tail.
    Tail,
    /// On each hoof.
    Hooves,
}

file! {
    /// What makes one sky harder, announced ahead: `voyage/twists/NAME.json`.
    Twist {
        /// What players call it.
        name: Localized,
        /// The name of one of the game's icons, or of a mod's picture.
        icon: String,
        /// The numbers that it changes, after his own gear has.
        gear: Gear,
    }
}

file! {
    /// A donkey to set out with: `voyage/donkeys/NAME.json`.
    Breed {
        /// What players call him or her.
        name: Localized,
        /// A line of flavour.
        about: Localized,
        /// What unlocks this donkey.
        #[serde(default)]
        unlock: Unlock,
        /// The numbers that differ for this donkey.
        #[serde(default)]
        gear: Gear,
        /// In place of the theme's: `coat`, `shade`, `mane`, `muzzle` and `blanket`.
        #[serde(default)]
        #[schemars(with = "BTreeMap<String, crate::theme::Hex>")]
        colors: BTreeMap<String, String>,
        /// Something that this donkey always wears.
        #[serde(default)]
        art: Art,
    }
}

impl Breed {
    /// The keys of its `colors`.
    pub const COLORS: [&str; 5] = ["coat", "shade", "mane", "muzzle", "blanket"];
}

/// What a player has done, or must have done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Unlock {
    /// The most quotas met in one voyage.
    pub skies: u16,
    /// The skies flown perfectly, over all voyages.
    pub perfect: u16,
    /// The voyages won.
    pub wins: u16,
}

impl Unlock {
    /// Whether these deeds are enough for it.
    pub fn is_met_by(self, deeds: Self) -> bool {
        deeds.skies >= self.skies && deeds.perfect >= self.perfect && deeds.wins >= self.wins
    }
}

file! {
    /// How hard a voyage is: `voyage/tiers/NAME.json`. Winning one opens the next by name.
    Tier {
        /// What players call it.
        name: Localized,
        /// The stardust that each sky asks for. The last serves for any later sky.
        quotas: Vec<u16>,
        /// How often he may fall short before the voyage is over.
        lives: std::num::NonZeroU8,
    }
}
