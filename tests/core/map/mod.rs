//! Map files: loading, problems, limits, design warnings, mods and the editor.

mod clipboard;
mod design;
mod editor;
mod editor_campaigns;
mod editor_mechanics;
mod generated;
mod handwriting;
pub mod keeping;
mod limits;
mod loading;
mod mods;
mod problems;
mod saving;
mod schema;
mod tutorial;

use starburro::map::{Loaded, StarMap, load};

/// A map of one constellation with these stars, and these keys beside `constellations`.
fn sky(stars: &str, keys: &str) -> String {
    format!(r#"{{ "constellations": [{{ "starts": [{stars}] }}], {keys} }}"#)
}

/// Stars 1 and 2, 5 apart and linked, with these keys on the first and on the map.
fn pair(star_keys: &str, map_keys: &str) -> String {
    let second = r#"{ "id": 2, "x": 3, "y": 4, "linkedTo": [{ "starId": 1 }] }"#;
    sky(&format!(r#"{{ "id": 1, "x": 0, "y": 0, {star_keys} }}, {second}"#), map_keys)
}

fn codes(loaded: &Loaded) -> Vec<&'static str> {
    loaded.problems.iter().map(|problem| problem.code).collect()
}

/// A map that must load with exactly these warnings.
#[track_caller]
fn loads(text: &str, warnings: &[&str]) -> StarMap {
    let loaded = load(text.as_bytes());
    assert_eq!(codes(&loaded), warnings, "{text}");
    loaded.map.unwrap_or_else(|| panic!("refused: {text}"))
}
