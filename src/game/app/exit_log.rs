//! Leaves the reason in a file whenever the game ends without the player's asking.
//!
//! Each run has a log from its start, so that even an end with no last words leaves one. An exit
//! that was asked for removes it.

use std::backtrace::Backtrace;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::log::{BoxedLayer, tracing_subscriber};
use bevy::prelude::*;
use bevy::window::WindowDestroyed;

use crate::clock::SystemTime;
use crate::store::{self, OpenFile};

const MOST_LOGS: usize = 20;

struct Log {
    file: OpenFile,
    path: PathBuf,
}

static LOG: OnceLock<Log> = OnceLock::new();
static WAS_ASKED: AtomicBool = AtomicBool::new(false);
static HAS_PANICKED: AtomicBool = AtomicBool::new(false);
static IS_RUNNING: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    IS_RUNNING.store(true, SeqCst);
    app.insert_resource(Running).add_systems(AfterLast, watch);
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Last, AfterLast);
}

/// Any system may end the game, and there is no frame after that.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct AfterLast;

/// Goes with the world, which outlives the program only if a library has ended that.
#[derive(Resource)]
struct Running;

impl Drop for Running {
    fn drop(&mut self) {
        IS_RUNNING.store(false, SeqCst);
    }
}

/// Opens this run's log in a folder, and from now on writes panics, signals and the exit to it.
pub(super) fn begin(folder: &Path) -> io::Result<()> {
    store::make_folder(folder)?;
    remove_oldest(folder)?;
    let now = SystemTime::now();
    let seconds = now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs();
    let path = folder.join(format!("{seconds}-{}.log", std::process::id()));
    let file = store::append_to(&path)?;
    if LOG.set(Log { file, path }).is_err() {
        return Ok(());
    }
    note(format_args!(
        "Starburro {} on {}, started {}.\n\
         If no reason follows, it is still running, or it was killed outright: by SIGKILL, for \
         want of memory, or by a loss of power.",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        httpdate::fmt_http_date(now),
    ));
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        HAS_PANICKED.store(true, SeqCst);
        note(format_args!("The game {panic}\n{}", Backtrace::force_capture()));
        usual_hook(panic);
    }));
    #[cfg(unix)]
    signals::catch();
    // SAFETY: `at_exit` is a plain function that does not unwind.
    unsafe { libc::atexit(at_exit) };
    Ok(())
}

/// Adds a line. If that fails there is nowhere left to say so.
pub(super) fn note(line: impl Display) {
    if let Some(mut file) = LOG.get().map(|log| &log.file) {
        _ = file.write_all(format!("{line}\n").as_bytes());
    }
}

/// Tells the player, and the log, why the game is about to give up.
pub(super) fn complain(why: impl Display) {
    note(&why);
    eprintln!("error: {why}");
}

/// Copies Bevy's errors, such as a lost graphics device, into the log.
pub(super) fn errors(_: &mut App) -> Option<BoxedLayer> {
    let file = &LOG.get()?.file;
    Some(Box::new(tracing_subscriber::fmt::layer().with_ansi(false).with_writer(move || file)))
}

fn remove_oldest(folder: &Path) -> io::Result<()> {
    let mut logs: Vec<_> = store::paths_in(folder)?.collect();
    logs.retain(|path| path.extension().is_some_and(|extension| extension == "log"));
    logs.sort();
    logs.iter().rev().skip(MOST_LOGS - 1).for_each(|old| _ = store::remove(old));
    Ok(())
}

fn watch(mut exits: MessageReader<AppExit>, mut destroyed: MessageReader<WindowDestroyed>) {
    if destroyed.read().count() > 0 {
        note("The window was destroyed.");
    }
    for exit in exits.read() {
        match exit {
            AppExit::Success => WAS_ASKED.store(true, SeqCst),
            AppExit::Error(status) => note(format_args!("The game gave up with status {status}.")),
        }
    }
}

extern "C" fn at_exit() {
    let Some(Log { path, .. }) = LOG.get() else { return };
    if WAS_ASKED.load(SeqCst) && !HAS_PANICKED.load(SeqCst) {
        _ = store::remove(path);
        return;
    }
    if IS_RUNNING.load(SeqCst) {
        note(format_args!(
            "A library ended the program, as X11's does when the display is lost. The call came \
             from:\n{}",
            Backtrace::force_capture()
        ));
    }
    note("The game has ended.");
}

#[cfg(unix)]
mod signals {
    use std::io::Write;

    use libc::{SIGABRT, SIGBUS, SIGFPE, SIGHUP, SIGILL, SIGQUIT, SIGSEGV, SIGTERM, c_int};

    /// Bevy turns Ctrl-C into an exit with status 130.
    const FATAL: [c_int; 8] = [SIGHUP, SIGQUIT, SIGTERM, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV];

    pub fn catch() {
        for signal in FATAL {
            // SAFETY: all zeros is a valid `sigaction`, and the handler is safe within a signal.
            unsafe {
                let mut action: libc::sigaction = std::mem::zeroed();
                libc::sigaction(signal, std::ptr::null(), &mut action);
                // What `nohup` has set to be ignored stays so.
                if action.sa_sigaction != libc::SIG_IGN {
                    action.sa_sigaction = name_and_die as extern "C" fn(c_int) as usize;
                    action.sa_flags = libc::SA_ONSTACK;
                    libc::sigaction(signal, &action, std::ptr::null_mut());
                }
            }
        }
    }

    /// It neither allocates nor locks.
    extern "C" fn name_and_die(signal: c_int) {
        if let Some(mut file) = super::LOG.get().map(|log| &log.file) {
            let name = signal_hook::low_level::signal_name(signal).unwrap_or_default();
            for words in ["The game was ended by the signal ", name, ".\n"] {
                _ = file.write_all(words.as_bytes());
            }
        }
        _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}
