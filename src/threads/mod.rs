//! The one place where the program starts threads, or makes one wait.

#[cfg(all(feature = "game", not(target_family = "wasm")))]
mod thread;

pub(crate) use std::thread::scope;
#[cfg(not(target_family = "wasm"))]
pub(crate) use std::thread::sleep;

#[cfg(all(feature = "game", not(target_family = "wasm")))]
pub(crate) use thread::Thread;

/// How many threads can run at once.
pub(crate) fn cores() -> usize {
    // Asking reads several files, which takes longer than a small search.
    static CORES: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from))
}

/// Runs `helper` on another thread while `main` runs on this one, and waits for both.
pub(crate) fn beside<T>(helper: impl FnOnce() + Send, main: impl FnOnce() -> T) -> T {
    scope(|scope| {
        scope.spawn(helper);
        main()
    })
}
