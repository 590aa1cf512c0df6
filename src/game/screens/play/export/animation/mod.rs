//! Saves a finished run as an animated GIF, in the background.

mod encoding;
mod film;
mod raster;
mod saving;

pub(super) use saving::{PURPOSE, plugin};
