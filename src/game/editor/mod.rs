//! The map editor: a workbench that needs no window, and the screen that gives it orders.

mod bar;
mod dialogs;
mod drafts;
mod form;
mod map_forms;
mod marks;
mod mission_form;
mod panels;
mod star_forms;
mod tools;
mod tweaks;
mod work;
pub(super) mod workbench;

use bevy::prelude::*;
pub use drafts::Unsaved;
pub(super) use tweaks::Tweaks;
pub use workbench::{EditorOrder, Workbench};

use super::picking::Target;
use super::{MapOpened, Screen};
use crate::map::{StarId, StarMap};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Desk>()
        .add_systems(Update, clear_desk)
        .add_plugins((bar::plugin, panels::plugin, tools::plugin, marks::plugin))
        .add_plugins((dialogs::plugin, tweaks::plugin));
}

/// What the author has in hand. None of it is part of the map.
#[derive(Resource, Clone, Default, PartialEq)]
struct Desk {
    tool: Tool,
    tab: Tab,
    /// Whether the selection was chosen after the tab. A narrow window shows only the later one.
    shows_selection: bool,
    selection: Option<Selection>,
    /// The constellation that new stars join.
    constellation: usize,
    grab: Option<tools::Grab>,
    /// Asks that later form to give the keyboard to its first field.
    focus_form: bool,
    dialog: Option<dialogs::Dialog>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tool {
    #[default]
    Select,
    Star,
    Link,
    /// Chooses where the selected hypergiant's jump may land.
    Jumps,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Map,
    Donkey,
    Rules,
    Mission,
}

/// Held by ids, because any edit may change indices.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Selection {
    Star(StarId),
    Link([StarId; 2]),
}

impl Desk {
    fn selected(&self, map: &StarMap) -> Option<Target> {
        Some(match self.selection.as_ref()? {
            Selection::Star(id) => Target::Star(map.by_id(id)?),
            Selection::Link([a, b]) => {
                Target::Link(map.link_between(map.by_id(a)?, map.by_id(b)?)?)
            }
        })
    }

    fn select(&mut self, map: &StarMap, target: Target) {
        self.shows_selection = true;
        self.selection = Some(match target {
            Target::Star(star) => {
                self.constellation = map[star].constellation as usize;
                Selection::Star(map[star].id.clone())
            }
            Target::Link(link) => Selection::Link(map[link].ends.map(|end| map[end].id.clone())),
        });
    }
}

fn editing(screen: Res<State<Screen>>, workbench: Res<Workbench>) -> bool {
    *screen.get() == Screen::Editor && workbench.editor().is_some()
}

fn clear_desk(mut opened: MessageReader<MapOpened>, mut desk: ResMut<Desk>) {
    if opened.read().filter(|opened| !opened.reloaded).count() > 0 {
        *desk = Desk { tab: desk.tab, dialog: desk.dialog.take(), ..default() };
    }
}
