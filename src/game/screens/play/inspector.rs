//! What a star or a link is, and what it would do to the donkey.

use bevy_egui::egui::{self, Color32, RichText, Ui};

use crate::game::gui::{Gui, heading_font, hop_terms, icon, jump_targets, star_name};
use crate::game::scene::star_color;
use crate::game::screens::parts::offer_row;
use crate::game::state::{Remark, Remarks};
use crate::map::{LinkIx, StarIx, StarMap, Terms, Trait};
use crate::rules::{Situation, Step};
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

    let acts_unasked = |it: &&Trait| it.offer.is_none() || it.terms != Terms::default();
    for it in map.mechanics.of_star(index).filter(acts_unasked) {
        describe(gui, ui, map, it);
    }
    if let Some(terms) = now.arriving(map, index) {
        row(gui, ui, map, theme.accent, "on-arrival".into(), terms);
    }
    for offer in map.offers(index) {
        offer_row(gui, ui, map, index, offer);
        if let Step::Offer(place) = offer.step {
            let terms = gui.terms_in_words(map, offer.terms);
            sentence(ui, gui.say(Phrase::new("terms-offer").with("terms", terms)));
            let it = map.mechanics.offering(index).nth(place.into());
            it.filter(|it| !acts_unasked(it)).into_iter().for_each(|it| flavour(gui, ui, it));
        }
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
    } else if map.offers(index).next().is_none() && map.mechanics.of_star(index).next().is_none() {
        gui.note(ui, "nothing-here");
    }
}

pub(super) fn link(gui: &Gui, ui: &mut Ui, map: &StarMap, now: &Situation, index: LinkIx) {
    let [from, to] = map[index].ends.map(|end| star_name(map, end));
    let is_one_way = map.one_way.contains(&index);
    let way = if is_one_way { icon::CARET_DOUBLE_RIGHT } else { "–" };
    ui.label(
        RichText::new(format!("{from} {way} {to}  ·  {}", map[index].distance))
            .font(heading_font(15.0)),
    );
    if is_one_way {
        gui.note(ui, "legend-one-way");
    }
    for it in map.mechanics.of_link(index) {
        describe(gui, ui, map, it);
    }
    row(gui, ui, map, gui.theme.text, "on-crossing".into(), hop_terms(map, now, index));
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

/// A trait's name and flavour, and what it does unasked.
fn describe(gui: &Gui, ui: &mut Ui, map: &StarMap, it: &Trait) {
    let emblem = gui.trait_emblem(it);
    ui.label(RichText::new(format!("{} {}", emblem.icon, emblem.name)).color(emblem.color));
    sentence(ui, gui.terms_in_words(map, it.terms));
    flavour(gui, ui, it);
}

fn sentence(ui: &mut Ui, words: String) {
    if !words.is_empty() {
        ui.add(egui::Label::new(RichText::new(words).size(13.0)).wrap());
    }
}

fn flavour(gui: &Gui, ui: &mut Ui, it: &Trait) {
    if let Some(about) = &it.looks.about {
        ui.add(egui::Label::new(RichText::new(about.get(gui.language)).size(12.5).weak()).wrap());
    }
}

fn row(gui: &Gui, ui: &mut Ui, map: &StarMap, color: Color32, title: Phrase, terms: Terms) {
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(gui.say(title)).size(13.0).color(color));
        gui.show_signs(ui, gui.need_signs(map, terms));
        gui.show_signs(ui, gui.signs(map, terms.effect.iter()));
    });
}
