//! The report at a journey's end, at the edge of the map: how it went, and what to do next.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Id, Panel, Popup, RichText, Ui};

use super::missions::ReviewCard;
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

/// In points: its width beside the map, and the most of its height under it.
const WIDTH: f32 = 364.0;
const SHEET_HEIGHT: f32 = 384.0;

/// The report at a journey's end.
pub struct ReportPlugin;

impl Plugin for ReportPlugin {
    fn build(&self, app: &mut App) {
        let shown = playing.and_then(not(resource_exists::<Posing>));
        let show = show.run_if(shown).after(UiSet::Bars).before(UiSet::Panels);
        app.add_systems(EguiPrimaryContextPass, show);
    }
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
    mut seconds_over: Local<f32>,
    mut review: ReviewCard,
    mut exits: Exits,
) {
    *seconds_over = if journey.ended { *seconds_over + time.delta_secs() } else { 0.0 };
    let cause = dead.single().ok().map(|dead| dead.0);
    // A dead donkey gets time for his last bray.
    if *seconds_over < if cause.is_some() { 2.4 } else { 0.5 } {
        return;
    }
    let (map, visits) = (&*sky.map, journey.visits(&sky.map));
    let is_sheet = gui.ctx.viewport_rect().aspect_ratio() < 1.0;
    let (edge, size): (fn(Id) -> Panel, _) = match is_sheet {
        true => (Panel::bottom, SHEET_HEIGHT.min(0.55 * gui.free().height())),
        false => (Panel::right, WIDTH),
    };
    gui.panel("report", edge, size, |ui| {
        ui.spacing_mut().button_padding.y = 6.0;
        // Leaving before the best score is settled would lose the medal.
        if scoring.is_working() {
            ui.horizontal(|ui| (ui.spinner(), ui.label(gui.say("thinking"))));
            return;
        }
        let lead = match scoring.medal() {
            _ if review.leads() => "",
            Some(_) => "report-next",
            None if cause.is_none() && map.mission.is_none() => "report-carry-on",
            None => "report-retry",
        };
        gui.footer(ui, "report exits", |ui| {
            ui.add_space(4.0);
            exits.ways_on(&gui, ui, &sky, lead);
            if !is_sheet {
                exits.extras(&gui, ui, cause.is_none(), lead);
            }
        });
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                portrait.show(ui, if is_sheet { 52.0 } else { 96.0 });
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    let last = visits[visits.len() - 1];
                    outcome(&gui, ui, &sky, last, cause, &scoring, journey.assisted);
                });
            });
            review.show(&gui, ui, if is_sheet { 68.0 } else { 120.0 });
            if is_sheet {
                exits.extras(&gui, ui, cause.is_none(), lead);
            }
            ui.separator();
            logbook::totals(&gui, ui, map, &visits);
            let donkeys: Vec<_> = visits.iter().map(|visit| visit.donkey).collect();
            plot::resources(&gui, ui, map, &donkeys, None, 90.0);
            logbook::stops(&gui, ui, map, &visits, 22.0 * visits.len().min(40) as f32);
        });
    });
}

fn outcome(
    gui: &Gui,
    ui: &mut Ui,
    sky: &Sky,
    last: Visit,
    cause: Option<Cause>,
    scoring: &Scoring,
    assisted: bool,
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
                None if targets.is_idle(score) => "report-idle",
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
    ui.label(RichText::new(title).font(heading_font(24.0)).color(color));
    ui.label(gui.say(story.with("star", star_name(&sky.map, last.stop.star))));
}

/// Says whether it was clicked. `lead` is the key of the report's main button.
fn button(gui: &Gui, ui: &mut Ui, icon: &str, key: &'static str, lead: &str) -> bool {
    match key == lead {
        true => gui.focus_first(gui.main_button(ui, icon, key, 0.0)).clicked(),
        false => gui.button(ui, icon, key).clicked(),
    }
}

impl Exits<'_, '_> {
    fn ways_on(&mut self, gui: &Gui, ui: &mut Ui, sky: &Sky, lead: &str) {
        ui.horizontal_wrapped(|ui| {
            if button(gui, ui, icon::ARROW_COUNTER_CLOCKWISE, "report-retry", lead) {
                self.commands.write_message(Order::Restart);
            }
            if self.history.can_undo()
                && button(gui, ui, icon::ARROW_U_UP_LEFT, "report-undo", lead)
            {
                self.commands.write_message(Order::Undo);
            }
            if button(gui, ui, icon::CARET_DOUBLE_RIGHT, "report-next", lead) {
                self.next(sky);
            }
        });
    }

    fn extras(&mut self, gui: &Gui, ui: &mut Ui, alive: bool, lead: &str) {
        ui.horizontal_wrapped(|ui| {
            if alive && button(gui, ui, icon::ROCKET_LAUNCH, "report-carry-on", lead) {
                self.commands.write_message(Order::CarryOn);
            }
            Popup::menu(&gui.button(ui, icon::EXPORT, "export")).show(|ui| {
                export::buttons(gui, ui, &mut self.files);
            });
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
