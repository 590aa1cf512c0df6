//! A map's problems as cards, each with its advice and its place in the file.

use bevy_egui::egui::{self, RichText, Sense, Ui};

use crate::game::gui::{Gui, icon};
use crate::map::{Problem, StarIx};
use crate::text::Phrase;

const MOST_LISTED: usize = 100;

/// Says which star's problem was clicked.
pub(super) fn show(gui: &Gui, ui: &mut Ui, problems: &[&Problem]) -> Option<StarIx> {
    let mut clicked = None;
    egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        for problem in problems.iter().take(MOST_LISTED) {
            let sense = if problem.star.is_some() { Sense::click() } else { Sense::hover() };
            let card = |ui: &mut Ui| gui.card(ui, |ui| describe(gui, ui, problem));
            let card = ui.scope_builder(egui::UiBuilder::new().sense(sense), card).response;
            if problem.star.is_some() {
                if card.hovered() || card.has_focus() {
                    let edge = (1.0, gui.theme.accent);
                    ui.painter().rect_stroke(card.rect, 10, edge, egui::StrokeKind::Inside);
                }
                if card.gained_focus() {
                    card.scroll_to_me(None);
                }
                let card = gui.note_button("problems-show-star", card);
                if card.on_hover_text(gui.say("problems-show-star")).clicked() {
                    clicked = problem.star;
                }
            }
        }
        if problems.len() > MOST_LISTED {
            gui.note(
                ui,
                Phrase::new("problems-more")
                    .with("count", Problem::total(problems[MOST_LISTED..].iter().copied())),
            );
        }
    });
    clicked
}

/// One problem: what is wrong, what to do, and where.
pub(crate) fn describe(gui: &Gui, ui: &mut Ui, problem: &Problem) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let (icon, color) = match problem.is_error() {
        true => (icon::X_CIRCLE, gui.theme.danger),
        false => (icon::WARNING, gui.theme.accent),
    };
    gui.verdict(ui, icon, color, problem.message.clone());
    ui.label(RichText::new(gui.say(problem.advice.clone())).size(13.0));
    if !problem.excerpt.is_empty() {
        let place = Phrase::new("problems-place").with("line", problem.line);
        let place = gui.say(place.with("column", problem.column));
        let words =
            if problem.path.is_empty() { place } else { format!("{place} · {}", problem.path) };
        ui.label(RichText::new(words).size(12.5).weak());
        ui.add(egui::Label::new(excerpt(gui, problem)).truncate().show_tooltip_when_elided(false));
    }
}

/// The offending line, from a little before the problem, which is lit from where it begins.
fn excerpt(gui: &Gui, problem: &Problem) -> egui::text::LayoutJob {
    let (before, rest) =
        problem.excerpt.split_at_checked(problem.excerpt_offset).unwrap_or(("", &problem.excerpt));
    let before = before.trim_start();
    let near = before.char_indices().nth_back(24).map_or(0, |(at, _)| at);
    let mut line = egui::text::LayoutJob::default();
    for (text, color) in [(&before[near..], gui.theme.text_dim), (rest, gui.theme.text)] {
        let format = egui::TextFormat::simple(egui::FontId::monospace(12.0), color);
        line.append(text, 0.0, egui::TextFormat { background: gui.theme.sky, ..format });
    }
    line
}
