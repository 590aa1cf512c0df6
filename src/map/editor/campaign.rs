//! Saves a mission into a campaign, whose file keeps its text as a map's does.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::saving::Encoding;
use super::tree::{Habits, Node};
use super::{Editor, SaveError};
use crate::content::Content;
use crate::map::cursor::Cursor;
use crate::map::load::decode;
use crate::store::{exists, read_capped, real_path, write_with_folder};
use crate::text::Language;

const LONGEST_STEM: usize = 40;

/// The path, within a mod, of a file in `folder` that is named after a title. A name that another
/// mod has would hide that mod's file, or be hidden by it.
fn free_path(of_mod: &Path, folder: &str, [title, usual]: [&str; 2], content: &Content) -> String {
    let title: String = title.to_lowercase().chars().take(LONGEST_STEM).collect();
    let words: Vec<_> =
        title.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let stem = if words.is_empty() { usual.into() } else { words.join("-") };
    let numbered = (2..).map(|number| format!("{folder}/{stem}-{number}.json"));
    let mut paths = std::iter::once(format!("{folder}/{stem}.json")).chain(numbered);
    paths
        .find(|path| !exists(&of_mod.join(path)) && !content.has(path))
        .expect("names do not run out")
}

/// Where a new campaign with this title would be, in a mod's folder.
pub fn new_campaign_file(of_mod: &Path, title: &str, content: &Content) -> PathBuf {
    of_mod.join(free_path(of_mod, "campaigns", [title, "campaign"], content))
}

/// A campaign's file with a mission last in its list, unless it lists that already.
fn with_mission(bytes: &[u8], mission: &str) -> Option<Vec<u8>> {
    let text = decode(bytes).ok()?;
    let mut cursor = Cursor::new(&text);
    cursor.skip(&mut |_| ()).and_then(|()| cursor.expect_end()).ok()?;
    let mut root = Some(Node::parse(&text)).filter(Node::is_object)?;
    let habits = Habits::of(&root, &text);
    if root.items("missions").all(|listed| listed.text().as_deref() != Some(mission)) {
        root.list("missions").add(Node::new("", mission));
    }
    Some(Encoding::of(bytes).encode(&root.write(&habits)))
}

impl Editor {
    /// Where this mission goes in the mod that has a campaign's file, and what that calls it. A
    /// mission that is among that mod's stays where it is.
    pub fn place_in_campaign(&self, campaign: &Path, content: &Content) -> (PathBuf, String) {
        let of_mod = real_path(campaign.ancestors().nth(2).unwrap_or(campaign));
        let own = || {
            let parts = self.path()?.strip_prefix(&of_mod).ok()?.iter().map(|it| it.to_str());
            let path = parts.collect::<Option<Vec<_>>>()?.join("/");
            (path.starts_with("missions/") && path.ends_with(".json")).then_some(path)
        };
        let path = own().unwrap_or_else(|| {
            let folder = format!("missions/{}", campaign.file_stem().unwrap_or_default().display());
            let title = self.map().title().map_or("", |title| title.get(Language::English));
            free_path(&of_mod, &folder, [title, "mission"], content)
        });
        (of_mod.join(&path), path["missions/".len()..path.len() - ".json".len()].into())
    }

    /// Saves at [`Self::place_in_campaign`], and lists the mission last in the campaign. If there
    /// is no such campaign yet, it is begun with `title`.
    pub fn save_into_campaign(
        &mut self,
        campaign: &Path,
        title: &str,
        content: &Content,
    ) -> Result<(), SaveError> {
        let (path, name) = self.place_in_campaign(campaign, content);
        let old = match read_capped(campaign) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                format!("{{\n  \"title\": {}\n}}\n", json!(title)).into()
            }
            old => old.map_err(SaveError::Io)?,
        };
        let broken = || {
            io::Error::new(
                ErrorKind::InvalidData,
                format!("{} is not a JSON object", campaign.display()),
            )
        };
        let new = with_mission(&old, &name).ok_or_else(|| SaveError::Io(broken()))?;
        let saved = self.save(&path, &[]);
        // A mission that is there already belongs in the list while its save waits for consent.
        if exists(&path) && new != old {
            write_with_folder(campaign, &new).map_err(SaveError::Io)?;
        }
        saved
    }
}
