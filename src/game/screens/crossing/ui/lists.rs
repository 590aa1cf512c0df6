//! The list of jumps and the list of trade-offs. Only the rows in sight are laid out.

use bevy_egui::egui::{Align2, FontId, Rect, Response, ScrollArea, Sense, Ui, vec2};

use super::desk::Desk;
use super::widgets::{switch, working};
use crate::crossing::{Kind, Ship, Stop, Totals, rounded_down};
use crate::game::gui::{Gui, icon};
use crate::game::screens::crossing::looks::Looks;
use crate::game::screens::crossing::stage::Stage;
use crate::game::screens::crossing::voyage::{Found, Show};
use crate::text::Phrase;

const ROW: f32 = 23.0;
/// What each line of instructions adds to a row.
const ORDER: f32 = 15.0;

pub(super) fn jump_phrase(kind: Kind, on_fumes: bool) -> Phrase {
    if on_fumes { Phrase::new("crossing-kind-on-fumes").quoting("kind", kind) } else { kind.into() }
}

pub(super) fn show(gui: &Gui, ui: &mut Ui, desk: &mut Desk) {
    let Some(found) = &mut desk.voyage.found else { return };
    let tabs = ["crossing-jumps", "crossing-trade-offs"];
    let is_listed = found.listing.is_some() || found.alternatives.is_some();
    if switch(gui, ui, tabs, &mut desk.tabs.trade_offs) && desk.tabs.trade_offs && !is_listed {
        found.list_alternatives();
    }
    if desk.tabs.trade_offs {
        return trade_offs(gui, ui, found, &mut desk.stage);
    }
    gui.note(ui, "crossing-click-to-copy");
    ui.spacing_mut().item_spacing.y = 0.0;
    if let Some(stop) = jumps(gui, ui, found, &desk.stage, &mut desk.tabs.turned_to) {
        desk.copy(gui, stop);
    }
}

/// Each stop, over what to do before leaving it. Gives the one that was clicked.
fn jumps(
    gui: &Gui,
    ui: &mut Ui,
    found: &Found,
    stage: &Stage,
    turned_to: &mut Option<(u32, usize)>,
) -> Option<usize> {
    let (route, standing) = (found.shown(stage.show)?, found.standing(stage.show));
    let orders = |stop| route.instructions(stop, &found.ship);
    let height = |stop| ROW + ORDER * orders(stop).len() as f32;
    let current = standing.map_or(stage.beat.ceil() as usize, |standing| standing.stop + 1);
    let mut list =
        ScrollArea::vertical().id_salt(("crossing-jumps", stage.take)).auto_shrink(false);
    let pilot = standing.map(|standing| (stage.take, standing.stop));
    if let Some((_, stop)) = pilot.filter(|_| std::mem::replace(turned_to, pilot) != pilot) {
        list = list.vertical_scroll_offset((0..stop).map(height).sum());
    }
    let rows = |ui: &mut Ui, viewport: Rect| {
        let (mut clicked, mut top) = (None, 0.0);
        for (index, stop) in route.stops.iter().enumerate() {
            let height = height(index);
            top += height;
            if top < viewport.top() || top - height > viewport.bottom() {
                ui.add_space(height);
                continue;
            }
            let name = found.stars()[stop.star].name.as_str();
            let row = row(gui, ui, &format!("crossing-stop-{index}"), height, index == current);
            paint_stop(gui, ui, row.rect.with_max_y(row.rect.top() + ROW), stop, name);
            for (line, order) in (0u8..).zip(orders(index)) {
                let at = row.rect.left_top() + vec2(34.0, ROW - 4.0 + ORDER * f32::from(line));
                let font = FontId::proportional(12.0);
                ui.painter().text(at, Align2::LEFT_TOP, gui.say(order), font, gui.theme.accent);
            }
            let row = row.on_hover_ui(|ui| explain(gui, ui, stop, name, &found.ship));
            clicked = clicked.or(row.clicked().then_some(index));
        }
        clicked
    };
    list.show_viewport(ui, rows).inner
}

