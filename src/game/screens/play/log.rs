//! The journey's log, written from the simulation's messages.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use crate::game::gui::{Gui, difference, star_name};
use crate::game::state::{
    Arrived, Ate, Died, GameSet, Jumped, LinkBlocked, MapOpened, Now, Researched, Restored, Sky,
    StepTaken,
};
use crate::map::{Stock, Terms};
use crate::rules::Step;
use crate::text::Phrase;

const MOST_LINES: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Log>().add_systems(Update, listen.in_set(GameSet::Presentation));
}

#[derive(Resource, Default)]
pub(super) struct Log(VecDeque<Phrase>);

impl Log {
    pub fn show(&self, gui: &Gui, ui: &mut Ui) {
        ui.set_width(320.0_f32.min(gui.free().width() - 40.0));
        egui::ScrollArea::vertical().max_height(260.0).stick_to_bottom(true).show(ui, |ui| {
            gui.page_keys(ui);
            self.0.iter().for_each(|line| _ = ui.label(gui.say(line.clone())));
        });
    }
}

fn listen(
    mut log: ResMut<Log>,
    sky: Res<Sky>,
    now: Res<Now>,
    gui: Res<Gui>,
    mut opened: MessageReader<MapOpened>,
    mut restored: MessageReader<Restored>,
    mut jumps: MessageReader<Jumped>,
    mut arrivals: MessageReader<Arrived>,
    mut meals: MessageReader<Ate>,
    mut studies: MessageReader<Researched>,
    mut steps: MessageReader<StepTaken>,
    mut links: MessageReader<LinkBlocked>,
    mut deaths: MessageReader<Died>,
) {
    let (map, lines) = (&sky.map, &mut log.0);
    let at = |key, star| Phrase::new(key).with("star", star_name(map, star));
    lines.extend(restored.read().last().map(|_| at("log-restored", now.at)));
    if opened.read().count() > 0 {
        let opened = Phrase::new("log-opened").with("map", gui.title_of(&sky));
        *lines =
            [opened.counting("stars", map.stars.len()).counting("links", map.links.len())].into();
    }
    lines.extend(jumps.read().map(|jump| at("log-jumped", jump.from)));
    lines.extend(arrivals.read().map(|arrived| at("log-arrived", arrived.0)));
    lines.extend(
        meals
            .read()
            .filter(|ate| map.on_offer(ate.0, Step::Eat).is_some())
            .map(|ate| at("log-ate", ate.0)),
    );
    lines.extend(
        studies
            .read()
            .filter(|study| map.on_offer(study.0, Step::Research).is_some())
            .map(|study| at("log-researched", study.0)),
    );
    lines.extend(steps.read().filter_map(|&StepTaken { before, outcome }| {
        let mut terms = Terms::default();
        let is_told = |it: &(Stock, _)| {
            matches!((outcome.step, it.0), (Step::Offer(_), _) | (_, Stock::Counter(_)))
        };
        difference(before, outcome.donkey)
            .filter(is_told)
            .for_each(|it| terms.effect.set(it.0, it.1));
        let line = match outcome.step {
            Step::Offer(_) => at("log-offer", now.at)
                .with("name", gui.action_emblem(map, now.at, outcome.step).name),
            Step::Hop(to) | Step::Jump(to) if terms != Terms::default() => at("log-on-the-way", to),
            step if before.affords(map, now.at, step) => return None,
            Step::Eat => at("log-no-grass", now.at),
            _ => at("log-no-energy", now.at),
        };
        Some(line.with("terms", gui.terms_in_words(map, terms)))
    }));
    lines.extend(links.read().map(|change| {
        let [from, to] = map[change.link].ends;
        at(if change.blocked { "log-blocked" } else { "log-unblocked" }, from)
            .with("other", star_name(map, to))
    }));
    lines.extend(deaths.read().map(|died| Phrase::new("log-died").quoting("cause", died.0)));
    lines.drain(..lines.len().saturating_sub(MOST_LINES));
}
