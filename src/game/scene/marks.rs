//! Rings that say what a star is to the player: chosen, visited, within reach.

use bevy::prelude::*;

use super::batch::Dash;
use super::canvas::{Canvas, Layer};
use super::sets::SceneSet;
use super::stars::InView;
use crate::game::gui::{Gui, Picked, Target};
use crate::game::simulation::outcome_by_hand;
use crate::game::state::{Decision, Journey, Now, Screen, Trip};
use crate::rules::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.run_if(in_state(Screen::Play)).in_set(SceneSet::Draw));
}

fn draw(
    mut canvas: Canvas,
    shown: InView,
    gui: Res<Gui>,
    picked: Res<Picked>,
    now: Res<Now>,
    trip: Res<Trip>,
    decision: Res<Decision>,
    journey: Res<Journey>,
) {
    let changes = [
        shown.highlights.is_changed(),
        now.is_changed(),
        trip.is_changed(),
        decision.is_changed(),
        picked.is_changed(),
    ];
    if !(changes.contains(&true) || journey.is_changed() || shown.is_changed() || gui.is_changed())
    {
        return;
    }
    let (map, theme, ahead) = (&shown.sky.map, &gui.theme, now.ahead());
    canvas.draw(Layer::Marks, |batch, _| {
        if let Some(Target::Link(link)) = picked.hovered {
            let [from, to] = shown.ends(link);
            batch.line(from, to, 7.0, Dash::Solid, theme.text.gamma_multiply(0.4));
        }
        let room = shown.roominess();
        let mut ring = |star, gap: f32, width: f32, color| {
            let radius = shown.radius(star) * 1.25 + gap * (0.4 + 0.6 * room);
            batch.ring(shown.point(star), radius, width * (0.5 + 0.5 * room), color);
        };
        for &star in &shown.highlights.visited {
            ring(star, 2.0, 1.5, theme.route.gamma_multiply(0.6));
        }
        if let Decision::Jump { target, .. } = *decision {
            let reachable = |&&star: &&_| ahead.outcome(map, Step::Jump(star)).is_ok();
            for &star in shown.stars().iter().filter(reachable) {
                ring(star, 8.0, if target == Some(star) { 5.0 } else { 2.0 }, theme.jump);
            }
        } else if trip.by_hand && !journey.ended {
            for next in map.neighbours(ahead.at) {
                if let Ok(outcome) = outcome_by_hand(map, ahead, Step::Hop(next.star)) {
                    let safe = outcome.donkey.is_alive(map);
                    ring(next.star, 8.0, 2.0, if safe { theme.route } else { theme.danger });
                }
            }
        }
        for &star in trip.request.via.iter().chain(&trip.request.destination) {
            ring(star, 12.0, 2.5, theme.accent);
        }
        if let Some(Target::Star(star)) = picked.hovered {
            ring(star, 16.0, 1.5, theme.text.gamma_multiply(0.85));
        }
    });
}
