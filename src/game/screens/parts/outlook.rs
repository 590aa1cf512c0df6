//! What the planner has found, and what it means for the donkey.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Ui};

use crate::game::gui::{Action, Gui, cause_of_death, heading_font, icon, star_name};
use crate::game::simulation::Snag;
use crate::game::state::{Course, Decision, Order, Planning, Sky, Trip};
use crate::map::StarMap;
use crate::route::{Answer, Obstacle, Status};
use crate::rules::{Forecast, Plan};
use crate::text::Phrase;

#[derive(SystemParam)]
pub(crate) struct Outlook<'w> {
    pub sky: Res<'w, Sky>,
    pub course: Res<'w, Course>,
    pub planning: Res<'w, Planning>,
    pub trip: Res<'w, Trip>,
    pub decision: Res<'w, Decision>,
}

impl Outlook<'_> {
    pub fn result(&self, gui: &Gui, ui: &mut Ui, orders: &mut Vec<Order>) {
        ui.spacing_mut().item_spacing.y = 3.0;
        let answer = self.course.answer.as_ref();
        if self.planning.is_searching() {
            let stop = |ui: &mut Ui| gui.button(ui, icon::STOP, "stop").clicked();
            let thinking = |ui: &mut Ui| (ui.spinner(), ui.label(gui.say("thinking")));
            if egui::Sides::new().show(ui, thinking, stop).1 || gui.asked(Action::Cancel) {
                orders.push(Order::StopSearch);
            }
            if let Some(Answer { value, bound, plan: Some(_), .. }) = answer {
                gui.note(ui, Phrase::new("best-so-far").with("value", value).with("bound", bound));
            }
        } else if let Some(answer) = answer {
            self.proof(gui, ui, answer, orders);
        }
        self.forecast(gui, ui);
    }

    /// What is known of the planner's answer, in a few words, with an icon and a colour.
    pub fn verdict(&self, gui: &Gui) -> Option<(&'static str, Color32, Phrase)> {
        let theme = &gui.theme;
        if self.planning.is_searching() {
            return Some((icon::TIMER, theme.accent, "thinking".into()));
        }
        let answer = self.course.answer.as_ref()?;
        Some(match (answer.obstacle, answer.status) {
            (Some(Obstacle::NeedsDestination), _) => return None,
            (Some(_), _) => (icon::WARNING, theme.danger, "no-route".into()),
            _ if self.course.gate.is_some() => {
                (icon::LOCK_SIMPLE, theme.danger, "stops-at-gate".into())
            }
            (None, Status::Optimal) => (icon::SEAL_CHECK, theme.good, "proven-best".into()),
            (None, _) => {
                let percent = (answer.gap() * 1000.0).ceil() / 10.0;
                (icon::TIMER, theme.accent, Phrase::new("best-found").with("percent", percent))
            }
        })
    }

    fn proof(&self, gui: &Gui, ui: &mut Ui, answer: &Answer, orders: &mut Vec<Order>) {
        let Some((icon, color, words)) = self.verdict(gui) else { return };
        gui.verdict(ui, icon, color, words);
        let why =
            answer.obstacle.map(Phrase::from).or_else(|| gate(gui, &self.sky.map, &self.course));
        if let Some(why) = why {
            gui.note(ui, why);
            let margin_matters = self.trip.planner == Trip::LONGEST
                && matches!(
                    answer.obstacle,
                    Some(Obstacle::Margin | Obstacle::TooFar | Obstacle::Waypoints)
                );
            if (margin_matters || self.course.gate.is_some())
                && gui.wide_button(ui, icon::COMPASS, "try-expedition").clicked()
            {
                orders.push(Order::Plan(Trip::new(Trip::EXPEDITION, self.trip.request.clone())));
            }
        } else if answer.status == Status::Optimal {
            let milliseconds = format!("{:.2}", self.course.took.as_secs_f64() * 1000.0);
            ui.label(
                RichText::new(gui.say(Phrase::new("proven-in").with("milliseconds", milliseconds)))
                    .small()
                    .weak(),
            );
        }
    }

    /// How far the course goes, and whether the donkey lives through it.
    pub fn forecast(&self, gui: &Gui, ui: &mut Ui) {
        let plan = &self.course.plan;
        let Some(forecast) = self.course.forecast.as_ref().filter(|_| plan.stops.len() > 1) else {
            return;
        };
        ui.label(RichText::new(gui.say(length(plan, forecast))).font(heading_font(15.0)));
        match fate(&self.sky.map, plan, forecast) {
            None => gui.verdict(ui, icon::HEART, gui.theme.text_dim, "survives"),
            Some(fate) => gui.verdict(ui, icon::SKULL, gui.theme.danger, fate),
        };
    }
}

pub(crate) fn length(plan: &Plan, forecast: &Forecast) -> Phrase {
    let length = Phrase::new("course-length").with("distance", forecast.distance);
    length.counting("stops", plan.stops.len() - 1)
}

/// What he lacks, if the course stops at a gate.
pub(crate) fn gate(gui: &Gui, map: &StarMap, course: &Course) -> Option<Phrase> {
    let (step, end) = (course.gate?, &course.forecast.as_ref()?.end);
    let lacks = Some(end.lacks(map, step)).filter(|lacks| !lacks.is_empty())?;
    Some(gui.explain(map, Snag::Shut(step.destination()?, lacks)))
}

/// Where and why he dies, if he does.
pub(crate) fn fate(map: &StarMap, plan: &Plan, forecast: &Forecast) -> Option<Phrase> {
    let death = forecast.death?;
    let key = if death.stop < forecast.arrivals.len() { "dies-at" } else { "dies-before" };
    let star = star_name(map, plan.stops.get(death.stop)?.star);
    Some(Phrase::new(key).with("star", star).quoting("cause", cause_of_death(map, plan, forecast)?))
}
