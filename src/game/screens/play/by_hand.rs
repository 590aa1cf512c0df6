//! Eat, Research and Jump, each with what it would do or why it is off.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::game::gui::{
    Action, Gui, changes, difference, heading_font, icon, star_name, would_kill,
};
use crate::game::state::{Journey, Now, Order, Sky};
use crate::rules::{Donkey, OpenActions, Refusal, Step};
use crate::text::Phrase;

#[derive(SystemParam)]
pub(super) struct ByHand<'w> {
    sky: Res<'w, Sky>,
    now: Res<'w, Now>,
    journey: Res<'w, Journey>,
}

impl ByHand<'_> {
    pub fn show(&self, gui: &Gui, ui: &mut Ui, orders: &mut Vec<Order>) {
        let (map, now) = (&self.sky.map, self.now.ahead());
        let here = Phrase::new("at-star").with("star", star_name(map, now.at));
        ui.add(egui::Label::new(RichText::new(gui.say(here)).font(heading_font(17.0))).truncate());
        gui.note(
            ui,
            if now.open == OpenActions::None && !self.journey.is_under_way() {
                "hand-start"
            } else {
                "hand-about"
            },
        );
        for (icon, key, shortcut, order, result) in [
            (icon::PLANT, "eat", Action::Eat, Order::Take(Step::Eat), self.action(Step::Eat)),
            (
                icon::FLASK,
                "research",
                Action::Research,
                Order::Take(Step::Research),
                self.action(Step::Research),
            ),
            (icon::SPIRAL, "jump", Action::Jump, Order::OfferJump, self.jump()),
        ] {
            let enabled = result.is_ok() && !self.journey.ended;
            let button = ui.add_enabled_ui(enabled, |ui| gui.wide_button(ui, icon, key)).inner;
            if button.clicked() || enabled && gui.asked(shortcut) {
                orders.push(order);
            }
            ui.add_space(-3.0);
            match result {
                Err(why) => _ = gui.note(ui, why),
                Ok(after) => match after.death(map) {
                    Some(cause) => would_kill(gui, ui, cause),
                    None => {
                        _ = ui.horizontal_wrapped(|ui| {
                            changes(gui, ui, difference(now.donkey, after))
                        })
                    }
                },
            }
        }
    }

    fn action(&self, step: Step) -> Result<Donkey, Phrase> {
        let (map, now) = (&self.sky.map, self.now.ahead());
        let star = &map[now.at];
        match now.outcome(map, step) {
            _ if step == Step::Eat && !star.has_meal() => Err("no-meal".into()),
            _ if step == Step::Research && !star.has_research() => Err("no-research".into()),
            Ok(outcome) => Ok(outcome.donkey),
            Err(refusal) => Err(self.reason(refusal)),
        }
    }

    fn jump(&self) -> Result<Donkey, Phrase> {
        let (map, now) = (&self.sky.map, self.now.ahead());
        match now.outcome(map, Step::Jump(now.at)) {
            Err(Refusal::AlreadyVisited) | Ok(_) => match now.jump_targets(map).next() {
                Some(_) => Ok(now.donkey.jumped(&map.rules)),
                None => Err("notice-nowhere-to-jump".into()),
            },
            Err(refusal) => Err(self.reason(refusal)),
        }
    }

    fn reason(&self, refusal: Refusal) -> Phrase {
        match refusal {
            Refusal::TooHealthy => too_healthy(&self.sky.map.rules),
            Refusal::ActionClosed if self.now.ahead().at == self.journey.start.at => {
                "not-at-start".into()
            }
            Refusal::ActionClosed => "turn-passed".into(),
            other => other.into(),
        }
    }
}

pub(super) fn too_healthy(rules: &crate::map::Rules) -> Phrase {
    Phrase::new("too-healthy").with("health", rules.eat_below_health)
}
