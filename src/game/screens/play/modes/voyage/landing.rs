//! The end of a sky: the coins that it pays, or the life that it costs, and the best flight there was.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, RichText, Shape, Ui, vec2};

use crate::game::gui::{Gui, heading_font, icon};
use crate::game::scene::{InView, Portrait, Pose, leg_path};
use crate::game::screens::parts::gear::lives;
use crate::game::screens::play::rows;
use crate::game::simulation::Voyaging;
use crate::game::state::{Cue, Dead, Screen, Settings};
use crate::rules::Plan;
use crate::text::Phrase;
use crate::voyage::{Landing, Stage, Voyage};

/// The seconds between one line of the tally and the next.
const BEAT: f32 = 0.32;

#[derive(Default)]
pub(super) struct Showing {
    seconds: f32,
    lines: usize,
    has_best: bool,
}

pub(super) fn show(
    gui: Res<Gui>,
    voyaging: Res<Voyaging>,
    shown: InView,
    portrait: Res<Portrait>,
    settings: Res<Settings>,
    time: Res<Time>,
    dead: Query<&Dead>,
    mut showing: Local<Showing>,
    mut screen: ResMut<NextState<Screen>>,
    mut cues: MessageWriter<Cue>,
) {
    let best = voyaging.open.as_ref().and_then(|open| open.best.as_ref());
    let landed = voyaging.voyage().and_then(|voyage| Some((voyage, voyage.log.last()?)));
    let Some((best, (voyage, landing))) = best.zip(landed) else { return *showing = default() };
    showing.seconds += time.delta_secs();
    let seconds = showing.seconds - if dead.is_empty() { 0.4 } else { 2.2 };
    if seconds < 0.0 {
        return;
    }
    let tally = tally(&gui, voyage, landing);
    let due = if settings.reduced_motion { usize::MAX } else { 1 + (seconds / BEAT) as usize };
    let due = due.min(tally.len() + 1);
    match std::mem::replace(&mut showing.lines, due) {
        0 => _ = cues.write(Cue(if landing.is_passed() { "medal" } else { "loss" })),
        had if had < due && tally[due - 2].1.contains('+') => _ = cues.write(Cue("coins")),
        _ => {}
    }
    let onward = if voyage.is_over() { "voyage-onward" } else { "voyage-to-market" };
    let mut goes_on = false;
    if showing.has_best {
        trace(&gui, &shown, best);
        let said = Phrase::new("voyage-best-was").with("best", landing.best.unwrap_or_default());
        gui.caption_line(icon::MEDAL, gui.theme.gold, &gui.say(said));
        let size = vec2(rows::main_width(&gui) + 70.0, gui.row_height());
        gui.in_row("voyage on", Align2::RIGHT_BOTTOM, default(), size, |ui| {
            goes_on =
                gui.focus_first(gui.main_button(ui, icon::STOREFRONT, onward, size.x)).clicked();
        });
    } else {
        gui.dialog("voyage landing", 380.0, |ui| {
            heading(&gui, ui, &portrait, voyage, landing);
            for (at, (said, amount, color)) in tally.into_iter().enumerate() {
                ui.scope(|ui| {
                    ui.multiply_opacity(f32::from(at + 1 < due));
                    ui.spacing_mut().interact_size.y = 24.0;
                    let amount = RichText::new(amount).font(heading_font(17.0)).color(color);
                    egui::Sides::new().shrink_left().wrap().show(
                        ui,
                        |ui| ui.label(said),
                        |ui| ui.label(amount),
                    );
                });
            }
            goes_on = gui
                .focus_first(gui.main_button(ui, icon::STOREFRONT, onward, ui.available_width()))
                .clicked();
            // He may have to fly the last sky again.
            let is_spoiler = voyage.leg == landing.leg && voyage.stage == Stage::Market;
            if landing.score < landing.best && !is_spoiler {
                showing.has_best = gui.wide_button(ui, icon::EYE, "voyage-see-best").clicked();
            }
        });
    }
    if goes_on {
        screen.set(Screen::Voyage);
        cues.write(Cue(if voyage.is_over() { "bray" } else { "market" }));
    }
}

