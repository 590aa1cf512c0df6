//! The sandbox's planner: what it has found, and its drawer.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, FontId, RichText, Sense, Ui, vec2};

use super::drawers::{Drawer, Drawers};
use super::presets::Presets;
use super::prospect::Prospect;
use super::{go, presets, rows};
use crate::game::gui::{Action, Gui, HudSet, UiSet, heading_font, icon, pencilling, star_name};
use crate::game::screens::parts::{Outlook, length};
use crate::game::simulation::Planners;
use crate::game::state::{Order, Trip};
use crate::map::{StarIx, StarMap};
use crate::text::Phrase;

const KEYS: [Action; 6] = [
    Action::Planner1,
    Action::Planner2,
    Action::Planner3,
    Action::Planner4,
    Action::Planner5,
    Action::Planner6,
];

/// Go, the caption, the Hint button and the sandbox's planner, with their keys.
pub struct PlannerPanelPlugin;

impl Plugin for PlannerPanelPlugin {
    fn build(&self, app: &mut App) {
        let systems = (
            (go::main_button, summary).in_set(HudSet::Rows),
            (go::hint_button, drawer, presets::suggest).in_set(HudSet::Advice),
            go::status.in_set(HudSet::Status),
            go::give_order.in_set(UiSet::Labels),
        );
        app.init_resource::<go::MainOrder>()
            .add_systems(EguiPrimaryContextPass, systems.run_if(pencilling));
    }
}

/// Where a mission has its score: how long the line is, and who vouches for it.
fn summary(gui: Res<Gui>, prospect: Prospect, outlook: Outlook, mut drawers: ResMut<Drawers>) {
    if prospect.sky.map.mission.is_some() {
        return;
    }
    let is_open = drawers.is_open(Drawer::Planner);
    let mut toggles =
        !prospect.journey.ended && rows::beside_main(&gui, 1, icon::COMPASS, "planners", is_open);
    rows::score(&gui, |ui| {
        let (theme, trip, at) =
            (&gui.theme, &outlook.trip, ui.max_rect().left_top() + vec2(11.0, 5.0));
        let author =
            if trip.by_hand { gui.say("drawn-by-hand") } else { planner_name(&gui, &trip.planner) };
        let (about, color) = match outlook.verdict(&gui) {
            Some((icon, color, words)) => (format!("{author} · {icon} {}", gui.say(words)), color),
            None => (author, theme.text_dim),
        };
        ui.painter().text(at, Align2::LEFT_TOP, about, FontId::proportional(11.5), color);
        let line = prospect.line().filter(|(plan, _)| plan.stops.len() > 1);
        let words =
            line.map_or_else(|| Phrase::new("no-line"), |(plan, forecast)| length(plan, forecast));
        let at = at + vec2(0.0, 14.0);
        ui.painter().text(at, Align2::LEFT_TOP, gui.say(words), heading_font(19.0), theme.accent);
        toggles |= ui.interact(ui.max_rect(), ui.id().with("summary"), Sense::CLICK).clicked();
    });
    if toggles || gui.asked(Action::Planners) {
        drawers.toggle(&gui, Drawer::Planner);
    }
}

fn drawer(
    gui: Res<Gui>,
    prospect: Prospect,
    planners: Res<Planners>,
    outlook: Outlook,
    mut drawers: ResMut<Drawers>,
    mut presets: Presets,
    mut writer: MessageWriter<Order>,
) {
    let (map, trip, mut orders) = (&prospect.sky.map, &*outlook.trip, Vec::new());
    if map.mission.is_some() || prospect.journey.ended {
        return;
    }
    let mut wanted = trip.clone();
    if let Some((name, _)) = planners.names().zip(KEYS).find(|&(_, key)| gui.asked(key)) {
        (wanted.planner, wanted.by_hand) = (name.into(), false);
    }
    if drawers.is_open(Drawer::Planner) {
        let closed = gui.drawer("planner", Align2::LEFT_TOP, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| {
                gui.card(ui, |ui| {
                    choose_stars(&gui, ui, map, prospect.now.ahead().at, &mut wanted)
                });
                choose_planner(&gui, ui, map, &planners, &mut wanted);
                outlook.result(&gui, ui, &mut orders);
                presets.choose(&gui, ui);
            });
        });
        if closed {
            drawers.toggle(&gui, Drawer::Planner);
        }
    } else if outlook.planning.is_searching() && gui.asked(Action::Cancel) {
        orders.push(Order::StopSearch);
    }
    if wanted != *trip {
        // A planner that takes over from the pencil heads for where the line ends.
        let stops = &prospect.course.plan.stops;
        let end = stops.last().filter(|_| trip.by_hand && stops.len() > 1).map(|stop| stop.star);
        wanted.request.destination = wanted.request.destination.or(end);
        orders.push(Order::Plan(Trip { by_hand: false, ..wanted }));
    }
    writer.write_batch(orders);
}

fn planner_name(gui: &Gui, name: &str) -> String {
    gui.try_say(&format!("planner-{name}")).unwrap_or_else(|| name.into())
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

fn choose_planner(gui: &Gui, ui: &mut Ui, map: &StarMap, planners: &Planners, trip: &mut Trip) {
    let icons = [icon::RULER, icon::FOOTPRINTS, icon::COMPASS]
        .into_iter()
        .chain(std::iter::repeat(icon::PUZZLE_PIECE));
    for (name, icon) in planners.names().zip(icons) {
        let (key, words) =
            (format!("planner-{name}"), format!("{icon}  {}", planner_name(gui, name)));
        let is_chosen = trip.planner == name && !trip.by_hand;
        if gui.choice(ui, &key, words, is_chosen, ui.available_width()).clicked() {
            (trip.planner, trip.by_hand) = (name.into(), false);
        }
    }
    if let Some(about) = gui.try_say(&format!("planner-{}-about", trip.planner)) {
        ui.label(RichText::new(about).size(12.5).weak());
    }
    if trip.planner == Trip::EXPEDITION {
        let request = &mut trip.request;
        let goals = egui::ComboBox::from_id_salt("goal").width(ui.available_width());
        goals.selected_text(gui.say(gui.goal("goal", map, request.goal))).show_ui(ui, |ui| {
            for (goal, _) in map.mechanics.goals() {
                ui.selectable_value(&mut request.goal, goal, gui.say(gui.goal("goal", map, goal)));
            }
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.checkbox(&mut request.actions, gui.say("allow-actions"));
        ui.checkbox(&mut request.jumps, gui.say("allow-jumps"));
    }
}
