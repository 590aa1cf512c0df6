//! Says the hint in the caption, and draws its move.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::spoiler::{self, MovePainter};
use crate::game::gui::{Action, Gui, HudSet, UiSet, icon, playing, star_name};
use crate::game::simulation::{Hints, Rung};
use crate::game::state::Sky;
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    let systems = (say.in_set(HudSet::Advice), reveal.in_set(UiSet::Dialogs));
    app.add_systems(EguiPrimaryContextPass, systems.run_if(playing));
}

fn say(gui: Res<Gui>, sky: Res<Sky>, hints: Res<Hints>) {
    let words = match hints.rung {
        None if hints.is_working() => Phrase::new("thinking"),
        None | Some(Rung::Sealed) => return,
        Some(Rung::Whether(Some(true))) => Phrase::new("hint-gold-possible"),
        Some(Rung::Whether(Some(false))) => Phrase::new("hint-gold-lost"),
        Some(Rung::Whether(None)) => Phrase::new("hint-gold-unknown"),
        Some(Rung::When(stops)) => Phrase::new("hint-when").counting("stops", stops),
        Some(Rung::Move(star, Some(best))) => Phrase::new("hint-move")
            .with("star", star_name(&sky.map, star))
            .quoting("move", best.phrase(&sky.map, star, gui.language)),
        Some(Rung::Move(_, None)) => Phrase::new("hint-no-way"),
    };
    gui.caption_line(icon::LIGHTBULB, gui.theme.gold, &gui.say(words));
}

fn reveal(painter: MovePainter, mut hints: ResMut<Hints>, mut commands: Commands) {
    if let Some(Rung::Move(star, Some(best))) = hints.rung {
        painter.best(star, best);
    }
    let is_dismissed = match hints.rung {
        Some(Rung::Sealed) => spoiler::ask(&painter.gui, "spoiler-move", &mut commands),
        _ => painter.gui.asked(Action::Cancel),
    };
    if is_dismissed {
        *hints = default();
    }
}
