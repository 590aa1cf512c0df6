//! Puts terms into signs and words, from their numbers alone.

use bevy_egui::egui::{Color32, Label, RichText, Ui};

use super::context::Gui;
use super::format::{amount, signed, star_name};
use super::stocks::counts_life;
use crate::game::simulation::Snag;
use crate::map::{Micro, StarMap, Stock, Terms};
use crate::text::Phrase;

type Sign = (String, Color32);

impl Gui {
    /// Each change, as an icon and a signed amount in its stock's colour.
    pub(crate) fn signs(
        &self,
        map: &StarMap,
        changes: impl IntoIterator<Item = (Stock, Micro)>,
    ) -> Vec<Sign> {
        let sign = |(stock, change)| {
            let emblem = self.stock_emblem(map, stock);
            (format!("{}{}", emblem.icon, signed(as_read(map, stock, change))), emblem.color)
        };
        changes.into_iter().map(sign).collect()
    }

    /// What he must have and keeps, which is never mistaken for a price.
    pub(crate) fn need_signs(&self, map: &StarMap, terms: Terms) -> Vec<Sign> {
        let sign = |(stock, least)| {
            (format!("{}≥{}", self.stock_emblem(map, stock).icon, amount(least)), self.theme.text)
        };
        terms.conditions().map(sign).collect()
    }

    pub(crate) fn show_signs(&self, ui: &mut Ui, signs: impl IntoIterator<Item = Sign>) {
        for (sign, color) in signs {
            ui.add(Label::new(RichText::new(sign).color(color).size(13.0)).extend());
        }
    }

    /// Such as "Needs Keys ×1. Takes 20 health."
    pub(crate) fn terms_in_words(&self, map: &StarMap, terms: Terms) -> String {
        let effects = terms.effect.iter().map(|(stock, it)| (stock, as_read(map, stock, it)));
        let (takes, gives): (Vec<_>, _) = effects.partition(|it| it.1 < Micro::ZERO);
        let parts = [
            ("terms-needs", terms.conditions().collect()),
            ("terms-takes", takes),
            ("terms-gives", gives),
        ];
        let sentences =
            (parts.into_iter().filter(|(_, amounts)| !amounts.is_empty())).map(|(key, amounts)| {
                self.say(Phrase::new(key).with("what", self.list(map, &amounts)))
            });
        sentences.collect::<Vec<_>>().join(" ")
    }

    /// What stopped the pencil.
    pub(crate) fn explain(&self, map: &StarMap, snag: Snag) -> Phrase {
        match snag {
            Snag::Said(phrase) => phrase,
            Snag::NotHungry => {
                Phrase::new("too-healthy").with("health", map.rules.eat_below_health)
            }
            Snag::Lacks(lacks) => Phrase::new("pencil-lacks").with("what", self.list(map, &lacks)),
            Snag::Shut(star, lacks) => Phrase::new("pencil-shut")
                .with("star", star_name(map, star))
                .with("what", self.list(map, &lacks)),
        }
    }

    fn list(&self, map: &StarMap, amounts: &[(Stock, Micro)]) -> String {
        let item = |&(stock, size): &(Stock, Micro)| {
            let name = self.stock_emblem(map, stock).name;
            // A counter's name is its author's, and has no singular.
            let (key, name) = match stock {
                Stock::Counter(_) => ("terms-amount", name),
                Stock::Age => ("terms-resource", self.say("gear-stock-age")),
                _ => ("terms-resource", name.to_lowercase()),
            };
            let size = amount(Micro(size.0.abs()));
            self.say(Phrase::new(key).with("name", name).with("amount", size))
        };
        amounts.iter().map(item).collect::<Vec<_>>().join(", ")
    }
}

/// A change as its gauge shows it.
fn as_read(map: &StarMap, stock: Stock, change: Micro) -> Micro {
    if stock == Stock::Age && counts_life(map) { -change } else { change }
}
