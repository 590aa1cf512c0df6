//! The open catalogue, and the index that completes its names.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::voyage::Voyage;
use crate::crossing::{Cache, Error, Index, Progress, Source, Step};
use crate::game::state::{Background, Job, Screen};
use crate::store;

/// A larger dump takes too much time and disk to index unasked.
const INDEXED_UNASKED: u64 = 200_000_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Catalogue>()
        .add_systems(Update, collect_index.run_if(in_state(Screen::Crossing)));
}

/// An index, and its path if it is to take the dump's place.
type Indexed = Result<(Index, Option<PathBuf>), Error>;

#[derive(Resource, Default)]
pub struct Catalogue {
    pub source: Option<Source>,
    pub names: Option<Index>,
    pub indexing: Option<Background<Indexed>>,
}

impl Catalogue {
    pub fn open(path: PathBuf) -> Self {
        let is_small = store::facts(&path).is_ok_and(|file| file.bytes <= INDEXED_UNASKED);
        let source = Some(Source::File(path.clone()));
        let indexing = if Index::is_at(&path) {
            Some(Background::start(GetIndex::Open(path)))
        } else if is_small && let Some(kept) = Cache::of_user().index_path(&path) {
            Some(Background::start(GetIndex::Kept { dump: path, kept }))
        } else {
            None
        };
        Self { source, names: None, indexing }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Some(Source::File(path)) = &self.source { Some(path) } else { None }
    }

    pub fn build_index(&mut self, index: PathBuf) {
        let Some(dump) = self.path().map(PathBuf::from) else { return };
        self.indexing = Some(Background::start(GetIndex::Build { dump, index }));
    }
}

/// Opens an index, or builds one.
#[derive(Debug)]
enum GetIndex {
    Open(PathBuf),
    /// The one that the cache keeps for a dump, which is built if it is missing.
    Kept {
        dump: PathBuf,
        kept: PathBuf,
    },
    /// A new one, to take the dump's place.
    Build {
        dump: PathBuf,
        index: PathBuf,
    },
}

impl Job for GetIndex {
    type Output = Indexed;

    fn run(self, (): (), progress: &Progress) -> Indexed {
        let build = |dump: &Path, index: &Path| {
            progress.begin(Step::Sorting);
            Index::build(dump, index, progress).and_then(|_| Index::open(index))
        };
        Ok(match self {
            Self::Open(index) => (Index::open(&index)?, None),
            Self::Kept { dump, kept } => {
                (Index::open(&kept).or_else(|_| build(&dump, &kept))?, None)
            }
            Self::Build { dump, index } => (build(&dump, &index)?, Some(index)),
        })
    }
}

fn collect_index(mut catalogue: ResMut<Catalogue>, mut voyage: ResMut<Voyage>) {
    match Background::take_from(&mut catalogue.indexing) {
        Some(Ok((index, path))) => {
            catalogue.names = Some(index);
            catalogue.source = path.map(Source::File).or(catalogue.source.take());
        }
        Some(Err(error)) => voyage.error = Some(error),
        None => {}
    }
}
