//! The medals, and the score that each takes.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Ui};

use crate::game::gui::{Gui, heading_font, icon};
use crate::game::simulation::Scoring;
use crate::mission::Medal;
use crate::text::Phrase;

pub(crate) fn medal_color(gui: &Gui, medal: Medal) -> Color32 {
    [gui.theme.bronze, gui.theme.silver, gui.theme.gold][medal as usize]
}

/// The three medals and the score that each takes. Those that the run has reached are lit.
pub(crate) fn targets(gui: &Gui, ui: &mut Ui, scoring: &Scoring, lit: Option<Medal>) {
    let Some(targets) = &scoring.targets else {
        gui.note(ui, if scoring.is_working() { "thinking" } else { "mission-unsolved" });
        return;
    };
    ui.columns(3, |columns| {
        for (ui, medal) in columns.iter_mut().zip([Medal::Bronze, Medal::Silver, Medal::Gold]) {
            let color =
                medal_color(gui, medal).gamma_multiply(if lit >= Some(medal) { 1.0 } else { 0.6 });
            let score = match targets.score_for(medal) {
                Some(score) if targets.is_idle(score) => format!("> {score}"),
                Some(score) => score.to_string(),
                None => icon::FLAG_CHECKERED.into(),
            };
            let name = if medal == Medal::Gold && !targets.proven {
                "best-known".into()
            } else {
                Phrase::from(medal)
            };
            ui.spacing_mut().item_spacing.y = -2.0;
            ui.vertical_centered(|ui| {
                ui.add(
                    egui::Label::new(
                        RichText::new(format!("{} {score}", icon::MEDAL))
                            .font(heading_font(15.0))
                            .color(color),
                    )
                    .extend(),
                );
                ui.label(RichText::new(gui.say(name)).size(11.5).color(color));
            });
        }
    });
}
