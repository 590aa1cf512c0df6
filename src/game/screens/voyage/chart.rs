//! The voyage's map: its skies as the real constellations, and the way that he has come.

use bevy_egui::egui::{
    Align2, Color32, FontId, Painter, Popup, Pos2, Rect, Sense, Shape, Ui, vec2,
};

use super::page::is_wide;
use crate::game::gui::{Gui, heading_font, icon};
use crate::game::scene::{Area, Portrait, fitted, on_screen};
use crate::game::screens::parts::gear::{glyph, words};
use crate::map::StarMap;
use crate::voyage::{Stage, Voyage};

/// The seconds that he takes to trot to the next sky.
pub(super) const TROT_SECONDS: f32 = 1.1;

pub(super) fn show(
    gui: &Gui,
    ui: &mut Ui,
    voyage: &Voyage,
    real_sky: Option<&StarMap>,
    portrait: &Portrait,
    seconds: f32,
) {
    let (theme, legs, wide) = (&gui.theme, &voyage.chart.legs, is_wide(gui));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), if wide { 176.0 } else { 116.0 }));
    let (painter, (heads, room)) = (ui.painter(), rect.split_top_bottom_at_y(rect.top() + 20.0));
    let cell = |leg: usize, way: usize| {
        let size = room.size() / vec2(legs.len() as f32, legs[leg].ways.len() as f32);
        Rect::from_min_size(room.min + size * vec2(leg as f32, way as f32), size)
    };
    let spot = |leg, way| cell(leg, way).center();
    let mut path: Vec<_> = voyage.log.iter().map(|it| (it.leg, it.way)).collect();
    path.push((voyage.leg, voyage.way));
    path.dedup();
    let all = || {
        legs.iter().enumerate().flat_map(|(at, leg)| (0..leg.ways.len()).map(move |way| (at, way)))
    };
    let is_open = |(leg, way)| path.contains(&(leg, way)) || leg > voyage.leg && !voyage.is_over();

    for (leg, way) in all() {
        let tint = theme.constellations.iter().cycle().nth(leg).copied().unwrap_or(theme.link);
        let strength = if path.contains(&(leg, way)) { 1.0 } else { 0.45 };
        let frame = Rect::from_center_size(
            spot(leg, way),
            cell(leg, way).size().min(vec2(150.0, 110.0)) - vec2(6.0, 6.0),
        );
        if let Some(map) = real_sky {
            figure(painter, map, &legs[leg].ways[way].place, frame, tint.gamma_multiply(strength));
        }
        let onward = legs
            .get(leg + 1)
            .filter(|_| leg >= voyage.leg && is_open((leg, way)) && !voyage.is_over());
        for next in 0..onward.map_or(0, |it| it.ways.len()) {
            let ends = [spot(leg, way), spot(leg + 1, next)];
            let ink = theme.link.gamma_multiply(if leg == voyage.leg { 0.9 } else { 0.3 });
            painter.extend(Shape::dotted_line(&ends, ink, 7.0, 1.0));
        }
    }
    let line: Vec<_> = path.iter().map(|&(leg, way)| spot(leg, way)).collect();
    painter.add(Shape::line(line.clone(), (3.0, theme.route)));

    let radius = if wide { 13.0 } else { 11.0 };
    for (leg, way) in all() {
        let (sky, at) = (&legs[leg].ways[way], spot(leg, way));
        let flown = voyage.log.iter().rfind(|it| (it.leg, it.way) == (leg, way));
        let color = match flown {
            Some(landing) if landing.is_perfect() => theme.gold,
            Some(landing) if landing.is_passed() => theme.route,
            Some(_) => theme.danger,
            None if is_open((leg, way)) => theme.text,
            None => theme.outline,
        };
        painter.circle(at, radius, theme.panel, (1.5, color));
        let mark = flown.filter(|it| !it.is_passed()).map_or(glyph(gui, &sky.icon), |_| '×');
        painter.text(at, Align2::CENTER_CENTER, mark, FontId::proportional(radius + 3.0), color);
        let name = format!("{} · {}", words(gui, &sky.name), sky.place);
        if wide {
            let ink = if is_open((leg, way)) { theme.text_dim } else { theme.outline };
            let label = painter.layout_no_wrap(name.clone(), FontId::proportional(11.0), ink);
            let rect = Align2::CENTER_TOP.anchor_size(at + vec2(0.0, radius + 2.0), label.size());
            painter.rect_filled(rect.expand2(vec2(3.0, 0.0)), 4.0, theme.sky.gamma_multiply(0.75));
            painter.galley(rect.min, label, ink);
        }
        let response = ui.interact(
            Rect::from_center_size(at, vec2(44.0, 44.0)),
            ui.id().with((leg, way)),
            Sense::CLICK,
        );
        let about = format!("{name}\n{}", words(gui, &sky.about));
        // A finger cannot hover.
        if ui.is_rect_visible(response.rect) {
            Popup::from_toggle_button_response(&response).width(220.0).show(|ui| ui.label(&about));
        }
        response.on_hover_text(about);
    }
    for (at, leg) in legs.iter().enumerate() {
        let (twist, quota) =
            (leg.twist.as_ref().map(|it| glyph(gui, &it.icon)), voyage.chart.quota(at));
        let score = voyage
            .log
            .iter()
            .rfind(|it| it.leg == at && wide)
            .map(|it| format!("{} / ", it.score.unwrap_or(0)));
        let sparkle = if wide { icon::SPARKLE } else { "" };
        let text =
            format!("{sparkle}{}{quota}{}", score.unwrap_or_default(), String::from_iter(twist));
        let color = match twist {
            _ if at == voyage.leg => theme.accent,
            Some(_) if at > voyage.leg => theme.danger,
            _ => theme.text_dim,
        };
        painter.text(
            Pos2::new(spot(at, 0).x, heads.center().y),
            Align2::CENTER_CENTER,
            text,
            heading_font(14.0),
            color,
        );
    }
    let (from, to) = (line[line.len().saturating_sub(2)], line[line.len() - 1]);
    let share = if voyage.stage == Stage::Market { (seconds / TROT_SECONDS).min(1.0) } else { 1.0 };
    let hooves = from.lerp(to, share) + vec2(-2.4 * radius, 0.9 * radius);
    let hooves = hooves.max(Pos2::new(rect.left() + radius, rect.top()));
    portrait.paint(painter, hooves, 4.4 * radius, false, Color32::WHITE);
}

fn figure(painter: &Painter, map: &StarMap, name: &str, frame: Rect, color: Color32) {
    let Some(figure) = map.constellations.iter().find(|it| it.name == name) else { return };
    let placing =
        fitted(Area::around(figure.stars.iter().map(|&star| map[star].position.into())), frame);
    let point = |star: crate::map::StarIx| on_screen(placing, map[star].position);
    for &star in &figure.stars {
        let joined = map
            .neighbours(star)
            .iter()
            .filter(|it| it.star > star && figure.stars.contains(&it.star));
        for next in joined {
            painter
                .line_segment([point(star), point(next.star)], (1.0, color.gamma_multiply(0.55)));
        }
        painter.circle_filled(point(star), 1.6, color);
    }
}
