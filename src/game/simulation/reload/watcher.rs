//! Hears from the operating system which paths have changed.

use std::path::{Path, PathBuf};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

pub(super) struct Watcher {
    _running: Option<RecommendedWatcher>,
}

impl Watcher {
    /// `on_change` also learns whether some changes were lost. An error leaves the rest working.
    pub fn start(
        roots: &[(&Path, bool)],
        on_change: impl Fn(&[PathBuf], bool) + Send + 'static,
    ) -> (Self, Result<(), String>) {
        let on_event = move |event: notify::Result<Event>| {
            event.iter().for_each(|event| on_change(&event.paths, event.need_rescan()));
        };
        // Reading a file must not count as a change, and a mod's links lead nowhere.
        let config =
            Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        let mut running = None;
        let start = || {
            let watcher = running.insert(RecommendedWatcher::new(on_event, config)?);
            let mode =
                |deep| if deep { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
            let results: Vec<_> =
                roots.iter().map(|&(root, deep)| watcher.watch(root, mode(deep))).collect();
            results.into_iter().collect()
        };
        let started: notify::Result<()> = (!roots.is_empty()).then(start).unwrap_or(Ok(()));
        (Self { _running: running }, started.map_err(|why| why.to_string()))
    }

    /// The system calls unasked.
    pub fn poll(&self) {}
}
