//! The published schema follows the types, and the manual follows both.

use std::collections::BTreeSet;

use serde_json::Value;

use super::loads;

const SCHEMA: &str = include_str!("../../../data/schema/map.schema.json");
const THEME_SCHEMA: &str = include_str!("../../../data/schema/theme.schema.json");
const MANUAL: &str = concat!(
    include_str!("../../../docs/maps.md"),
    include_str!("../../../docs/rules.md"),
    include_str!("../../../docs/mechanics.md")
);

#[test]
fn the_theme_schema_describes_exactly_the_keys_of_the_built_in_theme() {
    let schema: Value = serde_json::from_str(THEME_SCHEMA).unwrap();
    let theme: Value = serde_json::from_str(include_str!("../../../assets/theme.json")).unwrap();
    let properties = schema["properties"].as_object().unwrap();
    let names =
        |object: &Value| object.as_object().unwrap().keys().cloned().collect::<BTreeSet<_>>();
    assert_eq!(names(&schema["properties"]), names(&theme));
    for (key, property) in properties {
        assert!(property["description"].is_string(), "{key} has no description");
    }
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
        assert!(MANUAL.contains(&format!("`{key}`")), "{key} is not in the manual");
    }
}

#[test]
fn the_manuals_example_loads() {
    let example = MANUAL.split("```json").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(loads(example, &[]).links.len(), 1);
}
