//! Decides which mods are loaded, and in what order.

use semver::{Version, VersionReq};

use super::{Mod, Standing};
use crate::map::{Problem, Severity};

/// The name by which a mod needs a version of the game.
const GAME: &str = "starburro";

/// The mods in the order given, except that each comes after those that it names.
pub(super) fn arrange(mut mods: Vec<Mod>) -> Vec<Mod> {
    supersede(&mut mods);
    refuse_the_unsatisfied(&mut mods);
    let mut ordered = Vec::new();
    while !mods.is_empty() {
        let waits = |name: &String| loaded(&mods, name).is_some();
        let has_its_needs = |it: &Mod| !it.is_loaded() || !it.manifest.needs.keys().any(waits);
        let is_ready = |it: &Mod| has_its_needs(it) && !it.manifest.after.iter().any(waits);
        // A circle of mere wishes is broken at its first mod.
        match mods.iter().position(is_ready).or_else(|| mods.iter().position(has_its_needs)) {
            Some(next) => ordered.push(mods.remove(next)),
            None => {
                for it in &mut mods {
                    it.refuse(&["needs"], Problem::new(Severity::Error, "mod-circle", |say| say));
                }
            }
        }
    }
    ordered
}

fn loaded<'a>(mods: &'a [Mod], name: &str) -> Option<&'a Mod> {
    mods.iter().rfind(|it| it.is_loaded() && it.name == name)
}

/// Of those that give themselves one name, keeps the one that was asked for, or else the highest.
fn supersede(mods: &mut [Mod]) {
    for at in 0..mods.len() {
        let rank = |at: usize| (mods[at].is_given, &mods[at].manifest.version, at);
        let name = &mods[at].manifest.name;
        let beats = |other: usize| mods[other].manifest.name == *name && rank(other) > rank(at);
        if name.is_some() && (0..mods.len()).any(beats) {
            mods[at].standing = Standing::Superseded;
        }
    }
}

fn refuse_the_unsatisfied(mods: &mut [Mod]) {
    let first = |mods: &[Mod]| {
        let mut candidates = mods.iter().enumerate().rev().filter(|(_, it)| it.is_loaded());
        candidates.find_map(|(at, it)| Some((at, objection(it, mods)?)))
    };
    while let Some((at, (key, name, problem))) = first(mods) {
        mods[at].refuse(&[key, &name], problem);
    }
}

/// What stands in a mod's way: the key of its manifest, the other mod, and the problem.
fn objection(it: &Mod, mods: &[Mod]) -> Option<(&'static str, String, Problem)> {
    let game = Version::parse(env!("CARGO_PKG_VERSION")).ok();
    let unmet = it.manifest.needs.iter().find_map(|(name, wanted)| {
        let other = loaded(mods, name).map(|other| &other.manifest.version);
        let (code, found) = match if name == GAME { Some(&game) } else { other } {
            None if mods.iter().any(|other| other.name == *name) => ("mod-needs-off", None),
            None => ("mod-needs-missing", None),
            Some(_) if *wanted == VersionReq::STAR => return None,
            Some(Some(version)) if wanted.matches(version) => return None,
            Some(version) => ("mod-needs-version", version.as_ref()),
        };
        let found = found.map_or("?".into(), Version::to_string);
        let problem = Problem::new(Severity::Error, code, |say| {
            say.with("name", name).with("wanted", wanted).with("found", &found)
        });
        Some(("needs", name.clone(), problem))
    });
    unmet.or_else(|| {
        let name = it.manifest.conflicts.iter().find(|name| loaded(mods, name).is_some())?;
        let problem = Problem::new(Severity::Error, "mod-conflict", |say| say.with("name", name));
        Some(("conflicts", name.clone(), problem))
    })
}
