//! Checks the mods whenever they change, and installs new ones.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::content::{Content, Mod};
use crate::crossing::Progress;
use crate::game::state::{Background, Files, Notice, Settings};
use crate::jobs::Job;
use crate::jobs::{CheckMods, Faulty};
use crate::map::Problem;
use crate::modding::install;
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mods>().add_systems(Update, (finish_installing, check).chain());
}

/// What is known of the mods beyond their files.
#[derive(Resource, Default)]
pub(crate) struct Mods {
    /// The last zip that could not be installed, and why.
    pub refused: Option<(PathBuf, Problem)>,
    faulty: Faulty,
    checking: Option<Background<Faulty>>,
    installing: Vec<Background<Result<Mod, (PathBuf, Problem)>>>,
}

impl Mods {
    /// A mod's problems, each with its file's path, the errors first.
    pub fn problems(&self, of: &Mod) -> Vec<(&str, &Problem)> {
        let own = self.faulty.iter().filter(|(place, _)| Some(place) == of.place.as_ref());
        let files = own.flat_map(|(_, files)| files);
        let mut all: Vec<_> =
            files.flat_map(|it| it.problems.iter().map(|one| (it.path.as_str(), one))).collect();
        all.sort_by_key(|(_, problem)| problem.severity);
        all
    }

    pub fn is_busy(&self) -> bool {
        self.checking.is_some() || !self.installing.is_empty()
    }

    pub fn install(&mut self, content: &Content, zip: PathBuf) {
        self.refused = None;
        self.installing.push(Background::start(Install { content: content.clone(), zip }));
    }
}

#[derive(Debug)]
struct Install {
    content: Content,
    zip: PathBuf,
}

impl Job for Install {
    type Output = Result<Mod, (PathBuf, Problem)>;

    fn run(self, (): (), _: &Progress) -> Self::Output {
        install(&self.content, &self.zip).map_err(|why| (self.zip, *why))
    }
}

fn check(mut mods: ResMut<Mods>, files: Res<Files>) {
    if files.is_changed() {
        let has_any = files.mods().iter().any(|it| it.place.is_some());
        mods.checking = has_any.then(|| Background::send(CheckMods(files.0.clone())));
    }
    if let Some(faulty) = Background::take_from(&mut mods.checking) {
        mods.faulty = faulty;
    }
}

fn finish_installing(
    mut mods: ResMut<Mods>,
    mut files: ResMut<Files>,
    settings: Option<Res<Settings>>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(result) = mods.installing.last_mut().and_then(Background::result) else { return };
    mods.installing.pop();
    match result {
        Ok(new) => {
            let language = settings.map(|it| it.language).unwrap_or_default();
            notices.write(Notice(
                Phrase::new("mods-installed").with("name", new.title().get(language)),
            ));
            files.0 = files.rescanned();
        }
        Err(refused) => mods.refused = Some(refused),
    }
}
