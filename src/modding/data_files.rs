//! The checks of manifests, campaigns, pictures, art and sounds.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::IgnoredAny;

use super::kinds::{Subject, Verdict, schema_of};
use crate::art::{Image, LONGEST_SIDE};
use crate::campaign::{Campaign, mission_name, mission_path};
use crate::content::Manifest;
use crate::generate::{self, NoSky, Recipe};
use crate::map::Severity::{Error, Warning};
use crate::map::{JsonFile, Problem};
use crate::picture::{PictureFile, image_path};
use crate::route::Monitor;

/// A key that is not known is only a warning, since a later game may know it.
pub(super) fn manifest(file: &Subject) -> Verdict {
    let json = JsonFile::new(file.bytes)?;
    json.read::<Manifest>()?;
    let schema = schema_of::<Manifest>();
    let known = schema.get("properties").and_then(|it| it.as_object()).into_iter().flatten();
    let known: Vec<_> = known.map(|(key, _)| key.as_str()).chain(["$schema"]).collect();
    let keys = json.read::<BTreeMap<String, IgnoredAny>>()?.into_keys();
    let warning = |key: String| {
        json.at(&[&key], Problem::misspelt(Warning, "unknown-key", &key, known.iter().copied()))
    };
    Ok(keys.filter(|key| !known.contains(&key.as_str())).map(warning).collect())
}

pub(super) fn campaign(file: &Subject) -> Verdict {
    let json = JsonFile::new(file.bytes)?;
    let campaign: Campaign = json.read()?;
    let paths = file.content.list_deep("missions");
    let all: Vec<_> = paths.iter().filter_map(|path| mission_name(path)).collect();
    let own: Vec<_> = campaign.missions.iter().map(String::as_str).collect();
    let mut problems = Vec::new();
    let mut expect = |keys: &[&str], code, name: &str, among: &[&str]| {
        if !among.contains(&name) {
            problems.push(json.at(keys, Problem::misspelt(Error, code, name, among.to_vec())));
        }
    };
    let needs = campaign.needs.iter().map(|(name, needed)| (vec!["needs", name], needed));
    let lists = [(vec!["missions"], &campaign.missions), (vec!["after"], &campaign.after)];
    for (keys, names) in needs.chain(lists) {
        for (place, name) in names.iter().enumerate() {
            expect(&[&keys[..], &[&place.to_string()]].concat(), "no-such-mission", name, &all);
        }
    }
    campaign.needs.keys().for_each(|it| expect(&["needs", it], "not-in-campaign", it, &own));

    let mut report = |keys: &[&str], severity, code, name: &str| {
        problems.push(json.at(keys, Problem::new(severity, code, |say| say.with("key", name))));
    };
    if own.is_empty() {
        report(&["missions"], Warning, "no-missions", "");
    }
    for place in (0..own.len()).filter(|&place| own[..place].contains(&own[place])) {
        report(&["missions", &place.to_string()], Warning, "listed-twice", own[place]);
    }
    if let Some(place) = first_never_open(&campaign) {
        report(&["missions", &place.to_string()], Error, "never-opens", own[place]);
    }
    let picture = campaign.ending.map(|ending| ending.picture_path());
    if let Some(path) =
        picture.filter(|it| !file.content.has(it) && !file.content.has(&image_path(it)))
    {
        report(&["ending", "picture"], Error, "no-such-picture", &path);
    }
    Ok(problems)
}

/// Wins whatever is open, and all of other campaigns, until nothing more opens.
fn first_never_open(campaign: &Campaign) -> Option<usize> {
    let mut unwon: BTreeSet<_> = campaign.missions.iter().map(String::as_str).collect();
    loop {
        let places = 0..campaign.missions.len();
        let mut left = places.filter(|&place| unwon.contains(&*campaign.missions[place]));
        let is_open =
            |&place: &usize| campaign.locked_by(place, |it| !unwon.contains(it)).is_none();
        let Some(open) = left.clone().find(is_open) else { return left.next() };
        unwon.remove(&*campaign.missions[open]);
    }
}

pub(super) fn picture(file: &Subject) -> Verdict {
    let json = JsonFile::new(file.bytes)?;
    let has_image = file.content.has(&image_path(file.path));
    let mistake = json.read::<PictureFile>()?.strokes(has_image).err().map(|said| {
        let (place, why) = said.split_once(": ").unwrap_or(("", &said));
        let keys: Vec<_> = place.split(['.', '[', ']']).filter(|key| !key.is_empty()).collect();
        json.at(&keys, Problem::new(Error, "bad-value", |say| say.with("why", why)))
    });
    Ok(mistake.into_iter().chain(unused_picture(file)).collect())
}

pub(super) fn image(file: &Subject) -> Verdict {
    let mistake = Image::decode(file.bytes).err().map(|why| {
        Problem::new(Error, "bad-image", |say| say.with("why", &why).with("most", LONGEST_SIDE))
    });
    Ok(mistake.into_iter().chain(unused_picture(file)).collect())
}

fn unused_picture(file: &Subject) -> Option<Problem> {
    let (name, _) = file.path.strip_prefix("pictures/")?.rsplit_once('.')?;
    let ends = |campaign: Campaign| {
        campaign.ending.is_some_and(|it| it.picture_path() == format!("pictures/{name}.json"))
    };
    let is_used = file.content.has(&mission_path(name));
    let is_used = is_used || Campaign::all(file.content).into_iter().any(ends);
    (!is_used).then(|| Problem::new(Warning, "unused-picture", |say| say.with("key", name)))
}

/// Makes a sky of the kind, which shows up the mistakes in its pieces of a map.
pub(super) fn sky(file: &Subject) -> Verdict {
    let kind: generate::Kind = JsonFile::new(file.bytes)?.read()?;
    let recipe = Recipe { difficulty: kind.difficulty.unwrap_or_default(), ..Recipe::default() };
    Ok(match recipe.sky(&kind, &Monitor::with_time_limit(file.time_limit)) {
        Ok(sky) if !sky.is_good => vec![Problem::new(Warning, "dull-sky", |say| say)],
        Ok(_) | Err(NoSky::Stopped) => Vec::new(),
        Err(why) => vec![Problem::new(Error, "bad-sky", |say| say.with("why", &why))],
    })
}

pub(super) fn sound(file: &Subject) -> Verdict {
    let mistake = hound::WavReader::new(file.bytes).err();
    Ok(Vec::from_iter(
        mistake.map(|why| Problem::new(Error, "bad-sound", |say| say.with("why", &why))),
    ))
}