/// However tired he is, he does not droop once the quota is met.
pub(super) fn cheer_up(voyaging: Res<Voyaging>, mut pose: ResMut<Pose>) {
    let has_landed = voyaging.open.as_ref().is_some_and(|open| open.best.is_some());
    let last = voyaging.voyage().and_then(|voyage| voyage.log.last());
    if let Some(landing) = last.filter(|_| has_landed) {
        pose.weary = !landing.is_passed();
    }
}

fn heading(gui: &Gui, ui: &mut Ui, portrait: &Portrait, voyage: &Voyage, landing: &Landing) {
    let theme = &gui.theme;
    let (key, color) = match landing.score {
        _ if landing.is_perfect() => ("voyage-perfect", theme.gold),
        _ if landing.is_passed() => ("voyage-passed", theme.good),
        Some(_) => ("voyage-fell-short", theme.danger),
        None => ("voyage-stranded", theme.danger),
    };
    ui.horizontal_top(|ui| {
        portrait.show(ui, if gui.is_low() { 84.0 } else { 116.0 });
        ui.vertical(|ui| {
            ui.add(
                egui::Label::new(RichText::new(gui.say(key)).font(heading_font(24.0)).color(color))
                    .wrap(),
            );
            let score = format!(
                "{} {} / {}",
                icon::SPARKLE,
                landing.score.unwrap_or_default(),
                landing.quota
            );
            ui.label(RichText::new(score).font(heading_font(22.0)));
            ui.label(lives(gui, voyage));
        });
    });
}

/// Each line's words, its amount and its colour.
fn tally(gui: &Gui, voyage: &Voyage, landing: &Landing) -> Vec<(String, String, Color32)> {
    let (theme, chart, is_paid) = (&gui.theme, &voyage.chart, voyage.leg > landing.leg);
    let pay = [
        ("voyage-pay-surplus", landing.surplus()),
        ("voyage-pay-wage", chart.wage),
        ("voyage-pay-perfect", if landing.is_perfect() { chart.bonus } else { 0 }),
    ];
    let pay = pay.into_iter().filter(|&(_, coins)| is_paid && coins > 0);
    let pay = pay.map(|(key, coins)| (key, format!("+{coins} {}", icon::COINS), theme.accent));
    let loss = (!landing.is_passed())
        .then(|| ("voyage-life-lost", format!("−1 {}", icon::CLOVER), theme.danger));
    let best = landing
        .best
        .map(|best| ("voyage-best", format!("{best} {}", icon::SPARKLE), theme.text_dim));
    loss.into_iter()
        .chain(pay)
        .chain(best)
        .map(|(key, amount, color)| (gui.say(key), amount, color))
        .collect()
}

/// Beside the links, so that his own trail stays in sight.
fn trace(gui: &Gui, shown: &InView, best: &Plan) {
    let (painter, gold) = (gui.map_painter(), gui.theme.gold);
    for pair in best.stops.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|stop| shown.point(stop.star));
        let aside = 7.0 * (to - from).normalized().rot90();
        let path = leg_path(from, to, pair[0].jump).into_iter().map(|at| at + aside);
        painter.add(Shape::line(path.collect(), (3.5, gold)));
        let deeds: String =
            gui.deeds(&shown.sky.map, pair[1]).into_iter().map(|it| it.icon).collect();
        if !deeds.is_empty() {
            let deeds =
                painter.layout_no_wrap(deeds, egui::FontId::proportional(15.0), gui.theme.sky);
            let rect = egui::Rect::from_center_size(to, deeds.size() + vec2(8.0, 6.0));
            let over =
                gui.ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "best".into()));
            over.rect_filled(rect, 8.0, gold);
            over.galley(rect.center() - deeds.size() / 2.0, deeds, gui.theme.sky);
        }
    }
}
