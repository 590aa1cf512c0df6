//! The daily sky's dialog: a day's twist or its result, the calendar, and a friend's ghost.

mod calendar;
mod result;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText, Ui, vec2};

use crate::daily::{self, Date, Ghost};
use crate::game::gui::{Gui, Overlay, UiSet, heading_font, icon};
use crate::game::simulation::{Daily, Records};
use crate::game::state::{Order, Playing, Screen};
use crate::generate::Kind;
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(resource_equals(Overlay::Daily)).in_set(UiSet::Dialogs);
    app.add_systems(EguiPrimaryContextPass, show);
}

/// What the dialog has open.
struct Page {
    date: Date,
    twist: Kind,
    /// The first day of the month that the calendar shows.
    month: Date,
    pasted: String,
    copied: Option<&'static str>,
}

impl Page {
    fn at(date: Date) -> Self {
        let (twist, month) = (daily::twist(date), date.first_of_month());
        Self { date, twist, month, pasted: String::new(), copied: None }
    }
}

fn show(
    gui: Res<Gui>,
    mut records: ResMut<Records>,
    playing: Res<Playing>,
    screen: Res<State<Screen>>,
    daily: Res<Daily>,
    mut overlay: ResMut<Overlay>,
    mut page: Local<Option<Page>>,
    mut orders: MessageWriter<Order>,
) {
    let today = daily::today();
    let open = match *playing {
        Playing::Daily(date) | Playing::Practice(date) => Some(date),
        _ => None,
    };
    let open = open.filter(|_| *screen.get() == Screen::Play);
    page.take_if(|_| overlay.is_changed());
    let page = page.get_or_insert_with(|| Page::at(open.unwrap_or(today)));
    let is_wide = gui.ctx.viewport_rect().width() > 760.0;
    let closed = gui.dialog("daily", if is_wide { 700.0 } else { 400.0 }, |ui| {
        gui.dialog_heading(ui, icon::CALENDAR_DOTS, "daily");
        let mut part = |ui: &mut Ui, is_calendar| {
            if is_calendar {
                if let Some(date) =
                    calendar::show(&gui, ui, &records, today, page.date, &mut page.month)
                {
                    *page = Page::at(date);
                }
            } else {
                if day(&gui, ui, page, &records, today, daily.is_making()) {
                    orders.write(Order::OpenDaily(page.date));
                }
                if let Some(ghost) = ghost(&gui, ui, page, &records, today) {
                    records.keep_ghost(&ghost);
                }
            }
        };
        let room = gui.ctx.viewport_rect().height() - 130.0;
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            if is_wide {
                ui.spacing_mut().item_spacing.x = 20.0;
                ui.columns(2, |columns| {
                    [0, 1].map(|it| columns[it].vertical(|ui| part(ui, it == 1)))
                });
            } else {
                part(ui, false);
                part(ui, true);
            }
        });
    });
    if closed {
        *overlay = Overlay::None;
    }
}

/// "Monday, 4 January".
fn date_phrase(date: Date) -> Phrase {
    let weekday = Phrase::new(format!("weekday-{}", date.weekday().to_monday_one_offset()));
    let phrase = Phrase::new("daily-date").quoting("weekday", weekday).with("day", date.day());
    phrase.quoting("month", calendar::month_name(date))
}

/// Says whether the player wants its sky.
fn day(
    gui: &Gui,
    ui: &mut Ui,
    page: &mut Page,
    records: &Records,
    today: Date,
    is_making: bool,
) -> bool {
    ui.spacing_mut().item_spacing.x = 6.0;
    let (day, twist) = (records.days.get(&page.date), &page.twist);
    gui.section(ui, date_phrase(page.date));
    let name = RichText::new(twist.name.get(gui.language)).font(heading_font(24.0));
    ui.add(egui::Label::new(name.color(gui.theme.accent)).wrap());
    let (key, about) = match day {
        Some(day) if day.ended => ("daily-practise", None),
        Some(day) if day.is_begun() => ("daily-go-on", Some("daily-begun")),
        _ if page.date == today => ("daily-play", Some("daily-once")),
        _ => ("daily-practise", Some("daily-missed")),
    };
    let result = day.and_then(|day| day.result.as_ref());
    if let Some(result) = result {
        let streak = if page.date == today { records.streak(today).now } else { 0 };
        result::show(gui, ui, result, result.line(page.date, streak), &mut page.copied);
    } else {
        ui.add(egui::Label::new(twist.about.get(gui.language)).wrap());
    }
    if let Some(about) = about {
        gui.note(ui, about);
    }
    let button = ui.add_enabled_ui(!is_making, |ui| match result {
        Some(_) => gui.wide_button(ui, icon::ARROW_COUNTER_CLOCKWISE, key),
        None => {
            gui.focus_first(gui.main_button(ui, icon::ROCKET_LAUNCH, key, ui.available_width()))
        }
    });
    button.inner.clicked()
}

/// Gives the ghost that has just been pasted.
fn ghost(gui: &Gui, ui: &mut Ui, page: &mut Page, records: &Records, today: Date) -> Option<Ghost> {
    let field = egui::TextEdit::singleline(&mut page.pasted)
        .char_limit(1000)
        .margin(vec2(8.0, if gui.is_for_fingers() { 13.0 } else { 7.0 }));
    let field = field.hint_text(format!("{}  {}", icon::GHOST, gui.say("ghost-paste")));
    let is_changed =
        gui.note_button("ghost-paste", ui.add(field.desired_width(f32::INFINITY))).changed();
    let read = Ghost::read(&page.pasted);
    let pasted = read.clone().ok().filter(|ghost| is_changed && ghost.date <= today);
    if let Some(ghost) = &pasted {
        *page = Page { pasted: std::mem::take(&mut page.pasted), ..Page::at(ghost.date) };
    }
    let read = if page.pasted.trim().is_empty() { Ok(records.ghost(page.date)?) } else { read };
    let is_flown = |date| records.days.get(&date).is_some_and(|day| day.ended);
    let (icon, color, words): (_, _, Phrase) = match read {
        Err(fault) => (icon::WARNING, gui.theme.danger, fault.into()),
        Ok(ghost) if ghost.date > today => (icon::WARNING, gui.theme.accent, "ghost-early".into()),
        Ok(ghost) if is_flown(ghost.date) => (icon::GHOST, gui.theme.good, "ghost-ready".into()),
        Ok(_) => (icon::GHOST, gui.theme.good, "ghost-waiting".into()),
    };
    gui.verdict(ui, icon, color, words);
    pasted
}
