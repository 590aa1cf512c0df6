//! A star's chips, and how each stands with the line.

use bevy_egui::egui::Stroke;

use super::chips::Topic;
use super::tag::Tag;
use super::wording::Wording;
use crate::game::gui::{Gauge, icon};
use crate::game::simulation::Standing;
use crate::map::{Milli, StarIx, Stock, Terms};
use crate::rules::{Offer, OpenActions, Step};

impl Wording<'_> {
    /// A star's chips, in the order in which they happen.
    pub fn chips(&self, star: StarIx) -> Vec<(Topic, Tag)> {
        let map = &self.shown.sky.map;
        let offers = map.offers(star).map(|offer| self.offer(star, offer));
        let jump = map[star].hypergiant.then(|| self.jump(star));
        self.arrival(star).into_iter().chain(offers).chain(jump).collect()
    }

    fn chip(&self, topic: Topic, word: impl FnOnce(&mut Tag, Standing)) -> (Topic, Tag) {
        let (mut tag, standing) = (self.tag(0.0), self.standing(topic));
        tag.height += self.style.finger_room;
        word(&mut tag, standing);
        topic.star().into_iter().for_each(|star| self.show_standing(star, standing, &mut tag));
        (topic, tag)
    }

    fn arrival(&self, star: StarIx) -> Option<(Topic, Tag)> {
        let map = &self.shown.sky.map;
        let traits = map.mechanics.of_star(star);
        let traits: Vec<_> =
            traits.filter(|it| it.offer.is_none() || it.terms != Terms::default()).collect();
        let terms = self.now.arriving(map, star).or(traits.first().map(|_| Terms::default()))?;
        Some(self.chip(Topic::Arrival(star), |tag, _| {
            self.push_badges(tag, traits, terms);
            tag.push_all(self.gui.signs(map, terms.effect.iter()));
        }))
    }

    fn offer(&self, star: StarIx, offer: Offer) -> (Topic, Tag) {
        let (map, gui) = (&self.shown.sky.map, self.gui);
        let line = self.line().filter(|_| self.is_playing && map.rules.acts_unasked);
        let offer = line.map_or(offer, |(line, forecast)| line.as_served(forecast, star, offer));
        let emblem = gui.action_emblem(map, star, offer.step);
        self.chip(Topic::Offer(star, offer.step), |tag, standing| {
            // What he does unasked has no edge, since it is no button.
            let is_unasked = map.is_unasked(offer.step);
            tag.edge = Stroke::new(f32::from(!is_unasked), emblem.color);
            let score = Some(offer.worth).filter(|&it| it != Milli::ZERO);
            let score = score.map(|it| it.to_string()).unwrap_or_default();
            let main = match offer.step {
                Step::Eat if self.style.is_terse => Some(Stock::Energy),
                Step::Research if self.style.is_terse && !is_unasked => Some(Stock::Health),
                _ => None,
            };
            match standing {
                Standing::Lacks(_) if main.is_some() => tag.push(icon::PLANT, emblem.color),
                _ => tag.push(&format!("{}{score}", emblem.icon), emblem.color),
            }
            tag.push_all(gui.need_signs(map, offer.terms));
            let changes = offer.changes().into_iter();
            let changes = changes.filter(|it| main.is_none_or(|main| main == it.0));
            tag.push_all(gui.signs(map, changes));
            if standing == Standing::Fatal {
                self.push_fate(tag, star, offer.step);
            }
            tag.worth = self.bargains.and_then(|bargains| bargains.worth(&offer));
        })
    }

    /// A skull, after a struck fork if it kills him by costing him a meal.
    fn push_fate(&self, tag: &mut Tag, star: StarIx, action: Step) {
        let theme = &self.gui.theme;
        let shut = self.line().and_then(|(line, _)| line.meal_shut_in(&line.taking(star, action)?));
        if shut.is_some() {
            tag.push(icon::FORK_KNIFE, theme.text);
            tag.struck = Some((icon::FORK_KNIFE.into(), theme.danger));
        }
        tag.push(icon::SKULL, theme.danger);
    }

    fn jump(&self, star: StarIx) -> (Topic, Tag) {
        let (rules, color) = (&self.shown.sky.map.rules, self.gui.theme.jump);
        self.chip(Topic::Jump(star), |tag, _| {
            tag.edge = Stroke::new(1.0, color);
            tag.push(icon::SPIRAL, color);
            let boosts = [
                (Gauge::Energy, rules.jump_energy_factor),
                (Gauge::Grass, rules.jump_grass_factor),
            ];
            for (gauge, factor) in boosts.into_iter().filter(|_| !self.style.is_terse) {
                tag.push(&format!("{}×{factor}", gauge.icon()), gauge.color(self.gui));
            }
        })
    }

    fn is_past(&self, star: StarIx) -> bool {
        let is_here = star == self.now.at && self.now.open > OpenActions::None;
        self.is_playing && self.now.visited.contains(&star) && (!is_here || self.journey.ended)
    }

    fn standing(&self, topic: Topic) -> Standing {
        let Some(star) = topic.star().filter(|_| self.is_playing) else { return Standing::Open };
        let taken_if = |is_taken| if is_taken { Standing::Taken } else { Standing::Open };
        if self.is_past(star) {
            let steps = &self.journey.steps;
            let since = steps.iter().skip_while(|step| step.arrives != Some(star)).skip(1);
            let mut there = since.scan(false, |has_left, outcome| {
                (!std::mem::replace(has_left, outcome.arrives.is_some())).then_some(outcome.step)
            });
            let arrival = steps.iter().find(|step| step.arrives == Some(star));
            return taken_if(match topic {
                Topic::Offer(_, action) => {
                    arrival.is_some_and(|it| it.unasked.has(action)) || there.any(|it| it == action)
                }
                Topic::Jump(_) => there.any(|step| matches!(step, Step::Jump(_))),
                _ => true,
            });
        }
        let Some((line, forecast)) = self.line().filter(|_| !self.journey.ended) else {
            return Standing::Open;
        };
        let stop =
            || line.plan.stops.iter().take(forecast.arrivals.len()).find(|it| it.star == star);
        match (topic, stop()) {
            (Topic::Offer(_, action), _)
                if star == self.now.ahead().at && self.unasked.has(action) =>
            {
                Standing::Taken
            }
            (Topic::Offer(_, action), _) => line.standing(forecast, star, action),
            (Topic::Jump(_), stop) => taken_if(stop.is_some_and(|stop| stop.jump)),
            (_, Some(_)) => Standing::Taken,
            (_, None) => {
                let (map, end) = (&self.shown.sky.map, &forecast.end);
                let terms = end.arriving(map, star).unwrap_or_default();
                // From next door it is known what he would arrive with.
                let on_the_way = line.step_to(star).map(|step| end.lacks(map, step));
                let lacks = on_the_way.unwrap_or_else(|| end.donkey.lacks(&terms).collect());
                let own =
                    lacks.into_iter().find(|&(stock, least)| terms.least().get(stock) == least);
                own.map_or(Standing::Open, |(stock, _)| Standing::Lacks(stock))
            }
        }
    }

    /// A chip is filled if it is taken, and faint if it is past or out of reach. What he lacks for
    /// it is struck out: the appetite, or a stock.
    fn show_standing(&self, star: StarIx, standing: Standing, tag: &mut Tag) {
        let theme = &self.gui.theme;
        if self.is_past(star) && !self.journey.ended || standing == Standing::Gone {
            tag.opacity = 0.4;
        } else if !self.shown.reach.has(star) {
            tag.opacity = 0.65;
        }
        match standing {
            Standing::Taken => tag.light_up(theme.sky),
            Standing::NotHungry => {
                (tag.struck, tag.opacity) = (Some((icon::FORK_KNIFE.into(), theme.text)), 0.7)
            }
            Standing::Lacks(stock) => self.shut(tag, stock),
            Standing::Fatal => tag.edge.color = theme.danger,
            Standing::Open | Standing::Gone => {}
        }
    }
}
