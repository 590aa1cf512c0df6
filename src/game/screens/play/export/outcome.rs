//! Tells the player how an export went.

use std::error::Error;
use std::path::Path;

use crate::game::state::Notice;
use crate::text::Phrase;

pub(super) fn outcome(path: &Path, result: Result<(), Box<dyn Error>>) -> Notice {
    let phrase = result.map_or_else(
        |error| Phrase::new("save-failed").with("reason", error),
        |()| "exported".into(),
    );
    Notice(phrase.with("file", path.display()))
}
