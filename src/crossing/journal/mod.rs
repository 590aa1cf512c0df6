//! The game's journal: the pilot's ship, what it carries and where it is.

mod events;
mod folder;
mod loadout;

use std::io::Read;
use std::path::{Path, PathBuf};

use events::{Pilot, WANTED, last_pilot};
pub use loadout::Loadout;
use serde_json::Value;

use super::error::InFile;
use super::source::open_file;
use super::{Error, Fault, Star, Stock};
use crate::store;

/// Once the ship is known, no more files than this are searched for its cargo, place and materials.
const MOST_FILES: usize = 32;
/// The game begins a new file long before this.
const LARGEST_FILE: u64 = 512 << 20;

/// How things stand at the end of a journal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Logbook {
    /// The file that described the ship.
    pub path: PathBuf,
    /// The ship that the pilot is in.
    pub loadout: Loadout,
    /// Tonnes.
    pub cargo: Option<f64>,
    /// Tonnes in the main tank.
    pub fuel: Option<f64>,
    /// The materials for boosts.
    pub materials: Option<Stock>,
    /// The system that he is in, with as much of its class as the journal shows.
    pub place: Option<Star>,
}

impl Logbook {
    /// The folder of the user's journal, on Windows or under Proton.
    pub fn find() -> Option<PathBuf> {
        folder::find(&std::env::home_dir()?)
    }

    /// The newest file in a journal's folder and its length, which change whenever the game writes.
    pub fn latest(folder: &Path) -> Option<(PathBuf, u64)> {
        let file = folder::files(folder).ok()?.pop()?;
        store::facts(&file).ok().map(|facts| (file, facts.bytes))
    }

    /// Reads a journal's folder, as far back as it must, or one of its files.
    pub fn read(journal: &Path) -> Result<Self, Error> {
        let mut unread =
            if store::is_folder(journal) { folder::files(journal)? } else { vec![journal.into()] };
        if unread.is_empty() {
            return Err(Fault::NoJournal.at(journal));
        }
        let mut newest_first = Vec::new();
        loop {
            for path in unread
                .split_off(unread.len().saturating_sub(newest_first.len() + 1))
                .into_iter()
                .rev()
            {
                newest_first.push((read_events(&path)?, path));
            }
            let pilot = last_pilot(newest_first.iter().rev().flat_map(|(events, _)| events));
            let is_whole = pilot.cargo.is_some() && pilot.hold.is_some() && pilot.place.is_some();
            let is_enough = is_whole || newest_first.len() >= MOST_FILES;
            if unread.is_empty() || pilot.loadout().is_some() && is_enough {
                let holds_loadout = |events: &[Value]| {
                    pilot
                        .loadout()
                        .is_some_and(|it| events.as_ptr_range().contains(&std::ptr::from_ref(it)))
                };
                let source = newest_first.iter().find(|(events, _)| holds_loadout(events));
                return Self::of(&pilot, source.map_or(journal, |(_, path)| path));
            }
        }
    }

    /// Reads only the ship and its cargo, from one event, a SLEF export or a file of the journal.
    pub fn read_loadout(path: &Path) -> Result<Self, Error> {
        let Self { path, loadout, cargo, .. } =
            Self::of(&last_pilot(read_events(path)?.iter()), path)?;
        Ok(Self { path, loadout, cargo, ..Self::default() })
    }

    fn of(pilot: &Pilot, path: &Path) -> Result<Self, Error> {
        let missing = if pilot.has_had_a_loadout() { Fault::Swapped } else { Fault::NoLoadout };
        Ok(Self {
            path: path.into(),
            loadout: pilot.loadout().ok_or(missing).and_then(Loadout::of).in_file(path)?,
            cargo: pilot.cargo,
            fuel: pilot.fuel(),
            materials: pilot.hold.map(Stock::Materials),
            place: pilot.place.clone(),
        })
    }
}

/// The events that matter, from one JSON value in any layout or from one on each line.
fn read_events(path: &Path) -> Result<Vec<Value>, Error> {
    let (mut file, length) = open_file(path)?;
    if length > LARGEST_FILE {
        return Err(Fault::NoLoadout.at(path));
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).in_file(path)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let text = text.trim_end_matches(|it: char| it == '\0' || it.is_whitespace());
    let (mut events, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        // Most of a journal is scans and chatter, which need not be parsed, or even be whole.
        if event_name(line).is_some_and(|name| !WANTED.contains(&name)) {
            rest = after.trim_start();
            continue;
        }
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Value>();
        match values.next().expect("the text does not begin with a blank") {
            Ok(Value::Array(mut export)) => {
                match export.first_mut().and_then(|it| it.get_mut("data")) {
                    Some(first_ship) => events.push(first_ship.take()),
                    None => events.extend(export),
                }
            }
            Ok(event) => events.push(event),
            // The game is writing its last line just now, or crashed as it did.
            Err(error) if error.is_eof() => break,
            Err(error) => {
                let before = text[..text.len() - rest.len()].matches('\n').count();
                let line = before + error.line() - usize::from(error.column() == 0);
                return Err(
                    Fault::Entry(line as u64, super::source::without_position(&error)).at(path)
                );
            }
        }
        rest = rest[values.byte_offset()..].trim_start();
    }
    Ok(events)
}

/// The name of the event on a line that holds one.
fn event_name(line: &str) -> Option<&str> {
    let value =
        line.strip_prefix('{')?.split_once("\"event\"")?.1.trim_start().strip_prefix(':')?;
    Some(value.trim_start().strip_prefix('"')?.split_once('"')?.0)
}
