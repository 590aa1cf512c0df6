//! What each tag on the map says, and how it looks.

use std::cell::OnceCell;

use bevy_egui::egui::{Color32, Stroke};

use super::bargains::Bargains;
use super::tag::Tag;
use crate::game::gui::{Gauge, Gui, amount, effect_changes, hop_changes, icon, signed, star_name};
use crate::game::scene::insight::Distances;
use crate::game::scene::stars::InView;
use crate::game::simulation::Line;
use crate::game::state::{Course, Journey, Now};
use crate::map::{Effect, Goal, LinkIx, Micro, Milli, StarIx};
use crate::route::Request;
use crate::rules::Forecast;

/// On a map with more stars, chips have no room to grow for fingers.
const MOST_FINGER_STARS: usize = 24;

/// All that the look of a tag takes from the view.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Style {
    font_size: f32,
    has_long_links: bool,
    is_crowded: bool,
    pixels_per_point: f32,
    /// In points, what a chip's height gains.
    pub finger_room: f32,
    /// Until he zooms in, chips have only the amounts that matter most, to stay by their stars.
    pub is_terse: bool,
}

impl Style {
    pub fn of(gui: &Gui, shown: &InView) -> Self {
        let has_room = shown.sky.map.stars.len() <= MOST_FINGER_STARS || shown.spacing() > 95.0;
        Self {
            font_size: match shown.spacing() {
                ..100.0 => 11.0,
                ..150.0 => 13.0,
                _ => 15.0,
            },
            has_long_links: shown.spacing() > 130.0,
            is_crowded: shown.roominess() < 0.5,
            pixels_per_point: gui.ctx.pixels_per_point(),
            is_terse: !has_room && shown.view.free().width() < 600.0,
            finger_room: if gui.is_for_fingers() && has_room { 7.0 } else { 0.0 },
        }
    }
}

pub(super) struct Wording<'a> {
    pub gui: &'a Gui,
    pub shown: &'a InView<'a>,
    pub now: &'a Now,
    pub course: &'a Course,
    pub journey: &'a Journey,
    /// The editor shows distances, and no choices.
    pub is_playing: bool,
    pub style: Style,
    pub bargains: Option<Bargains>,
    pub is_short_of_grass: bool,
    pub line: OnceCell<Option<(Line<'a>, Forecast)>>,
}

impl<'a> Wording<'a> {
    /// The course as a line, which it is even before the first stroke.
    pub fn line(&self) -> Option<&(Line<'a>, Forecast)> {
        let line = self.line.get_or_init(|| {
            let line = Line::new(&self.shown.sky.map, self.now.ahead(), &self.course.plan);
            let forecast = self.course.forecast.clone().or_else(|| line.forecast())?;
            Some((line, forecast))
        });
        line.as_ref()
    }

    pub fn counts_distance(&self) -> bool {
        let mission = self.shown.sky.map.mission.as_ref();
        mission.is_none_or(|mission| matches!(mission.goal, Goal::Distance | Goal::Arrive))
    }

    pub fn tag(&self, smaller: f32) -> Tag {
        let size = f32::max(self.style.font_size - smaller, 11.0);
        Tag::new(size, self.gui.theme.sky.gamma_multiply(0.95))
    }

    pub fn push_changes(&self, tag: &mut Tag, changes: impl IntoIterator<Item = (Gauge, Micro)>) {
        for (gauge, change) in changes.into_iter().filter(|(_, change)| *change != Micro::ZERO) {
            tag.push(&format!("{}{}", gauge.icon(), signed(change)), gauge.color(self.gui));
        }
    }

    pub fn link(&self, link: LinkIx) -> Tag {
        let (map, theme) = (&self.shown.sky.map, &self.gui.theme);
        if self.now.blocked.contains(&link) {
            let mut tag = self.tag(if self.style.is_crowded { 0.0 } else { -8.0 });
            tag.push(icon::METEOR, theme.danger);
            return tag;
        }
        let (mut tag, hazard) = (self.tag(1.0), self.now.hazards.crossing(link));
        let changes = hop_changes(&map.rules, map[link].distance, hazard);
        let travel = Gauge::of_travel(&map.rules).filter(|_| self.is_playing);
        let has_room = self.style.has_long_links && travel != Some(Gauge::Age);
        // With room for one amount, it is the one that scores. The next stops have the other.
        let scores = self.counts_distance() && map.mission.is_some() && travel != Some(Gauge::Age);
        if travel.is_none() || scores || self.counts_distance() && has_room {
            let color =
                if scores { theme.text.lerp_to_gamma(theme.text_dim, 0.5) } else { theme.text_dim };
            tag.push(&map[link].distance.to_string(), color);
        }
        let travel = travel.filter(|_| has_room || !scores);
        if let Some((badge, color)) = self.badge(hazard) {
            tag.push(badge, color);
            tag.edge = Stroke::new(1.0, color);
            let hazard = effect_changes(hazard);
            let changes = if travel.is_some() { changes } else { hazard };
            let matters = |&(gauge, _): &(Gauge, _)| {
                Some(gauge) == travel || hazard[gauge as usize] != Micro::ZERO
            };
            self.push_changes(&mut tag, Gauge::ALL.into_iter().zip(changes).filter(matters));
        } else if let Some(gauge) = travel {
            let cost = amount(Micro(changes[gauge as usize].0.abs()));
            let color = gauge.color(self.gui).lerp_to_gamma(theme.text_dim, 0.45);
            tag.push(&format!("{}{cost}", gauge.icon()), color);
        }
        if !map[link].ends.iter().all(|&end| self.shown.reach.has(end)) {
            tag.opacity = 0.65;
        }
        tag
    }

    pub fn name(&self, star: StarIx, request: &Request, distances: &Distances) -> Tag {
        let (map, theme) = (&self.shown.sky.map, &self.gui.theme);
        let mut tag = self.tag(0.0);
        tag.fill = tag.fill.gamma_multiply(0.6);
        tag.opacity = if self.shown.reach.has(star) { 0.9 } else { 0.45 };
        tag.push(&star_name(map, star), theme.text);
        let reached = distances.tree.get(star.index()).map(|reached| match reached {
            Some(reached) if reached.predecessor == star => "0".into(),
            Some(reached) => {
                format!("{} ‹ {}", reached.distance, star_name(map, reached.predecessor))
            }
            None => "∞".into(),
        });
        let badges = [
            reached.as_deref().map(|words| (words, theme.research)),
            (request.destination == Some(star)).then_some((icon::FLAG, theme.accent)),
            request.via.contains(&star).then_some((icon::MAP_PIN, theme.accent)),
            request.avoid.contains(&star).then_some((icon::PROHIBIT, theme.danger)),
        ];
        badges.into_iter().flatten().for_each(|(badge, color)| tag.push(badge, color));
        tag
    }

    pub fn badge(&self, effect: Effect) -> Option<(&'static str, Color32)> {
        let theme = &self.gui.theme;
        let harms =
            effect.energy.min(effect.health).min(effect.grass).min(-effect.age) < Milli::ZERO;
        let badge = if harms { (icon::WARNING, theme.danger) } else { (icon::GIFT, theme.good) };
        (effect != Effect::default()).then_some(badge)
    }
}
