//! The review's part of the report: the graph, and one moment of the run at a time.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Ui};

use super::graph;
use super::moments::Moments;
use crate::game::gui::{Gui, heading_font, icon};
use crate::game::screens::play::missions::spoiler;
use crate::game::simulation::{Debrief, Scoring, Spoilers};
use crate::game::state::{Order, Sky};
use crate::mission::{Choice, Move};
use crate::text::Phrase;

#[derive(SystemParam)]
pub(crate) struct ReviewCard<'w, 's> {
    sky: Res<'w, Sky>,
    scoring: Res<'w, Scoring>,
    debrief: Res<'w, Debrief>,
    spoilers: Res<'w, Spoilers>,
    moments: ResMut<'w, Moments>,
    commands: Commands<'w, 's>,
}

impl ReviewCard<'_, '_> {
    pub fn is_working(&self) -> bool {
        self.debrief.is_working()
    }

    /// The order that goes back to where the score was lost.
    pub fn retry(&self) -> Option<Order> {
        self.moments.loss().map(|loss| Order::RetryFrom(loss.steps_before))
    }

    /// The chosen moment in a line, and its colour.
    pub fn headline(&self, gui: &Gui) -> Option<(String, Color32)> {
        let (choice, map) = (self.moments.chosen()?, &self.sky.map);
        let made = Phrase::new("review-your-move")
            .quoting("move", choice.made.phrase(map, choice.star, gui.language));
        let color = if choice.better.is_some() { gui.theme.accent } else { gui.theme.good };
        Some((format!("{} {}.", gui.say(choice.remark(map)?), gui.say(made)), color))
    }

    pub fn show(&mut self, gui: &Gui, ui: &mut Ui, graph_height: f32) {
        if self.debrief.is_working() {
            ui.horizontal(|ui| (ui.spinner(), ui.label(gui.say("thinking"))));
        }
        let Some(review) = self.debrief.review.as_ref().filter(|it| it.best.is_some()) else {
            return;
        };
        if !review.is_proven() {
            gui.note(ui, "review-unproven");
            return;
        }
        gui.section(ui, "review-possible");
        graph::show(gui, ui, &self.scoring, review, &mut self.moments, graph_height);
        let count = self.moments.losses().count();
        if let (Some(best), Some(score), 2..) = (review.best, review.score, count) {
            let total = best.max(score) - best.min(score);
            gui.note(
                ui,
                Phrase::new("review-all-losses").with("count", count).with("total", total),
            );
        }
        if let Some(choice) = self.moments.chosen() {
            gui.card(ui, |ui| self.moment(gui, ui, choice));
        }
    }

    fn moment(&mut self, gui: &Gui, ui: &mut Ui, choice: Choice) {
        let map = self.sky.map.clone();
        let color = if choice.better.is_some() { gui.theme.text } else { gui.theme.good };
        let remark = choice.remark(&map).map(|remark| gui.say(remark)).unwrap_or_default();
        let said = |key, made: Move| {
            Phrase::new(key).quoting("move", made.phrase(&map, choice.star, gui.language))
        };
        let words = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                let remark = RichText::new(remark).font(heading_font(16.0)).color(color);
                ui.add(egui::Label::new(remark).wrap());
                gui.note(ui, said("review-your-move", choice.made));
            });
        };
        egui::Sides::new().shrink_left().show(ui, words, |ui| self.arrows(gui, ui));
        let Some(better) = choice.better else { return };
        let (wanted, may_spoil) = (self.moments.wants_better, self.spoilers.has(&self.sky));
        if wanted && !may_spoil {
            self.moments.wants_better = !spoiler::ask(gui, "spoiler-move", &mut self.commands);
        } else if wanted {
            gui.verdict(ui, icon::LIGHTBULB, gui.theme.good, said("review-better", better));
        }
        if !(wanted && may_spoil) && gui.button(ui, icon::LIGHTBULB, "review-ask-better").clicked()
        {
            self.moments.wants_better = true;
        }
    }

    /// From right to left.
    fn arrows(&mut self, gui: &Gui, ui: &mut Ui) {
        let (count, place) = (self.moments.all.len(), self.moments.place);
        let arrows = [
            (icon::CARET_RIGHT, "review-later", 1),
            (icon::CARET_LEFT, "review-earlier", count - 1),
        ];
        for (icon, key, step) in arrows.into_iter().filter(|_| count > 1) {
            if gui.icon_button(ui, icon, key, false).clicked() {
                self.moments.choose((place + step) % count);
            }
        }
    }
}
