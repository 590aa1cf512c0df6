//! The route in the colour of the best medal that was left, with a tag wherever the score fell.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Shape, Stroke, StrokeKind, vec2};

use super::moments::{Moments, color_of};
use crate::game::gui::{Posing, UiSet, heading_font, icon, playing, signed};
use crate::game::scene::is_bare;
use crate::game::screens::play::missions::spoiler::MovePainter;
use crate::game::simulation::{Debrief, Scoring, Spoilers};
use crate::game::state::Sky;

pub(super) fn plugin(app: &mut App) {
    let legs = legs.after(UiSet::Pointer).before(UiSet::Labels);
    let tags = tags.run_if(not(resource_exists::<Posing>).and_then(is_bare)).in_set(UiSet::Dialogs);
    app.add_systems(EguiPrimaryContextPass, (legs, tags).run_if(playing));
}

/// Solid while nothing is lost, and broken from there on. A perfect run keeps its picture clean.
fn legs(painter: MovePainter, debrief: Res<Debrief>, scoring: Res<Scoring>, moments: Res<Moments>) {
    let Some(review) = debrief.review.as_ref().filter(|_| moments.has_loss()) else { return };
    for choice in &review.choices {
        let stroke = Stroke::new(5.0, color_of(&painter.gui, &scoring, choice.after));
        let (map, path) = (painter.gui.map_painter(), painter.path(choice.star, choice.made));
        if choice.after == review.best {
            map.line(path, stroke);
        } else {
            map.line(path.clone(), (6.0, painter.gui.theme.sky));
            map.extend(Shape::dashed_line(&path, stroke, 11.0, 5.0));
        }
    }
}

fn tags(painter: MovePainter, moments: Res<Moments>, spoilers: Res<Spoilers>, sky: Res<Sky>) {
    let (theme, map) = (&painter.gui.theme, painter.gui.map_painter());
    let Some(chosen) = moments.chosen() else { return };
    match chosen.better {
        Some(better) if moments.wants_better && spoilers.has(&sky) => {
            painter.best(chosen.star, better)
        }
        Some(_) => painter.ring(chosen.star, theme.text),
        None => painter.ring(chosen.star, theme.good),
    }
    let others = moments.losses().filter(|it| it.star != chosen.star);
    for choice in others.chain([&chosen]) {
        // Both of a stop's moves may lose, and its one tag has their sum.
        let here: Vec<_> = moments.losses().filter(|it| it.star == choice.star).collect();
        let span = here.first().zip(here.last()).map(|(first, last)| first.before.zip(last.after));
        let (mark, color) = match span {
            None => ("!".into(), theme.good),
            Some(Some((before, after))) => (signed((after - before).into()), theme.danger),
            Some(None) => (icon::PROHIBIT.into(), theme.danger),
        };
        let (fill, ink) =
            if *choice == chosen { (color, theme.on_accent) } else { (theme.sky, theme.text) };
        let words = map.layout_no_wrap(mark, heading_font(14.0), ink);
        // On the star itself, which is the one place that names keep clear of.
        let size = words.size().max(vec2(8.0, 0.0)) + vec2(10.0, 2.0);
        let tag = Rect::from_center_size(painter.point(choice.star), size);
        map.rect(tag, 9.0, fill, (1.5, color), StrokeKind::Inside);
        map.galley(tag.center() - words.size() / 2.0, words, ink);
    }
}
