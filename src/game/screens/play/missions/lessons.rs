//! In the first missions, says one thing at a time about the line as it is, and points at it. In
//! the others, gives the tip that their numbers call for.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Id, LayerId, Order, Rect, Stroke, StrokeKind, Vec2};

use super::score::objective;
use super::tips::{tip, why_fatal};
use crate::game::gui::{Gui, HudSet, Overlay, icon, pencilling};
use crate::game::scene::{Chips, InView, Topic};
use crate::game::screens::play::prospect::Prospect;
use crate::game::simulation::Campaigns;
use crate::game::state::{Journey, MapSource, Pilot, Settings};
use crate::map::{Goal, StarIx, Stock};
use crate::mission::Medal;
use crate::rules::{Offer, Step};
use crate::text::Phrase;

const LESSONS: usize = 3;

/// The lessons in the first missions.
pub struct CoachPlugin;

impl Plugin for CoachPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Lessons>()
            .add_systems(EguiPrimaryContextPass, show.run_if(pencilling).in_set(HudSet::Lessons));
    }
}

/// Exists if there are lessons, which take the place of their missions' briefings.
#[derive(Resource, Default)]
pub(super) struct Lessons;

impl Lessons {
    pub fn cover(&self, campaign: &Campaigns, source: &MapSource) -> bool {
        campaign.find(source).is_some_and(|(which, place)| which == 0 && place < LESSONS)
    }
}

enum Subject {
    None,
    Go,
    Star(StarIx),
    Chip(Topic),
}

fn lesson(prospect: &Prospect, goal: Goal) -> (&'static str, Subject) {
    let (map, stops) = (&*prospect.sky.map, &prospect.course.plan.stops);
    let forecast = prospect.course.forecast.as_ref();
    let end = prospect.end(forecast);
    let is_gold = prospect.standing(forecast).is_some_and(|(_, medal)| medal == Some(Medal::Gold));
    let (meal, studies) = (stops.iter().find(|it| it.eat), stops.iter().filter(|it| it.research));
    let price = |star: StarIx| {
        let Offer { terms, worth, .. } = Offer::research(&map.rules, &map[star]);
        terms.needs.get(Stock::Energy).0 / worth.0.max(1)
    };
    let dearest = studies.map(|stop| stop.star).max_by_key(|&star| price(star));
    let dearest = dearest.map(|star| Subject::Chip(Topic::Offer(star, Step::Research)));
    let is_stuck = !end.ways_onward(map).any(|step| end.survives(map, step));
    let is_there = map.mission.as_ref().is_some_and(|mission| mission.destination == Some(end.at));
    let is_dead = !end.donkey.is_alive(map);
    match (goal, dearest) {
        _ if is_gold => ("lesson-gold", Subject::Go),
        (Goal::Stars, _) if end.visited.len() == 1 => ("lesson-draw", Subject::Star(end.at)),
        (Goal::Arrive, _) if end.visited.len() == 1 => ("lesson-costs", Subject::None),
        _ if end.visited.len() == 1 => ("lesson-chips", Subject::None),
        (_, Some(chip)) if is_dead || is_stuck => ("lesson-skip", chip),
        _ if is_dead => ("lesson-skull", Subject::None),
        _ if is_stuck || is_there => ("lesson-back", Subject::None),
        (_, Some(chip)) => ("lesson-research", chip),
        _ if let Some(meal) = meal => {
            ("lesson-meal", Subject::Chip(Topic::Offer(meal.star, Step::Eat)))
        }
        (Goal::Arrive, _) => ("lesson-hunger", Subject::None),
        _ => ("lesson-onward", Subject::None),
    }
}

fn show(
    gui: Res<Gui>,
    lessons: Res<Lessons>,
    prospect: Prospect,
    shown: InView,
    chips: Res<Chips>,
    campaign: Res<Campaigns>,
    settings: Res<Settings>,
    journey: Res<Journey>,
    pilot: Res<Pilot>,
    overlay: Res<Overlay>,
    time: Res<Time>,
) {
    let (sky, is_drawing) = (&prospect.sky, !journey.ended && !pilot.is_flying());
    let Some(mission) = sky.map.mission.as_ref().filter(|_| is_drawing) else { return };
    let pointer = gui.ctx.pointer_hover_pos().filter(|_| *overlay == Overlay::None);
    let pointed = pointer.and_then(|at| chips.placed.iter().find(|chip| chip.rect.contains(at)));
    if let Some(why) = pointed.and_then(|chip| why_fatal(&prospect, chip.topic)) {
        return gui.caption_line(icon::SKULL, gui.theme.danger, &gui.say(why));
    }
    let (words, subject) = if lessons.cover(&campaign, &sky.source) {
        let (key, subject) = lesson(&prospect, mission.goal);
        (Phrase::new(key), subject)
    } else {
        let Some(words) = tip(&prospect) else { return };
        (words, Subject::None)
    };
    let words = words.quoting("goal", objective(&gui, &sky.map, mission));
    let words = gui.say(words.with("health", sky.map.rules.eat_below_health));
    gui.caption_line(icon::HAND_POINTING, gui.theme.route, &words);
    let rect = match subject {
        Subject::None => None,
        Subject::Go => ["go", "finish"].iter().find_map(|key| gui.buttons().get(*key).copied()),
        Subject::Star(star) => Some(Rect::from_center_size(shown.point(star), Vec2::splat(26.0))),
        Subject::Chip(topic) => chips.of(topic),
    };
    if let Some(rect) = rect.filter(|_| *overlay == Overlay::None) {
        let pulse = if settings.reduced_motion { 0.0 } else { (time.elapsed_secs() * 5.0).sin() };
        let painter = gui.ctx.layer_painter(LayerId::new(Order::Middle, Id::new("lesson")));
        let stroke = Stroke::new(2.0, gui.theme.text);
        painter.rect_stroke(rect.expand(3.0 + 1.5 * pulse), 10.0, stroke, StrokeKind::Outside);
    }
}
