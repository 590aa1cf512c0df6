//! A picture's file, and which mission it belongs to.

use schemars::JsonSchema;
use serde::Deserialize;

use super::stroke::{Part, Stroke};
use crate::art::Image;
use crate::content::Content;
use crate::map::{Localized, StarMap, load_with};
use crate::store::plain_json;

/// The width of lines in a picture that gives no `pen`.
const USUAL_PEN: f64 = 2.0;

/// What gold inks around a mission's stars, in the mission's coordinates, where y grows upward.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Picture")]
pub(crate) struct PictureFile {
    /// Where an editor finds this file's schema.
    #[serde(rename = "$schema")]
    _schema: Option<String>,
    /// What the atlas calls it.
    name: Localized,
    /// What the atlas says about it.
    #[serde(default)]
    caption: Localized,
    /// The width of its lines, which is 2 unless given.
    pen: Option<f64>,
    /// Where the PNG of the same name lies: its left, bottom, right and top. Without this, it is
    /// fitted around the stars.
    frame: Option<[f64; 4]>,
    /// Its shapes, from the back to the front, over any PNG.
    #[serde(default)]
    parts: Vec<Part>,
}

impl PictureFile {
    /// A mistake begins with its place and a colon.
    pub fn strokes(&self, has_image: bool) -> Result<Vec<Stroke>, String> {
        if self.pen.is_some_and(|pen| pen < 0.0) {
            return Err("pen: it cannot be less than 0".into());
        }
        if self.frame.is_some_and(|[left, bottom, right, top]| left >= right || bottom >= top) {
            return Err("frame: left must be less than right, and bottom less than top".into());
        }
        if self.parts.is_empty() && !has_image {
            return Err("parts: a picture needs at least one, or a PNG of the same name".into());
        }
        Part::strokes(&self.parts, self.pen.unwrap_or(USUAL_PEN))
    }
}

/// The path of the PNG that goes with a picture's JSON file.
pub(crate) fn image_path(path: &str) -> String {
    format!("{}.png", path.strip_suffix(".json").unwrap_or(path))
}

/// A drawing that comes alive.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    /// What the atlas calls it. A PNG on its own has no name.
    pub name: Localized,
    /// What the atlas says about it.
    pub caption: Localized,
    /// From the back to the front, which is also the order in which they are inked.
    pub strokes: Vec<Stroke>,
    /// What lies beneath the strokes.
    pub image: Option<Image>,
    /// The image's left, bottom, right and top, if its author gave them.
    pub frame: Option<[f64; 4]>,
}

impl Picture {
    /// The picture at a path in the content, with the PNG of the same name, if there is either.
    /// Of two from different mods, only the later counts. An error begins with the file's path.
    pub fn load(content: &Content, path: &str) -> Result<Option<Self>, String> {
        let (png, Some(layer)) = (image_path(path), Self::layer(content, path)) else {
            return Ok(None);
        };
        let read = |path| content.read(path).filter(|_| content.suppliers(path).contains(&layer));
        let image = read(&png).map(|bytes| Image::decode(&bytes)).transpose();
        let image = image.map_err(|why| format!("{png}: {why}"))?;
        Self::read(read(path).as_deref(), image).map(Some).map_err(|why| format!("{path}: {why}"))
    }

    /// The picture of `missions/NAME.json`, which is `pictures/NAME.json`. It is not drawn around
    /// the stars of a later mod that has moved them.
    pub fn of_mission(
        content: &Content,
        path: &str,
        map: &StarMap,
    ) -> Result<Option<Self>, String> {
        let picture = path.replacen("missions/", "pictures/", 1);
        if content.suppliers(path).pop() > Self::layer(content, &picture) {
            let original =
                content.layers(path).first().and_then(|text| load_with(text, content).map);
            if original.is_none_or(|original| !Self::suits_both(&original, map)) {
                return Ok(None);
            }
        }
        Self::load(content, &picture)
    }

    fn layer(content: &Content, path: &str) -> Option<usize> {
        content.suppliers(path).pop().max(content.suppliers(&image_path(path)).pop())
    }

    /// Whether two maps have their stars in the same places, so that one picture suits both.
    pub fn suits_both(one: &StarMap, other: &StarMap) -> bool {
        one.stars.iter().map(|star| star.position).eq(other.stars.iter().map(|star| star.position))
    }

    fn read(json: Option<&[u8]>, image: Option<Image>) -> Result<Self, Box<dyn std::error::Error>> {
        let file = match json {
            Some(bytes) => serde_json::from_slice(&plain_json(bytes)?)?,
            None => PictureFile::default(),
        };
        let strokes = file.strokes(image.is_some())?;
        Ok(Self { name: file.name, caption: file.caption, strokes, image, frame: file.frame })
    }
}
