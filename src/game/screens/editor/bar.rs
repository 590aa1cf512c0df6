//! The editor's top bar: the menu, the map's name, the tools, undo, Save and Play.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Layout, Panel, RichText, Ui};

use super::desk::{Desk, Dialog, Tool, editing, is_slim};
use super::dialogs::{OPEN, SAVE_AS};
use crate::game::gui::{Action, FileDialog, Gui, Overlay, UiSet, heading_font, icon};
use crate::game::simulation::{EditorOrder, Workbench};
use crate::game::state::{Files, IN_BROWSER, MapSource, Notice, OpenMap, Screen, Sky};
use crate::link::Link;
use crate::map::editor::Editor;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(editing).in_set(UiSet::Bars));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    New,
    Open,
    Save,
    SaveAs,
    SaveInto,
    CopyLink,
    Revert,
    Unsaved,
    Undo,
    Redo,
    Problems,
    Search,
    Help,
    Play,
    Leave,
}

fn show(
    gui: Res<Gui>,
    bench: Res<Workbench>,
    sky: Res<Sky>,
    content: Res<Files>,
    mut desk: ResMut<Desk>,
    mut files: ResMut<FileDialog>,
    mut overlay: ResMut<Overlay>,
    mut screen: ResMut<NextState<Screen>>,
    mut window: Single<&mut Window>,
    mut orders: MessageWriter<EditorOrder>,
    mut open: MessageWriter<OpenMap>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(work) = &bench.work else { return };
    let title = Some(sky.title(gui.language)).filter(|title| !title.is_empty());
    let title = title.unwrap_or_else(|| gui.say("editor-untitled"));
    let caption =
        format!("{}{title} – Starburro", if work.editor.is_modified() { "• " } else { "" });
    if window.title != caption {
        window.title = caption;
    }
    let (mut command, mut tool) = (shortcut(&gui), desk.tool);
    gui.panel("editor top", Panel::top, 58.0, |ui| {
        ui.horizontal_centered(|ui| {
            let can_revert = sky.edited_from.as_ref().and_then(MapSource::file_name).is_some();
            let button = gui.icon_button(ui, icon::LIST, "menu", false);
            gui.menu(&button, |ui| command = menu(&gui, ui, can_revert).or(command));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let plays = gui.main_button(ui, icon::PLAY, "editor-play", 104.0).clicked();
                command = plays.then_some(Command::Play).or(command);
                if !is_slim(&gui) {
                    ui.add_space(8.0);
                    command = buttons(&gui, ui, &work.editor, &mut tool).or(command);
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    name(&gui, ui, &title, &work.editor)
                });
            });
        });
    });
    if is_slim(&gui) {
        gui.panel("editor tools", Panel::top, 60.0, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 5.0;
                command = buttons(&gui, ui, &work.editor, &mut tool).or(command);
            });
        });
    }
    if tool != desk.tool {
        desk.tool = tool;
    }
    let Some(command) = command else { return };
    match command {
        Command::New => _ = orders.write(EditorOrder::New),
        Command::Save => _ = orders.write(EditorOrder::Save),
        Command::Undo => _ = orders.write(EditorOrder::Undo),
        Command::Redo => _ = orders.write(EditorOrder::Redo),
        Command::Open => files.pick(&gui, OPEN),
        Command::SaveAs => {
            let usual = work.usual_file(&content).unwrap_or_default();
            files.start_in(usual.parent());
            files.save(&gui, SAVE_AS, &usual.file_name().unwrap_or_default().to_string_lossy());
        }
        Command::Revert => _ = open.write(OpenMap { reload: true, ..work.origin.clone().into() }),
        Command::SaveInto => desk.dialog = Some(Dialog::Campaigns),
        Command::CopyLink => {
            notices.write(Notice(gui.copy_link(&Link::Map(work.editor.text().into()))));
        }
        Command::Unsaved => desk.dialog = Some(Dialog::Unsaved),
        Command::Help => desk.dialog = Some(Dialog::Keys),
        Command::Problems => *overlay = Overlay::Problems,
        Command::Search => *overlay = Overlay::Search,
        Command::Play => screen.set(Screen::Play),
        Command::Leave => screen.set(Screen::Title),
    }
}

