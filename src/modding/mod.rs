//! Checks mods and their files, for `starburro check` and the game's list of mods.

mod data_files;
mod kinds;
mod mechanics;
mod voyage;
mod words;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use kinds::{KINDS, Kind};

use crate::content::{Content, MANIFEST, Mod, Standing};
use crate::map::{Loaded, Problem, Severity, load, read_file};
use crate::route::Monitor;
use kinds::Subject;
use serde::{Deserialize, Serialize};

/// One file's problems, of which there may be none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checked {
    /// Its path in its mod. For the mod's zip itself, it is empty.
    pub path: String,
    /// In the order of the file.
    pub problems: Vec<Problem>,
}

/// What files are checked against.
pub struct Checker<'a> {
    /// All that they may refer to. It should hold them too.
    pub content: &'a Content,
    /// How long each map is searched for flaws of design.
    pub time_limit: Duration,
}

impl Checker<'_> {
    /// Every file of a mod, as far as the monitor lets it get.
    pub fn check_mod(&self, it: &Mod, monitor: &Monitor) -> Vec<Checked> {
        if let Standing::Unreadable(why) = &it.standing {
            return vec![Checked { path: String::new(), problems: vec![(**why).clone()] }];
        }
        // A mod that is not loaded is still judged as if it were.
        let content = &self.content.with_loaded(it);
        let check = |path: String| {
            let mut problems = match (Kind::of(&path), it.read(&path)) {
                (None, _) => kinds::unread(&path).into_iter().collect(),
                (_, None) => vec![Problem::new(Severity::Warning, "out-of-reach", |say| say)],
                (Some(kind), Some(bytes)) => {
                    Checker { content, time_limit: self.time_limit }.check(kind, &path, &bytes)
                }
            };
            if let (MANIFEST, Standing::Refused(why)) = (&*path, &it.standing) {
                problems.retain(|other| other != &**why);
                problems.insert(0, (**why).clone());
            }
            Checked { path, problems }
        };
        // A mistake in a rule pack is the cause of one in each map that uses it.
        let mut paths = it.paths();
        paths.sort_by_key(|path| !path.starts_with("rules/"));
        paths.into_iter().take_while(|_| !monitor.should_stop()).map(check).collect()
    }

    /// The problems of a file that would be at this path in a mod.
    pub fn check(&self, kind: &Kind, path: &str, bytes: &[u8]) -> Vec<Problem> {
        let mut problems =
            (kind.check)(&self.subject(path, bytes)).unwrap_or_else(|mistake| vec![*mistake]);
        problems.sort_by_key(|problem| (problem.line, problem.column));
        problems
    }

    /// A map that need not be in a mod, with its problems.
    pub fn check_map(&self, bytes: &[u8]) -> Loaded {
        mechanics::loaded_map(&self.subject("", bytes))
    }

    fn subject<'a>(&'a self, path: &'a str, bytes: &'a [u8]) -> Subject<'a> {
        Subject { content: self.content, path, bytes, time_limit: self.time_limit }
    }
}

/// A file on disk, as a part of the mod around it.
pub struct Located {
    /// The folder that is taken for its mod.
    pub root: PathBuf,
    /// Its path in that.
    pub path: String,
    /// What it is.
    pub kind: &'static Kind,
}

impl Located {
    /// Tells a file's kind by its name and its folders. Words, art, sounds and fonts are known by
    /// their endings anywhere. It is `None` for what can only be a map on its own.
    pub fn find(file: &Path) -> Option<Self> {
        let file = std::path::absolute(file).ok()?;
        let path_in = |root: &Path| {
            let parts = file.strip_prefix(root).ok()?.iter().map(|part| part.to_str());
            Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
        };
        let placed = file.ancestors().skip(1).find_map(|root| {
            let path = path_in(root)?;
            Some(Self { root: root.into(), kind: Kind::of(&path)?, path })
        });
        let is_a_map = || read_file(&file).is_ok_and(|bytes| load(&bytes).map.is_some());
        placed.filter(|it| it.kind.is_map() || !is_a_map()).or_else(|| {
            let (root, kind) = (file.parent()?, Kind::by_ending(file.extension()?.to_str()?)?);
            Some(Self { root: root.into(), kind, path: path_in(root)? })
        })
    }
}

/// Copies a zipped mod among the user's mods and switches it on. It shows once the content is
/// rescanned. An earlier copy of the same name and version is replaced.
pub fn install(content: &Content, zip: &Path) -> Result<Mod, Box<Problem>> {
    content.shelve(zip, |path| Kind::of(path).is_some())
}