fn row(gui: &Gui, ui: &mut Ui, key: &str, height: f32, is_current: bool) -> Response {
    let row = ui.allocate_response(vec2(ui.available_width(), height), Sense::click());
    if is_current || row.hovered() || row.has_focus() {
        let fill = if is_current { gui.theme.outline } else { gui.theme.surface };
        ui.painter().rect_filled(row.rect, 5, fill);
    }
    gui.note_button(key, row)
}

fn paint_stop(gui: &Gui, ui: &Ui, rect: Rect, stop: &Stop, name: &str) {
    let (painter, font) = (ui.painter(), FontId::proportional(13.0));
    let mut words = if stop.scoop { icon::GAS_PUMP } else { "" }.to_owned();
    if stop.kind != Kind::Start {
        let sample = Rect::from_center_size(rect.left_center() + vec2(15.0, 0.0), vec2(22.0, ROW));
        Looks::of(stop.kind, &gui.theme).paint(painter, sample, stop.on_fumes);
        words += &format!(" {:.1}", stop.light_years);
    }
    let at = rect.right_center() - vec2(8.0, 0.0);
    let right =
        painter.text(at, Align2::RIGHT_CENTER, words, font.clone(), gui.theme.text_dim).left();
    let at = rect.left_center() + vec2(34.0, 0.0);
    painter.with_clip_rect(rect.with_max_x(right)).text(
        at,
        Align2::LEFT_CENTER,
        name,
        font,
        gui.theme.text,
    );
}

fn explain(gui: &Gui, ui: &mut Ui, stop: &Stop, name: &str, ship: &Ship) {
    ui.strong(name);
    let fuel = match ship.real() {
        Some(_) => format!("{} t", rounded_down(stop.aboard)),
        None => stop.aboard.to_string(),
    };
    let jump = Phrase::new("crossing-stop").quoting("kind", jump_phrase(stop.kind, stop.on_fumes));
    ui.label(gui.say(jump.with("distance", format!("{:.2}", stop.light_years)).with("fuel", fuel)));
    if stop.assumes_scoopable {
        gui.verdict(ui, icon::GAS_PUMP, gui.theme.accent, "crossing-assumed");
    }
}

fn trade_offs(gui: &Gui, ui: &mut Ui, found: &mut Found, stage: &mut Stage) {
    // Stopping keeps what has been found so far.
    if let Some(job) = found.listing.as_ref().filter(|job| working(gui, ui, &job.progress)) {
        job.monitor().cancel();
    }
    let Some(all) = &found.alternatives else { return };
    let key = if all.complete { "crossing-every-trade-off" } else { "crossing-some-trade-offs" };
    gui.note(ui, Phrase::new(key).counting("count", all.routes.len()));
    ui.spacing_mut().item_spacing.y = 0.0;
    let cells = |ui: &Ui, rect: Rect, words: [String; 6], size, color| {
        for (share, words) in [0.11, 0.24, 0.37, 0.57, 0.76, 0.96].into_iter().zip(words) {
            let at = rect.lerp_inside(vec2(share, 0.5));
            ui.painter().text(at, Align2::RIGHT_CENTER, words, FontId::proportional(size), color);
        }
    };
    let titles = ["g3", "g2", "g1", "fumes", "jumps", "ly"];
    let titles = titles.map(|title| gui.say(Phrase::new(format!("crossing-column-{title}"))));
    let header = ui.allocate_space(vec2(ui.available_width(), ROW)).1;
    cells(ui, header, titles, 12.0, gui.theme.text_dim);
    let mut clicked = None;
    let list = ScrollArea::vertical().id_salt("crossing-trade-offs").auto_shrink(false);
    list.show_rows(ui, ROW, all.routes.len(), |ui, rows| {
        for index in rows {
            let row =
                row(gui, ui, &format!("crossing-trade-off-{index}"), ROW, index == found.chosen);
            let Totals { grade3, grade2, grade1, on_fumes, jumps, light_years } =
                all.routes[index].totals;
            let numbers = [grade3, grade2, grade1, on_fumes, jumps, light_years.round() as u32];
            cells(ui, row.rect, numbers.map(|number| number.to_string()), 13.0, gui.theme.text);
            clicked = clicked.or(row.clicked().then_some(index));
        }
    });
    if let Some(index) = clicked {
        found.choose(index);
        stage.begin(Show::WayOut);
    }
}
