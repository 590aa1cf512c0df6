//! The player's route beside the best one.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText, Ui, vec2};

use crate::game::gui::{Gui, Overlay, UiSet, heading_font, icon, playing, star_name};
use crate::game::screens::parts::sketch;
use crate::game::simulation::Scoring;
use crate::game::state::{GameSet, Journey, Sky};
use crate::map::StarMap;
use crate::rules::Plan;
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    let open = resource_equals(Overlay::Comparison).and_then(playing);
    app.add_systems(Update, mark_assisted.in_set(GameSet::Forecast))
        .add_systems(EguiPrimaryContextPass, show.run_if(open).in_set(UiSet::Dialogs));
}

/// A run that is taken up again after a look at the best one has had help.
fn mark_assisted(overlay: Res<Overlay>, mut journey: ResMut<Journey>, mut has_looked: Local<bool>) {
    *has_looked |= *overlay == Overlay::Comparison;
    if !journey.ended && std::mem::take(&mut *has_looked) && journey.is_under_way() {
        journey.assisted = true;
    }
}

fn show(
    gui: Res<Gui>,
    sky: Res<Sky>,
    journey: Res<Journey>,
    scoring: Res<Scoring>,
    mut overlay: ResMut<Overlay>,
) {
    let Some(targets) = &scoring.targets else { return };
    let closed = gui.dialog("comparison", 900.0, |ui| {
        ui.columns(2, |columns| {
            let best = Phrase::new(if targets.proven { "route-best" } else { "route-best-known" });
            side(
                &gui,
                &mut columns[0],
                &sky.map,
                &journey.plan(&sky.map),
                Phrase::new("route-yours").with("score", scoring.progress),
            );
            side(&gui, &mut columns[1], &sky.map, &targets.best, best.with("score", targets.gold));
        });
        gui.closing_button(ui, "close");
    });
    if closed {
        *overlay = Overlay::None;
    }
}

fn side(gui: &Gui, ui: &mut Ui, map: &StarMap, plan: &Plan, title: Phrase) {
    ui.label(RichText::new(gui.say(title)).font(heading_font(19.0)));
    let (_, rect) = ui.allocate_space(vec2(
        ui.available_width(),
        (gui.ctx.viewport_rect().height() - 280.0).min(340.0),
    ));
    sketch::paint(gui, ui.painter(), rect, map, Some(plan));
    let stops = plan.stops.iter().map(|stop| {
        let actions =
            [(stop.eat, icon::PLANT), (stop.research, icon::FLASK), (stop.jump, icon::SPIRAL)];
        let actions: String =
            actions.into_iter().filter_map(|(taken, icon)| taken.then_some(icon)).collect();
        format!("{}{actions}", star_name(map, stop.star))
    });
    let list = RichText::new(stops.collect::<Vec<_>>().join(" › ")).size(12.5).weak();
    egui::ScrollArea::vertical()
        .max_height(90.0)
        .show(ui, |ui| ui.with_layout(default(), |ui| ui.label(list)));
}
