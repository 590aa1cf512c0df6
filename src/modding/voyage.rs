//! The checks of a voyage's files.

use serde_json::json;

use super::kinds::{Subject, Verdict};
use crate::map::Severity::{Error, Warning};
use crate::map::{JsonFile, Problem, load};
use crate::theme::Hex;
use crate::voyage::{Art, Breed, Catalogue, Gear, Item, Plot, SkyKind, Tier, Twist};

fn bad_value(json: &JsonFile, keys: &[&str], why: &str) -> Problem {
    json.at(
        keys,
        Problem::new(Error, "bad-value", |say| say.with("why", why.trim_end_matches(['.', '?']))),
    )
}

pub(super) fn plot(file: &Subject) -> Verdict {
    let json = JsonFile::new(file.bytes)?;
    let plot: Plot = json.read()?;
    if let Some((key, why)) = plot.mistake() {
        return Ok(vec![bad_value(&json, &[key], why)]);
    }
    let real = file.content.read("maps/real-sky.json").and_then(|bytes| load(&bytes).map);
    let figures = real.iter().flat_map(|map| &map.constellations);
    let known: Vec<_> = figures.map(|it| it.name.as_str()).collect();
    let places = plot
        .legs
        .iter()
        .enumerate()
        .flat_map(|(at, leg)| leg.places.iter().map(move |it| (at, it)));
    let warning = |(at, place): (usize, &String)| {
        json.at(
            &["legs", &at.to_string(), "places"],
            Problem::misspelt(Warning, "no-such-place", place, known.clone()),
        )
    };
    Ok(places.filter(|it| !known.contains(&it.1.as_str())).map(warning).collect())
}

/// Makes one sky of the kind.
pub(super) fn sky(file: &Subject) -> Verdict {
    let json = JsonFile::new(file.bytes)?;
    let kind: SkyKind = json.read()?;
    let Ok(catalogue) = Catalogue::read(file.content) else { return Ok(Vec::new()) };
    let leg = usize::from(kind.skies[0]).clamp(1, catalogue.plot.legs.len()) - 1;
    Ok(Vec::from_iter(catalogue.way(leg, &kind, 1).err().map(|why| bad_value(&json, &[], &why))))
}

pub(super) fn item(file: &Subject) -> Verdict {
    let json = JsonFile::new(file.bytes)?;
    let item: Item = json.read()?;
    Ok(gear(file, &json, &item.gear).into_iter().chain(art(&json, &item.art)).collect())
}

pub(super) fn twist(file: &Subject) -> Verdict {
    let json = JsonFile::new(file.bytes)?;
    Ok(gear(file, &json, &json.read::<Twist>()?.gear))
}

pub(super) fn donkey(file: &Subject) -> Verdict {
    let json = JsonFile::new(file.bytes)?;
    let donkey: Breed = json.read()?;
    let color = |(key, color): (&String, &String)| match Hex::try_from(color.clone()) {
        _ if !Breed::COLORS.contains(&key.as_str()) => Some(
            json.at(&["colors", key], Problem::misspelt(Error, "wrong-key", key, Breed::COLORS)),
        ),
        read => read.err().map(|why| bad_value(&json, &["colors", key], &why.to_string())),
    };
    let looks = donkey.colors.iter().filter_map(color).chain(art(&json, &donkey.art));
    Ok(gear(file, &json, &donkey.gear).into_iter().chain(looks).collect())
}

pub(super) fn tier(file: &Subject) -> Verdict {
    let json = JsonFile::new(file.bytes)?;
    let is_empty = json.read::<Tier>()?.quotas.is_empty();
    Ok(Vec::from_iter(
        is_empty.then(|| bad_value(&json, &["quotas"], "there must be at least one")),
    ))
}

/// Puts it on in a map that has the traits and the counters of every kind of sky.
fn gear(file: &Subject, json: &JsonFile, gear: &Gear) -> Vec<Problem> {
    let Ok(catalogue) = Catalogue::read(file.content) else { return Vec::new() };
    let stars = json!([{ "id": 1, "x": 0, "y": 0 }]);
    let map = json!({ "rules": catalogue.all_rules(), "gear": [gear], "constellations": [{ "stars": stars }] });
    let place = |problem: Problem| {
        let keys = problem.path.strip_prefix("gear[0]")?.split('.').skip(1);
        Some(json.at(&Vec::from_iter(["gear"].into_iter().chain(keys)), problem.clone()))
    };
    load(map.to_string().as_bytes()).problems.into_iter().filter_map(place).collect()
}

fn art(json: &JsonFile, art: &Art) -> Option<Problem> {
    let said = art.strokes().err()?;
    let (place, why) = said.split_once(": ").unwrap_or(("", &said));
    let keys = place.split(['.', '[', ']']).filter(|key| !key.is_empty());
    Some(bad_value(json, &Vec::from_iter(["art"].into_iter().chain(keys)), why))
}
