//! What each tag on the map says, and how it looks.

use bevy_egui::egui::{Color32, Stroke};

use super::chips::Offer;
use super::tag::Tag;
use crate::game::gui::{
    Gauge, Gui, amount, effect_changes, hop_changes, icon, meal_changes, research_changes, signed,
    star_name,
};
use crate::game::scene::highlights::MOST_LEGS;
use crate::game::scene::insight::Distances;
use crate::game::scene::stars::InView;
use crate::game::simulation::Line;
use crate::game::state::Course;
use crate::map::{Effect, Goal, LinkIx, Micro, Milli, StarIx};
use crate::route::Request;
use crate::rules::{Donkey, OpenActions, Situation, Step};

pub(super) struct Wording<'a> {
    pub gui: &'a Gui,
    pub shown: &'a InView<'a>,
    pub now: &'a Situation,
    pub course: &'a Course,
    /// The editor shows distances, and no choices.
    pub is_playing: bool,
}

impl Wording<'_> {
    fn tag(&self, smaller: f32) -> Tag {
        let size = match self.shown.spacing() {
            ..100.0 => 11.0,
            ..150.0 => 13.0,
            _ => 15.0,
        };
        Tag::new(f32::max(size - smaller, 11.0), self.gui.theme.sky.gamma_multiply(0.95))
    }

    fn push_changes(&self, tag: &mut Tag, changes: impl IntoIterator<Item = (Gauge, Micro)>) {
        for (gauge, change) in changes.into_iter().filter(|(_, change)| *change != Micro::ZERO) {
            tag.push(&format!("{}{}", gauge.icon(), signed(change)), gauge.color(self.gui));
        }
    }

    pub fn link(&self, link: LinkIx) -> Tag {
        let (map, theme) = (&self.shown.sky.map, &self.gui.theme);
        if self.now.blocked.contains(&link) {
            let mut tag = self.tag(-8.0 * self.shown.roominess().round());
            tag.push(icon::METEOR, theme.danger);
            return tag;
        }
        let (mut tag, hazard) = (self.tag(1.0), self.now.hazards.crossing(link));
        let changes = hop_changes(&map.rules, map[link].distance, hazard);
        let travel = Gauge::of_travel(&map.rules).filter(|_| self.is_playing);
        let counts_distance = map
            .mission
            .as_ref()
            .is_none_or(|mission| matches!(mission.goal, Goal::Distance | Goal::Arrive));
        let has_room = self.shown.spacing() > 130.0 && travel != Some(Gauge::Age);
        if travel.is_none() || counts_distance && has_room {
            tag.push(&map[link].distance.to_string(), theme.text_dim);
        }
        if let Some((badge, color)) = self.badge(hazard) {
            tag.push(badge, color);
            tag.edge = Stroke::new(1.0, color);
            let hazard = effect_changes(hazard);
            let changes = if self.is_playing { changes } else { hazard };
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

    /// A star's chips, in the order in which they happen. Their sizes never depend on the line.
    pub fn chips(&self, star: StarIx) -> Vec<(Offer, Tag)> {
        let (map, theme) = (&self.shown.sky.map, &self.gui.theme);
        let (facts, rules, hazard) = (&map[star], &map.rules, self.now.hazards.arriving(star));
        let chip = |lead: &str, color, changes: [Micro; 4]| {
            let mut tag = self.tag(0.0);
            tag.edge = Stroke::new(1.0, color);
            tag.push(lead, color);
            self.push_changes(&mut tag, Gauge::ALL.into_iter().zip(changes));
            tag
        };
        let mut chips = Vec::new();
        if let Some((badge, color)) = self.badge(hazard) {
            chips.push((Offer::Arrival(star), chip(badge, color, effect_changes(hazard))));
        }
        if facts.has_meal() {
            let meal = chip(icon::FORK_KNIFE, theme.grass, meal_changes(rules, facts));
            chips.push((Offer::Meal(star), meal));
        }
        if facts.has_research() {
            let worth = format!("{}{}", icon::FLASK, facts.research_time);
            chips.push((
                Offer::Research(star),
                chip(&worth, theme.research, research_changes(facts)),
            ));
        }
        if facts.hypergiant {
            let mut jump = chip(icon::SPIRAL, theme.jump, [Micro::ZERO; 4]);
            for (gauge, factor) in
                [(Gauge::Energy, rules.jump_energy_factor), (Gauge::Grass, rules.jump_grass_factor)]
            {
                jump.push(&format!("{}×{factor}", gauge.icon()), gauge.color(self.gui));
            }
            chips.push((Offer::Jump(star), jump));
        }
        if self.is_playing && !chips.is_empty() {
            let stop =
                self.course.plan.stops.iter().take(MOST_LEGS).position(|stop| stop.star == star);
            chips.iter_mut().for_each(|(offer, tag)| self.show_choice(star, stop, *offer, tag));
        }
        chips
    }

    /// A chip is filled if the line takes it, struck out if it cannot, and faint once it is past.
    fn show_choice(&self, star: StarIx, stop: Option<usize>, offer: Offer, tag: &mut Tag) {
        let is_here = star == self.now.at && self.now.open > OpenActions::None;
        let is_past = self.now.visited.contains(&star) && !is_here;
        if is_past || !self.shown.reach.has(star) {
            tag.opacity = if is_past { 0.3 } else { 0.65 };
        }
        let Some((index, forecast)) = stop.filter(|_| !is_past).zip(self.course.forecast.as_ref())
        else {
            return;
        };
        let (stop, arrival) =
            (self.course.plan.stops[index], forecast.arrivals.get(index).copied());
        let is_open = |action| Line::offers(&self.shown.sky.map, star, arrival, action).is_ok();
        let (is_taken, is_open) = match offer {
            Offer::Meal(_) => (stop.eat, is_open(Step::Eat)),
            Offer::Research(_) => (stop.research, is_open(Step::Research)),
            Offer::Jump(_) => (stop.jump, true),
            Offer::Arrival(_) | Offer::Hop(_) => (arrival.is_some(), true),
        };
        if !is_open {
            (tag.is_struck, tag.opacity) = (true, 0.7);
        } else if is_taken {
            tag.light_up(self.gui.theme.sky);
        }
    }

    /// What he has left at a stop: what travel uses, and then, if that is wanted, health or energy,
    /// and grass once it runs low.
    pub fn reading(&self, donkey: Donkey, in_full: bool, color: Color32) -> Tag {
        let first = Gauge::of_travel(&self.shown.sky.map.rules).unwrap_or(Gauge::Energy);
        let second = if first == Gauge::Energy { Gauge::Health } else { Gauge::Energy };
        let mut tag = self.tag(1.0);
        tag.fill = self.gui.theme.sky.lerp_to_gamma(color, 0.3);
        let is_low = donkey.grass.0 * 2 < Micro::from(self.shown.sky.map.donkey.grass).0;
        let more = [Some(second), is_low.then_some(Gauge::Grass)].into_iter().flatten();
        for gauge in [first].into_iter().chain(more.filter(|_| in_full)) {
            tag.push(&format!("{}{}", gauge.icon(), amount(gauge.of(donkey))), self.gui.theme.text);
        }
        tag
    }

    pub fn hunger(&self) -> Tag {
        let mut tag = self.tag(1.0);
        tag.fill = self.gui.theme.energy;
        tag.push(&format!("{} {}", icon::FORK_KNIFE, self.gui.say("hungry")), self.gui.theme.sky);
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
