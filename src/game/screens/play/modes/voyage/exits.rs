//! Marks each exit with the sky that it leads to.

use bevy::prelude::*;
use bevy_egui::egui::{self, FontId, Rect, Shape, vec2};

use crate::game::gui::{Gui, heading_font, icon};
use crate::game::scene::InView;
use crate::game::screens::parts::gear::{glyph, words};
use crate::game::simulation::Voyaging;
use crate::game::state::Settings;

const RING: f32 = 17.0;

pub(super) fn signs(
    gui: Res<Gui>,
    shown: InView,
    voyaging: Res<Voyaging>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let Some(open) =
        voyaging.open.as_ref().filter(|it| it.sky.map.stars.len() == shown.sky.map.stars.len())
    else {
        return;
    };
    let (theme, painter, clear) = (&gui.theme, gui.map_painter(), gui.clear().shrink(2.0));
    let next = open.entered.chart.legs.get(open.entered.leg + 1);
    let spin = if settings.reduced_motion { 0.0 } else { 0.6 * time.elapsed_secs_wrapped() };
    for (way, &exit) in open.sky.exits.iter().enumerate() {
        let at = shown.point(exit);
        let on_ring = |step: u8| {
            at + RING * egui::Vec2::angled(spin + f32::from(step) * std::f32::consts::TAU / 24.0)
        };
        painter.extend(
            (0..24).step_by(4).map(|from| {
                Shape::line((from..from + 4).map(on_ring).collect(), (2.5, theme.good))
            }),
        );
        let leads_to = match next.and_then(|leg| leg.ways.get(way)) {
            Some(sky) => format!("{} {}", glyph(&gui, &sky.icon), words(&gui, &sky.name)),
            None => format!("{} {}", icon::HOUSE, gui.say("voyage-home")),
        };
        let head = painter.layout_no_wrap(
            gui.say("voyage-exit").to_uppercase(),
            FontId::proportional(10.0),
            theme.good,
        );
        let name = painter.layout_no_wrap(leads_to, heading_font(14.0), theme.text);
        let size = vec2(name.size().x.max(head.size().x) + 14.0, 34.0);

        // On the side that is farthest from the other stars, of those where it fits.
        let beside = |side: egui::Vec2| {
            let rect =
                Rect::from_center_size(at + side * (size / 2.0 + vec2(RING, RING) * 1.2), size);
            rect.translate(clear.shrink2(size / 2.0).clamp(rect.center()) - rect.center())
        };
        let room = |rect: &Rect| {
            let others = shown.stars().iter().filter(|&&star| star != exit);
            let nearest = others.map(|&star| rect.distance_to_pos(shown.point(star)) as i32).min();
            (rect.distance_to_pos(at) > RING - 2.0, nearest)
        };
        let sides = [egui::Vec2::LEFT, egui::Vec2::UP, egui::Vec2::DOWN, egui::Vec2::RIGHT];
        let Some(rect) =
            sides.map(beside).into_iter().max_by_key(room).filter(|_| clear.contains(at))
        else {
            continue;
        };
        painter.rect(rect, 8.0, theme.panel, (1.5, theme.good), egui::StrokeKind::Inside);
        painter.galley(rect.center_top() + vec2(-head.size().x / 2.0, 3.0), head, theme.good);
        painter.galley(rect.center_top() + vec2(-name.size().x / 2.0, 13.0), name, theme.text);
        gui.cover(rect);
        gui.cover(Rect::from_center_size(at, vec2(RING, RING) * 2.0));
    }
}
