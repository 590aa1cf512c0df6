//! The pictures that constellations are inked as: strokes, fills and moving parts.
//!
//! A picture is in the coordinates of its mission's map, so y grows upward.

mod file;
mod motion;
mod stroke;

pub use file::Picture;
pub(crate) use file::{PictureFile, image_path};
pub use motion::{Motion, Rhythm};
pub use stroke::{Outline, Part, Stroke};
