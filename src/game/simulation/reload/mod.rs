//! Follows the open map's file and the mods as they are saved.

mod watch;
#[cfg_attr(target_family = "wasm", path = "watcher_in_browser.rs")]
mod watcher;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use watch::{Interests, Watch};

use super::editing::Workbench;
use super::loading::{Preparers, ReadMap, Ready};
use crate::game::state::{
    Background, Busy, Files, GameSet, Journey, MapOpened, MapRefused, MapSource, Notice, OpenMap,
    OpeningMaps, Reloading, Screen, Sky,
};
use crate::text::Phrase;

/// A window that sleeps is kept awake for this many frames more, until its panels have settled.
const SETTLING_FRAMES: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    let follow = (listen, read, receive, settle).chain().run_if(resource_exists::<Sky>);
    let systems = (follow, keep_watch, stay_awake).chain();
    app.init_resource::<Reload>()
        .add_systems(Update, systems.in_set(Reloading).after(OpeningMaps).before(GameSet::Input));
}

/// What has come of the changes to the open map's file.
#[derive(Resource, Default)]
pub struct Reload {
    /// The last map that would not load. It is tried again whenever its file is saved.
    pub refused: Option<MapRefused>,
    watch: Option<Watch>,
    watch_is_stale: bool,
    reading: Option<(MapSource, Background<Result<Ready, MapRefused>>)>,
    waiting: Option<(Ready, Answer)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    NotAsked,
    Asked,
    Yes,
    Later,
}

impl Reload {
    /// The map whose new version waits for the player's word, because it would end a journey or
    /// replace edits.
    pub fn offer(&self) -> Option<&MapSource> {
        let asked = self.waiting.as_ref().filter(|(_, answer)| *answer == Answer::Asked);
        asked.map(|(ready, _)| &ready.request.source)
    }

    /// Takes the new version now, or else leaves it until the journey is begun again.
    pub fn answer(&mut self, now: bool) {
        if let Some((_, answer)) = &mut self.waiting {
            *answer = if now { Answer::Yes } else { Answer::Later };
        }
    }

    fn followed<'a>(&'a self, sky: Option<&'a Sky>) -> impl Iterator<Item = &'a MapSource> {
        self.refused.iter().map(|refused| &refused.source).chain(sky.map(Sky::origin))
    }
}

fn listen(
    mut opened: MessageReader<MapOpened>,
    mut refusals: MessageReader<MapRefused>,
    mut reload: ResMut<Reload>,
    sky: Res<Sky>,
) {
    for opened in opened.read() {
        // An edit leaves open the question of what the file now holds.
        if !opened.reloaded || sky.edited_from.is_none() {
            (reload.refused, reload.waiting) = (None, None);
        }
        if !opened.reloaded {
            reload.reading = None;
        }
    }
    if let Some(refusal) = refusals.read().last() {
        reload.refused = Some(refusal.clone());
    }
}

fn read(
    mut reload: ResMut<Reload>,
    mut files: ResMut<Files>,
    preparers: Res<Preparers>,
    sky: Res<Sky>,
) {
    // A reading cannot be cancelled, so those of a file that keeps changing would pile up.
    let watch = reload.watch.as_ref().filter(|_| reload.reading.is_none());
    let Some(changes) = watch.and_then(Watch::take) else { return };
    reload.watch_is_stale |= changes.folders;
    if changes.mods {
        files.0 = files.rescanned();
    }
    if changes.map {
        let request = |source: &MapSource| {
            let reload = source == sky.origin();
            OpenMap { source: source.clone(), rules: sky.rules.filter(|_| reload), reload }
        };
        let mut requests: Vec<_> = reload.followed(Some(&sky)).map(request).collect();
        requests.dedup_by(|a, b| a.source == b.source);
        let request = requests.pop().expect("a map is open");
        // A map that was refused is opened as soon as it is mended.
        let job = ReadMap { preferred: requests.pop(), request, content: files.0.clone() };
        reload.reading =
            Some((sky.origin().clone(), Background::start_with(job, preparers.clone())));
    }
}

