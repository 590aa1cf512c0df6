//! Carries out the editor's orders on the open map, and keeps its best route planned.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;

use super::drafts::{self, DamagedDraft, KeepDraft, Unsaved};
use super::paused::Paused;
use super::work::Work;
use crate::content::Content;
use crate::game::state::{
    Background, Editing, Files, GameSet, MapSource, Notice, Now, Order, Planning, Reloading,
    Screen, Sky, Trip,
};
use crate::map::editor::{Edit, Editor, Loss, Refused, SaveError};
use crate::map::{Goal, StarIx};
use crate::mission::Challenge;
use crate::route::Request;
use crate::rules::Situation;
use crate::text::Phrase;

/// The editor shows the best route found by now, and how far from proven it is.
const SEARCH_LIMIT: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    let obey =
        obey.run_if(resource_exists::<Sky>).in_set(Editing).after(Reloading).before(GameSet::Input);
    app.init_resource::<Workbench>()
        .add_message::<EditorOrder>()
        .add_systems(Update, (obey, limit_search.run_if(in_state(Screen::Editor))))
        .add_systems(First, follow_files.run_if(resource_changed::<Files>))
        .add_systems(Last, keep_draft);
}

fn follow_files(files: Res<Files>, mut bench: ResMut<Workbench>) {
    bench.content = files.0.clone();
}

/// What can be asked of the editor. Each applies to the open map, on any screen.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum EditorOrder {
    /// Edits in a row that have the same gesture, as a drag's do, are one step of undo.
    Edit {
        /// All are made, or none.
        edits: Vec<Edit>,
        /// Any number that the edits of one drag or one spell of typing share.
        gesture: Option<u64>,
    },
    /// Take back the last step.
    Undo,
    /// Make it again.
    Redo,
    /// Start a new map. Unsaved work on the old one is set aside, as when another is opened.
    New,
    /// Save to the map's own file, or to a new one among the user's mods if it has none.
    Save,
    /// Save to this file, unless that loses something which is not accepted.
    SaveAs(PathBuf, Vec<Loss>),
    /// Save the mission among those of a campaign's mod, and list it last in that campaign.
    SaveInto {
        /// The campaign's file, which is made if need be.
        campaign: PathBuf,
        /// What a new campaign is called.
        title: String,
    },
    /// Take up the [`Unsaved`] work with this name.
    Resume(String),
    /// Throw it away.
    Discard(String),
}

/// The map that is being edited.
#[derive(Resource, Default)]
pub struct Workbench {
    /// Where unsaved work is kept. [`SavePlugin`](crate::game::SavePlugin) sets it.
    pub drafts: Option<PathBuf>,
    /// A save that did not happen, with what it would lose. Ask, and send [`EditorOrder::SaveAs`].
    pub held_save: Option<(PathBuf, Vec<Loss>)>,
    pub(crate) work: Option<Work>,
    /// The game's files, where a draft finds its preset.
    content: Content,
    gesture: Option<u64>,
    draft_is_stale: bool,
    storing: Option<Background<std::io::Result<()>>>,
    was_editing: bool,
    paused: Option<Paused>,
}

impl Workbench {
    /// The editor of the open map, once that has been edited or the editor's screen shown.
    pub fn editor(&self) -> Option<&Editor> {
        self.work.as_ref().map(|work| &work.editor)
    }

    /// The unsaved work on other maps, read from the disk.
    pub fn unsaved(&self) -> Vec<Unsaved> {
        self.read_drafts().0
    }

    /// The same, and the drafts that could not be read.
    pub fn read_drafts(&self) -> (Vec<Unsaved>, Vec<DamagedDraft>) {
        let (mut whole, damaged) =
            self.drafts.as_deref().map(|it| drafts::list(it, &self.content)).unwrap_or_default();
        whole.retain(|draft| self.work.as_ref().is_none_or(|work| work.draft != draft.name));
        (whole, damaged)
    }

    /// Whether a draft is on its way to the disk.
    pub(crate) fn is_storing(&self) -> bool {
        self.storing.is_some()
    }

    /// One draft is written at a time, so that an older one never lands last.
    fn store_draft(&mut self, world: &mut World, waits: bool) {
        loop {
            if let Some(job) = &mut self.storing {
                let Some(stored) = (if waits { job.wait() } else { job.result() }) else { return };
                if let Err(why) = stored {
                    world.write_message(Notice(Phrase::new("editor-no-draft").with("why", why)));
                }
            }
            let is_stale = std::mem::take(&mut self.draft_is_stale);
            let due = self.work.as_ref().zip(self.drafts.as_deref()).filter(|_| is_stale);
            self.storing = due.map(|(work, folder)| Background::start(KeepDraft::of(work, folder)));
            if !self.is_storing() {
                return;
            }
        }
    }

    fn take_up(&mut self, world: &mut World, work: Option<Work>) {
        self.store_draft(world, true);
        if self.editor().is_some_and(Editor::is_modified) {
            world.write_message(Notice("editor-set-aside".into()));
        }
        (self.work, self.gesture, self.held_save) = (work, None, None);
    }

    /// Says whether the open map is to be replaced, and if so whether by a version of itself.
    fn carry_out(&mut self, world: &mut World, order: EditorOrder) -> Result<Option<bool>, Phrase> {
        let other = match order {
            EditorOrder::New => Work::new(Editor::new(&self.content)),
            EditorOrder::Resume(name) => {
                let found = self.unsaved().into_iter().find(|draft| draft.name == name);
                let mut work = Work::new(found.ok_or("editor-draft-gone")?.editor);
                work.draft = name;
                work
            }
            EditorOrder::Discard(name) => {
                drafts::discard(self.drafts.as_deref(), &name);
                return Ok(None);
            }
            order => return Ok(self.change(world, order)?.then_some(true)),
        };
        self.take_up(world, Some(other));
        Ok(Some(false))
    }

