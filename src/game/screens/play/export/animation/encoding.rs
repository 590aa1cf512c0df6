//! Turns frames into a GIF in which each holds only what has changed.

use bevy_egui::egui::{Color32, ColorImage};
use color_quant::NeuQuant;
use rustc_hash::FxHashMap;

/// The palette's last entry, which lets the frame before show through.
const UNCHANGED: u8 = 255;

/// A GIF that is being written.
pub(super) struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    palette: NeuQuant,
    nearest: FxHashMap<Color32, u8>,
    shown: Vec<Color32>,
}

impl Gif {
    /// The palette is chosen to suit some of the frames, which give the size too.
    pub fn new(samples: &[ColorImage]) -> Result<Self, gif::EncodingError> {
        // Of a run of one colour only the start counts, or empty sky would take the palette.
        let runs = samples.iter().flat_map(|image| image.pixels.chunk_by(PartialEq::eq));
        let colors: Vec<_> =
            runs.flat_map(|run| run.iter().take(12)).flat_map(Color32::to_array).collect();
        let palette = NeuQuant::new(3, UNCHANGED.into(), &colors);
        let [width, height] = samples[0].size.map(|side| side as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &palette.color_map_rgb())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, palette, nearest: FxHashMap::default(), shown: Vec::new() })
    }

    /// Adds a frame that stays for so many hundredths of a second.
    pub fn add(&mut self, image: ColorImage, delay: u16) -> Result<(), gif::EncodingError> {
        self.shown.resize(image.pixels.len(), Color32::TRANSPARENT);
        let index = |(&color, &shown): (&Color32, &Color32)| match color == shown {
            true => UNCHANGED,
            false => *(self.nearest.entry(color))
                .or_insert_with(|| self.palette.index_of(&color.to_array()) as u8),
        };
        let indices: Vec<_> = image.pixels.iter().zip(&self.shown).map(index).collect();
        let [width, height] = image.size.map(|side| side as u16);
        let frame = gif::Frame::from_indexed_pixels(width, height, indices, Some(UNCHANGED));
        self.shown = image.pixels;
        self.encoder.write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })
    }

    pub fn finish(self) -> Result<Vec<u8>, gif::EncodingError> {
        self.encoder.into_inner()
    }
}
