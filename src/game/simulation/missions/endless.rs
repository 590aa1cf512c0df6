//! Makes endless skies and opens them.

use bevy::prelude::*;

use crate::crossing::Progress;
use crate::game::state::{Background, Job, MapSource, OpenMap};
use crate::generate::Recipe;

pub(super) fn plugin(app: &mut App) {
    let recipe = Recipe { seed: fastrand::u64(1..100_000), ..default() };
    app.insert_resource(Endless { recipe, making: None }).add_systems(Update, open_endless_sky);
}

/// The recipe of the next endless sky.
#[derive(Resource)]
pub(crate) struct Endless {
    pub recipe: Recipe,
    pub making: Option<Background<Option<String>>>,
}

impl Endless {
    /// Makes the sky and opens it.
    pub fn play(&mut self) {
        self.making = Some(Background::start(MakeSky(self.recipe)));
    }
}

/// Writes an endless sky's map.
#[derive(Debug)]
struct MakeSky(Recipe);

impl Job for MakeSky {
    type Output = Option<String>;

    fn run(self, (): (), progress: &Progress) -> Self::Output {
        self.0.generate(&progress.monitor)
    }
}

fn open_endless_sky(mut endless: ResMut<Endless>, mut open: MessageWriter<OpenMap>) {
    if let Some(text) = Background::take_from(&mut endless.making).flatten() {
        open.write(MapSource::Text(text.into()).into());
        endless.recipe.seed = endless.recipe.seed.wrapping_add(1);
    }
}
