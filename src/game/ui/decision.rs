//! Asks what to do about a blocked link or a jump, with the consequences shown first.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Key, RichText};

use super::format::{changes, difference};
use super::outlook::Outlook;
use super::{Gui, UiSet, icon, playing, star_name};
use crate::game::scene::InView;
use crate::game::{Decision, Now, Order};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(playing).in_set(UiSet::Dialogs));
}

fn show(
    (gui, now, shown): (Res<Gui>, Res<Now>, InView),
    outlook: Outlook,
    mut orders: MessageWriter<Order>,
) {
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
    // It sits in the half of the map that the donkey is not in.
    let donkey_is_low = shown.point(here.at).y > gui.free().center().y;
    gui.floating(
        "decision",
        if donkey_is_low { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM },
        330.0,
        |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.horizontal_wrapped(|ui| {
                ui.heading(
                    RichText::new(format!("{} {}", title.0, gui.say(title.1)))
                        .size(17.0)
                        .color(color),
                );
                if matches!(*outlook.decision, Decision::Jump { .. }) {
                    changes(&gui, ui, difference(here.donkey, here.donkey.jumped(&map.rules)));
                }
            });
            ui.label(gui.say(about));
            if accept.is_some() && !outlook.trip.by_hand {
                outlook.forecast(&gui, ui);
            }
            ui.horizontal_wrapped(|ui| {
                if accept.is_some_and(|key| {
                    gui.main_button(ui, "", key, 0.0).clicked() || gui.pressed(Key::Y)
                }) {
                    orders.write(Order::Accept);
                }
                if gui.button(ui, "", decline).clicked() || gui.pressed(Key::Escape) {
                    orders.write(Order::Decline);
                }
            });
        },
    );
}
