//! Marks that say what a star is to the player: chosen, visited, next, or a jump away.

use bevy::prelude::*;

use super::batch::Dash;
use super::canvas::{Canvas, Layer};
use super::route::leg_path;
use super::sets::SceneSet;
use super::stars::InView;
use crate::game::gui::{Gui, Picked, Target};
use crate::game::state::{Course, Decision, Journey, Now, Pilot, Screen, Trip};
use crate::rules::Step;

const MOST_ARCS: usize = 24;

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
    course: Res<Course>,
    pilot: Res<Pilot>,
    decision: Res<Decision>,
    journey: Res<Journey>,
) {
    let changes = [
        shown.highlights.is_changed(),
        now.is_changed(),
        trip.is_changed(),
        course.is_changed(),
        pilot.is_changed(),
        decision.is_changed(),
        picked.is_changed(),
    ];
    if !(changes.contains(&true) || journey.is_changed() || shown.is_changed() || gui.is_changed())
    {
        return;
    }
    let (map, theme) = (&shown.sky.map, &gui.theme);
    let is_asked = matches!(*decision, Decision::Jump { .. });
    let end = course.forecast.as_ref().filter(|_| !is_asked).map_or(now.ahead(), |it| &it.end);
    let is_drawing = !journey.ended && !pilot.is_flying();
    canvas.draw(Layer::Marks, |batch, _| {
        if let Some(Target::Link(link)) = picked.hovered.filter(|_| map.mission.is_none()) {
            let [from, to] = shown.ends(link);
            batch.line(from, to, 7.0, Dash::Solid, theme.text.gamma_multiply(0.4));
        }
        // A mission shows every jump, and the sandbox those of the stars in hand.
        let in_hand = [Some(end.at), picked.hovered.and_then(Target::star)];
        let giants = shown.stars().iter().filter(|&&star| {
            !journey.ended && (map.mission.is_some() || in_hand.contains(&Some(star)))
        });
        let arcs =
            giants.flat_map(|&from| map[from].jumps_to.iter().flatten().map(move |&to| (from, to)));
        for (from, to) in arcs.filter(|&(from, _)| map[from].hypergiant).take(MOST_ARCS) {
            let strength = if in_hand.contains(&Some(from)) { 0.8 } else { 0.5 };
            let path = leg_path(shown.point(from), shown.point(to), true);
            batch.path(&path, 1.5, Dash::Running, theme.jump.gamma_multiply(strength));
            for piece in [path.len() / 4, path.len() / 2, path.len() * 7 / 8] {
                let color = theme.jump.gamma_multiply(strength + 0.2);
                batch.chevron(path[piece - 1], path[piece], 8.0, color);
            }
        }
        let room = shown.roominess();
        for &star in shown.highlights.visited.iter().filter(|_| !journey.ended) {
            batch.disc(shown.point(star), shown.radius(star) * 0.55, theme.sky);
        }
        let mut ring = |star, gap: f32, width: f32, color| {
            let radius = shown.radius(star) * 1.25 + gap * (0.4 + 0.6 * room);
            batch.ring(shown.point(star), radius, width * (0.5 + 0.5 * room), color);
        };
        if (is_asked || is_drawing) && map[end.at].hypergiant {
            let aimed = if let Decision::Jump { target, .. } = *decision { target } else { None };
            let in_range = |&&star: &&_| end.outcome(map, Step::Jump(star)).is_ok();
            for &star in shown.stars().iter().filter(in_range) {
                ring(star, 5.0, if aimed == Some(star) { 5.0 } else { 2.0 }, theme.jump);
            }
        }
        for next in map.neighbours(end.at).iter().filter(|_| is_drawing && !is_asked) {
            if !end.visited.contains(&next.star) && end.survives(map, Step::Hop(next.star)) {
                ring(next.star, 5.0, 2.0, theme.route);
            }
        }
        for &star in trip.request.via.iter().chain(&trip.request.destination) {
            ring(star, 9.0, 2.5, theme.accent);
        }
        if let Some(Target::Star(star)) = picked.hovered {
            ring(star, 13.0, 1.5, theme.text.gamma_multiply(0.85));
        }
    });
}
