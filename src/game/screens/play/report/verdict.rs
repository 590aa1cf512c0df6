//! How the journey went, in a few words on a card that rises over the bottom row.

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Align2, Color32, FontId, LayerId, Rect, StrokeKind, vec2};

use crate::game::gui::{Gui, heading_font, icon, star_name};
use crate::game::scene::Portrait;
use crate::game::screens::parts::medal_color;
use crate::game::simulation::Scoring;
use crate::game::state::{Journey, Sky};
use crate::mission::Medal;
use crate::rules::{Cause, Step};
use crate::text::Phrase;

/// The side of the donkey's picture, on a card that is wide enough for one.
const PORTRAIT: f32 = 64.0;

pub(super) struct Verdict {
    title: String,
    color: Color32,
    story: String,
}

impl Verdict {
    pub fn of(
        gui: &Gui,
        sky: &Sky,
        journey: &Journey,
        cause: Option<Cause>,
        scoring: &Scoring,
    ) -> Self {
        let theme = &gui.theme;
        let mut legs = journey.steps.iter().rev().filter_map(|outcome| match outcome.step {
            Step::Hop(to) | Step::Jump(to) => Some((to, outcome.arrives.is_some())),
            _ => None,
        });
        let (star, arrived) = legs.next().unwrap_or((journey.start.at, true));
        let (title, color, story) = match (cause, scoring.score, scoring.targets.as_ref()) {
            (Some(cause), ..) => {
                let story =
                    Phrase::new(if arrived { "report-died-at" } else { "report-died-before" });
                (gui.say("report-dead"), theme.danger, story.quoting("cause", cause))
            }
            _ if scoring.is_working() => (String::new(), theme.text_dim, "thinking".into()),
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
                let help = if journey.assisted {
                    format!(" ({})", gui.say("assisted"))
                } else {
                    String::new()
                };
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
        Self { title, color, story: gui.say(story.with("star", star_name(&sky.map, star))) }
    }

    /// Paints it at the foot of `room`, as far as it has `risen` from 0 to 1.
    pub fn paint(
        &self,
        gui: &Gui,
        portrait: &Portrait,
        remark: Option<(String, Color32)>,
        room: Rect,
        risen: f32,
    ) {
        let mut painter =
            gui.ctx.layer_painter(LayerId::new(egui::Order::Middle, "verdict".into()));
        painter.set_opacity(risen);
        let (is_wide, theme) = (room.width() > 520.0, &gui.theme);
        let (left, large, small) =
            if is_wide { (PORTRAIT + 12.0, 24.0, 14.0) } else { (12.0, 20.0, 13.0) };
        let mut words = LayoutJob::default();
        words.wrap.max_width = room.width() - left - 14.0;
        let format = |font, color| TextFormat {
            valign: egui::Align::Center,
            ..TextFormat::simple(font, color)
        };
        words.append(&self.title, 0.0, format(heading_font(large), self.color));
        words.append(&self.story, 10.0, format(FontId::proportional(small), theme.text));
        if let Some((remark, color)) = remark {
            words.append(&format!("\n{remark}"), 0.0, format(FontId::proportional(small), color));
        }
        let words = painter.layout_job(words);
        let size = vec2(left + words.size().x + 14.0, (words.size().y + 6.0).max(50.0));
        let foot = room.center_bottom() + vec2(0.0, 24.0 * (1.0 - risen).powi(2));
        let card = Align2::CENTER_BOTTOM.anchor_size(foot, size);
        painter.rect(card, 14.0, theme.panel, (2.0, self.color), StrokeKind::Inside);
        painter.galley(card.left_center() + vec2(left, -words.size().y / 2.0), words, theme.text);
        if is_wide {
            let hooves = card.left_bottom() + vec2(6.0 + PORTRAIT / 2.0, -5.0);
            portrait.paint(&painter, hooves, PORTRAIT, false, Color32::WHITE);
        }
    }
}
