//! Selects every star, and cuts, copies and pastes stars through the system's clipboard.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Vec2};
use bevy_egui::{EguiClipboard, EguiPrimaryContextPass};

use super::desk::{Desk, Tool, editing};
use super::tools::snapped;
use crate::game::gui::{Action, Gui, UiSet};
use crate::game::scene::MapView;
use crate::game::simulation::{EditorOrder, Workbench, refusal};
use crate::game::state::Notice;
use crate::text::Phrase;

/// How far, in points, each paste at one place lies from the one before.
const STAGGER: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, obey.run_if(editing).in_set(UiSet::Dialogs));
}

fn obey(
    gui: Res<Gui>,
    bench: Res<Workbench>,
    view: Res<MapView>,
    mut desk: ResMut<Desk>,
    mut clipboard: ResMut<EguiClipboard>,
    mut orders: MessageWriter<EditorOrder>,
    mut notices: MessageWriter<Notice>,
    mut last_paste: Local<(Pos2, f32)>,
) {
    let keys = [Action::SelectAll, Action::Cut, Action::Copy, Action::Paste];
    let asked = desk.asked.or_else(|| keys.into_iter().find(|&action| gui.asked(action)));
    let Some((action, editor)) = asked.zip(bench.editor()) else { return };
    desk.asked = None;
    let map = editor.map();
    match action {
        Action::SelectAll => desk.select_stars(map.stars.iter().map(|it| it.id.clone()).collect()),
        Action::Paste => {
            let pointer = gui.ctx.pointer_hover_pos().filter(|&at| view.free().contains(at));
            let point = pointer.unwrap_or(view.free().center());
            *last_paste = (point, if last_paste.0 == point { last_paste.1 + STAGGER } else { 0.0 });
            let center = snapped(&view, point + Vec2::splat(last_paste.1));
            let group = desk.constellation.min(map.constellations.len() - 1);
            match editor.paste(&clipboard.get_text().unwrap_or_default(), group, center) {
                Ok((edit, ids)) => {
                    orders.write(EditorOrder::Edit { edits: vec![edit], gesture: None });
                    desk.select_stars(ids);
                    desk.tool = Tool::Select;
                }
                Err(problem) => _ = notices.write(Notice(refusal(problem))),
            }
        }
        _ => {
            let ids: Vec<_> = desk.stars(map).map(|star| map[star].id.clone()).collect();
            let Some(text) = editor.copy(&ids) else { return };
            clipboard.set_text(&text);
            notices.write(Notice(Phrase::new("editor-copied").counting("stars", ids.len())));
            if action == Action::Cut {
                orders.write(EditorOrder::Edit { edits: desk.deletion(map), gesture: None });
            }
        }
    }
}
