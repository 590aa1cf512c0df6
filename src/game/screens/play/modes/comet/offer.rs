//! Offers the comet where it makes a puzzle, and lets the player choose how many to throw.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, RichText, Ui, vec2};

use super::art::comet;
use crate::game::gui::{Gui, HudSet, Overlay, Posing, UiSet, heading_font, icon, playing};
use crate::game::scene::Portrait;
use crate::game::screens::parts::medal_color;
use crate::game::simulation::{CometGame, Medals, Records, Spoilers};
use crate::game::state::{Journey, Order, Sky};
use crate::mission::Medal;
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        after_a_run.run_if(not(resource_exists::<Posing>)).in_set(HudSet::Advice),
        choose.run_if(resource_equals(Overlay::Comet)).in_set(UiSet::Dialogs),
    );
    app.add_systems(EguiPrimaryContextPass, systems.run_if(playing));
}

fn after_a_run(
    gui: Res<Gui>,
    game: Res<CometGame>,
    journey: Res<Journey>,
    mut overlay: ResMut<Overlay>,
) {
    let button = |ui: &mut Ui| gui.button(ui, icon::METEOR, "comet-play");
    if journey.ended
        && !game.rounds().is_empty()
        && gui.in_corner(Align2::LEFT_TOP, button).clicked()
    {
        *overlay = Overlay::Comet;
    }
}

fn choose(
    gui: Res<Gui>,
    sky: Res<Sky>,
    game: Res<CometGame>,
    records: Res<Records>,
    medals: Res<Medals>,
    spoilers: Res<Spoilers>,
    portrait: Res<Portrait>,
    time: Res<Time>,
    mut overlay: ResMut<Overlay>,
    mut orders: MessageWriter<Order>,
) {
    let closed = gui.dialog("comet", 420.0, |ui| {
        gui.dialog_heading(ui, icon::METEOR, "comet-play");
        ui.horizontal_top(|ui| {
            let corner = ui.cursor().min;
            portrait.show(ui, 96.0);
            comet(&gui, ui.painter(), corner + vec2(92.0, 70.0), 7.0, 1.0, time.elapsed_secs());
            ui.add_space(22.0);
            ui.add(egui::Label::new(gui.say("comet-about")).wrap());
        });
        let has_gold = medals.get(sky.fingerprint()).is_some_and(|it| it.medal == Medal::Gold);
        if !has_gold && !spoilers.has(&sky) {
            gui.verdict(ui, icon::WARNING, gui.theme.accent, "comet-spoils");
        }
        let won = |comets| records.comet_medal(sky.fingerprint(), comets);
        let next = game.rounds().into_iter().find(|&comets| won(comets) < Some(Medal::Gold));
        for comets in game.rounds() {
            let name = gui.say(Phrase::new("comet-count").counting("count", comets));
            let name = RichText::new(format!("{}  {name}", icon::METEOR.repeat(comets)));
            let medal = won(comets).map_or(RichText::new(""), |medal| {
                let words = format!("{} {}", icon::MEDAL, gui.say(medal));
                RichText::new(words).color(medal_color(&gui, medal))
            });
            let button = egui::Button::new(name.font(heading_font(17.0))).right_text(medal);
            let button = ui.add(button.min_size(vec2(ui.available_width(), 44.0)));
            let button = gui.note_button(&format!("comets-{comets}"), button);
            if (if next == Some(comets) { gui.focus_first(button) } else { button }).clicked() {
                orders.write(Order::PlayComet(comets));
                ui.close();
            }
        }
    });
    if closed {
        *overlay = Overlay::None;
    }
}
