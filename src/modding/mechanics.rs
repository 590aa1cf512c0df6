//! The checks of maps and rule packs, and of the icons that their counters and traits name.

use serde_json::Value;

use super::kinds::{Subject, Verdict};
use crate::art::icon_glyphs;
use crate::campaign::mission_name;
use crate::content::Content;
use crate::design;
use crate::map::Severity::{Error, Warning};
use crate::map::{JsonFile, Loaded, Preset, Problem};

pub(super) fn map(file: &Subject) -> Verdict {
    let Loaded { map, mut problems, .. } = loaded_map(file);
    if mission_name(file.path).is_some() && map.is_some_and(|map| map.mission.is_none()) {
        problems.push(Problem::new(Warning, "no-mission", |say| say));
    }
    Ok(problems)
}

pub(super) fn loaded_map(file: &Subject) -> Loaded {
    let mut loaded = design::check_with(file.bytes, file.content, file.time_limit);
    let mechanics = loaded.map.as_ref().map(|map| &map.mechanics);
    // Most maps have no icons to look for, and a large one takes long to read again.
    if mechanics.is_some_and(|it| !it.counters.is_empty() || !it.traits.is_empty()) {
        loaded.problems.extend(unknown_icons(file, &["rules"]).unwrap_or_default());
    }
    loaded
}

pub(super) fn rule_pack(file: &Subject) -> Verdict {
    let name = file.path.trim_start_matches("rules/").trim_end_matches(".json");
    let preset: Preset = name.parse().map_err(|_| Problem::new(Error, "pack-name", |say| say))?;
    // Even what would be a warning in a map keeps a pack from being used.
    let as_error = |problem| Problem { severity: Error, ..problem };
    let mistakes = preset.check(file.bytes, file.content).into_iter().map(as_error);
    Ok(mistakes.chain(unknown_icons(file, &[]).unwrap_or_default()).collect())
}

/// `within` leads to the file's object of rules.
fn unknown_icons(file: &Subject, within: &[&str]) -> Verdict {
    let json = JsonFile::new(file.bytes)?;
    let (whole, known) = (json.read::<Value>()?, icon_names(file.content));
    let rules = within.iter().fold(&whole, |object, key| &object[key]);
    let mut problems = Vec::new();
    for list in ["counters", "traits"] {
        for (name, entry) in rules[list].as_object().into_iter().flatten() {
            let known = known.iter().map(String::as_str);
            let icon = entry["icon"].as_str().filter(|icon| known.clone().all(|it| it != *icon));
            let problem = icon.map(|icon| Problem::misspelt(Warning, "unknown-icon", icon, known));
            problems
                .extend(problem.map(|it| json.at(&[within, &[list, name, "icon"]].concat(), it)));
        }
    }
    Ok(problems)
}

fn icon_names(content: &Content) -> Vec<String> {
    let name = |path: String| Some(path.strip_prefix("art/icons/")?.strip_suffix(".png")?.into());
    let modded = content.list("art/icons").into_iter().filter_map(name);
    modded.chain(icon_glyphs().keys().cloned()).collect()
}
