//! Makes endless skies and opens them.

use bevy::prelude::*;

use super::records::{EndlessSky, Records};
use crate::game::state::{Background, Claiming, Files, MapSource, Notice, OpenMap, Playing, Sky};
use crate::generate::{NoSky, Recipe};
use crate::jobs::{MadeSky, MakeSky};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    let recipe = Recipe { seed: fastrand::u64(1..100_000), ..default() };
    app.insert_resource(Endless { recipe, asked: recipe, making: None })
        .add_systems(Update, (open_when_made, claim.in_set(Claiming)));
}

/// The recipe of the next endless sky.
#[derive(Resource)]
pub(crate) struct Endless {
    pub recipe: Recipe,
    asked: Recipe,
    pub making: Option<Background<Result<MadeSky, NoSky>>>,
}

pub(crate) fn open_endless(world: &mut World, recipe: Recipe, kind: Option<String>) {
    let job = MakeSky { recipe, kind, content: world.resource::<Files>().0.clone() };
    world.insert_resource(Endless { recipe, asked: recipe, making: Some(Background::send(job)) });
}

fn open_when_made(
    mut endless: ResMut<Endless>,
    mut records: ResMut<Records>,
    mut commands: Commands,
) {
    match Background::take_from(&mut endless.making) {
        Some(Ok(MadeSky { fingerprint, title, kind, text })) => {
            records.note_endless(EndlessSky { fingerprint, title, kind, recipe: endless.asked });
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
