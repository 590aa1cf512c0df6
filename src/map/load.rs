//! From a file's bytes to a checked map and its problems.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::checking::{Checked, Checker};
use super::document::Reader;
use super::findings::{Finding, Offset, fatal};
use super::locate::{Landmarks, locate};
use super::{Owner, Problem, Severity, StarMap};

/// The largest file that loads.
pub const MOST_BYTES: usize = 512 << 20;
/// The most stars in a map.
pub const MOST_STARS: usize = 2_000_000;
/// The most links in a map.
pub const MOST_LINKS: usize = 10_000_000;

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

/// Loads and checks a map.
pub fn load(bytes: &[u8]) -> Loaded {
    load_reviewed(bytes, |_| Vec::new())
}

/// Loads a map, and places among its problems those that `review` finds in its parts.
pub(crate) fn load_reviewed(
    bytes: &[u8],
    review: impl FnOnce(&StarMap) -> Vec<(Owner, Problem)>,
) -> Loaded {
    let text = match decode(bytes) {
        Ok(text) => text,
        Err(problem) => return Loaded::from(*problem),
    };
    let mut reader = Reader::new(&text, Some(Checker::default()));
    let checked = reader.document().and_then(|document| {
        let checker = reader.checker.take().expect("the reader was given one");
        checker.finish(document, &mut reader.findings)
    });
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

/// A file's bytes, unless there are too many. It need not know its size, as a pipe does not.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, Box<Problem>> {
    let unreadable = |error: std::io::Error| {
        let missing = error.kind() == std::io::ErrorKind::NotFound;
        let code = if missing { "missing-file" } else { "unreadable-file" };
        Problem::new(Severity::Error, code, |say| say.with("why", &error))
    };
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    if size > MOST_BYTES as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Box<Problem>> {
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
