//! Where the game keeps its journal, and which of its files is the newest.

use std::path::{Path, PathBuf};

use crate::crossing::Error;
use crate::crossing::error::InFile;
use crate::store;

const SAVED_GAMES: &str = "Saved Games/Frontier Developments/Elite Dangerous";
const PROTON_HOME: &str = "steamapps/compatdata/359320/pfx/drive_c/users/steamuser";
/// Steam's own folder, under the user's: as it installs itself, and from Flatpak and Snap.
const STEAMS: [&str; 4] = [
    ".steam/steam",
    ".local/share/Steam",
    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
    "snap/steam/common/.local/share/Steam",
];

/// The journal's folder under this home, on Windows or in any of Steam's libraries under Proton.
/// Of several, the one that was played last.
pub fn find(home: &Path) -> Option<PathBuf> {
    let libraries = STEAMS.into_iter().flat_map(|steam| libraries(home.join(steam)));
    let homes = std::iter::once(home.into()).chain(libraries.map(|it| it.join(PROTON_HOME)));
    let newest = homes.filter_map(|home: PathBuf| files(&home.join(SAVED_GAMES)).ok()?.pop());
    Some(newest.max_by_key(|file| began(file))?.parent()?.into())
}

/// Steam's own, and those on other disks, which it lists in lines such as `"path" "/games"`.
fn libraries(steam: PathBuf) -> Vec<PathBuf> {
    let list = store::read_capped(&steam.join("steamapps/libraryfolders.vdf")).unwrap_or_default();
    let list = String::from_utf8_lossy(&list);
    let paths = list.lines().filter_map(|line| line.trim().strip_prefix("\"path\""));
    paths.map(|path| path.trim().trim_matches('"').into()).chain([steam]).collect()
}

/// The folder's journal files, the oldest first.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let paths = store::paths_in(folder).in_file(folder)?;
    let mut files: Vec<_> = paths.filter(|path| began(path).is_some()).collect();
    files.sort_by_cached_key(|path| (began(path), path.clone()));
    Ok(files)
}

/// The time and the part in a journal file's name, as digits that sort. Copying changes a file's
/// own time, and names were `Journal.211231235959.01.log` before `Journal.2022-01-01T000000.01.log`.
fn began(path: &Path) -> Option<String> {
    let stamp = path.file_name()?.to_str()?.strip_prefix("Journal.")?.strip_suffix(".log")?;
    let century = if stamp.contains('-') { "" } else { "20" };
    Some(century.chars().chain(stamp.chars().filter(char::is_ascii_digit)).collect())
}
