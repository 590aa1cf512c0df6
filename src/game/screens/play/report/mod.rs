//! The report at a journey's end, in the bottom row: how it went, and what to do next. The review
//! and the figures are in a drawer, for those who ask.

mod verdict;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Popup, Ui, vec2};

use super::missions::ReviewCard;
use super::{export, logbook, plot, rows};
use crate::game::gui::{Action, FileDialog, Gui, HudSet, Overlay, Posing, icon, playing};
use crate::game::scene::Portrait;
use crate::game::simulation::{Campaigns, Endless, Medals, Scoring};
use crate::game::state::{
    Dead, Journey, MapSource, OpenMap, Order, Playing, Screen, Settings, Sky,
};
use crate::mission::Medal;
use verdict::Verdict;

/// In points, the room for the buttons in a wide window.
const BUTTONS_WIDTH: f32 = 450.0;
const RISING_SECONDS: f32 = 0.3;

/// The report at a journey's end.
pub struct ReportPlugin;

impl Plugin for ReportPlugin {
    fn build(&self, app: &mut App) {
        let shown = playing.and_then(not(resource_exists::<Posing>));
        app.add_systems(EguiPrimaryContextPass, show.run_if(shown).in_set(HudSet::Advice));
    }
}

/// What a button of the report does.
enum Deed {
    Order(Order),
    Next,
    Gif,
    Details,
}

/// Where the report's buttons lead.
#[derive(SystemParam)]
struct Exits<'w, 's> {
    campaign: Res<'w, Campaigns>,
    medals: Res<'w, Medals>,
    endless: Res<'w, Endless>,
    playing: Res<'w, Playing>,
    files: ResMut<'w, FileDialog>,
    overlay: ResMut<'w, Overlay>,
    screen: ResMut<'w, NextState<Screen>>,
    commands: Commands<'w, 's>,
}

#[derive(Default)]
struct Showing {
    seconds: f32,
    has_details: bool,
}

fn show(
    gui: Res<Gui>,
    portrait: Res<Portrait>,
    time: Res<Time>,
    settings: Res<Settings>,
    sky: Res<Sky>,
    journey: Res<Journey>,
    scoring: Res<Scoring>,
    dead: Query<&Dead>,
    mut showing: Local<Showing>,
    mut review: ReviewCard,
    mut exits: Exits,
) {
    if !journey.ended || exits.playing.has_own_cards() {
        *showing = default();
        return;
    }
    showing.seconds += time.delta_secs();
    let cause = dead.single().ok().map(|dead| dead.0);
    // A dead donkey gets time for his last bray.
    let shown_for = showing.seconds - if cause.is_some() { 2.4 } else { 0.5 };
    if shown_for < 0.0 {
        return;
    }
    let (free, left) = (gui.free().shrink(8.0), rows::buttons_width(&gui, 2));
    let room = match gui.is_cramped() {
        true => gui.caption_room(),
        false if gui.has_low_rows() => {
            free.with_max_y(free.bottom() - gui.row_height() - rows::SPACING)
        }
        false => free.with_min_x(free.left() + left).with_max_x(free.right() - BUTTONS_WIDTH),
    };
    let risen = if settings.reduced_motion { 1.0 } else { (shown_for / RISING_SECONDS).min(1.0) };
    let verdict = Verdict::of(&gui, &sky, &journey, cause, &scoring);
    verdict.paint(&gui, &portrait, review.headline(&gui), room, risen);
    // Leaving before the best score is settled would lose the medal.
    if scoring.is_working() {
        return;
    }
    let size = vec2(BUTTONS_WIDTH.min(free.width() - left), gui.row_height());
    let buttons = buttons(&sky, &scoring, &review, cause.is_none());
    let mut deed = gui.asked(Action::Details).then_some(Deed::Details);
    gui.in_row("report", Align2::RIGHT_BOTTOM, default(), size, |ui| {
        deed = row(&gui, ui, buttons).or(deed.take());
    });
    match deed {
        Some(Deed::Order(order)) => _ = exits.commands.write_message(order),
        Some(Deed::Next) => exits.next(&sky),
        Some(Deed::Gif) => export::ask_for_gif(&gui, &mut exits.files),
        Some(Deed::Details) => showing.has_details ^= true,
        None => {}
    }
    let title = if sky.map.mission.is_some() { "report-review" } else { "report-details" };
    let details = |ui: &mut Ui| details(&gui, ui, &sky, &journey, &mut review, &mut exits.files);
    if showing.has_details && gui.drawer(title, Align2::RIGHT_TOP, details) {
        showing.has_details = false;
    }
}