fn receive(mut reload: ResMut<Reload>, mut sky: ResMut<Sky>, bench: Res<Workbench>) {
    let Some((origin, reading)) = &mut reload.reading else { return };
    let Some(read) = reading.result() else { return };
    let is_current = origin == sky.origin();
    reload.reading = None;
    // The author may have edited on since the editor's own save, which is no news.
    let is_own_save = || {
        let editor =
            bench.editor().filter(|editor| editor.is_modified() && editor.path().is_some());
        editor.is_some_and(|editor| !editor.changed_on_disk())
    };
    match read {
        _ if !is_current => {}
        Err(refused) => (reload.refused, reload.waiting) = (Some(refused), None),
        Ok(ready) => {
            reload.refused.take_if(|refused| refused.source == ready.request.source);
            reload.waiting = None;
            if !ready.request.reload || ready.map != sky.map && !is_own_save() {
                reload.waiting = Some((ready, Answer::NotAsked));
            } else if ready.map == sky.map {
                // Nothing that is worked out from the map has to be done again.
                let sky = sky.bypass_change_detection();
                (sky.problems, sky.donkey_defaults) = (ready.problems, ready.donkey_defaults);
            }
        }
    }
}

fn settle(
    mut reload: ResMut<Reload>,
    sky: Res<Sky>,
    screen: Res<State<Screen>>,
    journey: Res<Journey>,
    busy: Query<&Busy>,
    mut commands: Commands,
) {
    let Some((_, answer)) = &mut reload.waiting else { return };
    if !matches!(screen.get(), Screen::Play | Screen::Editor) {
        return;
    }
    let at_stake = journey.is_under_way() || !busy.is_empty() || sky.edited_from.is_some();
    if at_stake && *answer != Answer::Yes {
        if *answer == Answer::NotAsked {
            *answer = Answer::Asked;
        }
    } else if let Some((ready, _)) = reload.waiting.take() {
        let file = ready.request.source.file_name().unwrap_or_default();
        commands.write_message(Notice(Phrase::new("reload-done").with("file", file)));
        commands.queue(|world: &mut World| ready.open(world));
    }
}

fn keep_watch(
    mut reload: ResMut<Reload>,
    files: Res<Files>,
    sky: Option<Res<Sky>>,
    window: Option<Res<EventLoopProxyWrapper>>,
    mut notices: MessageWriter<Notice>,
    mut last: Local<Vec<MapSource>>,
) {
    let maps = || reload.followed(sky.as_deref()).filter(|map| map.file_name().is_some());
    if maps().eq(last.iter()) && !files.is_changed() && !reload.watch_is_stale {
        return;
    }
    *last = maps().cloned().collect();
    let interests = Interests::new(last.iter(), &files);
    let is_stale = std::mem::take(&mut reload.watch_is_stale);
    if is_stale || reload.watch.as_ref().is_none_or(|watch| watch.interests != interests) {
        let window = window.map(|proxy| (**proxy).clone());
        let wake = move || _ = window.as_ref().map(|it| it.send_event(WinitUserEvent::WakeUp));
        let (watch, started) = Watch::new(interests, reload.watch.take(), wake);
        reload.watch = Some(watch);
        if let Err(why) = started {
            notices.write(Notice(Phrase::new("reload-unwatched").with("why", why)));
        }
    }
}

fn stay_awake(
    reload: Res<Reload>,
    window: Option<Res<EventLoopProxyWrapper>>,
    mut frames_left: Local<u32>,
) {
    let busy = reload.reading.is_some() || reload.watch.as_ref().is_some_and(Watch::is_pending);
    *frames_left = if busy { SETTLING_FRAMES } else { frames_left.saturating_sub(1) };
    if let Some(window) = window.filter(|_| *frames_left > 0) {
        _ = window.send_event(WinitUserEvent::WakeUp);
    }
}
