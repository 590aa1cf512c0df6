//! The form of the rules: a preset, and each value.

use bevy_egui::egui::Ui;

use super::form::{Form, POSITIVE};
use crate::content::Content;
use crate::map::Preset;
use crate::map::editor::{Edit, Editor};

/// The key that begins each group of numbers, its heading, and the step of a drag.
const GROUPS: [(&str, &str, f64); 4] = [
    ("energyPerDistance", "editor-travel", 0.01),
    ("safetyMargin", "editor-meals-and-limits", 0.1),
    ("jumpEnergyFactor", "editor-jumps", 0.1),
    (FIRST_UNASKED, "editor-unasked", 0.1),
];
/// This number and those after it count only where he acts unasked.
const FIRST_UNASKED: &str = "eatBelowEnergy";

impl Form<'_> {
    pub fn rules(&mut self, ui: &mut Ui, editor: &Editor, content: &Content) {
        let (gui, old, preset) = (self.gui, editor.map().rules, editor.preset());
        let name = |preset: Preset| {
            gui.try_say(&format!("editor-preset-{preset}")).unwrap_or_else(|| preset.to_string())
        };
        let mut chosen = preset;
        self.menu(ui, "preset", name(preset), |ui| {
            for entry in Preset::all(content) {
                ui.selectable_value(&mut chosen, entry, name(entry));
            }
        });
        let (mut new, mut step) = (old, 1.0);
        let shown = |(key, _): &(&str, _)| old.acts_unasked || *key != FIRST_UNASKED;
        for (key, value) in new.numbers_mut().take_while(shown) {
            if let Some(&(_, heading, fine)) = GROUPS.iter().find(|group| group.0 == key) {
                self.heading(ui, heading);
                step = fine;
            }
            *value = self.number(ui, key, *value, POSITIVE, step).unwrap_or(*value);
        }
        self.heading(ui, "editor-switches");
        for (key, is_on) in new.switches_mut() {
            *is_on = self.flag(ui, key, *is_on).unwrap_or(*is_on);
        }
        // A pack that does not load is refused with its reason.
        let usual = chosen.rules(content).unwrap_or(old);
        if chosen != preset
            || old != usual && gui.wide_button(ui, "", "editor-reset-rules").clicked()
        {
            new = usual;
        }
        self.edits.extend((new != old || chosen != preset).then_some(Edit::SetRules(chosen, new)));
    }
}
