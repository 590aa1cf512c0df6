//! A picture's file, and which mission it belongs to.

use serde::Deserialize;

use super::stroke::{Part, Stroke};
use crate::content::Content;
use crate::map::{Localized, StarMap, load};
use crate::store::plain_json;

/// The width of lines in a picture that gives no `pen`.
const USUAL_PEN: f64 = 2.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Localized,
    #[serde(default)]
    caption: Localized,
    pen: Option<f64>,
    parts: Vec<Part>,
}

/// A drawing that comes alive.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    /// What the atlas calls it.
    pub name: Localized,
    /// What the atlas says about it.
    pub caption: Localized,
    /// From the back to the front, which is also the order in which they are inked.
    pub strokes: Vec<Stroke>,
}

impl Picture {
    /// The picture at a path in the content, if there is one. An error begins with that path.
    pub fn load(content: &Content, path: &str) -> Result<Option<Self>, String> {
        let read = content.read(path).map(|bytes| Self::read(&bytes));
        read.transpose().map_err(|why| format!("{path}: {why}"))
    }

    /// The picture of `missions/NAME.json`, which is `pictures/NAME.json`. The game's own is not
    /// drawn around the stars of a mod that has moved them.
    pub fn of_mission(
        content: &Content,
        path: &str,
        map: &StarMap,
    ) -> Result<Option<Self>, String> {
        let picture = path.replacen("missions/", "pictures/", 1);
        if content.source(path).is_some() && content.source(&picture).is_none() {
            let original = Content::default().read(path).and_then(|text| load(&text).map);
            if original.is_none_or(|original| !Self::suits_both(&original, map)) {
                return Ok(None);
            }
        }
        Self::load(content, &picture)
    }

    /// Whether two maps have their stars in the same places, so that one picture suits both.
    pub fn suits_both(one: &StarMap, other: &StarMap) -> bool {
        one.stars.iter().map(|star| star.position).eq(other.stars.iter().map(|star| star.position))
    }

    fn read(bytes: &[u8]) -> Result<Self, Box<dyn std::error::Error>> {
        let File { name, caption, pen, parts } = serde_json::from_slice(&plain_json(bytes)?)?;
        if pen.is_some_and(|pen| pen < 0.0) {
            return Err("pen: it cannot be less than 0".into());
        }
        if parts.is_empty() {
            return Err("parts: a picture needs at least one".into());
        }
        Ok(Self { name, caption, strokes: Part::strokes(&parts, pen.unwrap_or(USUAL_PEN))? })
    }
}
