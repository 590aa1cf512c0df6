//! A star's chips, and how each stands with the line.

use bevy_egui::egui::Stroke;

use super::chips::Offer;
use super::tag::Tag;
use super::wording::Wording;
use crate::game::gui::{Gauge, effect_changes, icon, meal_changes, research_changes};
use crate::game::simulation::Standing;
use crate::map::{Micro, StarIx};
use crate::rules::{OpenActions, Step};

impl Wording<'_> {
    /// A star's chips, in the order in which they happen. Their sizes never depend on the line.
    pub fn chips(&self, star: StarIx) -> Vec<(Offer, Tag)> {
        let (map, theme) = (&self.shown.sky.map, &self.gui.theme);
        let (facts, rules, hazard) = (&map[star], &map.rules, self.now.hazards.arriving(star));
        let chip = |offer, lead: &'static str, score: &str, color, changes: [Micro; 4]| {
            let (mut tag, standing) = (self.tag(0.0), self.standing(offer));
            tag.height += self.style.finger_room;
            tag.edge = Stroke::new(1.0, color);
            match standing {
                Standing::Fatal => tag.push(&format!("{}{score}", icon::SKULL), theme.danger),
                Standing::NoGrass if self.style.is_terse => tag.push(icon::PLANT, color),
                _ => tag.push(&format!("{lead}{score}"), color),
            }
            let matters = |&(gauge, _): &(Gauge, Micro)| match offer {
                Offer::Meal(_) if self.style.is_terse => gauge == Gauge::Energy,
                Offer::Research(_) if self.style.is_terse => gauge == Gauge::Health,
                _ => true,
            };
            self.push_changes(&mut tag, Gauge::ALL.into_iter().zip(changes).filter(matters));
            if matches!(offer, Offer::Jump(_)) && !self.style.is_terse {
                let factors = [rules.jump_energy_factor, rules.jump_grass_factor];
                for (gauge, factor) in [Gauge::Energy, Gauge::Grass].into_iter().zip(factors) {
                    tag.push(&format!("{}×{factor}", gauge.icon()), gauge.color(self.gui));
                }
            }
            let rated = self.bargains.zip(offer.action());
            tag.worth = rated.and_then(|(bargains, action)| bargains.worth(facts, action));
            self.show_standing(star, standing, &mut tag);
            (offer, tag)
        };
        let mut chips = Vec::new();
        if let Some((badge, color)) = self.badge(hazard) {
            chips.push(chip(Offer::Arrival(star), badge, "", color, effect_changes(hazard)));
        }
        if facts.has_meal() {
            let changes = meal_changes(rules, facts);
            chips.push(chip(Offer::Meal(star), icon::FORK_KNIFE, "", theme.grass, changes));
        }
        if facts.has_research() {
            let (hours, changes) = (facts.research_time.to_string(), research_changes(facts));
            chips.push(chip(Offer::Research(star), icon::FLASK, &hours, theme.research, changes));
        }
        if facts.hypergiant {
            chips.push(chip(Offer::Jump(star), icon::SPIRAL, "", theme.jump, [Micro::ZERO; 4]));
        }
        chips
    }

    fn is_past(&self, star: StarIx) -> bool {
        let is_here = star == self.now.at && self.now.open > OpenActions::None;
        self.is_playing && self.now.visited.contains(&star) && (!is_here || self.journey.ended)
    }

    fn standing(&self, offer: Offer) -> Standing {
        let Some(star) = offer.star().filter(|_| self.is_playing) else { return Standing::Open };
        let taken_if = |is_taken| if is_taken { Standing::Taken } else { Standing::Open };
        if self.is_past(star) {
            let steps = &self.journey.steps;
            let since = steps.iter().skip_while(|step| step.arrives != Some(star)).skip(1);
            let mut there = since.scan(false, |has_left, outcome| {
                (!std::mem::replace(has_left, outcome.arrives.is_some())).then_some(outcome.step)
            });
            return taken_if(match offer {
                Offer::Jump(_) => there.any(|step| matches!(step, Step::Jump(_))),
                _ => offer.action().is_none_or(|action| there.any(|step| step == action)),
            });
        }
        let Some((line, forecast)) = self.line().filter(|_| !self.journey.ended) else {
            return Standing::Open;
        };
        let stop =
            || line.plan.stops.iter().take(forecast.arrivals.len()).find(|it| it.star == star);
        match (offer, offer.action()) {
            (_, Some(action)) => line.standing(forecast, star, action),
            (Offer::Jump(_), _) => taken_if(stop().is_some_and(|stop| stop.jump)),
            _ => taken_if(stop().is_some()),
        }
    }

    /// A chip is filled if it is taken, and faint if it is past or out of reach. What he lacks for
    /// it is struck out: the appetite, or the grass.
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
                (tag.struck, tag.opacity) = (Some((icon::FORK_KNIFE, theme.text)), 0.7)
            }
            Standing::NoGrass => {
                (tag.struck, tag.opacity) = (Some((icon::PLANT, theme.danger)), 0.7)
            }
            Standing::Fatal => tag.edge.color = theme.danger,
            Standing::Open | Standing::Gone => {}
        }
    }
}
