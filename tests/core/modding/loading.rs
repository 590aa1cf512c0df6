//! Zips, manifests, the order of loading, and the shelf.

use std::fs;

use starburro::art::{Image, icon_glyphs};
use starburro::content::{Content, MOST_FILES, MOST_UNPACKED_BYTES, Standing};
use starburro::modding::install;
use starburro::text::{Language, Phrase, Text};

use super::{folder, png, shelf, zipped};

/// Each mod that is not built in, with why it is not loaded.
fn standings(content: &Content) -> Vec<String> {
    let on_disk = content.mods().iter().filter(|it| it.place.is_some());
    on_disk
        .map(|it| match &it.standing {
            Standing::Loaded => it.name.clone(),
            Standing::Unreadable(why) | Standing::Refused(why) => {
                format!("{} {}", it.name, why.code)
            }
            other => format!("{} {other:?}", it.name),
        })
        .collect()
}

fn with_manifests(manifests: &[(&str, &str)]) -> Vec<String> {
    let home = tempfile::tempdir().unwrap();
    for (name, manifest) in manifests {
        folder(home.path(), name, &[("mod.json", manifest)]);
    }
    standings(&shelf(home.path()))
}

#[test]
fn a_zip_reads_the_same_however_it_was_zipped() {
    let home = tempfile::tempdir().unwrap();
    for files in [
        &[("maps/pear.json", "pear")][..],
        &[("./maps/pear.json", "pear"), ("README.md", "")],
        &[("orchard\\maps\\pear.json", "pear"), ("orchard\\Thumbs.db", "")],
        &[("orchard/maps/pear.json", "pear"), ("__MACOSX/orchard/._maps", ""), (".DS_Store", "")],
        &[("maps/maps/pear.json", "pear"), ("maps/mod.json", "{}")],
    ] {
        fs::write(home.path().join("orchard.ZIP"), zipped(files)).unwrap();
        let content = shelf(home.path());
        assert_eq!(content.read("maps/pear.json").as_deref(), Some(&b"pear"[..]), "{files:?}");
        assert!(content.read_all("maps", ".json").contains(&("pear".into(), b"pear".into())));
        assert_eq!(
            (standings(&content), content.source("maps/pear.json")),
            (vec!["orchard".into()], None)
        );
    }
}

#[test]
fn a_zip_that_escapes_or_is_too_large_or_lies_is_refused() {
    let claiming = |size: u32| {
        let mut zip = zipped(&[("theme.json", &" ".repeat(5000))]);
        let contents = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
        for at in [22, contents + 24] {
            zip[at..at + 4].copy_from_slice(&size.to_le_bytes());
        }
        zip
    };
    let mut crowd = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for number in 0..=MOST_FILES {
        crowd.add_directory(number.to_string(), zip::write::SimpleFileOptions::default()).unwrap();
    }
    let escaping = ["../theme.json", "a/../../x", "/etc/x", "..\\x", "C:\\x"];
    let escaping =
        escaping.map(|path| (zipped(&[("theme.json", "{}"), (path, "")]), "zip-escapes"));
    for (zip, code) in escaping.into_iter().chain([
        (claiming(MOST_UNPACKED_BYTES as u32 + 1), "zip-too-large"),
        (crowd.finish().unwrap().into_inner(), "zip-too-large"),
        (claiming(10), "zip-damaged"),
        (b"PK, but no more".into(), "zip-damaged"),
    ]) {
        let home = tempfile::tempdir().unwrap();
        let (file, mods) = (home.path().join("bad.zip"), home.path().join("mods"));
        fs::write(&file, zip).unwrap();
        assert_eq!(standings(&shelf(home.path())), [format!("bad {code}")]);
        assert_eq!(install(&shelf(&mods), &file).unwrap_err().code, code);
        assert!(!mods.exists());
    }
}

