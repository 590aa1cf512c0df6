//! The icon, the name and the colour of a stock, a trait or an action, wherever it is shown.

use bevy_egui::egui::Color32;

use super::context::Gui;
use super::format::Gauge;
use super::icon;
use super::stocks::counts_life;
use crate::map::{Looks, StarIx, StarMap, Stock, Terms, Trait};
use crate::rules::{Step, Stop};

#[derive(Clone, Debug)]
pub(crate) struct Emblem {
    pub icon: String,
    pub name: String,
    pub color: Color32,
}

impl Gui {
    /// A counter with no icon goes by its initial.
    pub(crate) fn stock_emblem(&self, map: &StarMap, stock: Stock) -> Emblem {
        let Stock::Counter(index) = stock else {
            let gauge = Gauge::for_stock(stock).unwrap_or(Gauge::Energy);
            let is_life = gauge == Gauge::Age && counts_life(map);
            let name = self.say(if is_life { "life-left" } else { gauge.key() });
            return Emblem { icon: gauge.icon().into(), name, color: gauge.color(self) };
        };
        let (theme, index) = (&self.theme, usize::from(index));
        let color = [theme.accent, theme.jump, theme.silver, theme.good, theme.health][index % 5];
        let looks =
            map.mechanics.counters.get(index).map(|it| it.looks.clone()).unwrap_or_default();
        let initial = looks.name.get(self.language).chars().take(1).flat_map(char::to_uppercase);
        self.emblem(&looks, &initial.chain([' ']).collect::<String>(), color)
    }

    /// Of what a trait does unasked, or else of its offer.
    pub(crate) fn trait_emblem(&self, it: &Trait) -> Emblem {
        if it.offer.is_some() && it.terms == Terms::default() {
            return self.emblem(&it.looks, icon::HAND_POINTING, self.theme.accent);
        }
        let (icon, color) = self.badge(&it.terms);
        self.emblem(&it.looks, icon, color)
    }

    /// Whether terms are a gate, a hazard or a gift.
    pub(crate) fn badge(&self, terms: &Terms) -> (&'static str, Color32) {
        if terms.least().iter().next().is_some() {
            (icon::LOCK_SIMPLE, self.theme.text)
        } else if terms.has_price() {
            (icon::WARNING, self.theme.danger)
        } else {
            (icon::GIFT, self.theme.good)
        }
    }

    pub(crate) fn action_emblem(&self, map: &StarMap, star: StarIx, action: Step) -> Emblem {
        let theme = &self.theme;
        let (icon, key, color) = match action {
            Step::Offer(index) if let Some(it) = map.mechanics.offering(star).nth(index.into()) => {
                return self.emblem(&it.looks, icon::HAND_POINTING, theme.accent);
            }
            Step::Eat => (icon::FORK_KNIFE, "eat", theme.grass),
            _ => (icon::FLASK, "research", theme.research),
        };
        Emblem { icon: icon.into(), name: self.say(key), color }
    }

    /// Of each action that is taken at a stop.
    pub(crate) fn deeds(&self, map: &StarMap, stop: Stop) -> Vec<Emblem> {
        let done = stop.actions().filter(|&action| map.on_offer(stop.star, action).is_some());
        done.map(|action| self.action_emblem(map, stop.star, action)).collect()
    }

    fn emblem(&self, looks: &Looks, usual_icon: &str, color: Color32) -> Emblem {
        let icon = looks.icon.as_deref().and_then(|name| self.icon(name));
        let name = looks.name.get(self.language).into();
        Emblem { icon: icon.map_or_else(|| usual_icon.into(), String::from), name, color }
    }
}
