//! A mod's PNG art and fonts, checked before anything draws with them, and the names of icons.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::LazyLock;

use png::{ColorType, Decoder, Transformations};

/// The most pixels along a side of an image, which every graphics driver takes.
pub const LONGEST_SIDE: u32 = 2048;

/// A PNG's pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// Its width and height.
    pub size: [usize; 2],
    /// Red, green, blue and alpha for each pixel, row by row from the top.
    pub rgba: Vec<u8>,
}

impl Image {
    /// Decodes a PNG of any depth and colour type. One that is too large is refused by its header.
    pub fn decode(bytes: &[u8]) -> Result<Self, Box<dyn std::error::Error>> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let (width, height) = decoder.read_header_info()?.size();
        if width.max(height) > LONGEST_SIDE {
            return Err(format!("it is {width} by {height} pixels").into());
        }
        let mut reader = decoder.read_info()?;
        let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut pixels)?;
        pixels.truncate(frame.buffer_size());
        let rgba = match frame.color_type {
            ColorType::Rgba => pixels,
            _ => pixels.chunks_exact(2).flat_map(|it| [it[0], it[0], it[0], it[1]]).collect(),
        };
        Ok(Self { size: [frame.width, frame.height].map(|side| side as usize), rgba })
    }
}

/// Says why a file is not a font, if it is not. egui panics on one that it cannot read.
pub(crate) fn check_font(bytes: &[u8]) -> Result<(), impl std::error::Error + use<>> {
    ttf_parser::Face::parse(bytes, 0).map(drop)
}

/// The glyphs of the icon font, by Phosphor's names for them, such as `coins`.
pub fn icon_glyphs() -> &'static BTreeMap<String, char> {
    static GLYPHS: LazyLock<BTreeMap<String, char>> = LazyLock::new(|| {
        let font = crate::content::Content::default().read("fonts/icons.ttf").unwrap_or_default();
        ttf_parser::Face::parse(&font, 0).ok().and_then(|it| ligatures(&it)).unwrap_or_default()
    });
    &GLYPHS
}

/// The font spells each icon's name as a ligature, such as `coins-fill`.
fn ligatures(font: &ttf_parser::Face) -> Option<BTreeMap<String, char>> {
    use ttf_parser::gsub::SubstitutionSubtable;
    let characters = ('-'..='z').chain('\u{e000}'..='\u{f8ff}');
    let of_glyph: BTreeMap<_, _> =
        characters.filter_map(|it| Some((font.glyph_index(it)?, it))).collect();
    let mut names = BTreeMap::new();
    for table in font.tables().gsub?.lookups.into_iter().flat_map(|it| it.subtables.into_iter()) {
        let SubstitutionSubtable::Ligature(table) = table else { continue };
        for &first in of_glyph.keys() {
            let set = table.coverage.get(first).and_then(|at| table.ligature_sets.get(at));
            names.extend(set.into_iter().flatten().filter_map(|ligature| {
                let letters = std::iter::once(first).chain(ligature.components);
                let name = letters.map(|glyph| of_glyph.get(&glyph)).collect::<Option<String>>();
                Some((name?.strip_suffix("-fill")?.to_owned(), *of_glyph.get(&ligature.glyph)?))
            }));
        }
    }
    Some(names)
}
