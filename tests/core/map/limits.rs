//! Input past each limit is refused, by a process whose memory is capped.
#![cfg(target_os = "linux")]

use std::fmt::Write;
use std::process::Command;

use starburro::map::{MOST_BYTES, MOST_LINKS, MOST_STARS};
use tempfile::NamedTempFile;

use super::{pair, sky};

/// The kind of the one problem that `check` finds, given this many megabytes.
fn refusal(file: &NamedTempFile, megabytes: usize) -> String {
    let script = format!(r#"ulimit -v {}; exec "$0" check --json "$1""#, megabytes << 10);
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_starburro")]).arg(file.path());
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(2), "{}", String::from_utf8_lossy(&output.stderr));
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    report["problems"][0]["code"].as_str().unwrap().into()
}

fn file(text: String) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    file
}

#[test]
fn deep_nesting() {
    for key in ["unknown", "number", "pasto", "links"] {
        for opening in ["[", r#"{"a":"#] {
            let text = pair("", &format!(r#""{key}": {}"#, opening.repeat(1_000_000)));
            assert_eq!(refusal(&file(text), 400), "too-deep");
        }
    }
}

#[test]
fn too_many_bytes() {
    let sparse = NamedTempFile::new().unwrap();
    sparse.as_file().set_len(MOST_BYTES as u64 + 1).unwrap();
    assert_eq!(refusal(&sparse, 400), "file-too-large");
}

#[test]
fn too_many_stars_or_constellations() {
    let mut stars = String::new();
    (0..=MOST_STARS).for_each(|id| write!(stars, r#"{{"id":{id}}},"#).unwrap());
    assert_eq!(refusal(&file(sky(&stars, "")), 1000), "too-many-stars");
    let empty = format!(r#"{{ "constellations": [{}] }}"#, "{},".repeat(MOST_STARS + 1));
    assert_eq!(refusal(&file(empty), 1000), "too-many-constellations");
}

#[test]
fn too_many_links() {
    let (mut stars, mut links) = (String::new(), String::new());
    for id in 0..(2 * MOST_LINKS).isqrt() + 2 {
        write!(stars, r#"{{"id":{id},"x":{id},"y":0,"links":[{links}]}},"#).unwrap();
        write!(links, r#"{{"to":{id}}},"#).unwrap();
    }
    assert_eq!(refusal(&file(sky(&stars, "")), 1500), "too-many-links");
}
