//! Applies a finished step to the donkey and announces it.

use bevy::prelude::*;

use crate::game::state::{
    Arrived, At, Ate, Busy, GameSet, Journey, Jumped, Now, Researched, Sky, StepTaken, Travelling,
    Visited, components_of,
};
use crate::rules::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, finish_step.in_set(GameSet::StarEvents));
}

fn finish_step(
    burro: Single<(Entity, &Busy, &mut At)>,
    sky: Res<Sky>,
    now: Res<Now>,
    mut journey: ResMut<Journey>,
    mut commands: Commands,
) {
    let (burro, &Busy { outcome, progress, .. }, mut at) = burro.into_inner();
    if progress < 1.0 {
        return;
    }
    match outcome.step {
        step if !now.donkey.affords(&sky.map, at.star, step) => {}
        Step::Eat => _ = commands.write_message(Ate(at.star)),
        Step::Research => _ = commands.write_message(Researched(at.star)),
        Step::Jump(to) => _ = commands.write_message(Jumped { from: at.star, to }),
        Step::Offer(_) | Step::Hop(_) => {}
    }
    if let Some(star) = outcome.arrives {
        commands.entity(sky.star(star)).insert(Visited);
        commands.write_message(Arrived(star));
        if outcome.unasked.has(Step::Eat) {
            commands.write_message(Ate(star));
        }
        if outcome.unasked.has(Step::Research) {
            commands.write_message(Researched(star));
        }
    }
    *at = At { star: outcome.arrives.unwrap_or(at.star), open: outcome.open };
    commands.entity(burro).remove::<(Busy, Travelling)>().insert(components_of(outcome.donkey));
    commands.write_message(StepTaken { before: now.donkey, outcome });
    journey.steps.push(outcome);
}
