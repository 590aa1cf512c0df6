//! What a mod says of itself.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use semver::{Version, VersionReq};
use serde::Deserialize;

use crate::map::Localized;

/// The path of a mod's [`Manifest`].
pub const MANIFEST: &str = "mod.json";

/// A mod's name, its version and what it needs. Every key may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Manifest {
    /// What other mods call it. Without one, it has the name of its folder or zip.
    pub name: Option<String>,
    /// What players see it called.
    pub title: Option<Localized>,
    /// Three numbers, such as 1.0.0. Of several mods with one name, the highest is loaded.
    #[schemars(with = "Option<String>")]
    pub version: Option<Version>,
    /// Who made it.
    pub author: Option<String>,
    /// A line or two about it.
    pub about: Option<Localized>,
    /// The mods without which it is not loaded, each with the versions that will do, such as
    /// ">=1.2", or "*" for any. It loads after them. The name "starburro" is the game's.
    #[schemars(with = "BTreeMap<String, String>")]
    pub needs: BTreeMap<String, VersionReq>,
    /// Mods that it loads after, if they are there.
    pub after: Vec<String>,
    /// Mods beside which it is not loaded.
    pub conflicts: Vec<String>,
}
