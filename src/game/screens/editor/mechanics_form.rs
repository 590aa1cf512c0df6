//! The form that defines the map's counters and traits.

use bevy_egui::egui::Ui;

use super::form::Form;
use crate::game::gui::icon;
use crate::map::editor::{Edit, Editor, Mechanic};
use crate::map::{
    Counter, LARGEST_COUNT, Localized, Looks, MOST_COUNTERS, Mechanics, Milli, Trait,
};

/// The counter or trait whose fields are open.
type Chosen = Option<(Mechanic, String)>;

impl Form<'_> {
    pub fn mechanics(&mut self, ui: &mut Ui, editor: &Editor, chosen: &mut Chosen) {
        let (gui, mechanics) = (self.gui, &editor.map().mechanics);
        let found = chosen.as_ref().and_then(|(what, key)| {
            Some((*what, what.keys(mechanics).iter().position(|it| it == key)?))
        });
        let Some((what, place)) = found else { return self.listing(ui, mechanics, chosen) };
        let key = what.keys(mechanics)[place];
        if gui.wide_button(ui, icon::CARET_LEFT, "editor-all-mechanics").clicked() {
            *chosen = None;
        }
        let is_own = !editor.written(&["rules", what.section(), key]).is_null();
        if !is_own {
            gui.note(ui, "editor-from-preset");
        } else if let Some(new) = self.text(ui, "key", key)
            && !new.is_empty()
            && !what.keys(mechanics).contains(&&*new)
            && (what == Mechanic::Trait || !is_reserved(&new))
        {
            self.edits.push(Edit::Rename(what, key.into(), new.clone()));
            *chosen = Some((what, new));
        }
        match what {
            Mechanic::Counter => self.counter(ui, mechanics, place),
            Mechanic::Trait => self.one_trait(ui, mechanics, &mechanics.traits[place]),
        }
        ui.add_space(4.0);
        if is_own && gui.wide_button(ui, icon::TRASH, "editor-undefine").clicked() {
            self.edits.push(Edit::Undefine(what, key.into()));
        }
    }

    fn listing(&mut self, ui: &mut Ui, mechanics: &Mechanics, chosen: &mut Chosen) {
        let gui = self.gui;
        let counters = mechanics.counters.iter().map(|it| (&it.key, &it.looks)).collect();
        let traits = mechanics.traits.iter().map(|it| (&it.key, &it.looks)).collect();
        let sections: [(_, Vec<_>, _, _, _); 2] = [
            (Mechanic::Counter, counters, "editor-counters-about", "editor-add-counter", "counter"),
            (Mechanic::Trait, traits, "editor-traits-about", "editor-add-trait", "trait"),
        ];
        for (what, entries, about, add, stem) in sections {
            gui.note(ui, about);
            for (key, looks) in &entries {
                let (button, name) = (format!("editor-open-{key}"), looks.name.get(gui.language));
                if gui.choice(ui, &button, name.into(), false, ui.available_width()).clicked() {
                    *chosen = Some((what, key.to_string()));
                }
            }
            let has_room = what == Mechanic::Trait || entries.len() < MOST_COUNTERS;
            if has_room
                && self.field(&format!("add-{stem}"), gui.button(ui, icon::PLUS, add)).clicked()
            {
                let is_free = |key: &String| entries.iter().all(|entry| entry.0 != key);
                let key = (1..).map(|it| format!("{stem}{it}")).find(is_free).unwrap_or_default();
                *chosen = Some((what, key.clone()));
                let looks = Looks::default();
                self.edits.push(match what {
                    Mechanic::Counter => {
                        Edit::SetCounter { counter: Counter { key, looks }, start: 0, most: 99 }
                    }
                    Mechanic::Trait => Edit::SetTrait(Trait { key, ..Trait::default() }),
                });
            }
            ui.add_space(10.0);
        }
    }

    fn counter(&mut self, ui: &mut Ui, mechanics: &Mechanics, place: usize) {
        let old = &mechanics.counters[place];
        let limits = [mechanics.start.0[place], mechanics.most.0[place]];
        let mut whole = |key, old: i16, least: i16, most: i16| {
            let new =
                self.number(ui, key, Milli::whole(old.into()), least.into()..=most.into(), 1.0);
            new.map_or(old, |new| (new.0 / Milli::ONE.0) as i16)
        };
        let start = whole("counter-start", limits[0], 0, limits[1]);
        let most = whole("most", limits[1], start, LARGEST_COUNT);
        let counter = Counter { key: old.key.clone(), looks: self.looks(ui, &old.looks) };
        if counter != *old || [start, most] != limits {
            self.edits.push(Edit::SetCounter { counter, start, most });
        }
    }

    fn one_trait(&mut self, ui: &mut Ui, mechanics: &Mechanics, old: &Trait) {
        self.heading(ui, "editor-terms");
        let terms = self.terms(ui, "terms", old.terms, mechanics);
        let offers = self.flag(ui, "offer", old.offer.is_some()).unwrap_or(old.offer.is_some());
        let offer =
            offers.then(|| self.terms(ui, "offer", old.offer.unwrap_or_default(), mechanics));
        let new = Trait { key: old.key.clone(), looks: self.looks(ui, &old.looks), terms, offer };
        self.edits.extend((new != *old).then_some(Edit::SetTrait(new)));
    }

    fn looks(&mut self, ui: &mut Ui, old: &Looks) -> Looks {
        self.heading(ui, "editor-players-see");
        let mut new = old.clone();
        new.name = self.localized(ui, "name", &old.name, 1).unwrap_or(new.name);
        if let Some(about) = self.localized(ui, "about", &old.about.clone().unwrap_or_default(), 2)
        {
            new.about = Some(about).filter(|about| *about != Localized::default());
        }
        if let Some(icon) = self.text(ui, "icon", old.icon.as_deref().unwrap_or_default()) {
            new.icon = Some(icon).filter(|icon| !icon.is_empty());
        }
        new
    }
}

/// Whether no counter can have a key. Typing passes through such keys, as "age" comes before "agents".
fn is_reserved(key: &str) -> bool {
    let usual = Mechanics::default();
    let mut words = usual.stocks().map(|it| it.1).chain(usual.goals().map(|it| it.1));
    key.trim().is_empty() || words.any(|word| word.eq_ignore_ascii_case(key.trim()))
}
