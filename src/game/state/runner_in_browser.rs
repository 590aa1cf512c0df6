//! Gives errands to the page's workers, and runs other jobs at once.
//!
//! A worker shares no memory, so it cannot hear a cancel. It is ended, and its last report stands.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::browser::host;
use crate::crossing::Progress;
use crate::jobs::{Errand, News, pack};
use crate::route::basics::lock;

pub(crate) fn any_job_is_running() -> bool {
    host::is_busy()
}

pub(super) enum Task<T> {
    Done(Mutex<T>),
    Away(Ticket, Box<dyn FnOnce(&Ticket) -> Option<T> + Send + Sync>),
}

pub(super) struct Ticket {
    number: u32,
    progress: Arc<Progress>,
    last_news: Mutex<Option<Vec<u8>>>,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(_is_urgent: bool, work: impl FnOnce() -> T) -> Self {
        Self::Done(work().into())
    }

    /// A worker has tools of its own.
    pub fn send<Tools, E: Errand<Tools>>(
        errand: E,
        _: Tools,
        progress: Arc<Progress>,
        finish: impl FnOnce(E::Output) -> T + Send + Sync + 'static,
    ) -> Self {
        let number = host::send(E::NAME, &pack(&errand));
        let collect = move |Ticket { number, progress, last_news }: &Ticket| {
            let output = host::close(*number).map(|bytes| E::unpack(&bytes, progress));
            let cut_short = || {
                lock(last_news).iter().for_each(|news| News::deliver(news, progress));
                E::cut_short(&progress.monitor, progress.monitor.take_report())
            };
            output.or_else(cut_short).map(finish)
        };
        Self::Away(Ticket { number, progress, last_news: Mutex::default() }, Box::new(collect))
    }

    /// A page cannot wait.
    pub fn ends_within(&self, _: Duration) -> bool {
        let Self::Away(Ticket { number, progress, last_news }, _) = self else { return true };
        if let Some(news) = host::take_news(*number) {
            News::deliver(&news, progress);
            *lock(last_news) = Some(news);
        }
        progress.monitor.is_cancelled() || host::is_over(*number)
    }

    pub fn join(self) -> Option<T> {
        match self {
            Self::Done(result) => result.into_inner().ok(),
            Self::Away(ticket, collect) => collect(&ticket),
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        host::close(self.number);
    }
}
