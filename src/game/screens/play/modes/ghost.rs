//! A friend's flight, replayed by a pale donkey once the player has flown the same sky.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Color32, Shape, Stroke, StrokeKind, vec2};

use crate::daily::Ghost;
use crate::game::gui::{Gui, UiSet, heading_font, icon, playing};
use crate::game::scene::{InView, Portrait, leg_path, point_along};
use crate::game::simulation::Records;
use crate::game::state::{Journey, Notice, Playing, Settings};
use crate::map::Milli;
use crate::mission::Challenge;
use crate::rules::Plan;

const SECONDS_A_LEG: f32 = 0.7;
/// He rests at the end for as long as this many legs take.
const REST: f32 = 3.0;
/// In points. His trail runs beside the links, so that the player's own stays in sight.
const ASIDE: f32 = 7.0;
const HEIGHT: f32 = 72.0;

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(playing).after(UiSet::Labels).before(UiSet::Figures);
    app.add_systems(EguiPrimaryContextPass, show);
}

struct Haunting {
    ghost: Ghost,
    /// With its score. There is none if the code does not fit the sky.
    flight: Option<(Plan, Option<Milli>)>,
    since: f32,
}

fn show(
    gui: Res<Gui>,
    shown: InView,
    records: Res<Records>,
    playing: Res<Playing>,
    journey: Res<Journey>,
    portrait: Res<Portrait>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut haunting: Local<Option<Haunting>>,
    mut notices: MessageWriter<Notice>,
) {
    let ghost = if let Playing::Practice(date) = *playing { records.ghost(date) } else { None };
    haunting.take_if(|known| ghost.as_ref() != Some(&known.ghost) || shown.sky.is_changed());
    let Some(ghost) = ghost else { return };
    let has_flown = journey.ended || records.days.get(&ghost.date).is_some_and(|day| day.ended);
    if haunting.is_none() && has_flown {
        let (map, flight) = (&shown.sky.map, ghost.flight(&shown.sky.map));
        let flight = flight.map_err(|fault| notices.write(Notice(fault.into()))).ok();
        let score = |plan: &Plan| Challenge::of(map)?.score(plan).ok();
        let flight = flight.map(|plan| (plan.clone(), score(&plan)));
        *haunting = Some(Haunting { ghost: ghost.clone(), flight, since: time.elapsed_secs() });
    }
    let Some(Haunting { flight: Some((plan, score)), since, .. }) = &*haunting else { return };

    let (painter, color) = (gui.map_painter(), gui.theme.age);
    let legs = plan.stops.len() as f32 - 1.0;
    let flown = match settings.reduced_motion {
        true => legs,
        false => ((time.elapsed_secs() - since) / SECONDS_A_LEG % (legs + REST)).min(legs),
    };
    let (mut at, mut faces_left) = (shown.point(plan.stops[0].star), false);
    for (leg, pair) in plan.stops.windows(2).enumerate() {
        let [from, to] = [pair[0], pair[1]].map(|stop| shown.point(stop.star));
        let (aside, share) = ((to - from).normalized().rot90() * ASIDE, flown - leg as f32);
        let stroke = Stroke::new(2.5, color.gamma_multiply(if share >= 1.0 { 1.0 } else { 0.55 }));
        let path = leg_path(from + aside, to + aside, pair[0].jump);
        painter.extend(Shape::dashed_line(&path, stroke, 6.0, 5.0));
        if share > 0.0 {
            (at, faces_left) = (point_along(from, to, pair[0].jump, share.min(1.0)), to.x < from.x);
        }
    }
    painter.circle_filled(at - vec2(0.0, 0.38 * HEIGHT), 0.44 * HEIGHT, color.gamma_multiply(0.25));
    portrait.paint(&painter, at, HEIGHT, faces_left, Color32::from_white_alpha(170));
    let score = score.map_or(icon::SKULL.into(), |score| score.to_string());
    let words =
        painter.layout_no_wrap(format!("{} {score}", icon::GHOST), heading_font(14.0), color);
    let tag = Align2::CENTER_BOTTOM
        .anchor_size(at - vec2(0.0, 0.9 * HEIGHT), words.size() + vec2(12.0, 2.0));
    painter.rect(tag, 9.0, gui.theme.sky, (1.5, color), StrokeKind::Inside);
    painter.galley(tag.center() - words.size() / 2.0, words, color);
}
