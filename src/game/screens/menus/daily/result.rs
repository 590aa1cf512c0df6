//! A scored flight's medal and squares, and the buttons that copy them.

use bevy_egui::egui::{self, Align2, RichText, Sense, Ui, vec2};

use crate::daily::{DailyResult, Ghost, Square};
use crate::game::gui::{Gui, heading_font, icon};
use crate::game::screens::parts::medal_color;
use crate::link::Link;
use crate::text::Phrase;

const SQUARE: f32 = 20.0;

/// `copied` is the key of the button whose text is on the clipboard.
pub(super) fn show(
    gui: &Gui,
    ui: &mut Ui,
    result: &DailyResult,
    line: String,
    copied: &mut Option<&'static str>,
) {
    let theme = &gui.theme;
    gui.card(ui, |ui| {
        let score = Phrase::new("daily-score").with("gold", result.gold);
        let score = result.score.map(|it| gui.say(score.with("score", it)));
        let (words, color) = match (result.medal, score) {
            (Some(medal), Some(score)) => {
                (format!("{} {} · {score}", icon::MEDAL, gui.say(medal)), medal_color(gui, medal))
            }
            (None, Some(score)) => (format!("{} {score}", icon::FLAG_CHECKERED), theme.text),
            (_, None) => (format!("{} {}", icon::SKULL, gui.say("report-dead")), theme.danger),
        };
        ui.label(RichText::new(words).font(heading_font(20.0)).color(color));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            ui.spacing_mut().interact_size.y = SQUARE;
            ui.horizontal_wrapped(|ui| result.squares.iter().for_each(|&it| square(gui, ui, it)));
        });
        gui.note(ui, "daily-squares");
    });
    let mark = |key, usual| if *copied == Some(key) { icon::CHECK } else { usual };
    let share =
        gui.main_button(ui, mark("daily-share", icon::COPY), "daily-share", ui.available_width());
    let ghost = gui.wide_button(ui, mark("ghost-copy", icon::GHOST), "ghost-copy");
    // With a link, a friend needs only to touch the message.
    let address = |link| Link::address(&link).and_then(Result::ok);
    let flight = Ghost::read(&result.code).ok();
    let line = match flight.as_ref().and_then(|it| address(Link::Daily(Some(it.date)))) {
        Some(address) => format!("{line}\n{address}"),
        None => line,
    };
    let code = flight.and_then(|it| address(Link::Ghost(it))).unwrap_or(result.code.clone());
    let buttons = [("daily-share", gui.focus_first(share), line), ("ghost-copy", ghost, code)];
    for (key, _, text) in buttons.into_iter().filter(|(_, button, _)| button.clicked()) {
        gui.ctx.copy_text(text);
        *copied = Some(key);
    }
}

fn square(gui: &Gui, ui: &mut Ui, square: Square) {
    let (color, mark) = match square {
        Square::Sound => (gui.theme.good, ""),
        Square::Slip => (gui.theme.gold, "?"),
        Square::Blunder => (gui.theme.danger, "??"),
    };
    let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(SQUARE), Sense::hover());
    ui.painter().rect_filled(rect, 4.0, color);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        mark,
        heading_font(14.0),
        gui.theme.sky,
    );
}
