//! Seeded random documents, as untidy as real ones, and corruptions of them.

use fastrand::Rng;
use serde_json::{Value, json};
use starburro::map::editor::Editor;
use starburro::map::load;
use starburro::text::Text;

/// A document that loads, with copies, dangling links, other spellings and unknown keys.
pub fn random_document(rng: &mut Rng) -> Value {
    let stars = rng.u32(1..8);
    let mut groups = vec![Vec::new(); rng.usize(1..4)];
    let ids: Vec<u32> = (0..stars).chain((0..stars).filter(|_| rng.bool())).collect();
    for number in ids {
        let mut star = json!({ "id": id(rng, number) });
        let (x, y) = (decimal(rng, -50), decimal(rng, -50));
        match pick(rng, &["coordenates", "coordinates", "coordenadas", "x"]) {
            "x" => (star["x"], star["y"]) = (x, y),
            key => star[key] = json!({ "x": x, "y": y }),
        }
        let links: Vec<_> = (0..rng.u8(..4)).map(|_| link(rng, stars, &["starId", "to"])).collect();
        let optional = [
            (pick(rng, &["label", "name"]), json!(pick(rng, &["A", "a", "Ñ\"\\", "星", "// no"]))),
            (pick(rng, &["linkedTo", "links"]), json!(links)),
            ("timeToEat", decimal(rng, 0)),
            ("amountOfEnergy", decimal(rng, -9)),
            ("healthImpact", decimal(rng, -9)),
            ("hypergiant", json!(rng.bool())),
            ("jumpsTo", json!([rng.u32(..=stars)])),
            ("onArrive", json!({ "grass": decimal(rng, -9), "luck": 1 })),
            ("color", json!([1, 2, 3])),
            ("lore", json!({ "deep": [1.25, null, "\n", {}] })),
        ];
        add_some(rng, &mut star, optional);
        let group = rng.usize(..groups.len());
        groups[group].push(star);
    }
    let group =
        |stars| json!({ pick(rng, &["starts", "stars"]): stars, "color": "#ABC", "era": 3 });
    let mut map = json!({ "constellations": groups.into_iter().map(group).collect::<Value>() });
    let mut loose = link(rng, stars, &["to"]);
    loose["from"] = json!(rng.u32(..=stars));
    let optional = [
        (pick(rng, &["links", "edges", "routes"]), json!([loose])),
        ("name", json!({ "en": "Sky", "fr": "Ciel" })),
        ("burroenergiaInicial", json!(rng.u8(..))),
        ("estadoSalud", json!(rng.u8(..=100))),
        ("number", json!("7")),
        ("rules", json!({ "preset": "lifespan", "safetyMargin": decimal(rng, 0), "house": true })),
        ("mission", json!({ "title": "Go", "start": 0, "goal": "stars", "par": 4 })),
        ("burro", json!({ "nombre": "Platero" })),
    ];
    add_some(rng, &mut map, optional);
    map
}

fn link(rng: &mut Rng, stars: u32, spellings: &[&'static str]) -> Value {
    let to = rng.u32(..=stars);
    let mut link = json!({ pick(rng, spellings): id(rng, to) });
    let optional =
        [("distance", decimal(rng, 0)), ("blocked", json!(rng.bool())), ("risk", json!(2))];
    add_some(rng, &mut link, optional);
    link
}

fn add_some<const N: usize>(rng: &mut Rng, object: &mut Value, keys: [(&str, Value); N]) {
    keys.into_iter().filter(|_| rng.bool()).for_each(|(key, value)| object[key] = value);
}

fn id(rng: &mut Rng, number: u32) -> Value {
    if rng.bool() { json!(number) } else { json!(number.to_string()) }
}

fn decimal(rng: &mut Rng, least: i8) -> Value {
    let whole = rng.i8(least..20);
    [json!(whole), json!(f64::from(whole) + rng.f64()), json!(format!("{whole}.5"))][rng.usize(..3)]
        .clone()
}

fn pick(rng: &mut Rng, words: &[&'static str]) -> &'static str {
    words[rng.usize(..words.len())]
}

#[test]
fn corrupted_files_give_placed_and_worded_problems() {
    let pieces = [
        "\"",
        "\\",
        "{",
        "}",
        "[",
        "]",
        ",",
        ":",
        "-",
        "e9",
        "e-2147483648",
        "/*",
        "//",
        "null",
        "\n",
        "é",
        "\u{a0}",
        "\0",
        "99999999999999999999",
        "\\ud800",
    ];
    let mut refused = 0;
    for seed in 0..6000 {
        let rng = &mut Rng::with_seed(seed);
        let mut bytes = format!("{:#}", random_document(rng)).into_bytes();
        for _ in 0..rng.u8(1..4) {
            let start = rng.usize(..=bytes.len());
            let end = if rng.u8(..20) == 0 { bytes.len() } else { start + rng.usize(..3) };
            let piece = if rng.u8(..8) == 0 { vec![rng.u8(..)] } else { pick(rng, &pieces).into() };
            bytes.splice(start..end.min(bytes.len()), piece);
        }
        let (loaded, text) = (load(&bytes), String::from_utf8_lossy(&bytes));
        assert_eq!(loaded.map.is_none(), loaded.problems.iter().any(|it| it.is_error()), "{text}");
        assert_eq!(Editor::from_bytes(&bytes).is_ok(), loaded.map.is_some(), "{text}");
        // Whatever is JSON must not be called a mistake of syntax.
        let is_json = serde_json::from_slice::<Value>(&bytes).is_ok();
        for problem in loaded.problems {
            let is_of_syntax = problem.code == "syntax" || problem.code.starts_with("bad-");
            assert!(!(is_json && is_of_syntax) || problem.code == "bad-preset", "{text}");
            let line = text.split('\n').nth(problem.line - 1).unwrap();
            let there = line.chars().nth(problem.column - 1).filter(|&c| c != '\r');
            assert_eq!(there, problem.excerpt[problem.excerpt_offset..].chars().next(), "{text}");
            for words in [problem.message, problem.advice].map(|it| Text::english().say(it)) {
                assert!(words.contains(' ') && !words.contains("{$"), "{words}");
            }
        }
        refused += usize::from(loaded.map.is_none());
    }
    assert!((3000..5900).contains(&refused), "{refused}");
}
