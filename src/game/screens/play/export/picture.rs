//! Writes a captured frame as a PNG.

use std::path::Path;

use bevy::prelude::*;

/// Saves a captured frame, or a part of it given in pixels.
pub(crate) fn save_png(
    frame: &Image,
    part: Option<URect>,
    path: &Path,
) -> Result<(), Box<dyn std::error::Error>> {
    let mut picture = frame.clone().try_into_dynamic()?;
    if let Some(part) = part {
        picture = picture.crop_imm(part.min.x, part.min.y, part.width(), part.height());
    }
    let format = bevy::image::ImageFormat::Png.as_image_crate_format().ok_or("no PNG encoder")?;
    let mut png = std::io::Cursor::new(Vec::new());
    picture.to_rgb8().write_to(&mut png, format)?;
    Ok(crate::store::write_whole(path, png.get_ref())?)
}
