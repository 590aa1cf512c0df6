//! The report at a journey's end: how it went, and what to do next.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Popup, RichText, Ui};

use super::{export, logbook, plot};
use crate::game::gui::{
    FileDialog, Gui, Overlay, Posing, UiSet, heading_font, icon, playing, star_name,
};
use crate::game::scene::Portrait;
use crate::game::screens::parts::medal_color;
use crate::game::simulation::{Campaign, Endless, History, Scoring};
use crate::game::state::{Dead, Journey, MapSource, OpenMap, Order, Screen, Sky, Visit};
use crate::mission::Medal;
use crate::rules::Cause;
use crate::text::Phrase;

/// The report at a journey's end.
pub struct ReportPlugin;

impl Plugin for ReportPlugin {
    fn build(&self, app: &mut App) {
        let shown = playing
            .and_then(resource_equals(Overlay::None))
            .and_then(not(resource_exists::<Posing>));
        app.add_systems(EguiPrimaryContextPass, show.run_if(shown).in_set(UiSet::Dialogs));
    }
}

#[derive(Default)]
struct Report {
    /// How long the journey has been over.
    seconds: f32,
    /// The player has put it aside to look at the map.
    aside: bool,
}

/// Where the report's buttons lead.
#[derive(SystemParam)]
struct Exits<'w, 's> {
    campaign: Res<'w, Campaign>,
    history: Res<'w, History>,
    endless: ResMut<'w, Endless>,
    files: ResMut<'w, FileDialog>,
    overlay: ResMut<'w, Overlay>,
    screen: ResMut<'w, NextState<Screen>>,
    commands: Commands<'w, 's>,
}

fn show(
    gui: Res<Gui>,
    portrait: Res<Portrait>,
    time: Res<Time>,
    sky: Res<Sky>,
    journey: Res<Journey>,
    scoring: Res<Scoring>,
    dead: Query<&Dead>,
    mut report: Local<Report>,
    mut exits: Exits,
) {
    if !journey.ended {
        *report = default();
        return;
    }
    let cause = dead.single().ok().map(|dead| dead.0);
    report.seconds += time.delta_secs();
    // A dead donkey gets time for his last bray.
    if report.seconds < if cause.is_some() { 2.4 } else { 0.5 } || exits.files.is_open() {
        return;
    }
    // Leaving before the best score is settled would lose the medal.
    if scoring.is_working() {
        return gui.floating("scoring", egui::Align2::CENTER_TOP, 190.0, |ui| {
            ui.horizontal(|ui| (ui.spinner(), ui.label(gui.say("thinking"))));
        });
    }
    if report.aside {
        gui.floating("report aside", egui::Align2::CENTER_TOP, 190.0, |ui| {
            report.aside = !gui.wide_button(ui, icon::CLIPBOARD_TEXT, "show-report").clicked();
        });
        return;
    }
    let (map, visits) = (&*sky.map, journey.visits(&sky.map));
    let dismissed = gui.dialog("report", 680.0, |ui| {
        ui.horizontal_top(|ui| {
            portrait.show(ui, 124.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                outcome(
                    &gui,
                    ui,
                    &sky,
                    visits[visits.len() - 1],
                    cause,
                    (&scoring, journey.assisted),
                );
                ui.add_space(4.0);
                logbook::totals(&gui, ui, map, &visits);
            });
        });
        let height = (gui.ctx.viewport_rect().height() - 340.0).clamp(60.0, 240.0);
        ui.columns(2, |columns| {
            logbook::stops(&gui, &mut columns[0], map, &visits, height);
            let donkeys: Vec<_> = visits.iter().map(|visit| visit.donkey).collect();
            plot::resources(&gui, &mut columns[1], map, &donkeys, None, height - 8.0);
        });
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            exits.buttons(&gui, ui, &sky, &scoring, cause.is_none());
            report.aside |= gui.icon_button(ui, icon::EYE, "report-look", false).clicked();
        });
    });
    report.aside |= dismissed;
}

