//! Asks what to do about a blocked link or a jump, with the consequences shown first.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, RichText, vec2};

use crate::game::gui::{Action, Gui, HudSet, difference, icon, playing, star_name};
use crate::game::screens::parts::Outlook;
use crate::game::state::{Decision, Now, Order};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(playing).in_set(HudSet::Advice));
}

fn show(gui: Res<Gui>, now: Res<Now>, outlook: Outlook, mut orders: MessageWriter<Order>) {
    let (map, here) = (&outlook.sky.map, now.ahead());
    let no_route = outlook.course.answer.as_ref().filter(|answer| answer.plan.is_none());
    let (title, color, about, accept, decline) = match *outlook.decision {
        Decision::None => return,
        Decision::Detour { link, .. } => {
            let [star, other] = map[link].ends.map(|end| star_name(map, end));
            let about =
                Phrase::new(if no_route.is_some() { "detour-none" } else { "detour-about" })
                    .with("star", star)
                    .with("other", other);
            let accept = if no_route.is_some() { "detour-wait" } else { "detour-take" };
            ((icon::METEOR, "detour"), gui.theme.danger, about, Some(accept), "detour-reopen")
        }
        Decision::Jump { target, .. } => {
            let about = match target {
                None => Phrase::new("jump-choose"),
                Some(star) => {
                    Phrase::new(if no_route.is_some() { "jump-no-route" } else { "jump-aimed" })
                        .with("star", star_name(map, star))
                }
            };
            let accept =
                target.map(|_| if no_route.is_some() { "jump-anyway" } else { "jump-take" });
            ((icon::SPIRAL, "jump-offer"), gui.theme.jump, about, accept, "jump-decline")
        }
    };
    gui.floating("decision", Align2::LEFT_BOTTOM, 340.0, |ui| {
        ui.spacing_mut().item_spacing = vec2(8.0, 4.0);
        ui.horizontal_wrapped(|ui| {
            ui.heading(RichText::new(format!("{} {}", title.0, gui.say(title.1))).color(color));
            if matches!(*outlook.decision, Decision::Jump { .. }) {
                let boost = difference(here.donkey, here.donkey.jumped(&map.rules));
                gui.show_signs(ui, gui.signs(map, boost));
            }
        });
        ui.label(gui.say(about));
        if accept.is_some() && !outlook.trip.by_hand {
            ui.horizontal_wrapped(|ui| outlook.forecast(&gui, ui));
        }
        ui.horizontal_wrapped(|ui| {
            if accept.is_some_and(|key| {
                gui.main_button(ui, "", key, 0.0).clicked() || gui.asked(Action::Accept)
            }) {
                orders.write(Order::Accept);
            }
            if gui.button(ui, "", decline).clicked() || gui.asked(Action::Cancel) {
                orders.write(Order::Decline);
            }
        });
    });
}
