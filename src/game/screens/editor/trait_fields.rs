//! The fields that put traits on stars and links, and those of what a trait needs and does.

use bevy_egui::egui::{self, Checkbox, RichText, Ui};

use super::form::{ANY, Form, POSITIVE};
use crate::map::editor::{Edit, StarValue};
use crate::map::{LARGEST_COUNT, Mechanics, Milli, StarIx, StarMap, Stock, Terms, Trait};
use crate::text::Phrase;

/// The keys of some traits, with one more or one fewer.
fn toggled<'a>(traits: impl Iterator<Item = &'a Trait>, key: &str, is_on: bool) -> Vec<String> {
    let others = traits.map(|it| &*it.key).filter(|&other| other != key);
    others.chain(is_on.then_some(key)).map(String::from).collect()
}

impl Form<'_> {
    /// A box for each trait. `has` says whether all of the selection has it, and whether any does.
    fn trait_boxes<'a>(
        &mut self,
        ui: &mut Ui,
        traits: impl Iterator<Item = &'a Trait>,
        has: impl Fn(&Trait) -> [bool; 2],
    ) -> Option<(&'a str, bool)> {
        let mut changed = None;
        for (place, it) in traits.enumerate() {
            if place == 0 {
                self.heading(ui, "editor-traits");
            }
            let ([mut all, any], name) = (has(it), it.looks.name.get(self.gui.language));
            let is_mixed = any && !all;
            let field =
                Checkbox::new(&mut all, RichText::new(name).size(13.0)).indeterminate(is_mixed);
            if self.field(&format!("trait-{}", it.key), ui.add(field)).changed() {
                changed = Some((&*it.key, all));
            }
        }
        changed
    }

    /// The traits of one star or link. A link can offer nothing.
    pub fn trait_keys<'a>(
        &mut self,
        ui: &mut Ui,
        map: &StarMap,
        old: impl Iterator<Item = &'a Trait>,
        may_offer: bool,
    ) -> Option<Vec<String>> {
        let old: Vec<_> = old.collect();
        let fitting = map.mechanics.traits.iter().filter(|it| may_offer || it.offer.is_none());
        let has = |it: &Trait| [old.iter().any(|own| own.key == it.key); 2];
        let (key, is_on) = self.trait_boxes(ui, fitting, has)?;
        Some(toggled(old.into_iter(), key, is_on))
    }

    pub fn shared_traits(&mut self, ui: &mut Ui, map: &StarMap, stars: &[StarIx]) {
        let has = |star, key: &str| map.mechanics.of_star(star).any(|own| own.key == key);
        let among = |it: &Trait| {
            let count = stars.iter().filter(|&&star| has(star, &it.key)).count();
            [count == stars.len(), count > 0]
        };
        let Some((key, is_on)) = self.trait_boxes(ui, map.mechanics.traits.iter(), among) else {
            return;
        };
        for &star in stars.iter().filter(|&&star| has(star, key) != is_on) {
            let keys = toggled(map.mechanics.of_star(star), key, is_on);
            self.edits.push(Edit::SetStar(map[star].id.clone(), StarValue::Traits(keys)));
        }
    }

    /// A row for each resource and counter: what is needed of it, and what is added.
    pub fn terms(
        &mut self,
        ui: &mut Ui,
        key: &str,
        mut terms: Terms,
        mechanics: &Mechanics,
    ) -> Terms {
        let gui = self.gui;
        ui.spacing_mut().interact_size = egui::vec2(62.0, 25.0);
        let row = |ui: &mut Ui, name: String, cells: &mut dyn FnMut(&mut Ui)| {
            let label = egui::Label::new(RichText::new(name).size(13.0)).truncate();
            egui::Sides::new().shrink_left().truncate().show(ui, |ui| ui.add(label), cells);
        };
        // Cells go from right to left.
        row(ui, String::new(), &mut |ui| {
            for words in ["editor-effect", "editor-needs"] {
                ui.add_sized(
                    [62.0, 16.0],
                    egui::Label::new(RichText::new(gui.say(words)).size(12.0).weak()),
                );
            }
        });
        for (stock, stock_key) in mechanics.stocks() {
            let (name, counts) = match stock {
                Stock::Counter(place) => {
                    let name = mechanics.counters[usize::from(place)].looks.name.get(gui.language);
                    (name.to_owned(), Some(f64::from(LARGEST_COUNT)))
                }
                _ => (gui.say(Phrase::new(format!("editor-stock-{stock_key}"))), None),
            };
            row(ui, name, &mut |ui| {
                for (part, amounts, range) in [
                    ("effect", &mut terms.effect, counts.map_or(ANY, |most| -most..=most)),
                    ("needs", &mut terms.needs, counts.map_or(POSITIVE, |most| 0.0..=most)),
                ] {
                    let (key, old) =
                        (format!("{key}-{part}-{stock_key}"), Milli(amounts.get(stock).0 / 1000));
                    if let Some(new) = self.spinner(ui, &key, old, range, 1.0, RichText::default())
                    {
                        amounts.set(stock, new.into());
                    }
                }
            });
        }
        terms
    }
}
