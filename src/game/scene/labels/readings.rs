//! What he would have left at each stop of the line, and at each star that it could go to next.

use bevy_egui::egui::{Color32, Stroke, Vec2};

use super::page::Page;
use super::tag::Tag;
use super::wording::Wording;
use crate::game::gui::{Gauge, Shortfall, amount, counts_life, icon, reading, stocks_in_play};
use crate::game::scene::highlights::MOST_LEGS;
use crate::game::scene::route::is_hungry;
use crate::game::simulation::next_stops;
use crate::map::{Micro, Milli, StarIx, Stock};
use crate::rules::{Cause, Donkey, Forecast, Outcome, Plan, Situation, Step};
use crate::text::Phrase;

const MOST_READINGS: usize = 60;
const MOST_NEXT_STOPS: usize = 12;

/// How much a reading says. The first is what travel uses, the second adds health or energy, his
/// counters and grass that is low, and the last adds grass wherever it may run out.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Least,
    Usual,
    Full,
}

impl Page<'_> {
    pub fn read_end(&mut self, end: &Situation, is_drawn: bool) {
        let Wording { shown, gui, .. } = self.words;
        if is_drawn && end.donkey.is_alive(&shown.sky.map) {
            _ = [(Detail::Full, 28.0), (Detail::Usual, 42.0), (Detail::Least, 56.0)]
                .into_iter()
                .any(|(detail, reach)| {
                    let tag = self.words.reading(end.donkey, detail, gui.theme.route);
                    self.put(tag.into(), end.at, reach, Vec2::UP)
                });
        }
    }

    /// The stars beyond the line's end, and how far he is from hungry there.
    pub fn read_next_stops(&mut self, end: &Situation) {
        let shown = self.words.shown;
        for (star, outcome) in next_stops(&shown.sky.map, end).into_iter().take(MOST_NEXT_STOPS) {
            _ = [(Detail::Full, 35.0), (Detail::Usual, 56.0), (Detail::Least, 112.0)]
                .into_iter()
                .any(|(detail, reach)| {
                    self.put(
                        self.words.next_stop(end, outcome, detail).into(),
                        star,
                        reach,
                        Vec2::UP,
                    )
                });
        }
        if let Some(tag) = self.words.appetite(end) {
            self.put(tag.into(), end.at, 56.0, Vec2::UP);
        }
    }

    /// The stops before the line's end, and those of a draft beyond the first, which is a next stop.
    pub fn read_stops(&mut self, plan: &Plan, forecast: &Forecast, drawn: usize) {
        let Wording { shown, gui, .. } = self.words;
        let gets_hungry = |&stop: &usize| {
            is_hungry(shown, forecast, stop) && !is_hungry(shown, forecast, stop - 1)
        };
        for stop in (1..drawn.min(MOST_LEGS)).filter(gets_hungry).take(3) {
            self.put(self.words.hunger().into(), plan.stops[stop].star, 42.0, Vec2::UP);
        }
        let alive = forecast.death.map_or(plan.stops.len(), |death| death.stop);
        let most = if self.is_roomy() { MOST_READINGS } else { 1 };
        let is_read = |stop: &usize| stop + 1 == drawn || *stop == drawn && most > 1;
        let stops = (1..alive.min(forecast.after.len()).min(plan.stops.len())).rev().take(most);
        // The draft's stops take what room the line's have left, so that those stay still.
        let (drafted, inked): (Vec<_>, Vec<_>) =
            stops.filter(|stop| !is_read(stop)).partition(|&stop| stop >= drawn);
        for stop in inked.into_iter().chain(drafted) {
            let color = if stop < drawn { gui.theme.route } else { gui.theme.text_dim };
            _ = [(Detail::Usual, 14.0), (Detail::Least, 21.0)].into_iter().any(
                |(detail, reach)| {
                    let tag = self.words.reading(forecast.after[stop], detail, color);
                    self.put(tag.into(), plan.stops[stop].star, reach, Vec2::UP)
                },
            );
        }
    }
}

