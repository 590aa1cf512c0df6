//! The title's menu: one button into play, a tile for each way to play, and the rest.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Response, Ui, vec2};

use crate::daily::{self, Date};
use crate::game::gui::{FINGER, Gui, Overlay, heading_font, icon};
use crate::game::simulation::{Campaigns, Medals, ParkedVoyages, Records, SavedJourneys, Voyaging};
use crate::game::state::{IN_BROWSER, OpenMap, Order, Screen};
use crate::map::Localized;
use crate::text::Phrase;

const GAP: f32 = 8.0;
const TILE_HEIGHT: f32 = 64.0;

/// Where an entry leads.
enum Way {
    Screen(Screen),
    Overlay(Overlay),
    Order(Order),
    Map(OpenMap),
    Out,
}

/// Its icon, its Fluent key and where it leads.
type Entry = (&'static str, &'static str, Way);

/// An entry with a colour and a line about it.
struct Tile(Entry, Color32, String);

#[derive(SystemParam)]
pub(super) struct Menu<'w, 's> {
    saved: Option<Res<'w, SavedJourneys>>,
    parked: Option<Res<'w, ParkedVoyages>>,
    campaigns: Res<'w, Campaigns>,
    medals: Res<'w, Medals>,
    records: Res<'w, Records>,
    voyaging: Res<'w, Voyaging>,
    twist: Local<'s, Option<(Date, Localized)>>,
    overlay: ResMut<'w, Overlay>,
    screen: ResMut<'w, NextState<Screen>>,
    commands: Commands<'w, 's>,
}

impl Menu<'_, '_> {
    pub fn show(&mut self, gui: &Gui, ui: &mut Ui) {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let (icon, key, way) = self.first();
        ui.spacing_mut().button_padding.y = 11.0;
        if gui.focus_first(gui.main_button(ui, icon, key, ui.available_width())).clicked() {
            self.follow(way);
        }
        let tiles = self.tiles(gui);
        in_pairs(ui, tiles, |ui, Tile((icon, key, way), color, about)| {
            if tile(gui, ui, (icon, key), color, about).clicked() {
                self.follow(way);
            }
        });
        ui.add_space(4.0);
        ui.spacing_mut().button_padding = vec2(2.0, 4.0);
        ui.spacing_mut().interact_size.y = if gui.is_for_fingers() { FINGER } else { 34.0 };
        in_pairs(ui, self.rest(), |ui, (icon, key, way)| {
            if gui.wide_button(ui, icon, key).clicked() {
                self.follow(way);
            }
        });
    }

    fn journeys(&self) -> usize {
        self.saved.as_ref().map_or(0, |saved| saved.list().len())
    }

    /// It always leads straight into play.
    fn first(&self) -> Entry {
        match self.campaigns.up_next(&self.medals) {
            _ if self.journeys() > 0 => (icon::PLAY, "continue", Way::Order(Order::Continue)),
            Some(next) => (icon::PLAY, "start-playing", Way::Map(next.into())),
            None => (icon::PLAY, "start-playing", Way::Order(Order::OpenDaily(daily::today()))),
        }
    }

    fn tiles(&mut self, gui: &Gui) -> Vec<Tile> {
        let theme = &gui.theme;
        let campaign = (icon::MEDAL, "campaign", Way::Screen(Screen::Campaign));
        let daily = (icon::CALENDAR_DOTS, "daily", Way::Overlay(Overlay::Daily));
        let endless = (icon::INFINITY, "endless", Way::Overlay(Overlay::Endless));
        let voyage = (icon::COMPASS, "voyage", Way::Screen(Screen::Voyage));
        vec![
            Tile(voyage, theme.accent, gui.say(self.voyage())),
            Tile(campaign, theme.gold, gui.say("title-campaign")),
            Tile(daily, theme.route, self.today(gui)),
            Tile(endless, theme.research, gui.say("title-endless")),
        ]
    }

