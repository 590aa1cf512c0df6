//! What a star or a link is, and what it would do to the donkey.

use bevy_egui::egui::{self, Color32, RichText, Ui};

use crate::game::gui::{
    Gui, changes, effect_changes, heading_font, hop_changes, icon, jump_targets, meal_changes,
    research_changes, star_name,
};
use crate::game::scene::star_color;
use crate::game::state::{Remark, Remarks};
use crate::map::{Effect, LinkIx, Micro, StarIx, StarMap};
use crate::rules::Situation;
use crate::text::Phrase;

pub(super) fn star(gui: &Gui, ui: &mut Ui, map: &StarMap, now: &Situation, index: StarIx) {
    let (star, theme) = (&map[index], &gui.theme);
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.horizontal(|ui| {
        ui.label(RichText::new(icon::STAR_FOUR).size(17.0).color(star_color(theme, map, index)));
        ui.add(egui::Label::new(RichText::new(&*star.label).font(heading_font(18.0))).truncate());
    });
    let groups = map.constellations.iter().enumerate();
    let groups = groups.filter(|(at, group)| {
        *at == star.constellation as usize || star.shared && group.stars.contains(&index)
    });
    let mut facts: Vec<_> =
        groups.map(|(_, group)| group.name.clone()).filter(|name| !name.is_empty()).collect();
    facts.extend(now.visited.contains(&index).then(|| gui.say("visited")));
    ui.label(RichText::new(facts.join(" · ")).size(12.5).weak());

    if star.has_meal() {
        row(gui, ui, theme.text, "meal".into(), meal_changes(&map.rules, star));
    }
    if star.has_research() {
        let worth = Phrase::new("research-worth").with("time", star.research_time);
        row(gui, ui, theme.text, worth, research_changes(star));
    }
    let on_arrival = now.hazards.arriving(index);
    if on_arrival != Effect::default() {
        row(gui, ui, theme.accent, "on-arrival".into(), effect_changes(on_arrival));
    }
    if star.hypergiant {
        let rules = &map.rules;
        let boost = Phrase::new("hypergiant-about")
            .with("energy", rules.jump_energy_factor)
            .with("grass", rules.jump_grass_factor);
        gui.verdict(ui, icon::SPIRAL, theme.hypergiant, boost);
        if let Some(targets) = &star.jumps_to {
            gui.note(ui, jump_targets(map, targets));
        }
    } else if !star.has_meal() && !star.has_research() {
        gui.note(ui, "nothing-here");
    }
}

pub(super) fn link(gui: &Gui, ui: &mut Ui, map: &StarMap, now: &Situation, index: LinkIx) {
    let [from, to] = map[index].ends.map(|end| star_name(map, end));
    ui.label(
        RichText::new(format!("{from} – {to}  ·  {}", map[index].distance))
            .font(heading_font(15.0)),
    );
    let cost = hop_changes(&map.rules, map[index].distance, now.hazards.crossing(index));
    row(gui, ui, gui.theme.text, "on-crossing".into(), cost);
    if map.mission.is_none() {
        gui.note(ui, if now.blocked.contains(&index) { "click-to-open" } else { "click-to-block" });
    }
}

/// What plugins have added to the card of a star or a link.
pub(super) fn remarks(gui: &Gui, ui: &mut Ui, remarks: Option<&Remarks>) {
    for Remark { icon, words } in remarks.into_iter().flat_map(|remarks| remarks.values()) {
        gui.verdict(ui, icon, gui.theme.accent, words.clone());
    }
}

fn row(gui: &Gui, ui: &mut Ui, color: Color32, title: Phrase, amounts: [Micro; 4]) {
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(gui.say(title)).size(13.0).color(color));
        changes(gui, ui, amounts);
    });
}
