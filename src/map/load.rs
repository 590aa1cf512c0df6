//! From a file's bytes to a checked map and its problems.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::Path;

use super::checking::{Checked, Checker};
use super::document::{KeepAll, MapDocument, Reader};
use super::findings::{Finding, Offset, fatal};
use super::locate::{Landmarks, locate};
use super::{MOST_BYTES, Owner, Problem, Severity, StarMap, StartingDonkey};
use crate::content::Content;
use crate::store::read_capped;

/// What came of loading a map.
#[derive(Clone, Debug, Default)]
pub struct Loaded {
    /// `None` exactly when a problem is an error.
    pub map: Option<StarMap>,
    /// In the order of the file.
    pub problems: Vec<Problem>,
    /// The donkey's keys that the file leaves to their defaults, such as `pasto`.
    pub donkey_defaults: Vec<&'static str>,
}

impl From<Problem> for Loaded {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }
}

/// Loads and checks a map's file. One that cannot be read is a problem like any other.
pub fn load_file(path: &Path) -> Loaded {
    read_file(path).map_or_else(|problem| Loaded::from(*problem), |bytes| load(&bytes))
}

/// Loads and checks a map, which may name any built-in preset.
pub fn load(bytes: &[u8]) -> Loaded {
    load_with(bytes, &Content::default())
}

/// Loads and checks a map, which may name a preset of a mod.
pub fn load_with(bytes: &[u8], content: &Content) -> Loaded {
    load_reviewed(bytes, content, |_| Vec::new())
}

/// A map as the first release read it, which is the map that its saves name.
#[cfg(feature = "game")]
pub(crate) fn load_as_first_released(bytes: &[u8]) -> Option<StarMap> {
    let text = decode(bytes).ok()?;
    let mut reader = Reader::new(&text, Checker::default());
    reader.is_first_release = true;
    let mut document: MapDocument = reader.whole().ok()?;
    document.rules.iter_mut().for_each(|rules| (rules.counters, rules.traits) = (None, None));
    let checked = reader.sink.finish(document, &Content::default(), &mut reader.findings);
    Some(StarMap::new(checked.ok()?.parts))
}

/// The donkey of a file that need have no stars, with `usual`'s values for the keys that it lacks.
pub fn load_donkey(bytes: &[u8], usual: StartingDonkey) -> (Option<StartingDonkey>, Vec<Problem>) {
    let text = match decode(bytes) {
        Ok(text) => text,
        Err(problem) => return (None, vec![*problem]),
    };
    let mut reader = Reader::new(&text, KeepAll);
    let (donkey, findings) = match reader.whole::<MapDocument>() {
        Ok(document) => {
            if !document.has_donkey() {
                reader.findings.error("no-donkey", document.at.0, |say| say);
            }
            let donkey = (!reader.findings.has_errors()).then(|| document.donkey_over(usual).0);
            (donkey, reader.findings.into_list())
        }
        Err(stop) => (None, vec![*stop]),
    };
    (donkey, locate(&text, findings, &reader.landmarks))
}

/// Loads a map, and places among its problems those that `review` finds in its parts.
pub(crate) fn load_reviewed(
    bytes: &[u8],
    content: &Content,
    review: impl FnOnce(&StarMap) -> Vec<(Owner, Problem)>,
) -> Loaded {
    let text = match decode(bytes) {
        Ok(text) => text,
        Err(problem) => return Loaded::from(*problem),
    };
    let mut reader = Reader::new(&text, Checker::default());
    let checked = reader
        .whole()
        .and_then(|document| reader.sink.finish(document, content, &mut reader.findings));
    match checked {
        Ok(Checked { parts, donkey_defaults, places }) => {
            let map = (!reader.findings.has_errors()).then(|| StarMap::new(parts));
            let mut findings = reader.findings.into_list();
            if let Some(map) = &map {
                findings.iter_mut().for_each(|it| it.problem.star = places.star_at(it.at));
                let place = |(part, problem)| Finding { at: places.of(part), problem };
                findings.extend(review(map).into_iter().map(place));
            }
            Loaded { map, problems: locate(&text, findings, &reader.landmarks), donkey_defaults }
        }
        // Whatever else was found may only be a symptom of this.
        Err(stop) => locate(&text, vec![*stop], &reader.landmarks).remove(0).into(),
    }
}

impl MapDocument {
    /// Reads a document, which need not make a sound map. It fails, with all the file's problems,
    /// only if the document could not hold everything that the file says.
    pub fn parse(bytes: &[u8]) -> Result<Self, Vec<Problem>> {
        let text = decode(bytes).map_err(|problem| vec![*problem])?;
        let mut reader = Reader::new(&text, KeepAll);
        let whole = reader.whole::<Self>().ok().filter(|_| !reader.dropped_a_value);
        whole.ok_or_else(|| load(bytes).problems)
    }
}

/// A file's bytes, or the problem of reading them.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, Box<Problem>> {
    read_capped(path).map_err(|error| {
        let code = match error.kind() {
            ErrorKind::FileTooLarge => return too_large(),
            ErrorKind::NotFound => "missing-file",
            _ => "unreadable-file",
        };
        Problem::new(Severity::Error, code, |say| say.with("why", &error)).into()
    })
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Box<Problem>> {
    if bytes.len() > MOST_BYTES {
        return Err(too_large());
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0) as Offset;
        let finding = fatal("encoding", at, |say| say);
        return Err(locate(&text, vec![*finding], &Landmarks::new()).remove(0).into());
    }
    Ok(text)
}

fn too_large() -> Box<Problem> {
    Problem::new(Severity::Error, "file-too-large", |say| say.with("most", MOST_BYTES >> 20)).into()
}