    fn rest(&self) -> Vec<Entry> {
        let journeys = (icon::CLOCK_COUNTER_CLOCKWISE, "journeys", Way::Overlay(Overlay::Journeys));
        let others = [
            (icon::PLANET, "sandbox", Way::Overlay(Overlay::Maps)),
            (icon::ROCKET_LAUNCH, "void-crossing", Way::Screen(Screen::Crossing)),
            (icon::PENCIL_SIMPLE, "editor", Way::Screen(Screen::Editor)),
            (icon::PUZZLE_PIECE, "mods", Way::Overlay(Overlay::Mods)),
            (icon::GEAR, "settings", Way::Overlay(Overlay::Settings)),
        ];
        let quit = (!IN_BROWSER).then_some((icon::SIGN_OUT, "quit", Way::Out));
        let has_more = self.journeys() > 1 || self.parked.as_ref().is_some_and(|it| !it.is_empty());
        has_more.then_some(journeys).into_iter().chain(others).chain(quit).collect()
    }

    fn voyage(&self) -> Phrase {
        let Some(it) = self.voyaging.voyage().filter(|it| !it.is_over()) else {
            return "title-voyage".into();
        };
        Phrase::new("voyage-sky").with("sky", it.leg + 1).with("skies", it.chart.legs.len())
    }

    /// The day's twist or how its flight stands, and the streak.
    fn today(&mut self, gui: &Gui) -> String {
        let today = daily::today();
        self.twist.take_if(|(date, _)| *date != today);
        let (_, twist) = self.twist.get_or_insert_with(|| (today, daily::twist(today).name));
        let state = match self.records.days.get(&today) {
            Some(day) if day.ended => format!("{} {}", icon::CHECK, gui.say("title-daily-flown")),
            Some(day) if day.is_begun() => gui.say("title-daily-begun"),
            _ => twist.get(gui.language).into(),
        };
        match self.records.streak(today).now {
            0 => state,
            days => format!("{}{days} · {state}", icon::FIRE),
        }
    }

    fn follow(&mut self, way: Way) {
        match way {
            Way::Screen(screen) => self.screen.set(screen),
            Way::Overlay(overlay) => *self.overlay = overlay,
            Way::Order(order) => _ = self.commands.write_message(order),
            Way::Map(map) => _ = self.commands.write_message(map),
            Way::Out => _ = self.commands.write_message(AppExit::Success),
        }
    }
}

/// Two in a row. Of an odd number, the first has a row to itself.
fn in_pairs<T>(ui: &mut Ui, items: Vec<T>, mut show: impl FnMut(&mut Ui, T)) {
    let mut items = items.into_iter();
    while items.len() > 0 {
        ui.columns(2 - items.len() % 2, |columns| {
            columns.iter_mut().zip(&mut items).for_each(|(ui, item)| show(ui, item));
        });
    }
}

fn tile(
    gui: &Gui,
    ui: &mut Ui,
    (icon, key): (&str, &'static str),
    color: Color32,
    about: String,
) -> Response {
    let button = egui::Button::new("").min_size(vec2(ui.available_width(), TILE_HEIGHT));
    let button = gui.note_button(key, ui.add(button.corner_radius(12)));
    let (left, painter) = (button.rect.left_center(), ui.painter());
    painter.text(
        left + vec2(25.0, 0.0),
        Align2::CENTER_CENTER,
        icon,
        FontId::proportional(28.0),
        color,
    );
    let lines = [
        (gui.say(key), heading_font(17.0), gui.theme.text, -21.0),
        (about, FontId::proportional(12.5), gui.theme.text_dim, 3.0),
    ];
    for (words, font, color, down) in lines {
        let mut job = egui::text::LayoutJob::simple_singleline(words, font, color);
        job.wrap = egui::text::TextWrapping::truncate_at_width(button.rect.width() - 52.0);
        painter.galley(left + vec2(47.0, down), painter.layout_job(job), color);
    }
    button
}
