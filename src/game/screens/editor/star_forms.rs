//! The forms of a star and of a link.

use bevy_egui::egui::{self, RichText, Ui};

use super::desk::{Desk, Tool};
use super::form::{ANY, Form, POSITIVE, milli};
use super::map_forms::constellation_name;
use crate::game::gui::{heading_font, icon, jump_targets, star_name};
use crate::game::scene::constellation_color;
use crate::game::screens::parts::offer_row;
use crate::map::editor::{Edit, Editor, LinkValue, StarValue};
use crate::map::{LinkIx, Mission, StarIx, StarMap};
use crate::rules::Step;

impl Form<'_> {
    /// Says whether the donkey of a free map is to start here.
    pub fn star(&mut self, ui: &mut Ui, map: &StarMap, index: StarIx, desk: &mut Desk) -> bool {
        let (gui, star) = (self.gui, &map[index]);
        ui.horizontal(|ui| {
            gui.section(ui, "editor-star");
            ui.add(
                egui::Label::new(RichText::new(format!("#{}", star.id)).size(12.0).weak())
                    .truncate(),
            );
        });
        let mut values = Vec::new();
        values.extend(self.text(ui, "label", &star.label).map(StarValue::Label));
        let starts_here = self.ends(ui, map, index);
        self.star_values(ui, map, index);
        let traits = self.trait_keys(ui, map, map.mechanics.of_star(index), true);
        values.extend(traits.map(StarValue::Traits));
        self.offers(ui, map, index, |step| matches!(step, Step::Offer(_)));
        if star.hypergiant {
            values.extend(self.jumps(ui, map, index, &mut desk.tool));
        }

        self.heading(ui, "editor-looks");
        self.constellations_of(ui, map, index);
        for (axis, key) in ["x", "y"].into_iter().enumerate() {
            if let Some(new) = self.number(ui, key, milli(star.position[axis]), ANY, 1.0) {
                let mut position = star.position;
                position[axis] = new.to_f64();
                self.edits.push(Edit::MoveStar(star.id.clone(), position));
            }
        }
        let radius = self.number(ui, "radius", milli(star.radius.into()), POSITIVE, 0.01);
        values.extend(radius.map(|radius| StarValue::Radius(radius.to_f64() as f32)));
        let usual = constellation_color(&gui.theme, map, star.constellation as usize);
        values.extend(self.color(ui, star.color, usual).map(StarValue::Color));
        self.edits.extend(values.into_iter().map(|value| Edit::SetStar(star.id.clone(), value)));
        self.copy_and_delete(ui, map, desk, "editor-delete-star");
        starts_here
    }

    /// The values that matter to the donkey.
    pub fn star_values(&mut self, ui: &mut Ui, map: &StarMap, index: StarIx) {
        use StarValue::*;
        let (star, mut values) = (&map[index], Vec::new());
        self.heading(ui, "meal");
        values.extend(
            self.number(ui, "amountOfEnergy", star.meal_energy, POSITIVE, 1.0).map(MealEnergy),
        );
        values.extend(self.number(ui, "timeToEat", star.meal_grass, POSITIVE, 1.0).map(MealGrass));
        if map.rules.acts_unasked {
            values.extend(self.number(ui, "stayDuration", star.stay, POSITIVE, 1.0).map(Stay));
        }
        self.offers(ui, map, index, |step| step == Step::Eat);
        self.heading(ui, "research");
        values.extend(
            self.number(ui, "researchTime", star.research_time, POSITIVE, 1.0).map(ResearchTime),
        );
        let rate =
            self.number(ui, "energyPerResearchTime", star.energy_per_research_time, POSITIVE, 1.0);
        values.extend(rate.map(EnergyPerResearchTime));
        values.extend(
            self.number(ui, "healthImpact", star.health_impact, ANY, 1.0).map(HealthImpact),
        );
        values.extend(self.number(ui, "ageImpact", star.age_impact, ANY, 1.0).map(AgeImpact));
        self.offers(ui, map, index, |step| step == Step::Research);
        ui.add_space(4.0);
        let on_arrive = map.on_arrive.get(&index).copied().unwrap_or_default();
        values.extend(self.effect(ui, "onArrive", on_arrive).map(OnArrive));
        values.extend(self.flag(ui, "hypergiant", star.hypergiant).map(Hypergiant));
        self.edits.extend(values.into_iter().map(|value| Edit::SetStar(star.id.clone(), value)));
    }

    /// What the fields above come to under the map's rules and gear, as the player will see it.
    fn offers(&self, ui: &mut Ui, map: &StarMap, star: StarIx, is_shown: fn(Step) -> bool) {
        for offer in map.offers(star).filter(|offer| is_shown(offer.step)) {
            let row = offer_row(self.gui, ui, map, star, offer);
            self.gui.note_button(&format!("editor-comes-to-{:?}", offer.step), row);
        }
    }

    fn ends(&mut self, ui: &mut Ui, map: &StarMap, star: StarIx) -> bool {
        let (starts, ends) = ui
            .horizontal(|ui| {
                let starts = self.gui.button(ui, icon::HORSE, "editor-start-here").clicked();
                (
                    starts,
                    map.mission.is_some()
                        && self.gui.button(ui, icon::FLAG, "editor-end-here").clicked(),
                )
            })
            .inner;
        let Some(mission) = map.mission.clone().filter(|_| starts || ends) else { return starts };
        self.edits.push(Edit::SetMission(Some(match starts {
            true => Mission { start: star, ..mission },
            false => Mission { destination: Some(star), ..mission },
        })));
        false
    }

    fn jumps(
        &mut self,
        ui: &mut Ui,
        map: &StarMap,
        star: StarIx,
        tool: &mut Tool,
    ) -> Option<StarValue> {
        let targets = map[star].jumps_to.as_deref();
        let anywhere = self.flag(ui, "jumpsTo", targets.is_none());
        if let Some(targets) = targets {
            self.gui.note(ui, jump_targets(map, targets));
            let (key, chosen) = ("editor-choose-jumps", *tool == Tool::Jumps);
            let words = format!("{}  {}", icon::RAINBOW, self.gui.say(key));
            if self.gui.choice(ui, key, words, chosen, ui.available_width()).clicked() {
                *tool = if chosen { Tool::Select } else { Tool::Jumps };
                // The arrows and Enter are needed on the map now.
                ui.memory_mut(|memory| memory.stop_text_input());
            }
        }
        *tool =
            anywhere.map_or(*tool, |anywhere| if anywhere { Tool::Select } else { Tool::Jumps });
        anywhere.map(|anywhere| StarValue::JumpsTo((!anywhere).then(Vec::new)))
    }

    fn constellations_of(&mut self, ui: &mut Ui, map: &StarMap, index: StarIx) {
        let (gui, star) = (self.gui, &map[index]);
        let (own, count) = (star.constellation as usize, map.constellations.len());
        let name = |group| constellation_name(gui, map, group);
        if let Some(new) = self.choice(ui, "constellations", (own, count), name) {
            self.edits
                .extend([Edit::Join(star.id.clone(), new), Edit::Leave(star.id.clone(), own)]);
        }
        let others = || (0..count).filter(|&group| group != own);
        let holds =
            |group: &usize| star.shared && map.constellations[*group].stars.contains(&index);
        let sharing: Vec<_> = others().filter(holds).map(name).collect();
        let mut edit = None;
        if count > 1 {
            let shown = if sharing.is_empty() { "—".into() } else { sharing.join(", ") };
            self.menu(ui, "shared", shown, |ui| {
                for group in others() {
                    let mut is_in = holds(&group);
                    if ui.checkbox(&mut is_in, name(group)).changed() {
                        edit = Some(if is_in { Edit::Join } else { Edit::Leave }(
                            star.id.clone(),
                            group,
                        ));
                    }
                }
            });
        }
        self.edits.extend(edit);
    }

    pub fn link(&mut self, ui: &mut Ui, editor: &Editor, link: LinkIx) {
        let (gui, map) = (self.gui, editor.map());
        let ends = map[link].ends.map(|end| map[end].id.clone());
        let is_one_way = map.one_way.contains(&link);
        gui.section(ui, "editor-link");
        let names = map[link].ends.map(|end| star_name(map, end)).join(if is_one_way {
            " › "
        } else {
            " – "
        });
        ui.label(RichText::new(names).font(heading_font(17.0)));
        let (distance, mut values) = (map[link].distance, Vec::new());
        let typed = self.number(ui, "distance", distance, POSITIVE, 1.0);
        values.extend(typed.map(|distance| LinkValue::Distance(Some(distance))));
        let follows = self.flag(ui, "follows", !editor.states_distance(&ends));
        values.extend(follows.map(|follows| LinkValue::Distance((!follows).then_some(distance))));
        values
            .extend(self.flag(ui, "blocked", map.blocked.contains(&link)).map(LinkValue::Blocked));
        values.extend(self.flag(ui, "oneWay", is_one_way).map(LinkValue::OneWay));
        if is_one_way && gui.wide_button(ui, icon::ARROW_U_UP_LEFT, "editor-reverse").clicked() {
            let [from, to] = ends.clone();
            self.edits.push(Edit::SetLink([to, from], LinkValue::OneWay(true)));
        }
        let on_cross = map.on_cross.get(&link).copied().unwrap_or_default();
        values.extend(self.effect(ui, "onCross", on_cross).map(LinkValue::OnCross));
        self.edits.extend(values.into_iter().map(|value| Edit::SetLink(ends.clone(), value)));
        let traits = self.trait_keys(ui, map, map.mechanics.of_link(link), false);
        self.edits.extend(traits.map(|keys| Edit::SetLinkTraits(ends.clone(), keys)));
        ui.add_space(4.0);
        if gui.wide_button(ui, icon::TRASH, "editor-delete-link").clicked() {
            self.edits.push(Edit::DeleteLink(ends));
        }
    }
}
