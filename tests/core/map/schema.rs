//! The published schema follows the types, and the manual follows both.

use serde_json::Value;

use super::{loads, starburro};

const SCHEMA: &str = include_str!("../../../data/schema/map.schema.json");
const MANUAL: &str = include_str!("../../../docs/maps.md");

#[test]
fn the_kept_schema_has_not_drifted() {
    let printed: Value = serde_json::from_slice(&starburro(&["schema"]).stdout).unwrap();
    let kept: Value = serde_json::from_str(SCHEMA).unwrap();
    assert!(printed == kept, "run `starburro schema > data/schema/map.schema.json`");
}

#[test]
fn every_key_is_described_and_in_the_manual() {
    let schema: Value = serde_json::from_str(SCHEMA).unwrap();
    let objects = schema["definitions"].as_object().unwrap().values().chain([&schema]);
    let keys: Vec<_> =
        objects.filter_map(|object| object["properties"].as_object()).flatten().collect();
    assert!(keys.len() > 60);
    for (key, property) in keys {
        assert!(property["description"].is_string(), "{key} has no description");
        assert!(MANUAL.contains(&format!("`{key}`")), "{key} is not in docs/maps.md");
    }
}

#[test]
fn the_manuals_example_loads() {
    let example = MANUAL.split("```json").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(loads(example, &[]).links.len(), 1);
}
