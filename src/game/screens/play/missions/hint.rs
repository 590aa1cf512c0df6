//! The card that says the hint, and offers the next.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Align2;

use super::spoiler::{self, MovePainter};
use crate::game::gui::{Action, Gui, UiSet, icon, playing, star_name};
use crate::game::simulation::{Hints, Rung};
use crate::game::state::{Order, Sky};
use crate::map::StarMap;
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(playing).in_set(UiSet::Dialogs));
}

fn show(
    gui: Res<Gui>,
    sky: Res<Sky>,
    painter: MovePainter,
    mut hints: ResMut<Hints>,
    mut commands: Commands,
) {
    if hints.rung.is_none() && !hints.is_working() {
        return;
    }
    if let Some(Rung::Move(star, Some(best))) = hints.rung {
        painter.best(star, best);
    }
    if hints.rung == Some(Rung::Sealed) {
        if spoiler::ask(&gui, "spoiler-move", &mut commands) {
            *hints = default();
        }
        return;
    }
    let mut closed = gui.asked(Action::Cancel);
    gui.floating("hint", Align2::CENTER_TOP, 300.0, |ui| {
        let Some(rung) = hints.rung else {
            ui.horizontal(|ui| (ui.spinner(), ui.label(gui.say("thinking"))));
            return;
        };
        gui.verdict(ui, icon::LIGHTBULB, gui.theme.gold, words(&sky.map, rung));
        let next = match rung {
            Rung::Whether(Some(false)) => Some("hint-ask-when"),
            Rung::Whether(_) | Rung::When(_) => Some("hint-ask-move"),
            Rung::Sealed | Rung::Move(..) => None,
        };
        ui.horizontal_wrapped(|ui| {
            if next.is_some_and(|key| gui.button(ui, icon::LIGHTBULB, key).clicked()) {
                commands.write_message(Order::Hint);
            }
            closed |= gui.button(ui, "", "close").clicked();
        });
    });
    if closed {
        *hints = default();
    }
}

fn words(map: &StarMap, rung: Rung) -> Phrase {
    match rung {
        Rung::Whether(Some(true)) => Phrase::new("hint-gold-possible"),
        Rung::Whether(Some(false)) => Phrase::new("hint-gold-lost"),
        Rung::Whether(None) => Phrase::new("hint-gold-unknown"),
        Rung::When(stops) => Phrase::new("hint-when").counting("stops", stops),
        Rung::Move(star, Some(best)) => Phrase::new("hint-move")
            .with("star", star_name(map, star))
            .quoting("move", best.phrase(map)),
        Rung::Sealed | Rung::Move(_, None) => Phrase::new("hint-no-way"),
    }
}
