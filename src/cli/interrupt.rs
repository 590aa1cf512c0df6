//! Ctrl-C during a search.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::route::Monitor;

/// While this is set, Ctrl-C ends the program as usual. Otherwise Ctrl-C sets it.
static IS_FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let is_fatal = Arc::new(AtomicBool::new(true));
    flag::register_conditional_default(SIGINT, is_fatal.clone())
        .and_then(|_| flag::register(SIGINT, is_fatal.clone()))
        .expect("SIGINT can be caught");
    is_fatal
});

/// Runs a search that the first Ctrl-C stops, by cancelling its monitor, so that the command can
/// still print the best so far. A second one, or one outside a search, ends the program.
pub fn interruptible<T>(monitor: &Monitor, search: impl FnOnce() -> T) -> T {
    IS_FATAL.store(false, SeqCst);
    let (searching, done) = mpsc::channel::<()>();
    let result = crate::threads::scope(|scope| {
        scope.spawn(move || {
            while done.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout) {
                if IS_FATAL.load(SeqCst) {
                    return monitor.cancel();
                }
            }
        });
        let _searching = searching;
        search()
    });
    IS_FATAL.store(true, SeqCst);
    result
}
