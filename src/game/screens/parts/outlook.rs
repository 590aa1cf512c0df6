//! What the planner has found, what it means for the donkey, and the button that sets him off.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::game::gui::{Action, Gui, heading_font, icon, star_name};
use crate::game::state::{Busy, Course, Decision, Journey, Order, Pilot, Planning, Sky, Trip};
use crate::route::{Answer, Obstacle, Status};
use crate::text::Phrase;

#[derive(SystemParam)]
pub(crate) struct Outlook<'w, 's> {
    pub sky: Res<'w, Sky>,
    pub course: Res<'w, Course>,
    pub planning: Res<'w, Planning>,
    pub trip: Res<'w, Trip>,
    pub decision: Res<'w, Decision>,
    pilot: Res<'w, Pilot>,
    journey: Res<'w, Journey>,
    busy: Query<'w, 's, &'static Busy>,
}

impl Outlook<'_, '_> {
    /// The foot of the left panel.
    pub fn footer(&self, gui: &Gui, ui: &mut Ui, orders: &mut Vec<Order>) {
        ui.add_space(4.0);
        if !self.trip.by_hand && !self.journey.ended {
            gui.card(ui, |ui| self.result(gui, ui, orders));
        }
        let can_go = self.course.next_step().is_some() || !self.busy.is_empty();
        let (icon, key, order, enabled) = if self.journey.ended {
            (icon::ARROW_COUNTER_CLOCKWISE, "retry", Order::Restart, true)
        } else if self.trip.by_hand {
            (
                icon::FLAG_CHECKERED,
                "finish",
                Order::Finish,
                self.journey.is_under_way() && self.busy.is_empty(),
            )
        } else if self.pilot.is_flying() && !self.pilot.is_paused() {
            (icon::PAUSE, "hold", Order::Pause, true)
        } else {
            (icon::ROCKET_LAUNCH, "go", Order::Go, can_go)
        };
        let enabled = enabled && *self.decision == Decision::None;
        let button =
            ui.add_enabled_ui(enabled, |ui| gui.main_button(ui, icon, key, ui.available_width()));
        if button.inner.clicked() || enabled && gui.asked(Action::Go) {
            orders.push(order);
        }
        ui.add_space(4.0);
    }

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

    fn proof(&self, gui: &Gui, ui: &mut Ui, answer: &Answer, orders: &mut Vec<Order>) {
        let theme = &gui.theme;
        match (answer.obstacle, answer.status) {
            (Some(Obstacle::NeedsDestination), _) => {
                _ = gui.verdict(ui, icon::CURSOR_CLICK, theme.text, "choose-destination")
            }
            (Some(obstacle), _) => {
                gui.verdict(ui, icon::WARNING, theme.danger, "no-route");
                gui.note(ui, obstacle);
                let margin_matters = self.trip.planner == Trip::LONGEST
                    && matches!(
                        obstacle,
                        Obstacle::Margin | Obstacle::TooFar | Obstacle::Waypoints
                    );
                if margin_matters && gui.wide_button(ui, icon::COMPASS, "try-expedition").clicked()
                {
                    orders
                        .push(Order::Plan(Trip::new(Trip::EXPEDITION, self.trip.request.clone())));
                }
            }
            (None, Status::Optimal) => {
                let milliseconds = format!("{:.2}", self.course.took.as_secs_f64() * 1000.0);
                let how = Phrase::new("proven-in").with("milliseconds", milliseconds);
                gui.verdict(ui, icon::SEAL_CHECK, theme.good, "proven-best")
                    .on_hover_text(gui.say(how));
            }
            (None, _) => {
                let percent = (answer.gap() * 1000.0).ceil() / 10.0;
                gui.verdict(
                    ui,
                    icon::TIMER,
                    theme.accent,
                    Phrase::new("best-found").with("percent", percent),
                );
            }
        }
    }

    /// How far the course goes, and whether the donkey lives through it.
    pub fn forecast(&self, gui: &Gui, ui: &mut Ui) {
        let stops = &self.course.plan.stops;
        let Some(forecast) = self.course.forecast.as_ref().filter(|_| stops.len() > 1) else {
            return;
        };
        let length = Phrase::new("course-length")
            .with("distance", forecast.distance)
            .counting("stops", stops.len() - 1);
        ui.label(RichText::new(gui.say(length)).font(heading_font(15.0)));
        match forecast.death.and_then(|death| Some((death, stops.get(death.stop)?))) {
            None => gui.verdict(ui, icon::HEART, gui.theme.text_dim, "survives"),
            Some((death, stop)) => {
                let key =
                    if death.stop < forecast.arrivals.len() { "dies-at" } else { "dies-before" };
                let fate = Phrase::new(key).with("star", star_name(&self.sky.map, stop.star));
                gui.verdict(ui, icon::SKULL, gui.theme.danger, fate.quoting("cause", death.cause))
            }
        };
    }
}
