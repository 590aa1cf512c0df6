//! Every kind of file that a mod may hold, and how each is checked.

use std::time::Duration;

use schemars::{JsonSchema, Schema};

use super::{data_files, mechanics, voyage, words};
use crate::campaign::Campaign;
use crate::content::{Content, MANIFEST, Manifest};
use crate::generate;
use crate::map::document::{MapDocument, RulesEntry};
use crate::map::{JsonFile, Problem, Severity};
use crate::picture::PictureFile;
use crate::theme::Theme;
use crate::voyage::{Breed, Item, Plot, SkyKind, Tier, Twist};

/// A kind of file that the game reads.
pub struct Kind {
    /// What `starburro schema` calls it.
    pub name: &'static str,
    /// Where in a mod it may be. `*` stands for any part of a name, and `**` for folders too.
    pub paths: &'static [&'static str],
    /// Its JSON Schema, if it is JSON.
    pub schema: Option<fn() -> Schema>,
    pub(super) check: fn(&Subject) -> Verdict,
}

/// A file that is being checked.
pub(super) struct Subject<'a> {
    pub content: &'a Content,
    pub path: &'a str,
    pub bytes: &'a [u8],
    pub time_limit: Duration,
}

/// A file's problems, or the one after which no more can be looked for.
pub(super) type Verdict = Result<Vec<Problem>, Box<Problem>>;

/// To let mods hold a new kind of file, add it here. If reading it as a `T` is all the checking
/// that it needs, its check is `reads_as::<T>`.
pub static KINDS: &[Kind] = &[
    json::<MapDocument>("map", &["maps/*.json", "missions/**.json"], mechanics::map),
    json::<RulesEntry>("rules", &["rules/*.json"], mechanics::rule_pack),
    json::<Theme>("theme", &["theme.json", "color-blind.json"], reads_as::<Theme>),
    json::<Manifest>("mod", &[MANIFEST], data_files::manifest),
    json::<Campaign>("campaign", &["campaigns/*.json"], data_files::campaign),
    json::<PictureFile>("picture", &["pictures/**.json"], data_files::picture),
    json::<generate::Kind>("sky", &["skies/*.json"], data_files::sky),
    json::<Plot>("voyage", &["voyage/voyage.json"], voyage::plot),
    json::<SkyKind>("voyage-sky", &["voyage/skies/*.json"], voyage::sky),
    json::<Item>("item", &["voyage/items/*.json"], voyage::item),
    json::<Twist>("twist", &["voyage/twists/*.json"], voyage::twist),
    json::<Breed>("donkey", &["voyage/donkeys/*.json"], voyage::donkey),
    json::<Tier>("tier", &["voyage/tiers/*.json"], voyage::tier),
    other("art", ART, data_files::image),
    other("words", &["text/*/*.ftl"], words::messages),
    other("font", &["text/*/*.ttf", "text/*/*.otf"], words::font),
    other("sound", SOUNDS, data_files::sound),
];

const ART: &[&str] = &[
    "art/donkey.png",
    "art/donkey-trotting.png",
    "art/donkey-eating.png",
    "art/donkey-researching.png",
    "art/donkey-warping.png",
    "art/donkey-dead.png",
    "art/star.png",
    "art/hypergiant.png",
    "art/stars/*.png",
    "art/icons/*.png",
    "pictures/**.png",
];

const SOUNDS: &[&str] = &[
    "sounds/bray.wav",
    "sounds/click.wav",
    "sounds/coins.wav",
    "sounds/comet.wav",
    "sounds/hop.wav",
    "sounds/loss.wav",
    "sounds/market.wav",
    "sounds/medal.wav",
    "sounds/munch.wav",
    "sounds/music.wav",
    "sounds/note.wav",
    "sounds/research.wav",
    "sounds/warp.wav",
];

/// Files for people and their editors, in small letters.
const NOTES: &[&str] = &["*.md", "*.txt", "readme*", "*licen*", "copying*", "*.schema.json"];

type Check = fn(&Subject) -> Verdict;

const fn json<T: JsonSchema>(name: &'static str, paths: &'static [&str], check: Check) -> Kind {
    Kind { name, paths, schema: Some(schema_of::<T>), check }
}

const fn other(name: &'static str, paths: &'static [&str], check: Check) -> Kind {
    Kind { name, paths, schema: None, check }
}

fn reads_as<T: serde::de::DeserializeOwned>(file: &Subject) -> Verdict {
    JsonFile::new(file.bytes)?.read::<T>().map(|_| Vec::new())
}

/// Draft 7 is the newest that all the common editors read.
pub(super) fn schema_of<T: JsonSchema>() -> Schema {
    let settings = schemars::generate::SchemaSettings::draft07();
    let mut schema = settings.into_generator().into_root_schema_for::<T>();
    // Visual Studio Code's words for what our files accept beyond JSON.
    schema.insert("allowComments".into(), true.into());
    schema.insert("allowTrailingCommas".into(), true.into());
    schema
}

impl Kind {
    /// The kind of the file at a path in a mod, if the game reads it.
    pub fn of(path: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.paths.iter().any(|pattern| fits(pattern, path)))
    }

    /// Whether it is that of maps and missions.
    pub fn is_map(&self) -> bool {
        self.name == "map"
    }

    pub(super) fn by_ending(ending: &str) -> Option<&'static Self> {
        let has_it = |pattern: &&str| pattern.rsplit('.').next() == Some(ending);
        KINDS.iter().find(|kind| kind.schema.is_none() && kind.paths.iter().any(has_it))
    }
}

fn fits(pattern: &str, path: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == path };
    let Some(path) = path.strip_prefix(start) else { return false };
    let (rest, reach) = match rest.strip_prefix('*') {
        Some(rest) => (rest, path.len()),
        None => (rest, path.find('/').unwrap_or(path.len())),
    };
    (0..=reach).any(|at| path.get(at..).is_some_and(|tail| fits(rest, tail)))
}

/// The warning about a file of no kind, with the path that may have been meant.
pub(super) fn unread(path: &str) -> Option<Problem> {
    let mut parts = path.rsplit('/');
    let (name, folder) = (parts.next()?, parts.next().unwrap_or("en"));
    if NOTES.iter().any(|note| fits(note, &name.to_lowercase())) && !name.contains(".json.") {
        return None;
    }
    let stem = name.split('.').next()?;
    let filled = |pattern: &&str| pattern.replace("/*/", &format!("/{folder}/")).replace("**", "*");
    let patterns = KINDS.iter().flat_map(|kind| kind.paths);
    let meant: Vec<_> = patterns.map(|pattern| filled(pattern).replace('*', stem)).collect();
    // It is either misspelt, or rightly named in the wrong folder.
    let distance = |other: &String| strsim::osa_distance(other, &path.to_lowercase());
    let misspelt = meant.iter().filter(|it| distance(it) <= 4).min_by_key(|it| distance(it));
    let mut misplaced = meant.iter().filter(|it| it.rsplit('/').next() == Some(name));
    let exact = Kind::of(name).map(|_| name).or(misspelt.map(String::as_str));
    let nearest = exact.or_else(|| misplaced.next().map(String::as_str));
    Some(Problem::new(Severity::Warning, "unread-file", |say| {
        say.counting("count", nearest.iter().len()).with("nearest", nearest.unwrap_or_default())
    }))
}
