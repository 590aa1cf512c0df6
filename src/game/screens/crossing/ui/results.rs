//! The right panel: the verdict, the totals, the way back, and the probes beside the best route.

use bevy_egui::egui::{self, RichText, Sense, Ui, vec2};

use super::desk::Desk;
use super::widgets::{switch, working};
use super::{lists, next_jump};
use crate::crossing::{Advice, Kind, Remedy, Route, Totals, Wave, distance, rounded_up};
use crate::game::gui::{Gui, heading_font, icon};
use crate::game::screens::crossing::files::SAVE_CSV;
use crate::game::screens::crossing::form::Mark;
use crate::game::screens::crossing::looks::Looks;
use crate::game::screens::crossing::stage::Stage;
use crate::game::screens::crossing::voyage::{Found, Show};
use crate::route::Status;
use crate::text::Phrase;

pub(super) fn show(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let Some(found) = &mut desk.voyage.found else { return };
    for warning in &found.warnings {
        gui.verdict(ui, icon::WARNING, gui.theme.accent, warning);
    }
    if desk.stage.show == Show::Probes {
        return compare(gui, ui, found, &desk.stage);
    }
    let Some(route) = found.shown(desk.stage.show) else {
        gui.verdict(ui, icon::X_CIRCLE, gui.theme.danger, verdict(found, found.best.status));
        let ends = found.survey.corridor.ends;
        let advice = found.best.advice.and_then(|advice| advise(gui, ui, found, advice, ends[1]));
        if let Some(range) = advice {
            desk.form.scale_range(range);
            desk.go();
        }
        return savings(gui, ui, desk);
    };
    let back = found.way_back.as_ref().filter(|_| desk.stage.show == Show::WayBack);
    let (status, phrase) = match back.unwrap_or(&found.best).status {
        _ if found.chosen > 0 && back.is_none() => (Status::Optimal, "crossing-traded".into()),
        status => (status, verdict(found, status)),
    };
    let (icon, color) = match status {
        Status::Optimal => (icon::SEAL_CHECK, gui.theme.good),
        _ => (icon::TIMER, gui.theme.accent),
    };
    let verdict = |ui: &mut Ui| gui.verdict(ui, icon, color, phrase);
    let save = |ui: &mut Ui| gui.icon_button(ui, icon::FLOPPY_DISK, SAVE_CSV, false).clicked();
    if egui::Sides::new().shrink_left().height(30.0).show(ui, verdict, save).1 {
        desk.files.save(gui, SAVE_CSV, if back.is_some() { "way-back.csv" } else { "route.csv" });
    }
    gui.card(ui, |ui| totals(gui, ui, route));
    way_back(gui, ui, found, &mut desk.stage);
    savings(gui, ui, desk);
    next_jump::show(gui, ui, desk);
    lists::show(gui, ui, desk);
}

/// How much is proven, and in which corridor.
fn verdict(found: &Found, status: Status) -> Phrase {
    let key = match status {
        Status::Optimal => "crossing-proven",
        Status::BestFound => "crossing-unproven",
        Status::NoRoute => "crossing-no-route",
        Status::Unknown => "crossing-unknown",
    };
    let among = match found.survey.corridor.tube.radius {
        f64::INFINITY => Phrase::new("crossing-among-all"),
        radius => Phrase::new("crossing-among").with("radius", radius),
    };
    Phrase::new(key).quoting("among", among.with("stars", found.stars().len()))
}

/// What would save a boost. The pilot answers for one star to look up at a time.
fn savings(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let Some(found) = &desk.voyage.found else { return };
    let has_set_out = found.pilot.is_some_and(|(_, standing)| standing.stop > 0);
    let mut answered = false;
    for saving in found.savings.iter().filter(|_| !has_set_out && desk.stage.show == Show::WayOut) {
        let key =
            if saving.remedy == Remedy::FillUp { "crossing-fill-up" } else { "crossing-look-up" };
        let header =
            egui::CollapsingHeader::new(RichText::new(gui.say(key)).color(gui.theme.accent));
        let header = header.id_salt(key).default_open(found.best.route.is_none());
        let shown = header.show_unindented(ui, |ui| {
            gui.note(ui, saving.phrase(found.stars()));
            let Remedy::LookUp(doubts) = &saving.remedy else { return };
            let Some(star) = doubts.first().map(|&star| &found.stars()[star]) else { return };
            if ui
                .button(format!("{}  {}", icon::CLIPBOARD_TEXT, star.name))
                .on_hover_text(gui.say("crossing-copy"))
                .clicked()
            {
                ui.ctx().copy_text(star.name.to_string());
            }
            ui.horizontal_wrapped(|ui| {
                for (mark, key) in
                    [(Mark::Scoopable, "crossing-gives-fuel"), (Mark::Dry, "crossing-gives-none")]
                {
                    if gui.button(ui, mark.icon(), key).clicked() {
                        desk.form.mark(mark, star);
                        answered = true;
                    }
                }
            });
        });
        gui.note_button(key, shown.header_response);
    }
    if answered {
        desk.go();
    }
}

