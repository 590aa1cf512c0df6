//! The side panels: the map's forms over its best route, and the selection's form.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Panel, Ui};

use super::desk::{Desk, Tab, editing, is_slim};
use super::form::Form;
use crate::game::gui::{Action, Gui, Target, UiSet, icon};
use crate::game::screens::parts::{Outlook, targets};
use crate::game::simulation::{Scoring, Workbench};
use crate::game::state::{Files, Now, Order};
use crate::map::editor::Editor;

const TABS: [(Tab, &str, &str, Action); 5] = [
    (Tab::Map, icon::PLANET, "editor-tab-map", Action::MapTab),
    (Tab::Donkey, icon::HORSE, "editor-tab-donkey", Action::DonkeyTab),
    (Tab::Rules, icon::SCALES, "editor-tab-rules", Action::RulesTab),
    (Tab::Mission, icon::FLAG, "editor-tab-mission", Action::MissionTab),
    (Tab::Mechanics, icon::PUZZLE_PIECE, "editor-tab-mechanics", Action::MechanicsTab),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(editing).in_set(UiSet::Panels));
}

fn show(
    gui: Res<Gui>,
    bench: Res<Workbench>,
    now: Res<Now>,
    files: Res<Files>,
    outlook: Outlook,
    mut desk: ResMut<Desk>,
    scoring: Res<Scoring>,
    mut commands: Commands,
) {
    let Some(editor) = bench.editor() else { return };
    let (mut form, mut orders, mut next) = (Form::new(&gui), Vec::new(), desk.clone());
    let route = |form: &mut Form, ui: &mut Ui, orders: &mut Vec<Order>| {
        ui.add_space(4.0);
        gui.card(ui, |ui| best_route(form, ui, &outlook, &scoring, orders));
    };
    let (id, edge, size): (_, fn(egui::Id) -> Panel, _) = match is_slim(&gui) {
        true => ("editor below", Panel::bottom, gui.ctx.viewport_rect().height() * 0.38),
        false => ("editor left", Panel::left, if gui.is_for_fingers() { 324.0 } else { 272.0 }),
    };
    let has_footer = !is_slim(&gui) && !gui.is_low();
    gui.panel(id, edge, size, |ui| {
        if has_footer {
            gui.footer(ui, "editor route", |ui| route(&mut form, ui, &mut orders));
        }
        let (tab, in_tab) = (next.tab, tabs(&gui, ui, &mut next));
        form.takes_focus = next.focus_form && (in_tab || !next.shows_selection);
        scrolled(ui, (in_tab, tab as u8), |ui| match next.tab {
            _ if in_tab => selection(&mut form, ui, editor, &mut next, &mut orders),
            tab => {
                gui.section(ui, TABS[tab as usize].2);
                match tab {
                    Tab::Map => form.map(ui, editor.map(), &mut next.constellation),
                    Tab::Donkey => form.donkey(ui, editor.map()),
                    Tab::Rules => form.rules(ui, editor, &files),
                    Tab::Mechanics => form.mechanics(ui, editor, &mut next.mechanic),
                    Tab::Mission => form.mission(ui, editor.map(), now.at),
                }
                if !has_footer {
                    route(&mut form, ui, &mut orders);
                }
            }
        });
    });
    if !gui.is_narrow() {
        gui.panel("editor right", Panel::right, 272.0, |ui| {
            form.takes_focus = next.focus_form && next.shows_selection;
            scrolled(ui, (true, 0), |ui| selection(&mut form, ui, editor, &mut next, &mut orders));
        });
    }
    desk.set_if_neq(Desk { focus_form: false, ..next });
    form.order().into_iter().for_each(|order| _ = commands.write_message(order));
    orders.into_iter().for_each(|order| _ = commands.write_message(order));
}

fn scrolled(ui: &mut Ui, page: (bool, u8), content: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.set_width(ui.available_width() - 6.0);
        content(ui);
    });
}

/// Says whether the selection is shown in place of a tab.
fn tabs(gui: &Gui, ui: &mut Ui, desk: &mut Desk) -> bool {
    let in_tab = desk.shows_selection && gui.is_narrow();
    let button = |ui: &mut Ui, icon, key, on| {
        ui.vertical_centered_justified(|ui| gui.icon_button(ui, icon, key, on)).inner
    };
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 4.0);
    ui.columns(TABS.len() + usize::from(gui.is_narrow()), |columns| {
        for (ui, (tab, icon, key, shortcut)) in columns.iter_mut().zip(TABS) {
            if button(ui, icon, key, desk.tab == tab && !in_tab).clicked() || gui.asked(shortcut) {
                (desk.tab, desk.shows_selection) = (tab, false);
            }
        }
        if let Some(ui) = columns.get_mut(TABS.len()) {
            let button = button(ui, icon::STAR_FOUR, "editor-tab-selection", in_tab);
            desk.shows_selection |= button.clicked() || gui.asked(Action::SelectionTab);
        }
    });
    ui.spacing_mut().item_spacing.x = gap;
    in_tab
}

fn selection(
    form: &mut Form,
    ui: &mut Ui,
    editor: &Editor,
    desk: &mut Desk,
    orders: &mut Vec<Order>,
) {
    // Each selection has its own fields, so that what is being typed never lands on the next one.
    let one = desk.selected(editor.map()).and(desk.selection.clone());
    ui.push_id(one, |ui| match desk.selected(editor.map()) {
        Some(Target::Star(star)) => {
            orders.extend(form.star(ui, editor.map(), star, desk).then_some(Order::StartAt(star)));
        }
        Some(Target::Link(link)) => form.link(ui, editor, link),
        None => form.several(ui, editor.map(), desk),
    });
    form.takes_focus = false;
}

fn best_route(
    form: &mut Form,
    ui: &mut Ui,
    outlook: &Outlook,
    scoring: &Scoring,
    orders: &mut Vec<Order>,
) {
    let gui = form.gui;
    // A height that does not follow each answer keeps the form above it still.
    ui.set_min_height(96.0);
    ui.spacing_mut().item_spacing.y = 3.0;
    if outlook.sky.map.mission.is_none() {
        if let Some(goal) = form.free_goal(ui, &outlook.sky.map, outlook.trip.request.goal) {
            let mut trip = outlook.trip.clone();
            trip.request.goal = goal;
            orders.push(Order::Plan(trip));
        }
    } else if scoring.targets.is_some() {
        targets(gui, ui, scoring, None);
    }
    outlook.result(gui, ui, orders);
    let flown = scoring.targets.as_ref().filter(|targets| targets.best.stops.len() > 1);
    if flown.is_some_and(|targets| targets.proven && targets.bronze == Some(targets.gold)) {
        gui.note(ui, "editor-too-easy");
    }
}
