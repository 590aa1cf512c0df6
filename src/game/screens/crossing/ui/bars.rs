//! The bars: the way out and the angle above, the flight's controls below.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Label, Layout, Panel, RichText, Slider, Ui};

use super::desk::Desk;
use super::lists::jump_phrase;
use crate::game::gui::{Action, Gui, heading_font, icon};
use crate::game::screens::crossing::stage::Stage;
use crate::game::screens::crossing::survey::Angle;
use crate::game::screens::crossing::voyage::{Found, Show};
use crate::game::state::Screen;
use crate::text::Phrase;

pub(super) fn show(gui: Res<Gui>, mut desk: Desk, mut screen: ResMut<NextState<Screen>>) {
    let height = if gui.is_for_fingers() { 60.0 } else { 48.0 };
    gui.panel("crossing-top", Panel::top, height, |ui| {
        ui.horizontal_centered(|ui| {
            if gui.icon_button(ui, icon::HOUSE, "title-screen", false).clicked() {
                screen.set(Screen::Title);
            }
            if !gui.is_upright() || desk.voyage.found.is_none() {
                ui.label(RichText::new(gui.say("void-crossing")).font(heading_font(19.0)));
            }
            if desk.voyage.found.is_some() {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    angles(&gui, ui, &mut desk)
                });
            }
        });
    });
    if let Some(found) = &mut desk.voyage.found {
        gui.panel("crossing-bottom", Panel::bottom, height, |ui| {
            ui.horizontal_centered(|ui| transport(&gui, ui, found, &mut desk.stage));
        });
    }
}

fn angles(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    if gui.icon_button(ui, icon::CORNERS_OUT, "fit", false).clicked() {
        desk.view.fit();
    }
    let before = desk.stage.angle;
    for (key, angle) in [("crossing-side", Angle::Side), ("crossing-above", Angle::Above)] {
        let button = gui
            .choice(ui, key, gui.say(key), before == angle, 96.0)
            .on_hover_text(gui.say("crossing-angle-about"));
        if button.clicked() || before != angle && gui.asked(Action::Angle) {
            desk.stage.angle = angle;
        }
    }
}

fn transport(gui: &Gui, ui: &mut Ui, found: &mut Found, stage: &mut Stage) {
    let (beats, watching) = (stage.beats(found), stage.show == Show::Probes);
    let words = match gui.is_upright() {
        true => icon::LIGHTNING.into(),
        false => format!("{}  {}", icon::LIGHTNING, gui.say("crossing-watch")),
    };
    let button = gui.choice(ui, "crossing-watch", words, watching || found.probing.is_some(), 0.0);
    if button.on_hover_text(gui.say("crossing-watch-about")).clicked() || gui.asked(Action::Watch) {
        match (&found.spread, found.probing.take()) {
            (Some(_), _) => stage.begin(if watching { Show::WayOut } else { Show::Probes }),
            (None, None) => found.send_probes(),
            (None, Some(_cancelled)) => {}
        }
    }
    ui.separator();
    if found.probing.is_some() {
        ui.spinner();
        ui.label(gui.say("crossing-probing"));
        return;
    }
    if beats > 0.0 {
        let (icon, key) = if stage.playing { (icon::PAUSE, "pause") } else { (icon::PLAY, "play") };
        if gui.icon_button(ui, icon, key, false).clicked() || gui.asked(Action::Pause) {
            stage.playing ^= true;
            stage.beat = if stage.beat >= beats { 0.0 } else { stage.beat };
        }
        ui.spacing_mut().slider_width = (ui.available_width() * 0.33).min(330.0);
        stage.beat = stage.beat.min(beats);
        if ui.add(Slider::new(&mut stage.beat, 0.0..=beats).show_value(false)).dragged() {
            stage.playing = false;
        }
    }
    if let Some(phrase) = commentary(found, stage) {
        ui.add(Label::new(gui.say(phrase)).truncate());
    }
}

fn commentary(found: &Found, stage: &Stage) -> Option<Phrase> {
    if let Some(spread) = found.spread.as_ref().filter(|_| stage.show == Show::Probes) {
        let Some((number, _)) = spread.wave_at(stage.beat) else {
            let arrived = spread.swarm.route.is_some();
            return Some(Phrase::new(if arrived {
                "crossing-probes-arrived"
            } else {
                "crossing-probes-lost"
            }));
        };
        let wave = &spread.swarm.waves[number];
        let level = jump_phrase(wave.kind, wave.on_fumes);
        let phrase = Phrase::new("crossing-wave").with("wave", number + 1).quoting("level", level);
        return Some(phrase.counting("probes", wave.probes.len()));
    }
    let route = found.shown(stage.show)?;
    let jump = (stage.beat.ceil() as usize).min(route.stops.len() - 1);
    let name = &found.stars()[route.stops[jump].star].name;
    Some(
        Phrase::new("crossing-jump-of")
            .with("jump", jump)
            .with("jumps", route.totals.jumps)
            .with("name", name),
    )
}
