//! The open catalogue, and the index that completes its names.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::voyage::Voyage;
use crate::crossing::{Cache, Error, Index, Source};
use crate::game::state::{Background, Screen};
use crate::jobs::GetIndex;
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
            Some(get_index(path.clone(), path, true))
        } else if is_small && let Some(kept) = Cache::of_user().index_path(&path) {
            Some(get_index(path, kept, true))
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
        self.indexing = Some(get_index(dump, index, false));
    }
}

/// One that is built anew takes the dump's place.
fn get_index(dump: PathBuf, index: PathBuf, may_be_kept: bool) -> Background<Indexed> {
    // An index is its own dump, and there is nothing to build from if it is damaged.
    let is_given = may_be_kept && dump == index;
    let job = GetIndex { dump, index: index.clone(), may_be_kept };
    Background::send_then(job, (), move |built| {
        built.or_else(|error| if is_given { Ok(()) } else { Err(error) })?;
        Ok((Index::open(&index)?, (!may_be_kept).then_some(index)))
    })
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