type Choice = (&'static str, &'static str, Deed);

/// The main one is the first.
fn buttons(sky: &Sky, scoring: &Scoring, review: &ReviewCard, is_alive: bool) -> Vec<Choice> {
    let restart = (icon::ARROW_COUNTER_CLOCKWISE, "report-retry", Deed::Order(Order::Restart));
    let gif = (icon::FILM_STRIP, "report-gif", Deed::Gif);
    if sky.map.mission.is_none() {
        let on = (icon::ROCKET_LAUNCH, "report-carry-on", Deed::Order(Order::CarryOn));
        let details = (icon::SIDEBAR_SIMPLE, "report-details", Deed::Details);
        return is_alive.then_some(on).into_iter().chain([restart, details, gif]).collect();
    }
    let next = (icon::CARET_DOUBLE_RIGHT, "report-next", Deed::Next);
    let details = (icon::SIDEBAR_SIMPLE, "report-review", Deed::Details);
    let retry = match review.retry() {
        _ if scoring.medal() == Some(Medal::Gold) => return vec![next, details, gif],
        Some(order) => (icon::CLOCK_COUNTER_CLOCKWISE, "review-retry", Deed::Order(order)),
        // The main button must not change under the player's hand.
        None if review.is_working() => return Vec::new(),
        None => restart,
    };
    vec![retry, next, details, gif]
}

/// Where room is short the lesser buttons have only their icons, and the last is left to the drawer.
fn row(gui: &Gui, ui: &mut Ui, buttons: Vec<Choice>) -> Option<Deed> {
    let (is_slim, mut done) = (ui.available_width() < BUTTONS_WIDTH, None);
    ui.spacing_mut().button_padding.x = 8.0;
    for (place, (icon, key, deed)) in
        buttons.into_iter().take(if is_slim { 3 } else { 4 }).enumerate()
    {
        let button = match place {
            0 if is_slim || key == "review-retry" => {
                gui.focus_first(gui.main_button(ui, icon, key, 0.0))
            }
            0 => gui.focus_first(gui.main_button(ui, icon, key, rows::main_width(gui))),
            _ if is_slim => gui.icon_button(ui, icon, key, false),
            _ => gui.button(ui, icon, key),
        };
        done = done.or(button.clicked().then_some(deed));
    }
    done
}

fn details(
    gui: &Gui,
    ui: &mut Ui,
    sky: &Sky,
    journey: &Journey,
    review: &mut ReviewCard,
    files: &mut FileDialog,
) {
    let (map, visits) = (&*sky.map, journey.visits(&sky.map));
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        review.show(gui, ui, 100.0);
        logbook::totals(gui, ui, map, &visits);
        let donkeys: Vec<_> = visits.iter().map(|visit| visit.donkey).collect();
        plot::resources(gui, ui, map, &donkeys, None, 80.0);
        Popup::menu(&gui.wide_button(ui, icon::EXPORT, "export"))
            .show(|ui| export::buttons(gui, ui, files));
        logbook::stops(gui, ui, map, &visits, 22.0 * visits.len().min(40) as f32);
    });
}

impl Exits<'_, '_> {
    fn next(&mut self, sky: &Sky) {
        match (self.campaign.after(sky.origin(), &self.medals), sky.origin()) {
            (Some(mission), _) => _ = self.commands.write_message(OpenMap::from(mission)),
            (None, source) if self.campaign.find(source).is_some() => {
                self.screen.set(Screen::Campaign)
            }
            _ if matches!(*self.playing, Playing::Practice(_)) => *self.overlay = Overlay::Daily,
            (None, MapSource::Text(_)) if sky.map.mission.is_some() => {
                self.commands.write_message(Order::OpenEndless(self.endless.recipe, None));
            }
            (None, _) => *self.overlay = Overlay::Maps,
        }
    }
}
