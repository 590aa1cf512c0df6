//! The files that the game is made of: those built in, and those of mods laid over them.

use std::borrow::Cow;

use include_dir::{Dir, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/data");

/// Where themes, text, sounds, maps and missions come from.
///
/// Paths are those within `assets/` and `data/`, such as `theme.json` or `maps/real-sky.json`.
#[derive(Clone, Debug, Default)]
pub struct Content {}

impl Content {
    /// The file that wins at this path.
    pub fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        self.layers(path).pop()
    }

    /// Every version of a file, the built-in one first.
    pub fn layers(&self, path: &str) -> Vec<Cow<'static, [u8]>> {
        let files = [&ASSETS, &DATA].into_iter().filter_map(|root| root.get_file(path));
        files.map(|file| Cow::Borrowed(file.contents())).collect()
    }

    /// The paths of the files in a folder, in order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let folders = [&ASSETS, &DATA].into_iter().filter_map(|root| root.get_dir(folder));
        let mut paths: Vec<String> = folders
            .flat_map(Dir::files)
            .map(|file| file.path().to_string_lossy().into_owned())
            .collect();
        paths.sort();
        paths
    }
}
