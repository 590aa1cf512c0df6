//! All progress in one file, and merging such a file into the player's own.
//!
//! The file is a zip of the player's folder. Importing adds, and never replaces what differs.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::Xxh3;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::files::{DRAFTS, JOURNEYS, MEDALS, MODS, PARKED, RECORDS, SETTINGS, SPOILERS, VOYAGE};
use super::journeys::SavedJourneys;
use super::parked::ParkedVoyages;
use super::saves::Saves;
use crate::content::{Bytes, MOD_LIST, is_visible, unzip, within_limits};
use crate::game::simulation::missions::{Medals, Spoilers};
use crate::game::simulation::modes::{KeptVoyage, Records, Voyaging};
use crate::game::state::{Files, Notice, Settings};
use crate::store;
use crate::text::Phrase;
use crate::voyage::Stage;

pub(crate) const PROGRESS_FILE: &str = "progress.starburro";
/// The file within it that says what it is, and holds its format version.
const LABEL: &str = "starburro-progress.json";
/// The folders whose entries are each copied whole.
const COPIED: [&str; 3] = [JOURNEYS, DRAFTS, MODS];
/// No folder of the player's is deeper, and a symbolic link can make one hold itself.
const MOST_DEPTH: usize = 10;

type Contents = BTreeMap<String, Bytes>;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Transfer>().add_systems(PreUpdate, carry_out.run_if(on_message::<Transfer>));
}

/// Moves the player's progress through a file. A [`Notice`] says how it went.
#[derive(Message, Clone, Debug)]
pub enum Transfer {
    /// Write all of it to this file.
    Export(PathBuf),
    /// Merge this file into it.
    Import(PathBuf),
}

pub(crate) fn is_progress(path: &Path) -> bool {
    path.extension() == Path::new(PROGRESS_FILE).extension()
}

fn carry_out(world: &mut World) {
    let transfers: Vec<_> = world.resource_mut::<Messages<Transfer>>().drain().collect();
    for transfer in transfers {
        let said = world.resource_scope(|world, mut saves: Mut<Saves>| {
            saves.finish_writing();
            match &transfer {
                Transfer::Export(path) => export(&saves.folder, path)
                    .map(|()| {
                        Phrase::new("progress-exported")
                            .with("file", path.file_name().unwrap_or_default().display())
                    })
                    .unwrap_or_else(|why| Phrase::new("progress-not-exported").quoting("why", why)),
                Transfer::Import(path) => import(world, &mut saves, path)
                    .map(|()| "progress-imported".into())
                    .unwrap_or_else(|why| Phrase::new("progress-not-imported").quoting("why", why)),
            }
        });
        world.write_message(Notice(said));
    }
}

fn in_words(why: impl ToString) -> Phrase {
    Phrase::new("progress-fault").with("why", why)
}

