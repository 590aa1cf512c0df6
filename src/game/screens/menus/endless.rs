//! Chooses an endless sky, and shows the medals won on the earlier ones.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, RichText, Ui, vec2};

use crate::game::gui::{Gui, Overlay, UiSet, heading_font, icon};
use crate::game::screens::parts::medal_color;
use crate::game::simulation::{Endless, EndlessSky, Medals, Records};
use crate::game::state::Order;
use crate::generate::{Difficulty, Recipe};
use crate::mission::Medal;
use crate::text::Phrase;

const MOST_LISTED: usize = 50;

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(resource_equals(Overlay::Endless)).in_set(UiSet::Dialogs);
    app.add_systems(EguiPrimaryContextPass, show);
}

fn show(
    gui: Res<Gui>,
    records: Res<Records>,
    medals: Res<Medals>,
    mut endless: ResMut<Endless>,
    mut overlay: ResMut<Overlay>,
    mut orders: MessageWriter<Order>,
) {
    let closed = gui.dialog("endless", 430.0, |ui| {
        gui.dialog_heading(ui, icon::INFINITY, "endless");
        gui.note(ui, "endless-about");
        gui.card(ui, |ui| form(&gui, ui, &mut endless.recipe, &records, &medals));
        if endless.making.is_some() {
            ui.vertical_centered(|ui| ui.add(egui::Spinner::new().size(40.0)));
        } else if gui
            .focus_first(gui.main_button(ui, icon::PLAY, "endless-play", ui.available_width()))
            .clicked()
        {
            orders.write(Order::OpenEndless(endless.recipe, None));
        }
        if records.endless.is_empty() {
            return;
        }
        gui.section(ui, "endless-earlier");
        let room = (gui.ctx.viewport_rect().height() - 480.0).clamp(50.0, 220.0);
        egui::ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            for sky in records.endless.iter().rev().take(MOST_LISTED) {
                if earlier(&gui, ui, sky, &medals) {
                    orders.write(Order::OpenEndless(sky.recipe, Some(sky.kind.clone())));
                }
            }
        });
    });
    if closed {
        (*overlay, endless.making) = (Overlay::None, None);
    }
}

/// Under each difficulty are the medals won at it without help.
fn form(gui: &Gui, ui: &mut Ui, recipe: &mut Recipe, records: &Records, medals: &Medals) {
    ui.columns(3, |columns| {
        for (ui, difficulty) in columns.iter_mut().zip(Difficulty::ALL) {
            let (key, width) = (format!("difficulty-{}", difficulty as u8), ui.available_width());
            let is_chosen = recipe.difficulty == difficulty;
            if gui.choice(ui, &key, gui.say(difficulty), is_chosen, width).clicked() {
                recipe.difficulty = difficulty;
            }
            let skies = records.endless.iter().filter(|sky| sky.recipe.difficulty == difficulty);
            let won =
                skies.filter_map(|sky| medals.get(sky.fingerprint)).filter(|it| it.unassisted);
            let mut tally = egui::text::LayoutJob::default();
            for medal in [Medal::Gold, Medal::Silver, Medal::Bronze] {
                let count = won.clone().filter(|award| award.medal == medal).count();
                let color =
                    medal_color(gui, medal).gamma_multiply(if count > 0 { 1.0 } else { 0.4 });
                let format = egui::TextFormat::simple(heading_font(14.0), color);
                tally.append(&format!("{}{count} ", icon::MEDAL), 0.0, format);
            }
            ui.vertical_centered(|ui| ui.label(tally).on_hover_text(gui.say("endless-tally")));
        }
    });
    egui::Grid::new("endless recipe").show(ui, |ui| {
        ui.label(gui.say("endless-stars"));
        ui.add(egui::Slider::new(&mut recipe.stars, Recipe::STARS));
        ui.end_row();
        ui.label(gui.say("endless-seed"));
        ui.horizontal(|ui| {
            ui.add(egui::DragValue::new(&mut recipe.seed));
            if gui.icon_button(ui, icon::SHUFFLE, "endless-shuffle", false).clicked() {
                recipe.seed = fastrand::u64(1..100_000);
            }
        });
    });
}

/// Says whether it was clicked.
fn earlier(gui: &Gui, ui: &mut Ui, sky: &EndlessSky, medals: &Medals) -> bool {
    let standing = match medals.get(sky.fingerprint) {
        Some(award) => {
            let help =
                if award.unassisted { "".into() } else { format!(" · {}", gui.say("assisted")) };
            let words = format!("{} {}{help}", icon::MEDAL, gui.say(award.medal));
            RichText::new(words).color(medal_color(gui, award.medal))
        }
        None => {
            let stars = Phrase::new("star-count").counting("stars", sky.recipe.stars as usize);
            RichText::new(gui.say(stars)).weak()
        }
    };
    let button = egui::Button::new(sky.title.get(gui.language)).right_text(standing.size(13.0));
    ui.add(button.truncate().min_size(vec2(ui.available_width(), 32.0))).clicked()
}
