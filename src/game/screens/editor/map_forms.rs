//! The forms of the map's name and constellations, and of the donkey.

use bevy_egui::egui::Ui;

use super::form::{Form, PERCENT, POSITIVE};
use crate::game::gui::{Gui, icon};
use crate::game::scene::constellation_color;
use crate::map::editor::Edit;
use crate::map::{Localized, StarMap};
use crate::text::Phrase;

pub(super) fn constellation_name(gui: &Gui, map: &StarMap, index: usize) -> String {
    let name = Some(map.constellations[index].name.clone()).filter(|name| !name.is_empty());
    name.unwrap_or_else(|| gui.say(Phrase::new("editor-unnamed").with("number", index + 1)))
}

impl Form<'_> {
    pub fn map(&mut self, ui: &mut Ui, map: &StarMap, chosen: &mut usize) {
        let (gui, count) = (self.gui, map.constellations.len());
        let name = self.localized(ui, "name", &map.name.clone().unwrap_or_default(), 1);
        let given = |name| Some(name).filter(|name| *name != Localized::default());
        self.edits.extend(name.map(|name| Edit::SetName(given(name))));
        let size = Phrase::new("editor-size").counting("stars", map.stars.len());
        gui.note(ui, size.counting("links", map.links.len()));

        self.heading(ui, "editor-groups");
        let index = (*chosen).min(count - 1);
        let name = |group| constellation_name(gui, map, group);
        *chosen = self.choice(ui, "chosen", (index, count), name).unwrap_or(index);
        let group = &map.constellations[index];
        ui.push_id(index, |ui| {
            let name = self.text(ui, "name", &group.name);
            self.edits.extend(name.map(|name| Edit::RenameConstellation(index, name)));
            let color = self.color(ui, group.color, constellation_color(&gui.theme, map, index));
            self.edits.extend(color.map(|color| Edit::ColorConstellation(index, color)));
        });
        gui.note(ui, Phrase::new("editor-group-about").counting("stars", group.stars.len()));
        ui.horizontal(|ui| {
            if gui.button(ui, icon::PLUS, "editor-add-group").clicked() {
                self.edits.push(Edit::AddConstellation { name: String::new(), color: None });
                *chosen = count;
            }
            if count > 1 && gui.button(ui, icon::TRASH, "editor-delete-group").clicked() {
                self.edits.push(Edit::DeleteConstellation(index));
            }
        });
    }

    pub fn donkey(&mut self, ui: &mut Ui, map: &StarMap) {
        let mut donkey = map.donkey;
        for (key, value, range) in [
            ("burroenergiaInicial", &mut donkey.energy, PERCENT),
            ("estadoSalud", &mut donkey.health, PERCENT),
            ("pasto", &mut donkey.grass, POSITIVE),
            ("startAge", &mut donkey.age, POSITIVE),
            ("deathAge", &mut donkey.death_age, POSITIVE),
        ] {
            *value = self.number(ui, key, *value, range, 1.0).unwrap_or(*value);
        }
        self.edits.extend((donkey != map.donkey).then_some(Edit::SetDonkey(donkey)));
        self.gui.note(
            ui,
            Phrase::new("editor-donkey-about").with("health", map.rules.eat_below_health),
        );
    }
}
