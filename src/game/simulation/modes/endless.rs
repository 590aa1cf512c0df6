//! Makes endless skies and opens them.

use bevy::prelude::*;

use super::records::{EndlessSky, Records};
use crate::content::Content;
use crate::crossing::Progress;
use crate::game::state::{
    Background, Claiming, Files, Job, MapSource, Notice, OpenMap, Playing, Sky,
};
use crate::generate::{Kind, NoSky, Recipe};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    let recipe = Recipe { seed: fastrand::u64(1..100_000), ..default() };
    app.insert_resource(Endless { recipe, making: None })
        .add_systems(Update, (open_when_made, claim.in_set(Claiming)));
}

/// The recipe of the next endless sky.
#[derive(Resource)]
pub(crate) struct Endless {
    pub recipe: Recipe,
    pub making: Option<Background<Result<(EndlessSky, String), NoSky>>>,
}

pub(crate) fn open_endless(world: &mut World, recipe: Recipe, kind: Option<String>) {
    let job = MakeSky { recipe, kind, content: world.resource::<Files>().0.clone() };
    world.insert_resource(Endless { recipe, making: Some(Background::start(job)) });
}

/// Writes an endless sky's map.
#[derive(Debug)]
struct MakeSky {
    recipe: Recipe,
    kind: Option<String>,
    content: Content,
}

impl Job for MakeSky {
    type Output = Result<(EndlessSky, String), NoSky>;
    const IS_URGENT: bool = true;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        let Self { recipe, kind, content } = self;
        let kind = kind.map_or_else(|| recipe.kind_name(&content), Ok)?;
        let sky = recipe.sky(&Kind::named(&content, &kind)?, &progress.monitor)?;
        let title =
            serde_json::from_value(sky.json["mission"]["title"].clone()).unwrap_or_default();
        Ok((EndlessSky { fingerprint: sky.map.fingerprint(), title, kind, recipe }, sky.text()))
    }
}

fn open_when_made(
    mut endless: ResMut<Endless>,
    mut records: ResMut<Records>,
    mut commands: Commands,
) {
    match Background::take_from(&mut endless.making) {
        Some(Ok((sky, text))) => {
            records.note_endless(sky);
            commands.write_message(OpenMap::from(MapSource::Text(text.into())));
        }
        Some(Err(why)) => {
            commands.write_message(Notice(Phrase::new("endless-failed").with("why", why)));
        }
        None => {}
    }
}

/// The next sky is like this one, with a seed that the player has not seen.
fn claim(
    mut playing: ResMut<Playing>,
    mut endless: ResMut<Endless>,
    records: Res<Records>,
    sky: Res<Sky>,
) {
    let mut known = records.endless.iter().filter(|_| sky.map.mission.is_some());
    if let Some(known) = known.find(|it| it.fingerprint == sky.fingerprint()) {
        (*playing, endless.recipe) = (Playing::Endless, known.recipe);
        while records.endless.iter().any(|it| it.recipe.seed == endless.recipe.seed) {
            endless.recipe.seed = endless.recipe.seed.wrapping_add(1);
        }
    }
}
