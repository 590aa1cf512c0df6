//! Where stars come from: dumps, indexes and the API, with a cache in front of the slow ones.

mod archive;
mod cache;
mod dump;
mod edsm;
mod index;
mod neutrons;
mod record;

use std::io::Read;
use std::path::{Path, PathBuf};

pub use cache::Cache;
use cache::{Key, Shelf};
use dump::Dump;
use edsm::Client;
pub use edsm::Edsm;
use encoding_rs_io::DecodeReaderBytesBuilder;
pub use index::Index;
pub(super) use neutrons::mark_neutrons;
use serde::{Deserialize, Serialize};

use super::error::InFile;
use super::{Error, Fault, Progress, Star, Tube};
use crate::names::{Spellings, same_name};
use crate::store::{self, OpenFile};

/// A catalogue of systems.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    /// A dump or a saved API reply, plain or gzipped, or an index. Its first bytes say which.
    File(PathBuf),
    /// The EDSM API.
    Edsm(Edsm),
}

enum Opened<'a> {
    Dump(Dump),
    Index(Index),
    Api(Box<Client<'a>>),
}

/// A source that is being read.
pub(super) struct Reading<'a> {
    opened: Opened<'a>,
    shelf: Shelf<'a>,
    progress: &'a Progress,
}

impl<'a> Reading<'a> {
    pub fn open(
        source: &'a Source,
        radius: f64,
        cache: &'a Cache,
        progress: &'a Progress,
    ) -> Result<Self, Error> {
        let (opened, shelf) = match source {
            Source::File(path) if Index::is_at(path) => {
                (Opened::Index(Index::open(path)?), Shelf::none())
            }
            Source::File(path) => {
                let dump = Dump::open(path)?;
                let shelf = cache.for_dump(dump.fingerprint());
                (Opened::Dump(dump), shelf)
            }
            Source::Edsm(_) if radius.is_infinite() => return Err(Error::TooManyCubes),
            Source::Edsm(edsm) => {
                (Opened::Api(Client::new(edsm, progress)?.into()), cache.for_api(&edsm.url))
            }
        };
        Ok(Self { opened, shelf, progress })
    }

    /// For each name, the systems that have it. A name that none has is an error.
    pub fn named(&mut self, names: &[&str]) -> Result<Vec<Vec<Star>>, Error> {
        let mut found: Vec<_> = names.iter().map(|name| self.shelf.get(Key::Name(name))).collect();
        let missing: Vec<_> = (0..names.len()).filter(|&name| found[name].is_none()).collect();
        let wanted: Vec<_> = missing.iter().map(|&name| names[name]).collect();
        let stars = match &mut self.opened {
            _ if wanted.is_empty() => Vec::new(),
            Opened::Dump(dump) => dump.named(&wanted, self.progress)?,
            Opened::Index(index) => each(&wanted, |name| index.named(name))?,
            Opened::Api(client) => each(&wanted, |name| client.named(name))?,
        };
        for name in missing {
            let namesakes = stars.iter().filter(|star| same_name(&star.name, names[name]));
            let namesakes: Vec<_> = namesakes.cloned().collect();
            if !namesakes.is_empty() {
                self.shelf.put(Key::Name(names[name]), &namesakes);
                found[name] = Some(namesakes);
            }
        }
        if let Opened::Api(client) = &mut self.opened {
            found.iter().flatten().flatten().for_each(|star| client.know_of(star));
        }
        let known = |(stars, name): (Option<_>, _)| stars.ok_or_else(|| self.unknown(name));
        found.into_iter().zip(names.iter().copied()).map(known).collect()
    }

    fn unknown(&self, name: &str) -> Error {
        let spellings = match &self.opened {
            Opened::Dump(dump) => dump.spellings(name, self.progress),
            Opened::Index(index) => index.spellings(name),
            Opened::Api(_) => Ok(Spellings::of(name)),
        };
        match spellings {
            Ok(like) => Error::UnknownName { name: name.into(), suggestions: like.closest() },
            Err(error) => error,
        }
    }

    pub fn within(&mut self, tube: &Tube) -> Result<Vec<Star>, Error> {
        match &mut self.opened {
            Opened::Index(index) => index.within(tube, self.progress),
            Opened::Api(client) => client.within(tube, &mut self.shelf),
            Opened::Dump(dump) => {
                self.shelf.get_or_fetch(Key::Corridor(tube), || dump.within(tube, self.progress))
            }
        }
    }

    pub fn cache_trouble(self) -> Option<String> {
        self.shelf.trouble
    }
}

fn each(
    names: &[&str],
    look_up: impl FnMut(&&str) -> Result<Vec<Star>, Error>,
) -> Result<Vec<Star>, Error> {
    Ok(names.iter().map(look_up).collect::<Result<Vec<_>, _>>()?.concat())
}

/// Opens a file that can be read more than once, and gives its length.
pub(super) fn open_file(path: &Path) -> Result<(OpenFile, u64), Error> {
    let facts = store::facts(path).in_file(path)?;
    if !facts.is_file {
        return Err(Fault::NotAFile.at(path));
    }
    Ok((store::open(path).in_file(path)?, facts.bytes))
}

/// UTF-8 without a byte order mark, from UTF-8 or from the UTF-16 that PowerShell saves.
fn decoded<R: Read>(bytes: R) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// What serde_json says is wrong, without its place, which counts from where the parser began.
pub(super) fn without_position(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(why, _)| why).into()
}
