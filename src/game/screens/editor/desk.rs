//! What the author has in hand.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui;

use crate::game::gui::{Action, Gui, Target};
use crate::game::simulation::Workbench;
use crate::game::state::{MapOpened, Screen};
use crate::map::editor::{Edit, Mechanic};
use crate::map::{StarId, StarIx, StarMap};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Desk>().add_systems(Update, clear_desk);
}

/// What the author has in hand. None of it is part of the map.
#[derive(Resource, Clone, Default, PartialEq)]
pub(super) struct Desk {
    pub tool: Tool,
    pub tab: Tab,
    /// Whether the selection was chosen after the tab. A narrow window shows only the later one.
    pub shows_selection: bool,
    pub selection: Option<Selection>,
    /// The constellation that new stars join.
    pub constellation: usize,
    /// The counter or trait whose form is open.
    pub mechanic: Option<(Mechanic, String)>,
    pub grab: Option<Grab>,
    /// Where the box that is being dragged out began.
    pub corner: Option<egui::Pos2>,
    /// What a button has asked for, in place of its key.
    pub asked: Option<Action>,
    /// Asks that later form to give the keyboard to its first field.
    pub focus_form: bool,
    pub dialog: Option<Dialog>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tool {
    #[default]
    Select,
    Star,
    Link,
    /// Chooses where the selected hypergiant's jump may land.
    Jumps,
    /// Selects the stars within a box, as a drag with Shift does.
    Box,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Map,
    Donkey,
    Rules,
    Mission,
    Mechanics,
}

/// Held by ids, because any edit may change indices.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Selection {
    Star(StarId),
    Link([StarId; 2]),
    /// Two or more.
    Stars(Arc<[StarId]>),
}

impl Desk {
    pub fn selected(&self, map: &StarMap) -> Option<Target> {
        Some(match self.selection.as_ref()? {
            Selection::Star(id) => Target::Star(map.by_id(id)?),
            Selection::Stars(_) => return None,
            Selection::Link([a, b]) => {
                Target::Link(map.link_between(map.by_id(a)?, map.by_id(b)?)?)
            }
        })
    }

    /// The selected stars, however many, that are still on the map.
    pub fn stars<'a>(&'a self, map: &'a StarMap) -> impl Iterator<Item = StarIx> + 'a {
        let ids = match &self.selection {
            Some(Selection::Star(id)) => std::slice::from_ref(id),
            Some(Selection::Stars(ids)) => ids,
            _ => &[],
        };
        ids.iter().filter_map(|id| map.by_id(id))
    }

    pub fn select_stars(&mut self, ids: Vec<StarId>) {
        self.shows_selection = true;
        self.selection = match &ids[..] {
            [] => None,
            [id] => Some(Selection::Star(id.clone())),
            _ => Some(Selection::Stars(ids.into())),
        };
    }

    /// The edits that delete what is selected.
    pub fn deletion(&self, map: &StarMap) -> Vec<Edit> {
        match self.selected(map) {
            Some(Target::Link(link)) => {
                vec![Edit::DeleteLink(map[link].ends.map(|end| map[end].id.clone()))]
            }
            _ => self.stars(map).map(|star| Edit::DeleteStar(map[star].id.clone())).collect(),
        }
    }

    pub fn select(&mut self, map: &StarMap, target: Target) {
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

/// Whether the window is too slim for a panel beside the map, or for one row of buttons.
pub(super) fn is_slim(gui: &Gui) -> bool {
    gui.ctx.viewport_rect().width() < 720.0
}

pub(super) fn editing(screen: Res<State<Screen>>, workbench: Res<Workbench>) -> bool {
    *screen.get() == Screen::Editor && workbench.editor().is_some()
}

fn clear_desk(mut opened: MessageReader<MapOpened>, mut desk: ResMut<Desk>) {
    if opened.read().filter(|opened| !opened.reloaded).count() > 0 {
        *desk = Desk { tab: desk.tab, dialog: desk.dialog.take(), ..default() };
    }
}

/// A star that the pointer is dragging, or dragging a link from.
#[derive(Clone, PartialEq)]
pub(super) struct Grab {
    pub star: StarId,
    pub draws_link: bool,
    /// From the pointer to the star, so that it does not leap when picked up.
    pub offset: egui::Vec2,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialog {
    Unsaved,
    Keys,
    Campaigns,
}
