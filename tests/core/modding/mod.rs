//! Mods as zips, their manifests and order, their campaigns, languages and art, and checking them.

mod campaigns;
mod checking;
mod loading;

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use starburro::content::Content;
use zip::write::SimpleFileOptions;

const MISSION: &str = r#"{
  "mission": { "title": "Pear", "start": "A", "goal": "arrive", "destination": "B" },
  "constellations": [{ "stars": [{ "id": "A", "x": 0, "y": 0 }, { "id": "B", "x": 9, "y": 0 }] }],
  "links": [{ "from": "A", "to": "B" }] }"#;

pub fn folder(parent: &Path, name: &str, files: &[(&str, impl AsRef<[u8]>)]) -> PathBuf {
    for (path, bytes) in files {
        let file = parent.join(name).join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }
    parent.join(name)
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn shelf(folder: &Path) -> Content {
    Content::with_mods_in(Some(folder.into()), Vec::new())
}

pub fn png(width: u32, color: png::ColorType, pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, 1);
    encoder.set_color(color);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    file
}
