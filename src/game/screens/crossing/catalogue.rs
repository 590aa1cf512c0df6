//! The open catalogue, the index that completes its names, and the files that the pilot picks.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::form::Form;
use super::journal::Journal;
use super::stage::Stage;
use super::voyage::Voyage;
use crate::crossing::{
    Cache, CsvLayout, Error, Index, Logbook, Progress, Source, Step, save_route_csv,
};
use crate::game::gui::FileChosen;
use crate::game::state::{Background, Job, Notice, Screen};
use crate::text::Phrase;

/// The Fluent keys of the file dialogs, which also say what a chosen file is for.
pub const OPEN: &str = "crossing-open";
pub const SAVE_INDEX: &str = "crossing-build-index";
pub const JOURNAL: &str = "crossing-journal-file";
pub const LOADOUT: &str = "crossing-loadout";
pub const NEUTRONS: &str = "crossing-neutron-list";
pub const SAVE_CSV: &str = "crossing-save-csv";

/// A larger dump takes too much time and disk to index unasked.
const INDEXED_UNASKED: u64 = 200_000_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Catalogue>().add_systems(
        Update,
        (take_files, collect_index).chain().run_if(in_state(Screen::Crossing)),
    );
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
        let is_small = path.metadata().is_ok_and(|file| file.len() <= INDEXED_UNASKED);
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

    fn build_index(&mut self, index: PathBuf) {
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

fn take_files(
    mut chosen: MessageReader<FileChosen>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut catalogue: ResMut<Catalogue>,
    mut form: ResMut<Form>,
    mut voyage: ResMut<Voyage>,
    mut journal: ResMut<Journal>,
    stage: Res<Stage>,
    mut notices: MessageWriter<Notice>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some((OPEN, path_buf.clone())),
        _ => None,
    });
    for (purpose, path) in
        chosen.read().map(|file| (file.purpose, file.path.clone())).chain(dropped)
    {
        match purpose {
            OPEN => {
                (*catalogue, *voyage) = (Catalogue::open(path), Voyage::default());
                form.marks.clear();
            }
            SAVE_INDEX => catalogue.build_index(path),
            NEUTRONS => (form.neutrons, form.fitting.neutron) = (Some(path), true),
            JOURNAL => *journal = Journal::in_folder(path.parent().map(PathBuf::from)),
            LOADOUT => match Logbook::read_loadout(&path) {
                Ok(logbook) => {
                    *journal = Journal::default();
                    form.board(Some(logbook));
                    if !form.has_real_ship() {
                        notices.write(Notice("crossing-loadout-read".into()));
                    }
                }
                Err(error) => voyage.error = Some(error),
            },
            SAVE_CSV => {
                let Some(found) = &voyage.found else { continue };
                let Some(route) = found.shown(stage.show) else { continue };
                let layout = CsvLayout::usual_for(&found.ship);
                notices.write(Notice(match save_route_csv(found.stars(), route, layout, &path) {
                    Ok(()) => Phrase::new("crossing-saved").with("path", path.display()),
                    Err(error) => (&error).into(),
                }));
            }
            _ => {}
        }
    }
}
