//! Where flying is final, asks before he sets out, and keeps the editor from showing the solution.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::RichText;

use super::voyage::verdict;
use crate::game::gui::{Gui, UiSet, heading_font, icon, playing};
use crate::game::screens::parts::fate;
use crate::game::screens::play::prospect::Prospect;
use crate::game::simulation::{Commitment, Voyaging};
use crate::game::state::{Journey, Notice, Order, Playing, Screen};
use crate::mission::Challenge;
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    let is_final = |playing: Res<Playing>| playing.is_final();
    let ask = ask.run_if(playing.and_then(is_final)).in_set(UiSet::Dialogs);
    app.add_systems(EguiPrimaryContextPass, ask)
        .add_systems(PreUpdate, bar_the_editor.run_if(is_final));
}

fn ask(
    gui: Res<Gui>,
    prospect: Prospect,
    voyaging: Res<Voyaging>,
    mut commitment: ResMut<Commitment>,
    mut orders: MessageWriter<Order>,
) {
    let (map, course) = (&*prospect.sky.map, &prospect.course);
    let (true, Some(forecast)) = (commitment.0, &course.forecast) else { return };
    let quota = voyaging.open.as_ref().map(|open| verdict(open, &forecast.end));
    // A line that meets its quota can cost him nothing.
    if let Some((true, _)) = quota {
        orders.write(Order::Commit);
        commitment.0 = false;
        return;
    }
    let closed = gui.dialog("final", 360.0, |ui| {
        ui.label(RichText::new(gui.say("final-ask")).font(heading_font(21.0)));
        match (
            fate(map, &course.plan, forecast),
            Challenge::of(map).map(|it| it.score(&course.plan)),
        ) {
            (Some(death), _) => gui.verdict(ui, icon::SKULL, gui.theme.danger, death),
            _ if let Some((_, why)) = quota => {
                gui.verdict(ui, icon::WARNING, gui.theme.danger, why)
            }
            (_, Some(Err(why))) => gui.verdict(ui, icon::WARNING, gui.theme.danger, why),
            (_, score) => {
                let score = score.and_then(Result::ok).unwrap_or_default();
                let words = Phrase::new("final-scores").with("score", score);
                gui.verdict(ui, icon::TARGET, gui.theme.accent, words)
            }
        };
        if voyaging.open.as_ref().is_some_and(|open| open.entered.lives == 1) {
            gui.verdict(ui, icon::CLOVER, gui.theme.danger, "voyage-last-life");
        }
        gui.note(ui, "final-about");
        ui.horizontal_wrapped(|ui| {
            if gui.focus_first(gui.main_button(ui, icon::ROCKET_LAUNCH, "final-fly", 0.0)).clicked()
            {
                orders.write(Order::Commit);
            }
            if gui.button(ui, icon::PENCIL_SIMPLE, "final-not-yet").clicked() {
                ui.close();
            }
        });
    });
    commitment.0 = !closed;
}

fn bar_the_editor(
    mut next: ResMut<NextState<Screen>>,
    journey: If<Res<Journey>>,
    mut notices: MessageWriter<Notice>,
) {
    if matches!(*next, NextState::Pending(Screen::Editor)) && !journey.ended {
        next.reset();
        notices.write(Notice("final-no-editor".into()));
    }
}
