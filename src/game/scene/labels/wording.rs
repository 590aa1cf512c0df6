//! What each tag on the map says, and how it looks.

use std::cell::OnceCell;

use bevy_egui::egui::Stroke;

use super::bargains::Bargains;
use super::tag::Tag;
use crate::game::gui::{Gauge, Gui, amount, hop_terms, icon, star_name};
use crate::game::scene::insight::Distances;
use crate::game::scene::stars::InView;
use crate::game::simulation::Line;
use crate::game::state::{Course, Journey, Now};
use crate::map::{Goal, LinkIx, Micro, Milli, StarIx, Stock, Terms, Trait};
use crate::route::Request;
use crate::rules::{Actions, Forecast};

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
            is_terse: !has_room && gui.has_short_rows(),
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
    /// What he will do unasked at the end of the step under way.
    pub unasked: Actions,
    pub stocks: OnceCell<Vec<Stock>>,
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

    /// Each trait's icon, or else what kind of terms they are, and then what they need.
    pub fn push_badges(&self, tag: &mut Tag, traits: Vec<&Trait>, terms: Terms) {
        let (badge, color) = self.gui.badge(&terms);
        tag.edge = Stroke::new(1.0, color);
        if traits.is_empty() {
            tag.push(badge, color);
        }
        let emblems = traits.into_iter().map(|it| self.gui.trait_emblem(it));
        // An icon that its amount is about to repeat says nothing.
        let signs = self.gui.signs(&self.shown.sky.map, terms.effect.iter());
        let emblems = emblems.filter(|it| !signs.iter().any(|sign| sign.0.starts_with(&it.icon)));
        tag.push_all(emblems.map(|it| (it.icon, it.color)));
        tag.push_all(self.gui.need_signs(&self.shown.sky.map, terms));
    }

    /// Reddens a tag, and strikes out what he lacks for it.
    pub fn shut(&self, tag: &mut Tag, lacking: Stock) {
        let (theme, emblem) =
            (&self.gui.theme, self.gui.stock_emblem(&self.shown.sky.map, lacking));
        tag.struck = Some((emblem.icon, theme.danger));
        tag.fill = theme.sky.lerp_to_gamma(theme.danger, 0.22);
        tag.edge.color = theme.danger;
    }

    /// What he would lack for a link at the line's end, unless the line or his journey takes it.
    fn lacking(&self, link: LinkIx, terms: &Terms) -> Option<Stock> {
        let (line, forecast) = self.line().filter(|_| self.is_playing && !self.journey.ended)?;
        let (stock, _) = forecast.end.donkey.lacks(terms).next()?;
        let flown = self.journey.steps.iter().filter_map(|step| step.arrives);
        let drawn = line.plan.stops.iter().map(|stop| stop.star);
        let stars = [self.journey.start.at].into_iter().chain(flown).chain(drawn);
        let [one, other] = self.shown.sky.map[link].ends;
        let mut legs = stars.clone().zip(stars.skip(1));
        (!legs.any(|leg| leg == (one, other) || leg == (other, one))).then_some(stock)
    }

    pub fn link(&self, link: LinkIx) -> Tag {
        let (map, theme) = (&self.shown.sky.map, &self.gui.theme);
        if self.now.blocked.contains(&link) {
            let mut tag = self.tag(if self.style.is_crowded { 0.0 } else { -8.0 });
            tag.push(icon::METEOR, theme.danger);
            return tag;
        }
        let (mut tag, hop) = (self.tag(1.0), hop_terms(map, self.now, link));
        let travel = Gauge::of_travel(&map.rules).filter(|_| self.is_playing);
        // Where the cost is the length, one number says both.
        let is_length = |it: Gauge| it == Gauge::Age || it.per_distance(&map.rules) == -Milli::ONE;
        let traits: Vec<_> = map.mechanics.of_link(link).collect();
        let extra = self.now.crossing(map, link).or(traits.first().map(|_| Terms::default()));
        let is_changed =
            |it: Gauge| extra.is_some_and(|extra| extra.effect.get(it.stock()) != Micro::ZERO);
        let says_both = travel.is_some_and(|it| is_length(it) && !is_changed(it));
        let has_room = self.style.has_long_links && !says_both;
        // With room for one amount, it is the one that scores. The next stops have the other.
        let scores = self.counts_distance() && map.mission.is_some() && !says_both;
        if travel.is_none() || scores || self.counts_distance() && has_room {
            let color =
                if scores { theme.text.lerp_to_gamma(theme.text_dim, 0.5) } else { theme.text_dim };
            tag.push(&amount(map[link].distance.into()), color);
        }
        let travel = travel.filter(|_| has_room || !scores);
        if let Some(extra) = extra {
            self.push_badges(&mut tag, traits, extra);
            let changes = if travel.is_some() { hop.effect } else { extra.effect };
            let shown = Stock::all().filter(|&stock| {
                travel.map(Gauge::stock) == Some(stock) || extra.effect.get(stock) != Micro::ZERO
            });
            tag.push_all(self.gui.signs(map, shown.map(|stock| (stock, changes.get(stock)))));
            self.lacking(link, &extra).into_iter().for_each(|stock| self.shut(&mut tag, stock));
        } else if let Some(gauge) = travel {
            let cost = amount(Micro(hop.effect.get(gauge.stock()).0.abs()));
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
}
