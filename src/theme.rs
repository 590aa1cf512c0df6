//! The game's colours, as `theme.json` gives them.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::content::Content;
use crate::store::plain_json;

/// A colour: `#rrggbb`, or `#rrggbbaa` to let the sky through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(extend("pattern" = "^#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$", "format" = "color-hex"))]
pub struct Hex(pub [u8; 4]);

impl TryFrom<String> for Hex {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|d| d.bytes().all(|b| b.is_ascii_hexdigit()));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => Ok(Self((rgb << 8 | 0xff).to_be_bytes())),
            Some((8, Ok(rgba))) => Ok(Self(rgba.to_be_bytes())),
            _ => Err(format!("{text:?} is not a colour such as \"#7cc4ff\"")),
        }
    }
}

macro_rules! theme {
    ($($(#[$doc:meta])* $color:ident,)*) => {
        /// Starburro's colours. A mod's theme gives only those that it changes.
        #[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
        #[serde(default, rename_all = "camelCase", deny_unknown_fields)]
        #[schemars(rename = "Theme", bound = "C: JsonSchema + Default")]
        pub struct Theme<C: Default = Hex> {
            /// Where an editor finds this file's schema.
            #[serde(rename = "$schema")]
            schema: Option<String>,
            $($(#[$doc])* pub $color: C,)*
            /// The tints of constellations that have no colour of their own, taken in turn.
            pub constellations: Vec<C>,
            /// Whether a map's own colours for its constellations are used.
            #[schemars(extend("default" = true))]
            pub use_map_colors: bool,
        }

        impl Theme {
            /// The same theme in another library's colour type.
            pub fn convert<C: Default>(&self, convert: impl Fn(Hex) -> C) -> Theme<C> {
                Theme {
                    schema: None,
                    $($color: convert(self.$color),)*
                    constellations: self.constellations.iter().map(|&hex| convert(hex)).collect(),
                    use_map_colors: self.use_map_colors,
                }
            }
        }
    };
}

theme! {
    /// Empty space.
    sky,
    /// One of the two nebulae.
    nebula_cool,
    /// The other nebula.
    nebula_warm,
    /// Far-off specks.
    dust,
    /// An open link.
    link,
    /// The planned route.
    route,
    /// A jump's arc and its targets.
    jump,
    /// A hypergiant.
    hypergiant,
    /// The ring on a star that constellations share.
    shared,
    /// Blocked links, hazards, errors and death.
    danger,
    /// Gifts and proofs.
    good,
    /// A panel's background.
    panel,
    /// Buttons and cards on a panel.
    surface,
    /// Edges of panels and buttons.
    outline,
    /// Most words.
    text,
    /// Words that matter less.
    text_dim,
    /// The main button and whatever is chosen.
    accent,
    /// Words on the accent colour.
    on_accent,
    /// The energy gauge.
    energy,
    /// The health gauge.
    health,
    /// The grass gauge, and grass.
    grass,
    /// The age gauge.
    age,
    /// Research.
    research,
    /// The bronze medal.
    bronze,
    /// The silver medal.
    silver,
    /// The gold medal, and the halo.
    gold,
    /// The donkey's coat.
    donkey_coat,
    /// His far legs and ear.
    donkey_shade,
    /// His muzzle and belly.
    donkey_muzzle,
    /// His mane, tail and hooves.
    donkey_mane,
    /// The inside of his ears, and his cheek.
    donkey_ear,
    /// His outlines and pupils.
    donkey_ink,
    /// His blanket.
    donkey_blanket,
    /// His saddlebags.
    donkey_bag,
    /// His helmet's glass.
    donkey_helmet,
}

impl Theme {
    /// The built-in theme with each mod's over it, and then the palette for colour-blind players
    /// if that is wanted.
    pub fn load(content: &Content, color_blind: bool) -> Result<Self, String> {
        let mut merged = Map::new();
        for path in ["theme.json"].into_iter().chain(color_blind.then_some("color-blind.json")) {
            for bytes in content.layers(path) {
                merged.extend(Self::read_layer(&bytes).map_err(|why| format!("{path}: {why}"))?);
            }
        }
        Self::deserialize(Value::Object(merged)).map_err(|error| error.to_string())
    }

    fn read_layer(bytes: &[u8]) -> Result<Map<String, Value>, Box<dyn std::error::Error>> {
        let json = plain_json(bytes)?;
        // Each layer is checked alone, so that a mistake is reported with its line.
        serde_json::from_slice::<Self>(&json)?;
        Ok(serde_json::from_slice(&json)?)
    }
}
