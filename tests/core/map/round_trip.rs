//! An unedited save keeps everything that the author wrote.

use fastrand::Rng;
use serde_json::{Map, Value, json};
use starburro::map::editor::Editor;
use starburro::map::load;

use super::generated::random_document;
use super::{codes, pair};

/// Checks a file of plain JSON against a respelling of it that shares no code with the editor.
pub fn assert_save_keeps_everything(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let editor = Editor::from_bytes(bytes).unwrap_or_else(|why| panic!("{why:?}\n{text}"));
    let [written, saved] = [text.trim_start_matches('\u{feff}'), editor.text()].map(|json| {
        let mut map = serde_json::from_str(json).unwrap();
        plain_values(&mut map);
        map
    });
    assert_eq!(saved, respelled(written), "{text}");
    assert_eq!(editor.map().fingerprint(), load(bytes).map.unwrap().fingerprint(), "{text}");
    assert_eq!(Editor::from_bytes(editor.text().as_bytes()).unwrap().text(), editor.text());
}

/// Makes 1, 1.0 and "1" the same.
fn plain_values(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(plain_values),
        Value::Object(object) => object.values_mut().for_each(plain_values),
        _ => {
            if let Some(number) = value.as_f64().or_else(|| value.as_str()?.parse().ok()) {
                *value = json!(number);
            }
        }
    }
}

fn respelled(mut map: Value) -> Value {
    map["formatVersion"] = json!(1.0);
    if map.get("estadoSalud") == Some(&json!("Excelente")) {
        map["estadoSalud"] = json!("Excellent");
    }
    let keys = rename(&mut map, "links", &["edges", "routes"]);
    let mut loose: Vec<Value> =
        keys.remove("links").map_or(vec![], |list| serde_json::from_value(list).unwrap());
    for group in list(&mut map, "constellations") {
        rename(group, "starts", &["stars"]);
        for star in list(group, "starts") {
            rename(star, "label", &["name"]);
            rename(star, "linkedTo", &["links"]);
            let keys = rename(star, "coordenates", &["coordinates", "coordenadas"]);
            if let (Some(x), Some(y)) = (keys.remove("x"), keys.remove("y")) {
                keys.insert("coordenates".into(), json!({ "x": x, "y": y }));
            }
            let id = keys["id"].clone();
            for mut link in loose.extract_if(.., |link| link["from"] == id) {
                link.as_object_mut().unwrap().remove("from");
                keys.entry("linkedTo").or_insert(json!([])).as_array_mut().unwrap().push(link);
            }
            for link in list(star, "linkedTo") {
                rename(link, "starId", &["to"]);
            }
        }
    }
    if !loose.is_empty() {
        map["links"] = json!(loose);
    }
    map
}

fn rename<'a>(object: &'a mut Value, usual: &str, others: &[&str]) -> &'a mut Map<String, Value> {
    let keys = object.as_object_mut().unwrap();
    if !keys.contains_key(usual)
        && let Some(value) = others.iter().find_map(|&other| keys.remove(other))
    {
        keys.insert(usual.into(), value);
    }
    keys
}

fn list<'a>(object: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    object.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}

#[test]
fn of_random_documents() {
    for seed in 0..1000 {
        assert_save_keeps_everything(
            random_document(&mut Rng::with_seed(seed)).to_string().as_bytes(),
        );
    }
}

#[test]
fn of_hazards_that_disagree() {
    let first = r#""links": [{ "from": 2, "to": 1, "onCross": { "age": 1 } },"#;
    let text =
        pair("", &format!(r#"{first} {{ "from": 1, "to": 2, "onCross": {{ "age": 2 }} }}]"#));
    let editor = Editor::from_bytes(text.as_bytes()).unwrap();
    assert_eq!(editor.map().on_cross, load(text.as_bytes()).map.unwrap().on_cross);
    assert_eq!(codes(editor.loaded()), ["hazards-disagree"]);
}

#[test]
fn of_odd_values() {
    let star = r#""name": "N", "label": "L", "radius": 0.123456789, "jumpsTo": ["-3", "007", "2000000000"]"#;
    let editor = Editor::from_bytes(pair(star, r#""big": 1e999"#).as_bytes()).unwrap();
    for kept in [
        r#""name": "N""#,
        r#""label": "L""#,
        "0.123456789",
        r#""-3", "007", "2000000000""#,
        "1e999",
    ] {
        assert!(editor.text().contains(kept), "{kept} is not in {}", editor.text());
    }
}
