//! The one place where the game and the planners start threads.

#[cfg(feature = "game")]
mod thread;

#[cfg(feature = "game")]
pub(crate) use thread::Thread;

/// Runs `helper` on another thread while `main` runs on this one, and waits for both.
pub(crate) fn beside<T>(helper: impl FnOnce() + Send, main: impl FnOnce() -> T) -> T {
    std::thread::scope(|scope| {
        scope.spawn(helper);
        main()
    })
}
