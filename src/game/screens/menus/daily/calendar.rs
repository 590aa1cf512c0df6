//! A month of daily skies with their medals, and the streak.

use bevy_egui::egui::{self, Align2, FontId, Rect, RichText, Ui, vec2};

use crate::daily::Date;
use crate::game::gui::{FINGER, Gui, heading_font, icon};
use crate::game::screens::parts::medal_color;
use crate::game::simulation::Records;
use crate::text::Phrase;

pub(super) fn month_name(date: Date) -> Phrase {
    Phrase::new(format!("month-{}", date.month()))
}

/// Gives the day that the player has chosen. `month` is its first day.
pub(super) fn show(
    gui: &Gui,
    ui: &mut Ui,
    records: &Records,
    today: Date,
    chosen: Date,
    month: &mut Date,
) -> Option<Date> {
    ui.spacing_mut().item_spacing.x = 6.0;
    heading(gui, ui, today, month);
    let row = if gui.is_for_fingers() { FINGER } else { 38.0 };
    let cell = vec2(ui.available_width() / 7.0, row);
    let blanks = month.weekday().to_monday_zero_offset();
    let weeks = ((blanks + month.days_in_month()) as u8).div_ceil(7);
    let (_, grid) = ui.allocate_space(vec2(7.0 * cell.x, 20.0 + f32::from(weeks) * row));
    for column in 0..7_u8 {
        let name = gui.say(Phrase::new(format!("weekday-{}", column + 1)));
        let at = grid.min + vec2((f32::from(column) + 0.5) * cell.x, 8.0);
        let (name, font) = (name.chars().take(2).collect::<String>(), FontId::proportional(12.0));
        ui.painter().text(at, Align2::CENTER_CENTER, name, font, gui.theme.text_dim);
    }
    let mut picked = None;
    let days = std::iter::successors(Some(*month), |day| day.tomorrow().ok());
    for (date, place) in days.take(month.days_in_month() as usize).zip(blanks..) {
        let corner = vec2(f32::from(place % 7), f32::from(place / 7)) * cell + vec2(0.0, 20.0);
        let rect = Rect::from_min_size(grid.min + corner, cell).shrink(1.5);
        if date <= today {
            let button = egui::Button::new("").selected(date == chosen).corner_radius(8).small();
            let button = gui.note_button(&date.to_string(), ui.place(rect, button));
            picked = picked.or(button.clicked().then_some(date));
        }
        day(gui, ui, rect, date, today, records);
    }
    let streak = records.streak(today);
    let words =
        Phrase::new("daily-streaks").counting("now", streak.now).with("longest", streak.longest);
    let color = if streak.now > 0 { gui.theme.accent } else { gui.theme.text_dim };
    ui.vertical_centered(|ui| gui.verdict(ui, icon::FIRE, color, words));
    picked
}

fn heading(gui: &Gui, ui: &mut Ui, today: Date, month: &mut Date) {
    let name = Phrase::new("daily-month").quoting("month", month_name(*month));
    let name = RichText::new(gui.say(name.with("year", month.year()))).font(heading_font(17.0));
    let later = month.last_of_month().tomorrow().ok().filter(|&next| next <= today);
    let earlier = month.yesterday().ok().map(Date::first_of_month);
    let arrows = |ui: &mut Ui| {
        for (icon, key, to) in [
            (icon::CARET_RIGHT, "daily-later", later),
            (icon::CARET_LEFT, "daily-earlier", earlier),
        ] {
            let button =
                ui.add_enabled_ui(to.is_some(), |ui| gui.icon_button(ui, icon, key, false));
            *month = to.filter(|_| button.inner.clicked()).unwrap_or(*month);
        }
    };
    egui::Sides::new().height(30.0).show(ui, |ui| ui.label(name), arrows);
}

fn day(gui: &Gui, ui: &Ui, rect: Rect, date: Date, today: Date, records: &Records) {
    let (theme, painter) = (&gui.theme, ui.painter());
    let flown = records.days.get(&date).filter(|day| day.ended);
    let mark = flown.map(|day| match day.result.as_ref().map(|it| (it.medal, it.score)) {
        Some((Some(medal), _)) => (icon::MEDAL, medal_color(gui, medal)),
        Some((_, None)) => (icon::SKULL, theme.danger),
        _ => (icon::CHECK, theme.text),
    });
    if date == today {
        painter.rect_stroke(rect, 8.0, (1.5, theme.accent), egui::StrokeKind::Inside);
    }
    let ink = if date <= today { theme.text } else { theme.text_dim.gamma_multiply(0.5) };
    let Some((icon, color)) = mark else {
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            date.day(),
            FontId::proportional(14.0),
            ink,
        );
        return;
    };
    let corner = rect.left_top() + vec2(4.0, 1.0);
    painter.text(corner, Align2::LEFT_TOP, date.day(), FontId::proportional(10.0), ink);
    let middle = rect.center() + vec2(3.0, 2.0);
    painter.text(middle, Align2::CENTER_CENTER, icon, FontId::proportional(21.0), color);
}
