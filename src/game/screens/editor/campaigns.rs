//! The dialog that saves the mission into one of the author's campaigns, or a new one.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::desk::{Desk, Dialog, editing};
use crate::game::gui::{Gui, UiSet, icon};
use crate::game::simulation::{Campaigns, EditorOrder, OWN_MOD};
use crate::game::state::{Files, Sky};
use crate::map::editor::new_campaign_file;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, ask.run_if(editing).in_set(UiSet::Dialogs));
}

fn ask(
    gui: Res<Gui>,
    sky: Res<Sky>,
    files: Res<Files>,
    campaigns: Res<Campaigns>,
    mut desk: ResMut<Desk>,
    mut orders: MessageWriter<EditorOrder>,
    mut title: Local<String>,
) {
    if desk.dialog != Some(Dialog::Campaigns) {
        return;
    }
    let mut order = None;
    let closed = gui.dialog("campaigns", 420.0, |ui| {
        ui.heading(gui.say("editor-campaigns"));
        if sky.map.mission.is_none() {
            gui.note(ui, "editor-campaigns-need-mission");
        } else {
            gui.note(ui, "editor-campaigns-about");
            let list = egui::ScrollArea::vertical().max_height(240.0).auto_shrink([false, true]);
            let old = list.show(ui, |ui| own_campaigns(&gui, ui, &campaigns, &files)).inner;
            order = old.or(new_campaign(&gui, ui, &mut title, &files));
        }
        gui.closing_button(ui, "editor-cancel");
    });
    if closed || order.is_some() {
        (desk.dialog, *title) = (None, String::new());
    }
    orders.write_batch(order);
}

/// One that is built in or zipped cannot be written to.
fn own_campaigns(
    gui: &Gui,
    ui: &mut Ui,
    campaigns: &Campaigns,
    files: &Files,
) -> Option<EditorOrder> {
    let mut order = None;
    for it in &campaigns.all {
        let Some(campaign) = files.source(&format!("campaigns/{}.json", it.name)) else { continue };
        let (key, title) = (format!("editor-campaign-{}", it.name), it.title.get(gui.language));
        if gui.choice(ui, &key, title.into(), false, ui.available_width()).clicked() {
            order = Some(EditorOrder::SaveInto { campaign, title: title.into() });
        }
    }
    order
}

fn new_campaign(gui: &Gui, ui: &mut Ui, title: &mut String, files: &Files) -> Option<EditorOrder> {
    let shelf = files.shelf()?;
    gui.section(ui, "editor-new-campaign");
    let field = egui::TextEdit::singleline(title).hint_text(gui.say("editor-title"));
    let field =
        gui.note_button("editor-campaign-title", ui.add(field.desired_width(f32::INFINITY)));
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let title = title.trim();
    let button = |ui: &mut Ui| gui.wide_button(ui, icon::PLUS, "editor-begin-campaign");
    let is_clicked = ui.add_enabled_ui(!title.is_empty(), button).inner.clicked();
    (is_clicked || is_entered && !title.is_empty()).then(|| EditorOrder::SaveInto {
        campaign: new_campaign_file(&shelf.join(OWN_MOD), title, files),
        title: title.into(),
    })
}
