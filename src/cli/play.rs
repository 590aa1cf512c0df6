//! `starburro play`: opens the window.

use std::path::PathBuf;

use clap::Args;

use crate::map::Preset;

#[derive(Args, Default)]
pub struct Play {
    /// A map's JSON file
    pub map: Option<PathBuf>,
    /// The start: a star's label, or # and its id
    #[arg(long, value_name = "STAR")]
    pub from: Option<String>,
    /// The destination
    #[arg(long, value_name = "STAR")]
    pub to: Option<String>,
    /// The planner to ask at once
    #[arg(long, value_parser = ["shortest", "longest", "expedition"])]
    pub plan: Option<String>,
    /// Replace the map's rule values with a preset's: classic, lifespan, course or a mod's
    #[arg(long, value_name = "PRESET")]
    pub rules: Option<Preset>,
    /// Take the donkey from another file; the journey is then not saved
    #[arg(long, value_name = "FILE", requires = "map")]
    pub donkey: Option<PathBuf>,
    /// Draw the map and the finished plan, save the picture, and exit
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// Pan and zoom for this many frames, print how long they took as JSON, and exit
    #[arg(long, value_name = "N", conflicts_with = "screenshot")]
    pub time_frames: Option<std::num::NonZeroU32>,
    /// The window's size [default: 1280 720]
    #[arg(long, num_args = 2, value_names = ["WIDTH", "HEIGHT"], value_parser = 360..=8192)]
    pub size: Option<Vec<i64>>,
    /// The language, in place of the one in Settings
    #[arg(long, value_name = "CODE")]
    pub language: Option<String>,
    /// A mod's folder or zip; repeatable
    #[arg(long = "mod", value_name = "MOD")]
    pub mods: Vec<PathBuf>,
}

impl Play {
    #[cfg(feature = "game")]
    pub(super) fn run(self) -> Result<super::Exit, super::Failure> {
        use crate::game::{Launch, MapSource, Opening};
        use crate::text::Language;

        let content = super::check::with_mods(&self.mods)?;
        let opening = Opening { from: self.from, to: self.to, planner: self.plan };
        let wants_map = opening != Opening::default()
            || self.screenshot.is_some()
            || self.rules.is_some()
            || self.time_frames.is_some();
        let language = self.language.map(|code| {
            let spoken = Language::spoken(&content);
            let codes = spoken.iter().map(|it| it.code()).collect::<Vec<_>>().join(", ");
            let found = spoken.into_iter().find(|it| it.code().eq_ignore_ascii_case(&code));
            found.ok_or_else(|| format!("--language: there is no \"{code}\", but only {codes}"))
        });
        let (rules, donkey, mods) = (self.rules, self.donkey, self.mods.clone());
        let file =
            self.map.map(|map| super::map_argument::MapArgument { map, rules, donkey, mods });
        let map = match &file {
            Some(file) if file.donkey.is_some() => Some(MapSource::Made(file.open()?.into())),
            Some(file) => Some(MapSource::File(file.map.clone())),
            None => wants_map.then(MapSource::first),
        };
        let launch = Launch {
            map,
            rules: self.rules,
            size: self.size.map(|size| [size[0] as u32, size[1] as u32]),
            language: language.transpose()?,
            mods: self.mods,
            screenshot: self.screenshot,
            time_frames: self.time_frames,
            opening,
        };
        let exit = launch.app().map(|mut app| app.run());
        // The window loads the map, so as to show progress. What is wrong with it is told here.
        if let (Err(_) | Ok(Opening::MAP_REFUSED), Some(file)) = (&exit, &file) {
            file.open()?;
        }
        Ok(if exit?.is_success() { super::Exit::Answer } else { super::Exit::BadInput })
    }

    #[cfg(not(feature = "game"))]
    pub(super) fn run(self) -> Result<super::Exit, super::Failure> {
        Err("this build has no window; `starburro --help` lists what it can do".into())
    }
}