    fn change(&mut self, world: &mut World, order: EditorOrder) -> Result<bool, Phrase> {
        let work = match &mut self.work {
            Some(work) => work,
            none => none.insert(Work::on(world.resource(), world.resource::<Files>())?),
        };
        let (editor, last_gesture) = (&mut work.editor, self.gesture.take());
        let (before, content) = (editor.path().map(PathBuf::from), world.resource::<Files>());
        let (path, saved) = match order {
            EditorOrder::Edit { edits, gesture } => {
                let goes_on = gesture.is_some() && gesture == last_gesture;
                self.gesture = gesture;
                let made = if goes_on { editor.amend(edits) } else { editor.apply(edits) };
                return made.map(|_| true).map_err(refusal);
            }
            EditorOrder::Undo => return Ok(editor.undo().is_some()),
            EditorOrder::Redo => return Ok(editor.redo().is_some()),
            EditorOrder::SaveAs(path, accepted) => (path.clone(), editor.save(&path, &accepted)),
            EditorOrder::SaveInto { campaign, title } => {
                let (path, _) = editor.place_in_campaign(&campaign, content);
                (path, editor.save_into_campaign(&campaign, &title, content))
            }
            _ => {
                let path = work.usual_file(content).ok_or("editor-no-folder")?;
                (path.clone(), work.editor.save(&path, &[]))
            }
        };
        self.held_save = None;
        match saved {
            Err(SaveError::WouldLose(losses)) => self.held_save = Some((path, losses)),
            Err(SaveError::Io(why)) => {
                return Err(Phrase::new("editor-not-saved")
                    .with("file", path.display())
                    .with("why", why));
            }
            Ok(()) => {
                world.write_message(Notice(
                    Phrase::new("editor-saved").with("file", path.display()),
                ));
                if work.editor.path() != before.as_deref() {
                    work.origin = MapSource::File(path);
                }
            }
        }
        Ok(self.held_save.is_none())
    }
}

/// Why an edit was not made, and what to do about that.
pub(crate) fn refusal(problem: Refused) -> Phrase {
    Phrase::new("editor-refused").quoting("why", problem.message).quoting("advice", problem.advice)
}

fn obey(world: &mut World) {
    let screen = *world.resource::<State<Screen>>().get();
    let editing = screen == Screen::Editor;
    let orders: Vec<_> = world.resource_mut::<Messages<EditorOrder>>().drain().collect();
    world.resource_scope(|world, mut bench: Mut<Workbench>| {
        if bench.work.as_ref().is_some_and(|work| !work.is_shown(world.resource())) {
            bench.take_up(world, None);
        }
        let mut reload = None;
        let is_entering = editing && !bench.was_editing;
        if bench.was_editing != editing {
            bench.was_editing = editing;
            // A mission that leaves the editor begins as any other does.
            let map = world.resource::<Sky>().map.clone();
            reload = Some(screen != Screen::Play || map.mission.is_none());
            if !editing && map.mission.is_some() && bench.work.is_some() {
                world.insert_resource(Trip::for_map(&map));
            }
        }
        for order in orders {
            match bench.carry_out(world, order) {
                Ok(None) => {}
                Ok(Some(same_map)) => {
                    (reload, bench.draft_is_stale) =
                        (Some(same_map && reload != Some(false)), true);
                }
                Err(why) => _ = world.write_message(Notice(why)),
            }
        }
        if editing && bench.work.is_none() {
            match Work::on(world.resource(), world.resource::<Files>()) {
                Ok(work) => (bench.work, reload) = (Some(work), Some(true)),
                Err(why) => {
                    world.write_message(Notice(why));
                    world.resource_mut::<NextState<Screen>>().set(Screen::Play);
                }
            }
        }
        if is_entering && bench.work.is_some() {
            bench.paused = Paused::take(world);
        }
        let paused = bench.paused.take_if(|_| !editing);
        let Some((work, reload)) = bench.work.as_mut().zip(reload) else { return };
        if editing {
            show_as_written(world, work, reload);
        } else if !paused.is_some_and(|paused| paused.resume(world, work)) {
            work.show(world, world.resource::<Sky>().rules, reload);
        }
    });
}

/// Shows the map without what the player has done to it, and asks for its best route.
fn show_as_written(world: &mut World, work: &mut Work, reload: bool) {
    let untouched = Situation::start(&world.resource::<Sky>().map, StarIx(0));
    world.insert_resource(Now::new(untouched));
    let goal = Some(world.resource::<Trip>().request.goal).filter(|&goal| {
        goal != Goal::Arrive && work.editor.map().mechanics.goals().any(|it| it.0 == goal)
    });
    work.show(world, None, reload);
    let free = Request { goal: goal.unwrap_or_default(), ..default() };
    let request = Challenge::of(work.editor.map()).map_or(free, Challenge::request);
    world.insert_resource(Trip::new(Trip::EXPEDITION, request));
}

fn limit_search(planning: Res<Planning>, mut orders: MessageWriter<Order>) {
    if planning.elapsed() > SEARCH_LIMIT {
        orders.write(Order::StopSearch);
    }
}

/// Waits for a drag to end, since each draft is flushed to the disk.
fn keep_draft(world: &mut World) {
    let mouse = world.get_resource::<ButtonInput<MouseButton>>();
    let is_dragging = mouse.is_some_and(|mouse| mouse.pressed(MouseButton::Left));
    let is_quitting = !world.resource::<Messages<AppExit>>().is_empty();
    if !is_dragging || is_quitting {
        world.resource_scope(|world, mut bench: Mut<Workbench>| {
            bench.store_draft(world, is_quitting)
        });
    }
}
