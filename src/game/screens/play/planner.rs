//! The left panel: from, to, the planner, and Go.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Panel, RichText, Ui};

use super::by_hand::ByHand;
use super::missions::MissionPanel;
use crate::game::gui::{
    Action, GOALS, Gui, UiSet, goal_phrase, heading_font, icon, playing, star_name,
};
use crate::game::screens::parts::Outlook;
use crate::game::simulation::Planners;
use crate::game::state::{Now, Order, Sky, Trip};
use crate::map::{StarIx, StarMap};

/// The left panel in play, with the trip, Go and their keys.
pub struct PlannerPanelPlugin;

impl Plugin for PlannerPanelPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(EguiPrimaryContextPass, show.run_if(playing).in_set(UiSet::Panels));
    }
}

fn show(
    gui: Res<Gui>,
    sky: Res<Sky>,
    now: Res<Now>,
    planners: Res<Planners>,
    trip: Res<Trip>,
    outlook: Outlook,
    by_hand: ByHand,
    mut mission: MissionPanel,
    mut commands: Commands,
) {
    let mut wanted = trip.clone();
    let mut orders = Vec::new();
    gui.panel("left", Panel::left, if gui.is_narrow() { 228.0 } else { 244.0 }, |ui| {
        gui.footer(ui, "go", |ui| outlook.footer(&gui, ui, &mut orders));
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            match sky.map.mission {
                Some(_) => mission.show(&gui, ui, &mut wanted, &mut orders),
                None => choose_mode(&gui, ui, &mut wanted),
            }
            if trip.by_hand {
                by_hand.show(&gui, ui, &mut orders);
            } else if sky.map.mission.is_none() {
                gui.card(ui, |ui| choose_stars(&gui, ui, &sky.map, now.ahead().at, &mut wanted));
                choose_planner(&gui, ui, &planners, &mut wanted);
            }
        });
    });
    if wanted != *trip {
        orders.push(Order::Plan(wanted));
    }
    orders.into_iter().for_each(|order| _ = commands.write_message(order));
}

fn choose_mode(gui: &Gui, ui: &mut Ui, trip: &mut Trip) {
    trip.by_hand ^= gui.asked(Action::ByHand);
    ui.columns(2, |columns| {
        let modes = [(icon::PATH, "mode-plan", false), (icon::HAND_POINTING, "mode-hand", true)];
        for (ui, (icon, key, by_hand)) in columns.iter_mut().zip(modes) {
            let words = format!("{icon} {}", gui.say(key));
            if gui.choice(ui, key, words, trip.by_hand == by_hand, ui.available_width()).clicked() {
                trip.by_hand = by_hand;
            }
        }
    });
}

fn choose_stars(gui: &Gui, ui: &mut Ui, map: &StarMap, from: StarIx, trip: &mut Trip) {
    let row = |ui: &mut Ui, key, words: RichText, removable| {
        let contents = |ui: &mut Ui| {
            ui.allocate_ui(egui::vec2(48.0, 20.0), |ui| {
                ui.set_width(48.0);
                ui.label(RichText::new(gui.say(key)).weak());
            });
            if removable {
                return gui.removable(ui, words);
            }
            ui.add(egui::Label::new(words).truncate());
            false
        };
        ui.horizontal(contents).inner
    };
    let name = |star| RichText::new(star_name(map, star)).font(heading_font(16.0));
    let request = &mut trip.request;
    ui.spacing_mut().item_spacing.y = 2.0;
    row(ui, "from", name(from), false);
    request.via.retain(|&star| !row(ui, "via", name(star), true));
    match request.destination {
        Some(star) if row(ui, "to", name(star).color(gui.theme.accent), true) => {
            request.destination = None
        }
        Some(_) => {}
        None => {
            let key = if trip.planner == Trip::SHORTEST { "click-a-star" } else { "anywhere" };
            row(ui, "to", RichText::new(gui.say(key)).color(gui.theme.accent), false);
        }
    }
    request.avoid.retain(|&star| !row(ui, "avoiding", name(star).color(gui.theme.danger), true));
}

fn choose_planner(gui: &Gui, ui: &mut Ui, planners: &Planners, trip: &mut Trip) {
    let keys = [
        Action::Planner1,
        Action::Planner2,
        Action::Planner3,
        Action::Planner4,
        Action::Planner5,
        Action::Planner6,
    ]
    .map(Some);
    let icons = [icon::RULER, icon::FOOTPRINTS, icon::COMPASS]
        .into_iter()
        .chain(std::iter::repeat(icon::PUZZLE_PIECE));
    for ((name, icon), shortcut) in
        planners.names().zip(icons).zip(keys.into_iter().chain(std::iter::repeat(None)))
    {
        let key = format!("planner-{name}");
        let words = format!("{icon}  {}", gui.try_say(&key).unwrap_or_else(|| name.into()));
        let button = gui.choice(ui, &key, words, trip.planner == name, ui.available_width());
        if button.clicked() || shortcut.is_some_and(|key| gui.asked(key)) {
            trip.planner = name.into();
        }
    }
    if let Some(about) = gui.try_say(&format!("planner-{}-about", trip.planner)) {
        ui.label(RichText::new(about).size(12.5).weak());
    }
    if trip.planner == Trip::EXPEDITION {
        let request = &mut trip.request;
        let goals = egui::ComboBox::from_id_salt("goal").width(ui.available_width());
        goals.selected_text(gui.say(goal_phrase("goal", request.goal))).show_ui(ui, |ui| {
            for goal in GOALS {
                ui.selectable_value(&mut request.goal, goal, gui.say(goal_phrase("goal", goal)));
            }
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.checkbox(&mut request.actions, gui.say("allow-actions"));
        ui.checkbox(&mut request.jumps, gui.say("allow-jumps"));
    }
}