/// The totals, which are the map's legend too.
fn totals(gui: &Gui, ui: &mut Ui, route: &Route) {
    let Totals { jumps, light_years, on_fumes, .. } = route.totals;
    let headline = Phrase::new("crossing-headline").counting("jumps", jumps as usize);
    let headline = gui.say(headline.with("distance", format!("{light_years:.0}")));
    ui.label(RichText::new(headline).font(heading_font(18.0)));
    use Kind::*;
    let counted = [Grade3, Grade2, Grade1, Plain, Neutron, WhiteDwarf]
        .map(|kind| (kind, false, route.stops.iter().filter(|stop| stop.kind == kind).count()));
    let counted = counted.into_iter().chain([(Plain, true, on_fumes as usize)]);
    let counted: Vec<_> =
        counted.enumerate().filter(|(index, it)| *index < 4 || it.2 > 0).collect();
    ui.spacing_mut().item_spacing.y = 1.0;
    for pair in counted.chunks(2) {
        ui.columns(2, |columns| {
            for (ui, &(_, (kind, on_fumes, count))) in columns.iter_mut().zip(pair) {
                let what = if on_fumes { "crossing-fumes".into() } else { Phrase::from(kind) };
                legend(
                    gui,
                    ui,
                    (kind, on_fumes),
                    format!("{count} × {}", gui.say(what)),
                    count > 0,
                );
            }
        });
    }
}

fn legend(gui: &Gui, ui: &mut Ui, (kind, on_fumes): (Kind, bool), words: String, is_lit: bool) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(22.0, 18.0), Sense::hover());
        Looks::of(kind, &gui.theme).paint(ui.painter(), rect, on_fumes);
        let color = if is_lit { gui.theme.text } else { gui.theme.text_dim };
        ui.add(egui::Label::new(RichText::new(words).color(color)).truncate());
    });
}

/// The ladder that the probes climb when they stall, with the present rung lit.
fn levels(gui: &Gui, ui: &mut Ui, found: &Found, wave: &Wave) {
    let has_fumes = found.ship.fumes_range() > found.ship.range();
    let kinds = [Kind::Plain, Kind::Grade1, Kind::Grade2, Kind::Grade3];
    let levels = kinds.into_iter().flat_map(|kind| [(kind, false), (kind, true)]);
    for (kind, on_fumes) in levels.filter(|&(_, on_fumes)| has_fumes || !on_fumes) {
        let is_lit = (kind, on_fumes) == (wave.kind, wave.on_fumes);
        let reach = format!("{:.1}", found.ship.reach(kind, on_fumes));
        let reach = gui.say(Phrase::new("crossing-ly").with("distance", reach));
        let pointer = if is_lit { icon::CARET_LEFT } else { "" };
        let words = format!("{}: {reach} {pointer}", gui.say(lists::jump_phrase(kind, on_fumes)));
        legend(gui, ui, (kind, on_fumes), words, is_lit);
    }
}

fn way_back(gui: &Gui, ui: &mut Ui, found: &mut Found, stage: &mut Stage) {
    if let Some(job) = &found.returning {
        if working(gui, ui, &job.progress) {
            job.monitor().cancel();
        }
        return;
    }
    let Some(back) = &found.way_back else { return };
    let mut is_back = stage.show == Show::WayBack;
    if back.route.is_none() {
        let is_proven = back.status == Status::NoRoute;
        let key = if is_proven { "crossing-no-way-back" } else { "crossing-way-back-unknown" };
        gui.verdict(ui, icon::WARNING, gui.theme.danger, key);
    } else if switch(gui, ui, ["crossing-way-out", "crossing-way-back"], &mut is_back) {
        stage.begin(if is_back { Show::WayBack } else { Show::WayOut });
    }
}

/// Gives the range to try, if the pilot takes the advice.
fn advise(gui: &Gui, ui: &mut Ui, found: &Found, advice: Advice, goal: usize) -> Option<f64> {
    let (nearest, goal) = (&found.stars()[advice.nearest], &found.stars()[goal]);
    let away = format!("{:.1}", distance(nearest.position, goal.position));
    gui.card(ui, |ui| {
        ui.label(gui.say(
            Phrase::new("crossing-nearest").with("name", &nearest.name).with("distance", away),
        ));
        let Some(range) = advice.least_range.map(rounded_up) else {
            ui.label(gui.say("crossing-no-range"));
            return None;
        };
        let key = if advice.is_least { "crossing-least-range" } else { "crossing-enough-range" };
        ui.label(gui.say(Phrase::new(key).with("range", &range)));
        if let Some(fumes) = advice.least_fumes_range(&found.ship) {
            gui.note(ui, Phrase::new("crossing-least-fumes").with("range", rounded_up(fumes)));
        }
        let range = range.parse().ok()?;
        if let Some(real) = found.ship.real() {
            let lighter = Phrase::new("crossing-lighter")
                .with("tonnes", rounded_up(real.cargo_to_drop(range)?));
            gui.note(ui, lighter);
            return None;
        }
        Some(range).filter(|_| gui.wide_button(ui, icon::RULER, "crossing-try-range").clicked())
    })
}

fn compare(gui: &Gui, ui: &mut Ui, found: &Found, stage: &Stage) {
    let Some(spread) = &found.spread else { return };
    gui.section(ui, "crossing-probes");
    gui.note(ui, "crossing-probes-about");
    if let Some((wave, _)) = spread.wave_at(stage.beat) {
        return gui.card(ui, |ui| levels(gui, ui, found, &spread.swarm.waves[wave]));
    }
    let (theirs, best) = (spread.swarm.route.as_ref(), found.best.route.as_ref());
    for (key, route) in [("crossing-their-route", theirs), ("crossing-exact-route", best)] {
        gui.section(ui, key);
        gui.card(ui, |ui| match route {
            Some(route) => totals(gui, ui, route),
            None => _ = ui.label(gui.say("crossing-none")),
        });
    }
    if best.is_some() {
        let ties = theirs.map(|route| route.totals) == best.map(|route| route.totals);
        let key = if ties { "crossing-probes-tie" } else { "crossing-probes-worse" };
        gui.verdict(ui, icon::SEAL_CHECK, gui.theme.good, key);
    }
}
