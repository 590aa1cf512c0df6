//! `starburro check` on mods and their files.

use std::path::Path;
use std::time::Duration;

use serde_json::Value;
use starburro::content::Content;
use starburro::map::Severity;
use starburro::modding::{Checker, KINDS, Kind};
use starburro::route::Monitor;

use super::{MISSION, folder, zipped};
use crate::program::starburro;

fn check(home: &Path, arguments: &[&str]) -> (i32, String, String) {
    let output = starburro(home).env("STARBURRO_HOME", home).arg("check").args(arguments).output();
    let output = output.unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), out, errors)
}

#[test]
fn each_mistake_in_a_mod_is_found_with_its_line_and_what_was_meant() {
    let campaign =
        |keys| format!("{{ \"title\": \"T\", \"missions\": [\"pear\",\n\"plum\"]{keys} }}");
    let (circle, no_scene) =
        (r#", "needs": { "plum": ["plum"] }"#, r#", "ending": { "picture": "x" }"#);
    let cases: &[(&str, &str, &str, u64, &str)] = &[
        ("theme.json", "{\n\"skye\": \"#000000\" }", "wrong-key", 2, "\"sky\""),
        ("theme.json", "{\n\"sky\": \"navy\"\n}", "wrong-type", 2, "colour"),
        ("theme.json", "{\n\"sky\" \"#000000\" }", "syntax", 2, "colon"),
        ("mod.json", "{\n\"autor\": \"Me\" }", "unknown-key", 2, "\"author\""),
        ("mod.json", "{\n\"title\": 5 }", "bad-words", 2, "Pera"),
        ("mod.json", "{ \"needs\": {\n\"tree\": \"*\" } }", "mod-needs-missing", 2, "tree"),
        ("text/fr/a.ftl", "go = Hue\nlog-aet = Miam", "unknown-message", 2, "\"log-ate\""),
        ("text/fr/a.ftl", "\r\nlog-ate =\r\n  { $stra }", "unknown-variable", 3, "\"star\""),
        ("text/fr/a.ftl", "mission-pear-title = Poire\né\n", "bad-fluent", 2, "key = words"),
        ("text/fr/a.ftl", "log-ate = À { $star\n\ngo = Hue\n", "bad-fluent", 1, "brace"),
        ("rules/hard.json", "{\n\"energyPerDistanse\": 1 }", "unknown-key", 2, "energyPerDistance"),
        ("rules/my rules.json", "{}", "pack-name", 1, "letters"),
        (
            "rules/hard.json",
            "{ \"traits\": { \"toll\": {\n\"icon\": \"coinz\" } } }",
            "unknown-icon",
            2,
            "\"coin",
        ),
        (
            "maps/fig.json",
            &MISSION.replacen(
                '{',
                r#"{ "rules": { "counters": { "figs": { "icon": "zzzz" } } },"#,
                1,
            ),
            "unknown-icon",
            1,
            "art/icons/zzzz.png",
        ),
        ("text/french/a.ftl", "go = Hue", "no-language", 1, "french"),
        ("text/fr/a.ttf", "no font", "bad-font", 1, "TrueType"),
        ("art/donkey.png", "GIF89a", "bad-image", 1, "PNG"),
        ("sounds/hop.wav", "OggS", "bad-sound", 1, "WAV"),
        ("art/Donky.png", "", "unread-file", 1, "art/donkey.png"),
        ("donkey.png", "", "unread-file", 1, "art/donkey.png"),
        ("mission/fig.json", "", "unread-file", 1, "missions/fig.json"),
        ("theme.json.txt", "", "unread-file", 1, "\"theme.json\""),
        (
            "missions/fig.json",
            &MISSION.replace("\"to\": \"B\"", "\"to\": \"B\" 1"),
            "syntax",
            4,
            "comma",
        ),
        (
            "pictures/pear.json",
            "{ \"name\": \"P\", \"parts\": [{\n\"path\": \"L\" }] }",
            "bad-value",
            2,
            "SVG",
        ),
        (
            "pictures/fig.json",
            r#"{ "name": "F", "parts": [{ "oval": [0, 0, 1, 1] }] }"#,
            "unused-picture",
            1,
            "fig",
        ),
        ("campaigns/c.json", "\n{ \"missions\": [] }", "absent-key", 2, "title"),
        (
            "campaigns/c.json",
            &campaign("").replace("plum", "plun"),
            "no-such-mission",
            2,
            "\"plum\"",
        ),
        ("campaigns/c.json", &campaign(", \"openAtOnce\": 0"), "wrong-type", 2, "1 or more"),
        ("campaigns/c.json", &campaign(circle), "never-opens", 2, "plum"),
        ("campaigns/c.json", &campaign(no_scene), "no-such-picture", 2, "pictures/x.json"),
    ];
    for &(path, text, code, line, words) in cases {
        let home = tempfile::tempdir().unwrap();
        let sound =
            [("missions/pear.json", MISSION), ("missions/plum.json", MISSION), ("README.md", "")];
        folder(home.path(), "orchard", &[&sound[..], &[(path, text)]].concat());
        let (status, out, _) = check(home.path(), &["orchard", "--json", "--strict"]);
        let report: Value = serde_json::from_str(&out).unwrap();
        let [problem] = &report["problems"].as_array().unwrap()[..] else {
            panic!("{path}: {out}")
        };
        assert_eq!((status, &report["files"]), (2, &4.into()));
        assert!(problem["code"] == code && problem["line"] == line, "{path}: {problem}");
        assert_eq!(Path::new(problem["file"].as_str().unwrap()), Path::new("orchard").join(path));
        assert!(
            format!("{}{}", problem["message"], problem["advice"])
                .replace('\\', "")
                .contains(words),
            "{problem}"
        );
    }
}

#[test]
fn check_takes_several_files_and_zips_and_knows_each_by_its_place() {
    let home = tempfile::tempdir().unwrap();
    let files =
        [("theme.json", "{ \"skye\": 1 }"), ("campaigns/map.json", MISSION), ("a.ftl", "go = Hue")];
    folder(home.path(), "m", &files);
    std::fs::write(home.path().join("m.zip"), zipped(&[("m/missions/pear.json", MISSION)]))
        .unwrap();
    let (status, out, errors) = check(home.path(), &["m.zip", "m/campaigns/map.json", "m/a.ftl"]);
    assert_eq!((status, &*errors), (0, ""));
    assert!(out.contains("m.zip: 1 file, 0 errors") && out.contains("map.json: 2 stars"), "{out}");
    let (status, out, errors) = check(home.path(), &["m/theme.json", "m/a.ftl"]);
    assert!(status == 2 && out.contains("a.ftl: 1 file, 0 errors"), "{out}");
    assert!(errors.contains("m/theme.json:1:3") && errors.contains("^ skye"), "{errors}");
}

#[test]
fn all_that_is_built_in_passes_the_same_checks() {
    let content = &Content::default();
    let checker = Checker { content, time_limit: Duration::from_secs(60) };
    let known = content.list_deep("").into_iter().filter_map(|it| Some((Kind::of(&it)?, it)));
    assert!(known.clone().count() > 80);
    for (kind, path) in known {
        let problems = checker.check(kind, &path, &content.read(&path).unwrap());
        assert!(problems.iter().all(|it| it.severity == Severity::Note), "{path}: {problems:?}");
    }
    for it in content.mods() {
        let files = checker.check_mod(it, &Monitor::default());
        assert!(it.is_loaded() && files.iter().all(|file| file.problems.is_empty()), "{files:?}");
    }
}

#[test]
fn every_kind_of_json_file_has_a_kept_schema_that_describes_each_key() {
    for (name, schema) in KINDS.iter().filter_map(|kind| Some((kind.name, kind.schema?()))) {
        let path = format!("schema/{name}.schema.json");
        let kept = Content::default().read(&path).unwrap_or_default();
        let is_kept = serde_json::from_slice::<Value>(&kept).is_ok_and(|kept| schema == kept);
        assert!(is_kept, "run `starburro schema {name} > data/{path}`");
        let inner = schema.get("definitions").and_then(Value::as_object).into_iter().flatten();
        let objects = inner.map(|(_, it)| it).chain([schema.as_value()]);
        for (key, property) in objects.filter_map(|it| it["properties"].as_object()).flatten() {
            assert!(property["description"].is_string(), "{name}: {key} has no description");
        }
    }
}
