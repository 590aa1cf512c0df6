//! A mission's goal, score and medals, and the buttons that ask for help.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use crate::game::gui::{Action, Gui, Overlay, goal_phrase, heading_font, icon, star_name};
use crate::game::screens::parts::targets;
use crate::game::simulation::Scoring;
use crate::game::state::{Journey, Order, Sky, Trip};
use crate::map::{Goal, Mission, StarMap};
use crate::text::Phrase;

#[derive(SystemParam)]
pub(crate) struct MissionPanel<'w> {
    sky: Res<'w, Sky>,
    scoring: Res<'w, Scoring>,
    journey: Res<'w, Journey>,
    overlay: ResMut<'w, Overlay>,
}

/// What the mission asks for, in a sentence.
pub(super) fn objective(map: &StarMap, mission: &Mission) -> Phrase {
    let goal = goal_phrase("objective", mission.goal);
    match mission.destination.map(|star| star_name(map, star)) {
        Some(star) if mission.goal == Goal::Arrive => goal.with("star", star),
        Some(star) => Phrase::new("objective-ending-at").quoting("goal", goal).with("star", star),
        None => goal,
    }
}

impl MissionPanel<'_> {
    pub fn show(&mut self, gui: &Gui, ui: &mut Ui, trip: &mut Trip, orders: &mut Vec<Order>) {
        let (map, Some(mission)) = (&self.sky.map, &self.sky.map.mission) else { return };
        gui.card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(RichText::new(self.sky.title(gui.language)).font(heading_font(17.0)));
            gui.note(ui, objective(map, mission));
            let progress =
                goal_phrase("progress", mission.goal).with("score", self.scoring.progress);
            ui.label(
                RichText::new(gui.say(progress)).font(heading_font(19.0)).color(gui.theme.accent),
            );
            targets(
                gui,
                ui,
                &self.scoring,
                self.scoring.medal().filter(|_| self.journey.is_under_way()),
            );
        });
        ui.horizontal(|ui| {
            if gui.icon_button(ui, icon::BOOK_OPEN_TEXT, "briefing", false).clicked() {
                *self.overlay = Overlay::Briefing;
            }
            if gui.icon_button(ui, icon::LIGHTBULB, "hint", false).clicked()
                || gui.asked(Action::ByHand)
            {
                orders.push(Order::Hint);
            }
            trip.by_hand ^= gui.icon_button(ui, icon::COMPASS, "solve", !trip.by_hand).clicked();
            if self.journey.assisted {
                gui.note(ui, "assisted");
            }
        });
    }
}
