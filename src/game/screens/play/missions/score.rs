//! A mission's goal, and the line's score against the medals.

use bevy_egui::egui::{self, Align2, FontId, Rect, Response, Sense, Ui, vec2};

use crate::game::gui::{Gui, heading_font, icon, star_name};
use crate::game::screens::parts::medal_color;
use crate::game::screens::play::prospect::Prospect;
use crate::map::{Goal, Milli, Mission, StarMap};
use crate::mission::Medal;
use crate::text::Phrase;

/// What the mission asks for, in a sentence.
pub(crate) fn objective(gui: &Gui, map: &StarMap, mission: &Mission) -> Phrase {
    let goal = gui.goal("objective", map, mission.goal);
    match mission.destination.map(|star| star_name(map, star)) {
        Some(star) if mission.goal == Goal::Arrive => goal.with("star", star),
        Some(star) => Phrase::new("objective-ending-at").quoting("goal", goal).with("star", star),
        None => goal,
    }
}

/// The whole card is the button for the briefing. A medal that the line earns is filled and ticked.
pub(in crate::game::screens::play) fn score_card(
    gui: &Gui,
    ui: &Ui,
    prospect: &Prospect,
) -> Response {
    let (theme, scoring) = (&gui.theme, &prospect.scoring);
    let (score, earned) = prospect.standing(prospect.line().map(|line| line.1)).unwrap_or_default();
    let goal = prospect.sky.map.mission.as_ref().map(|mission| mission.goal).unwrap_or_default();
    let title = match prospect.within_reach().filter(|_| prospect.course.plan.stops.len() > 1) {
        Some(more) => gui.say(Phrase::new("within-reach").with("more", more)),
        None => gui.title_of(&prospect.sky),
    };
    // A score is rounded to the worse, and a medal that it misses to the better, so they differ.
    let worse_is_up = goal == Goal::Arrive;
    let score = in_tenths(score, worse_is_up);
    let count = gui.goal("progress", &prospect.sky.map, goal);
    let medals = score_words(gui, ui, title, gui.say(count.with("score", score)));
    let painter = ui.painter();
    let response = ui.interact(ui.max_rect(), ui.id().with("briefing"), Sense::click());
    let response = gui.note_button("briefing", response.on_hover_text(gui.say("briefing")));
    let Some(targets) = &scoring.targets else {
        let why = gui.say(if scoring.is_working() { "thinking" } else { "mission-unsolved" });
        let why = painter.layout(why, FontId::proportional(11.5), theme.text_dim, medals.width());
        painter.galley(medals.center() - why.size() / 2.0, why, theme.text_dim);
        return response;
    };
    medal_cells(gui, ui, medals, earned, |medal| {
        let is_up = worse_is_up == (earned >= Some(medal));
        let takes = targets.score_for(medal).map(|it| in_tenths(it, is_up).to_string());
        let takes = takes.unwrap_or(icon::FLAG_CHECKERED.into());
        let is_unproven = medal == Medal::Gold && !targets.proven;
        (takes, if is_unproven { "best-known".into() } else { medal.into() })
    });
    response
}

fn in_tenths(score: Milli, rounds_up: bool) -> Milli {
    Milli((score.0 + if rounds_up { 99 } else { 0 }).div_euclid(100) * 100)
}

/// The left of a score's card. Gives the room that is left for the medals.
pub(in crate::game::screens::play) fn score_words(
    gui: &Gui,
    ui: &Ui,
    title: String,
    count: String,
) -> Rect {
    let (theme, room) = (&gui.theme, ui.max_rect().shrink(5.0));
    let (words, medals) = room.split_left_right_at_x(room.right() - 3.0 * 66.0);
    let painter = ui.painter().with_clip_rect(words.expand2(vec2(-3.0, 5.0)));
    let at = words.left_top() + vec2(6.0, 0.0);
    painter.text(at, Align2::LEFT_TOP, title, FontId::proportional(11.5), theme.text_dim);
    painter.text(at + vec2(0.0, 14.0), Align2::LEFT_TOP, count, heading_font(19.0), theme.accent);
    medals
}

/// The three medals. `words` gives what each takes, and its name.
pub(in crate::game::screens::play) fn medal_cells(
    gui: &Gui,
    ui: &Ui,
    medals: Rect,
    earned: Option<Medal>,
    words: impl Fn(Medal) -> (String, Phrase),
) {
    let (theme, painter) = (&gui.theme, ui.painter());
    for (place, medal) in [Medal::Bronze, Medal::Silver, Medal::Gold].into_iter().enumerate() {
        let corner = medals.min + vec2(place as f32 * 66.0 + 3.0, 0.0);
        let cell = Rect::from_min_size(corner, vec2(63.0, medals.height()));
        let (color, is_earned) = (medal_color(gui, medal), earned >= Some(medal));
        let (fill, ink) = if is_earned { (color, theme.sky) } else { (theme.sky, color) };
        painter.rect(cell, 8.0, fill, (1.0, color.gamma_multiply(0.6)), egui::StrokeKind::Inside);
        let (takes, name) = words(medal);
        let mark = if is_earned { icon::CHECK } else { icon::MEDAL };
        let takes = format!("{mark}{takes}");
        let width = painter.layout_no_wrap(takes.clone(), heading_font(15.0), ink).size().x;
        let font = heading_font((15.0 * (cell.width() - 6.0) / width).floor().clamp(7.0, 15.0));
        painter.text(cell.center() - vec2(0.0, 6.0), Align2::CENTER_CENTER, takes, font, ink);
        let font = FontId::proportional(if name == medal.into() { 11.5 } else { 9.0 });
        painter.text(
            cell.center() + vec2(0.0, 9.0),
            Align2::CENTER_CENTER,
            gui.say(name),
            font,
            ink,
        );
    }
}