fn outcome(
    gui: &Gui,
    ui: &mut Ui,
    sky: &Sky,
    last: Visit,
    cause: Option<Cause>,
    (scoring, assisted): (&Scoring, bool),
) {
    let theme = &gui.theme;
    let (title, color, story) = match (cause, scoring.score, scoring.targets.as_ref()) {
        (Some(cause), ..) => {
            let story =
                Phrase::new(if last.arrived { "report-died-at" } else { "report-died-before" });
            (gui.say("report-dead"), theme.danger, story.quoting("cause", cause))
        }
        (None, Some(Err(unfinished)), _) => {
            (gui.say("report-unfinished"), theme.accent, unfinished.into())
        }
        (None, Some(Ok(score)), Some(targets)) => {
            let story = match scoring.medal() {
                Some(Medal::Gold) if targets.proven => "report-perfect",
                Some(Medal::Gold) => "report-best-known",
                Some(_) => "report-medal",
                None => "report-no-medal",
            };
            let story = Phrase::new(story)
                .with("score", score)
                .with("gold", targets.gold)
                .with("bronze", targets.bronze.unwrap_or_default());
            let help = if assisted { format!(" ({})", gui.say("assisted")) } else { String::new() };
            match scoring.medal() {
                Some(medal) => (
                    format!("{} {}{help}", icon::MEDAL, gui.say(medal)),
                    medal_color(gui, medal),
                    story,
                ),
                None => (gui.say("report-alive"), theme.text, story),
            }
        }
        (None, ..) => (gui.say("report-alive"), theme.good, Phrase::new("report-arrived")),
    };
    ui.label(RichText::new(title).font(heading_font(26.0)).color(color));
    ui.label(gui.say(story.with("star", star_name(&sky.map, last.stop.star))));
}

impl Exits<'_, '_> {
    fn buttons(&mut self, gui: &Gui, ui: &mut Ui, sky: &Sky, scoring: &Scoring, alive: bool) {
        ui.spacing_mut().interact_size.y = 30.0;
        let (won, is_free_to_go) = (scoring.medal().is_some(), alive && sky.map.mission.is_none());
        let mut button = |icon, key, main| match main {
            true => gui.focus_first(gui.main_button(ui, icon, key, 0.0)).clicked(),
            false => gui.button(ui, icon, key).clicked(),
        };
        if button(icon::ARROW_COUNTER_CLOCKWISE, "report-retry", !won && !is_free_to_go) {
            self.commands.write_message(Order::Restart);
        }
        if button(icon::CARET_DOUBLE_RIGHT, "report-next", won) {
            self.next(sky);
        }
        let (icon, key, order) = if alive {
            (icon::ROCKET_LAUNCH, "report-carry-on", Order::CarryOn)
        } else {
            (icon::ARROW_U_UP_LEFT, "report-undo", Order::Undo)
        };
        if (alive || self.history.can_undo()) && button(icon, key, is_free_to_go) {
            self.commands.write_message(order);
        }
        if scoring.targets.is_some() && button(icon::SCALES, "report-compare", false) {
            *self.overlay = Overlay::Comparison;
        }
        Popup::menu(&gui.button(ui, icon::EXPORT, "export")).show(|ui| {
            // A quick click raises the report in the same frame, and might leave it in front.
            ui.ctx().move_to_top(ui.layer_id());
            export::buttons(gui, ui, &mut self.files);
        });
    }

    fn next(&mut self, sky: &Sky) {
        match (self.campaign.after(sky.origin()), sky.origin()) {
            (Some(mission), _) => _ = self.commands.write_message(OpenMap::from(mission)),
            (None, source) if self.campaign.place_of(source).is_some() => {
                self.screen.set(Screen::Campaign)
            }
            (None, MapSource::Text(_)) if sky.map.mission.is_some() => self.endless.play(),
            (None, _) => *self.overlay = Overlay::Maps,
        }
    }
}