#[test]
fn a_mod_loads_after_what_it_needs_or_says_what_it_lacks() {
    let library = ("z", r#"{ "name": "library", "version": "1.2.0" }"#);
    for (manifest, expected) in [
        ("{}", ["a", "library"]),
        (r#"{ "needs": { "library": ">=1.1", "starburro": "*" } }"#, ["library", "a"]),
        (r#"{ "after": ["library", "absent"] }"#, ["library", "a"]),
        (r#"{ "needs": { "library": "2" } }"#, ["a mod-needs-version", "library"]),
        (r#"{ "needs": { "starburro": ">=99" } }"#, ["a mod-needs-version", "library"]),
        (r#"{ "needs": { "absent": "*" } }"#, ["a mod-needs-missing", "library"]),
        (r#"{ "conflicts": ["library"] }"#, ["a mod-conflict", "library"]),
        (r#"{ "version": "1.0" }"#, ["a bad-version", "library"]),
        (r#"{ "name": "library", "version": "1.10.0" }"#, ["library", "library Superseded"]),
    ] {
        assert_eq!(with_manifests(&[("a", manifest), library]), expected, "{manifest}");
    }
    let (needs_a, needs_b) = (r#"{ "needs": { "a": "*" } }"#, r#"{ "needs": { "b": "*" } }"#);
    let circle = with_manifests(&[("a", needs_b), ("b", needs_a), ("c", "{}")]);
    assert_eq!(circle, ["c", "a mod-circle", "b mod-circle"]);
    assert_eq!(with_manifests(&[("a", needs_b), ("b", r#"{ "after": ["a"] }"#)]), ["b", "a"]);
    assert_eq!(with_manifests(&[("a", needs_b), ("b", "{")])[0], "a mod-needs-off");
}

#[test]
fn an_installed_mod_is_switched_off_and_on_with_what_it_needs() {
    let home = tempfile::tempdir().unwrap();
    let (zip, mods) = (home.path().join("download.zip"), home.path().join("mods"));
    let manifest = r#"{ "name": "../pear", "version": "1.0.0", "needs": { "tree": "*" } }"#;
    fs::write(&zip, zipped(&[("mod.json", manifest), ("maps/pear.json", "")])).unwrap();
    let tree = folder(&mods, "tree", &[("mod.json", "{}")]);
    install(&shelf(&mods), &zip).unwrap();
    let content = shelf(&mods);
    assert!(mods.join("-pear_1.0.0.zip").exists() && content.has("maps/pear.json"));

    content.switch("tree", false).unwrap();
    assert_eq!(standings(&content.rescanned()), ["../pear mod-needs-off", "tree Off"]);
    assert!(!content.rescanned().has("maps/pear.json"));
    assert!(Content::with_mods_in(Some(mods), vec![tree]).has("maps/pear.json"));
    content.switch("../pear", false).unwrap();
    content.switch("../pear", true).unwrap();
    assert_eq!(content.rescanned(), content);

    fs::write(&zip, zipped(&[("holiday.jpg", "")])).unwrap();
    assert_eq!(install(&content, &zip).unwrap_err().code, "not-a-mod");
}

#[test]
fn a_mod_brings_a_language_whose_gaps_are_filled() {
    let home = tempfile::tempdir().unwrap();
    let french = "language-name = Français\ngo = Hue !\nstar-count = { $stars ->\n [one] une\n *[other] des\n }";
    let files = [
        ("text/fr/a.ftl", french),
        ("text/fr-CA/a.ftl", "go = Awèye !"),
        ("text/french/a.ftl", ""),
    ];
    let content = Content::from_folders([folder(home.path(), "french", &files)]);
    let spoken = Language::spoken(&content);
    let names: Vec<_> = spoken.iter().map(|it| it.name(&content)).collect();
    assert_eq!(names, ["English", "Español", "Français", "fr-CA"]);
    let text = Text::new(&content, spoken[3]);
    let none = Phrase::new("star-count").counting("stars", 0);
    assert_eq!([text.say("go"), text.say(none), text.say("atlas")], ["Awèye !", "une", "Atlas"]);
    let stored = serde_json::to_string(&spoken).unwrap();
    assert_eq!(stored, r#"["en","es","fr","fr-CA"]"#);
    assert_eq!(serde_json::from_str::<Vec<Language>>(&stored).unwrap(), spoken);
}

#[test]
fn a_png_of_any_colour_type_decodes_and_icons_have_names() {
    use png::ColorType::*;
    for (color, pixel) in [(Grayscale, &[7][..]), (GrayscaleAlpha, &[7, 255]), (Rgb, &[7; 3])] {
        assert_eq!(Image::decode(&png(1, color, pixel)).unwrap().rgba, [7, 7, 7, 255]);
    }
    assert!(Image::decode(&png(2049, Grayscale, &[0; 2049])).is_err());
    let glyphs = ["lightning", "lock-simple", "fork-knife"].map(|name| icon_glyphs()[name]);
    assert_eq!(glyphs, ['\u{e2de}', '\u{e308}', '\u{e262}']);
    assert!(icon_glyphs().contains_key("coins") && icon_glyphs().len() > 1400);
}