fn shortcut(gui: &Gui) -> Option<Command> {
    let shortcuts = [
        (Action::Save, Command::Save),
        (Action::SaveAs, Command::SaveAs),
        (Action::New, Command::New),
        (Action::Open, Command::Open),
        (Action::Undo, Command::Undo),
        (Action::Redo, Command::Redo),
        (Action::Help, Command::Help),
        (Action::Search, Command::Search),
        (Action::Play, Command::Play),
    ];
    shortcuts.into_iter().find_map(|(action, command)| gui.asked(action).then_some(command))
}

fn menu(gui: &Gui, ui: &mut Ui, can_revert: bool) -> Option<Command> {
    let entries = [
        (icon::FILE_PLUS, "editor-new", Command::New),
        (icon::FOLDER_OPEN, OPEN, Command::Open),
        (icon::FLOPPY_DISK, SAVE_AS, Command::SaveAs),
        (icon::MEDAL, "editor-save-into", Command::SaveInto),
        (icon::COPY, "link-copy-map", Command::CopyLink),
        (icon::ARROW_COUNTER_CLOCKWISE, "editor-revert", Command::Revert),
        (icon::CLOCK_COUNTER_CLOCKWISE, "editor-unsaved", Command::Unsaved),
        (icon::WARNING, "problems-toggle", Command::Problems),
        (icon::MAGNIFYING_GLASS, "search", Command::Search),
        (icon::HOUSE, "title-screen", Command::Leave),
    ];
    let shown = entries.into_iter().filter(|entry| match entry.2 {
        Command::Revert => can_revert,
        Command::CopyLink => Link::can_be_shared(),
        _ => true,
    });
    shown.fold(None, |chosen, (icon, key, command)| {
        gui.button(ui, icon, key).clicked().then_some(command).or(chosen)
    })
}

/// From right to left.
fn buttons(gui: &Gui, ui: &mut Ui, editor: &Editor, tool: &mut Tool) -> Option<Command> {
    let mut chosen = None;
    for (icon, key, command, enabled) in [
        (icon::QUESTION, "editor-keys", Command::Help, true),
        (icon::FLOPPY_DISK, "editor-save", Command::Save, true),
        (icon::ARROW_U_UP_RIGHT, "editor-redo", Command::Redo, editor.can_redo()),
        (icon::ARROW_U_UP_LEFT, "undo", Command::Undo, editor.can_undo()),
    ] {
        if ui.add_enabled_ui(enabled, |ui| gui.icon_button(ui, icon, key, false)).inner.clicked() {
            chosen = Some(command);
        }
    }
    ui.add_space(8.0);
    for (icon, key, shortcut, this) in [
        (icon::LINE_SEGMENTS, "editor-tool-link", Action::LinkTool, Tool::Link),
        (icon::STAR_FOUR, "editor-tool-star", Action::StarTool, Tool::Star),
        (icon::CURSOR, "editor-tool-select", Action::SelectTool, Tool::Select),
    ] {
        let button = match gui.is_narrow() {
            true => gui.icon_button(ui, icon, key, *tool == this),
            false => gui.choice(ui, key, format!("{icon}  {}", gui.say(key)), *tool == this, 0.0),
        };
        if button.clicked() || gui.asked(shortcut) {
            *tool = this;
        }
    }
    chosen
}

fn name(gui: &Gui, ui: &mut Ui, title: &str, editor: &Editor) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add(egui::Label::new(RichText::new(title).font(heading_font(18.0))).truncate());
    let (words, color) = match editor.path() {
        _ if editor.is_modified() => {
            (format!("• {}", gui.say("editor-modified")), gui.theme.accent)
        }
        // A browser's folders are not the player's.
        Some(path) if IN_BROWSER => {
            (path.file_name().unwrap_or_default().display().to_string(), gui.theme.text_dim)
        }
        Some(path) => (path.display().to_string(), gui.theme.text_dim),
        None => (gui.say("editor-no-file"), gui.theme.text_dim),
    };
    ui.add(egui::Label::new(RichText::new(words).size(12.0).color(color)).truncate());
}
