//! Errors, where problems point, and how `check` words them.

use serde_json::{Value, json};
use starburro::content::Content;
use starburro::map::{StarIx, load, load_file};
use starburro::text::Text;

use super::{codes, pair, sky};
use crate::program::starburro;

#[test]
fn each_error_refuses_the_map_and_names_its_place() {
    let on_star = [
        (r#""timeToEat": -0.0001"#, "negative", "timeToEat"),
        (r#""radius": "wide""#, "wrong-value", "radius"),
        (r#""radius": "1,5""#, "wrong-value", "radius"),
        (r#""hypergiant": 1"#, "wrong-value", "hypergiant"),
        (r#""color": [1, 2, 256]"#, "wrong-value", "color"),
        (r#""ageImpact": -1000000000.001"#, "number-too-large", "ageImpact"),
        (r#""ageImpact": 1e400"#, "number-too-large", "ageImpact"),
        (r#""links": [2]"#, "wrong-value", "links[0]"),
        (r#""links": {}"#, "wrong-value", "links"),
        (r#""links": [{ "distance": 1 }]"#, "missing-key", "links[0]"),
        (r#""jumpsTo": [2, 1.5]"#, "wrong-value", "jumpsTo[1]"),
        (r#""radius": NaN"#, "bare-word", "radius"),
        (r#""radius": .5"#, "bad-number", "radius"),
        (r#""label": "a\q""#, "bad-string", "label"),
        (r#""label": 'A'"#, "bad-character", "label"),
    ];
    let on_map = [
        (r#""estadoSalud": "fine""#, "wrong-value", "estadoSalud"),
        (r#""estadoSalud": 101"#, "wrong-value", "estadoSalud"),
        (r#""estadoSalud": -1"#, "negative", "estadoSalud"),
        (r#""rules": { "preset": "hard" }"#, "bad-preset", "rules.preset"),
        (r#""rules": { "safetyMargin": -1 }"#, "negative", "rules.safetyMargin"),
        (r#""mission": { "start": 9 }"#, "dangling-mission", "mission.start"),
        (r#""mission": { "start": 1, "goal": "arrive" }"#, "missing-key", "mission"),
        (r#""edges": [{ "to": 1 }]"#, "missing-key", "edges[0]"),
        (r#""pasto": [], "formatVersion": 2"#, "newer-format", "formatVersion"),
        (r#""pasto": 1 "startAge": 2"#, "syntax", ""),
        (r#""pasto": 1,5"#, "bad-number", ""),
        (r#""pasto": 05"#, "bad-number", ""),
        ("/* open", "bad-comment", ""),
    ];
    let whole = [
        (String::new(), "not-a-map", ""),
        ("[]".into(), "not-a-map", ""),
        ("{}".into(), "no-constellations", ""),
        (pair("", "") + "{}", "syntax", ""),
        (sky("", ""), "no-stars", ""),
        (sky("1", ""), "wrong-value", "constellations[0].starts[0]"),
        (sky(r#"{ "x": 1, "y": 1 }"#, ""), "missing-key", "constellations[0].starts[0]"),
        (sky(r#"{ "id": 1, "x": 1 }"#, ""), "no-position", "constellations[0].starts[0]"),
    ];
    let star =
        |(keys, code, path)| (pair(keys, ""), code, format!("constellations[0].starts[0].{path}"));
    let others =
        on_map.map(|(keys, code, path)| (pair("", keys), code, path)).into_iter().chain(whole);
    let others = others.map(|(text, code, path)| (text, code, path.to_owned()));
    for (text, code, path) in on_star.map(star).into_iter().chain(others) {
        let loaded = load(text.as_bytes());
        assert_eq!((codes(&loaded), loaded.map.is_none()), (vec![code], true), "{text}");
        assert_eq!(loaded.problems[0].path, path, "{text}");
    }
}

#[test]
fn problems_come_together_with_their_lines() {
    let text = "\u{feff}{ // ñ\r\n\"constellations\": [{ \"stars\": [\r\n\
        \t{ \"name\": \"Ñu\", \"radius\": -1, \"id\": 1, \"x\": 0, \"y\": 0, \"links\": [{ \"to\": 7 }] }\r\n\
        ] }], \"pasta\": 1, \"pasto\": true }";
    let problems = load(text.as_bytes()).problems;
    let places: Vec<_> = problems.iter().map(|it| (it.code, it.line, it.column)).collect();
    let expected = [
        ("negative", 3, 28),
        ("dangling-link", 3, 67),
        ("unknown-key", 4, 7),
        ("wrong-value", 4, 28),
    ];
    assert_eq!(places, expected);
    assert_eq!(problems[1].path, "constellations[0].stars[0].links[0]");
    assert_eq!(
        (&*problems[2].excerpt, problems[2].excerpt_offset),
        (text.lines().last().unwrap(), 6)
    );
    assert!(Text::english().say(problems[2].message.clone()).ends_with(r#"Did you mean "pasto"?"#));
}

#[test]
fn a_flood_of_one_problem_is_counted_and_hides_no_other() {
    let star = |id| {
        let odd = if id == 777 { r#""odd": 1"# } else { "" };
        format!(r#"{{ "id": {id}, "x": {id}, "y": 0, "links": [{{ "to": "{id}?" }}], {odd} }},"#)
    };
    let text =
        sky(&(0..1000).map(star).collect::<String>(), r#""links": [{ "from": 0, "to": 1 }]"#);
    let problems = load(text.as_bytes()).problems;
    assert_eq!(problems.len(), 101);
    assert!(Text::english().say(problems[99].message.clone()).contains("900 more"));
    let odd = &problems[100];
    assert_eq!((&*odd.path, odd.star), ("constellations[0].starts[777].odd", Some(StarIx(777))));
    assert_eq!(odd.column, text.find(r#""odd""#).unwrap() + 1);
    assert!(odd.excerpt.len() < 130 && odd.excerpt[odd.excerpt_offset..].starts_with(r#""odd""#));
}

#[test]
fn what_cannot_be_seen_is_shown() {
    for (keys, shown) in [
        ("\u{200b}", "character U+200B "),
        ("“pasto”: 1", "character “ "),
        ("'pasto': 1", "character ' "),
        (r#""links": [{ "from": 1, "to": "2 " }]"#, r#"id "2 ""#),
    ] {
        let said = Text::english().say(load(pair("", keys).as_bytes()).problems.remove(0).message);
        assert!(said.contains(shown), "{said}");
    }
}

#[test]
fn files_that_cannot_be_read_say_why() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(codes(&load_file(&folder.path().join("none.json"))), ["missing-file"]);
    assert_eq!(codes(&load_file(folder.path())), ["unreadable-file"]);
    let latin = &load(b"{\n\"name\": \"Ori\xf3n\" }").problems[0];
    assert_eq!((latin.code, latin.line, latin.column), ("encoding", 2, 13));
}

#[test]
fn every_problem_has_advice() {
    let file = Content::default().read("text/en/problems.ftl").unwrap();
    let keys = str::from_utf8(&file).unwrap().lines().filter_map(|line| line.split_once(" = "));
    let codes: Vec<_> = keys.filter_map(|(key, _)| key.strip_prefix("problem-")).collect();
    assert!(codes.len() > 40);
    for code in codes {
        assert!(code == "and-more" || Text::english().has(&format!("advice-{code}")), "{code}");
    }
}

#[test]
fn check_reports_to_people_and_to_scripts() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let check = |text: String, options: &[&str]| {
        std::fs::write(&file, text).unwrap();
        let output = starburro(".").arg("check").arg(file.path()).args(options).output().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        (output.status.code().unwrap(), out, errors)
    };
    let (status, out, _) = check(pair("", r#""pasto": 0.1"#), &["--json", "--strict"]);
    let donkey = json!({ "energy": 100, "health": 100, "grass": 0.1, "age": 12 });
    let report =
        json!({ "stars": 2, "links": 1, "constellations": 1, "donkey": donkey, "problems": [] });
    assert_eq!((status, serde_json::from_str::<Value>(&out).unwrap()), (0, report));

    let (status, out, _) = check(pair("", "\n\"pasto\": -1"), &["--json"]);
    let report: Value = serde_json::from_str(&out).unwrap();
    let problem = &report["problems"][0];
    assert_eq!((status, report.get("stars")), (2, None));
    let fields = ["severity", "path", "line", "column"].map(|key| problem[key].clone());
    assert_eq!(json!(fields), json!(["error", "pasto", 2, 10]));

    let escape = pair("", "\n\"\\u001b[2J\": 1 /* \u{1b}[2J */");
    let (status, out, errors) = check(escape.clone(), &[]);
    assert_eq!((status, check(escape, &["--strict"]).0), (0, 2));
    assert!(out.contains("2 stars, 1 link, 1 constellation, 1 warning"), "{out}");
    assert!(errors.contains(":2:1\n2 | \"\\u001b") && errors.contains("help: "), "{errors}");
    assert!(!errors.contains('\u{1b}'));
}