impl Wording<'_> {
    fn push_left(&self, tag: &mut Tag, donkey: Donkey, detail: Detail) {
        let (map, has_meals) = (&self.shown.sky.map, self.shown.index.has_meals);
        let first = Gauge::of_travel(&map.rules).unwrap_or(Gauge::Energy);
        let second = if first == Gauge::Energy { Gauge::Health } else { Gauge::Energy };
        let is_low =
            donkey.grass.0 * if has_meals { 2 } else { 5 } < Micro::from(map.donkey.grass).0;
        let has_grass = is_low || detail == Detail::Full && self.is_short_of_grass;
        let is_wanted = |&stock: &Stock| match stock {
            _ if detail == Detail::Least || stock == first.stock() => false,
            Stock::Grass => has_grass,
            Stock::Age => detail == Detail::Full && counts_life(map),
            Stock::Counter(_) => reading(map, stock, donkey) != Micro::ZERO,
            _ => stock == second.stock(),
        };
        let more =
            self.stocks.get_or_init(|| stocks_in_play(map)).iter().copied().filter(is_wanted);
        for stock in [first.stock()].into_iter().chain(more) {
            let (icon, left) =
                (self.gui.stock_emblem(map, stock).icon, reading(map, stock, donkey));
            tag.push(&format!("{icon}{}", amount(left)), self.gui.theme.text);
        }
    }

    fn reading(&self, donkey: Donkey, detail: Detail, color: Color32) -> Tag {
        let mut tag = self.tag(1.0);
        tag.fill = self.gui.theme.sky.lerp_to_gamma(color, 0.3);
        self.push_left(&mut tag, donkey, detail);
        tag
    }

    /// It has the colour of the ring round its star.
    fn next_stop(&self, end: &Situation, outcome: Outcome, detail: Detail) -> Tag {
        let (map, theme, mut tag) = (&self.shown.sky.map, &self.gui.theme, self.tag(1.0));
        if let Some(cause) = outcome.donkey.death(map) {
            tag.push(icon::SKULL, theme.danger);
            let why = self.why_fatal(end, outcome, cause).filter(|_| detail > Detail::Least);
            tag.push_all(why.map(|why| (why, theme.danger)));
            return tag;
        }
        let color = if let Step::Jump(_) = outcome.step { theme.jump } else { theme.route };
        tag.edge = Stroke::new(1.5, color);
        tag.push(icon::CARET_RIGHT, color);
        self.push_left(&mut tag, outcome.donkey, detail);
        let is_hungry = match map.rules.acts_unasked {
            true => outcome.unasked.has(Step::Eat),
            false => self.shown.index.has_meals && outcome.donkey.may_eat(&map.rules),
        };
        if is_hungry {
            tag.push(icon::FORK_KNIFE, theme.energy);
        }
        tag
    }

    fn why_fatal(&self, end: &Situation, outcome: Outcome, cause: Cause) -> Option<String> {
        let map = &self.shown.sky.map;
        let icon = |stock| self.gui.stock_emblem(map, stock).icon;
        if cause == Cause::Starvation {
            let least = map.rules.starve_below_energy;
            return Some(format!("{}0 {}<{least}", icon(Stock::Grass), icon(Stock::Energy)));
        }
        let Step::Hop(to) = outcome.step else { return None };
        let arrives = outcome.arrives.is_some();
        let short = Shortfall::of_hop(map, end, end.donkey, [end.at, to], arrives, cause)?;
        Some(format!("{}{}", icon(short.stock), self.gui.say(short.phrase())))
    }

    fn hunger(&self) -> Tag {
        let mut tag = self.tag(1.0);
        tag.fill = self.gui.theme.energy;
        tag.push(&format!("{} {}", icon::FORK_KNIFE, self.gui.say("hungry")), self.gui.theme.sky);
        tag
    }

    /// How far he is from hungry, while a mission has a meal in reach: in the light years that its
    /// links show, or else in health.
    fn appetite(&self, end: &Situation) -> Option<Tag> {
        let (map, reach) = (&self.shown.sky.map, &self.shown.reach);
        let is_ahead = |star: StarIx| {
            map.on_offer(star, Step::Eat).is_some()
                && reach.has(star)
                && !end.visited.contains(&star)
        };
        let waits =
            map.mission.is_some() && end.donkey.is_alive(map) && !end.donkey.may_eat(&map.rules);
        let never_eats = map.rules.eat_below_health <= Milli::ZERO;
        if map.rules.acts_unasked || never_eats || !(waits && map.star_indices().any(is_ahead)) {
            return None;
        }
        let spare = end.donkey.health - map.rules.eat_below_health.into();
        let rate = map.rules.health_per_distance;
        let words = match self.counts_distance() && rate > Milli::ZERO {
            true => Phrase::new("hungry-beyond").with("distance", spare.0 / (1000 * rate.0)),
            false if spare.0 == 0 => "hungry-at-once".into(),
            false => {
                Phrase::new("hungry-in").with("health", format!("{}{}", icon::HEART, amount(spare)))
            }
        };
        let mut tag = self.tag(1.0);
        tag.push(&self.gui.say(words), self.gui.theme.energy);
        Some(tag)
    }
}