fn export(folder: &Path, to: &Path) -> Result<(), Phrase> {
    let mut files =
        Contents::from([(LABEL.into(), br#"{"formatVersion":1,"content":null}"#.into())]);
    for name in [SETTINGS, MEDALS, SPOILERS, RECORDS, VOYAGE, PARKED].into_iter().chain(COPIED) {
        gather(folder, name, &mut files).map_err(in_words)?;
    }
    let bytes = files.values().map(|it| it.len() as u64).sum();
    within_limits(bytes, files.len()).map_err(|problem| problem.message)?;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in &files {
        zip.start_file(path, SimpleFileOptions::default()).map_err(in_words)?;
        zip.write_all(bytes).map_err(in_words)?;
    }
    store::write_whole(to, zip.finish().map_err(in_words)?.get_ref()).map_err(in_words)
}

/// Reads the file at a path within a folder, or all that are under it.
fn gather(folder: &Path, path: &str, files: &mut Contents) -> io::Result<()> {
    let real = folder.join(path);
    let is_lock = path.starts_with(JOURNEYS) && real.ends_with(store::LOCK);
    if store::is_file(&real) && !is_lock {
        files.insert(path.into(), store::read_capped(&real)?.into());
    }
    let mut names = store::names_in(&real)
        .filter(|it| is_visible(it) && path.matches('/').count() < MOST_DEPTH);
    names.try_for_each(|name| gather(folder, &format!("{path}/{name}"), files))
}

fn import(world: &mut World, saves: &mut Saves, from: &Path) -> Result<(), Phrase> {
    let files = unzip(from).map_err(|problem| problem.message)?;
    // All that can be refused is, before anything changes.
    parsed::<()>(&files, LABEL)?.ok_or("progress-foreign")?;
    let settings: Option<Settings> = parsed(&files, SETTINGS)?;
    let medals: Medals = parsed(&files, MEDALS)?.unwrap_or_default();
    let spoilers: Spoilers = parsed(&files, SPOILERS)?.unwrap_or_default();
    let mut records: Records = parsed(&files, RECORDS)?.unwrap_or_default();
    let parked = files
        .keys()
        .filter(|path| Path::new(path).starts_with(PARKED) && path.matches('.').eq(["."]));
    let voyages = [VOYAGE].into_iter().chain(parked.map(String::as_str));
    let voyages: Vec<Option<KeptVoyage>> =
        voyages.map(|path| parsed(&files, path)).collect::<Result<_, _>>()?;

    copy_entries(&files, &saves.folder).map_err(in_words)?;
    for kept in voyages.into_iter().flatten() {
        take_in_voyage(world, saves, kept);
    }
    if let Some(settings) = settings.filter(|_| !store::exists(&saves.folder.join(SETTINGS))) {
        world.insert_resource(settings);
    }
    world.resource_mut::<Medals>().merge(medals);
    world.resource_mut::<Spoilers>().merge(&spoilers);
    // Of two flights of one day, the one that was made here stands.
    records.merge(world.resource::<Records>());
    *world.resource_mut::<Records>() = records;
    world.resource_mut::<SavedJourneys>().read_again(saves);
    let mut content = world.resource_mut::<Files>();
    content.0 = content.rescanned();
    Ok(())
}

fn parsed<T: DeserializeOwned>(files: &Contents, path: &str) -> Result<Option<T>, Phrase> {
    let parse = |bytes: &Bytes| store::parse(&String::from_utf8_lossy(bytes), 1);
    files.get(path).map(parse).transpose().map_err(|why| in_words(format!("{path}: {why}")))
}

/// It becomes the player's voyage if he has none under way, or is behind on the same one.
fn take_in_voyage(world: &mut World, saves: &mut Saves, theirs: KeptVoyage) {
    let logged = world.resource::<Records>().voyages.get(&theirs.id).map(|it| it.flights);
    let is_behind = |ours: &KeptVoyage| {
        let reach = |it: &KeptVoyage| match &it.voyage.stage {
            Stage::Flying(flown) => (it.voyage.log.len(), flown.steps().count(), it.revision),
            _ => (it.voyage.log.len(), 0, it.revision),
        };
        ours.id == theirs.id && ours.voyage != theirs.voyage && reach(ours) < reach(&theirs)
    };
    if logged.is_some_and(|flights| flights > theirs.voyage.log.len()) {
        return;
    }
    world.resource_scope(|world, mut parked: Mut<ParkedVoyages>| {
        let mut voyaging = world.resource_mut::<Voyaging>();
        let same =
            parked.iter().map(|it| &it.kept).chain(&voyaging.kept).find(|it| it.id == theirs.id);
        let ours = voyaging.kept.as_ref();
        if same.is_some_and(|same| !is_behind(same)) {
            return;
        }
        if ours.is_some_and(is_behind)
            || same.is_none() && ours.is_none_or(|it| it.voyage.is_over())
        {
            voyaging.displace(theirs.clone());
        } else if !theirs.voyage.is_over() {
            parked.park(&theirs, saves);
        }
    });
}

/// Copies each journey, draft and mod that the folder lacks. One that differs from its namesake
/// there gets a name from its contents, so that importing it again adds nothing.
fn copy_entries(files: &Contents, folder: &Path) -> io::Result<()> {
    let mut entries = BTreeMap::<_, Contents>::new();
    for (path, bytes) in files {
        let mut parts = path.split('/');
        if let (Some(kind), Some(name)) =
            (parts.next().filter(|it| COPIED.contains(it)), parts.next())
        {
            entries.entry((kind, name)).or_default().insert(path.clone(), bytes.clone());
        }
    }
    for ((kind, name), theirs) in entries {
        let (entry, mut ours) = (format!("{kind}/{name}"), Contents::new());
        gather(folder, &entry, &mut ours)?;
        let mut hash = Xxh3::new();
        theirs.values().for_each(|bytes| hash.update(bytes));
        let target = match ours.is_empty() {
            true => entry.clone(),
            false if ours == theirs || name == MOD_LIST => continue,
            false => format!("{kind}/{:08x}-{name}", hash.digest() as u32),
        };
        if !ours.is_empty() && store::exists(&folder.join(&target)) {
            continue;
        }
        for (path, bytes) in theirs {
            store::write_with_folder(&folder.join(path.replacen(&entry, &target, 1)), &bytes)?;
        }
    }
    Ok(())
}
