//! The line's stardust against the quota, and the gear that he wears.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Rect, RichText, Sense, vec2};

use crate::game::gui::{Gui, Overlay, heading_font, icon};
use crate::game::screens::parts::gear::{
    glyph, legend, lives, paint_slot, twist_line, words, worn_row,
};
use crate::game::screens::play::prospect::Prospect;
use crate::game::screens::play::rows;
use crate::game::simulation::{OpenSky, Voyaging};
use crate::game::state::{Decision, Pilot, Screen};
use crate::rules::Situation;
use crate::text::Phrase;

const SLOT: f32 = 34.0;

/// What ending the sky so would come to, and whether he would keep his life.
pub(in crate::game::screens::play::modes) fn verdict(
    open: &OpenSky,
    end: &Situation,
) -> (bool, Phrase) {
    let (score, quota) = (open.sky.stardust(&end.donkey), open.entered.quota());
    let is_last = open.entered.leg + 1 == open.entered.chart.legs.len();
    let key = match open.sky.exit_at(end) {
        None => "voyage-no-exit",
        Some(_) if score < quota => "voyage-short",
        Some(_) if is_last => "voyage-met-last",
        Some(_) => "voyage-met",
    };
    let is_met = key.starts_with("voyage-met");
    (is_met, Phrase::new(key).counting("count", score.abs_diff(quota).into()))
}

pub(super) fn score(
    gui: Res<Gui>,
    prospect: Prospect,
    voyaging: Res<Voyaging>,
    pilot: Res<Pilot>,
    mut overlay: ResMut<Overlay>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let (Some(open), Some(now), theme) = (&voyaging.open, voyaging.voyage(), &gui.theme) else {
        return;
    };
    let (voyage, quota) = (&open.entered, open.entered.quota());
    // In flight it counts up as he gathers.
    let end = if pilot.is_flying() {
        &prospect.now
    } else {
        prospect.end(prospect.line().map(|it| it.1))
    };
    let score = open.sky.stardust(&end.donkey);
    rows::score(&gui, |ui| {
        let (room, painter) = (ui.max_rect().shrink(6.0), ui.painter());
        let slots = f32::from(voyage.chart.slots) * (SLOT + 2.0);
        let (left, right) = room.split_left_right_at_x(room.right() - slots);
        let is_met = score >= quota && end.donkey.is_alive(&open.sky.map);
        let color = if is_met { theme.good } else { theme.jump };
        let mark = if is_met { icon::CHECK } else { "" };
        let said = format!("{} {score} / {quota} {mark}", icon::SPARKLE);
        painter.text(
            left.left_top() + vec2(4.0, -2.0),
            Align2::LEFT_TOP,
            said,
            heading_font(22.0),
            color,
        );
        let lives = painter.layout_job(lives(&gui, now));
        painter.galley(left.right_top() + vec2(-6.0 - lives.size().x, 1.0), lives, Color32::WHITE);
        let bar = left.with_min_y(left.bottom() - 6.0).shrink2(vec2(5.0, 0.0));
        let share = gui.ctx.animate_value_with_time(
            ui.id(),
            (f32::from(score) / f32::from(quota.max(1))).min(1.0),
            0.15,
        );
        painter.rect_filled(bar, 3.0, theme.sky);
        painter.rect_filled(bar.with_max_x(bar.left() + share * bar.width()), 3.0, color);
        for slot in 0..voyage.chart.slots {
            let rect = Rect::from_min_size(
                right.min + vec2(f32::from(slot) * (SLOT + 2.0) + 2.0, 0.0),
                vec2(SLOT, SLOT),
            );
            paint_slot(
                &gui,
                painter,
                voyage.worn.get(usize::from(slot)).map(|it| &it.ware.item),
                rect,
            );
        }
        if let Some(twist) = &voyage.this_leg().twist {
            let at = ui.max_rect().left_bottom() + vec2(4.0, -4.0);
            painter.circle_filled(at, 11.0, theme.danger);
            painter.text(
                at,
                Align2::CENTER_CENTER,
                glyph(&gui, &twist.icon),
                FontId::proportional(15.0),
                theme.sky,
            );
        }
        let response = ui.interact(ui.max_rect(), ui.id().with("kit"), Sense::click());
        if gui.note_button("voyage-kit", response.on_hover_text(gui.say("voyage-kit"))).clicked() {
            *overlay = Overlay::Gear;
        }
    });
    if !prospect.journey.ended && rows::beside_main(&gui, 1, icon::STOREFRONT, "voyage-back", false)
    {
        screen.set(Screen::Voyage);
    }
}

pub(super) fn status(
    gui: Res<Gui>,
    prospect: Prospect,
    voyaging: Res<Voyaging>,
    pilot: Res<Pilot>,
    decision: Res<Decision>,
) {
    let (Some(open), theme) = (&voyaging.open, &gui.theme) else { return };
    let end = prospect.end(prospect.line().map(|line| line.1));
    let is_busy = prospect.journey.ended || pilot.is_flying() || *decision != Decision::None;
    if is_busy || !end.donkey.is_alive(&open.sky.map) {
        return;
    }
    let quota = open.entered.quota();
    let best = voyaging.ahead.as_ref().and_then(|ahead| ahead.best);
    let can_win = voyaging.ahead.as_ref().is_none_or(|ahead| !ahead.is_doomed);
    let (icon, color, said) = match (open.sky.exit_at(end), verdict(open, end)) {
        (Some(_), (true, _)) if best == Some(open.sky.stardust(&end.donkey)) => {
            (icon::MEDAL, theme.gold, "voyage-is-best".into())
        }
        (Some(_), (true, said)) => (icon::CHECK, theme.good, said),
        _ if !can_win => (icon::WARNING, theme.danger, "voyage-doomed-here".into()),
        (Some(_), (false, said)) => (icon::WARNING, theme.danger, said),
        _ if !open.sky.exits.iter().any(|&exit| prospect.reach.has(exit)) => {
            (icon::WARNING, theme.danger, "voyage-cut-off".into())
        }
        _ => (icon::TARGET, theme.accent, Phrase::new("voyage-aim").with("quota", quota)),
    };
    gui.caption_line(icon, color, &gui.say(said));
}

/// The sky's rules, and what each item does.
pub(super) fn kit(gui: Res<Gui>, voyaging: Res<Voyaging>, mut overlay: ResMut<Overlay>) {
    let Some(OpenSky { sky, entered: voyage, .. }) = &voyaging.open else { return };
    let way = voyage.this_way();
    let is_closed = gui.dialog("voyage kit", 440.0, |ui| {
        gui.dialog_heading(ui, icon::COMPASS, "voyage-kit");
        egui::ScrollArea::vertical().max_height(gui.ctx.viewport_rect().height() - 150.0).show(
            ui,
            |ui| {
                let name = format!(
                    "{} {} · {}",
                    glyph(&gui, &way.icon),
                    words(&gui, &way.name),
                    way.place
                );
                ui.label(RichText::new(name).font(heading_font(18.0)).color(gui.theme.accent));
                ui.label(words(&gui, &way.about));
                legend(&gui, ui, voyage, sky);
                voyage
                    .this_leg()
                    .twist
                    .iter()
                    .for_each(|twist| twist_line(&gui, ui, voyage, voyage.leg, twist));
                voyage.worn.iter().for_each(|worn| worn_row(&gui, ui, voyage, worn, |_| {}));
            },
        );
    });
    if is_closed {
        *overlay = Overlay::None;
    }
}
