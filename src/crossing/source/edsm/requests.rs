//! Asks the API no faster than it allows, and again when it fails.

use std::net::IpAddr;
use std::time::Duration;

use ureq::Agent;
use ureq::http::{HeaderMap, StatusCode, Uri};

use super::Edsm;
use super::reply::Reply;
use crate::clock::{Instant, SystemTime};
use crate::crossing::{Error, Progress, Step};
use crate::text::Text;
use crate::threads;

/// Tries of one request. Being told when to come back does not count, up to `MOST_REFUSALS`.
pub const MOST_FAILURES: u32 = 6;
const MOST_REFUSALS: u32 = 20;
/// A server that asks for more patience than this is given up on.
const LONGEST_WAIT: Duration = Duration::from_secs(2 * 60 * 60);
const LARGEST_REPLY: u64 = 256 << 20;

enum Setback {
    /// It may work next time.
    Passing(String),
    /// The server has said how long to wait.
    Throttled,
    Lasting(String),
}

pub struct Requests<'a> {
    edsm: &'a Edsm,
    agent: Agent,
    progress: &'a Progress,
    not_before: Instant,
}

impl<'a> Requests<'a> {
    pub fn new(edsm: &'a Edsm, progress: &'a Progress) -> Result<Self, Error> {
        let uri = edsm.url.parse::<Uri>().ok();
        let uri = uri.filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")));
        let host = uri.as_ref().and_then(Uri::host).ok_or(Error::BadUrl(edsm.url.clone()))?;
        let mut config = Agent::config_builder()
            .http_status_as_error(false)
            .user_agent(concat!("starburro/", env!("CARGO_PKG_VERSION")))
            .timeout_connect(Some(Duration::from_secs(15)))
            .timeout_global(Some(Duration::from_secs(120)));
        let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
        if host == "localhost" || address.is_ok_and(|address| address.is_loopback()) {
            config = config.proxy(None);
        }
        Ok(Self { edsm, agent: config.build().into(), progress, not_before: Instant::now() })
    }

    /// What an endpoint says. The step, done and total are shown meanwhile.
    pub fn get(
        &mut self,
        endpoint: &str,
        query: &[(&str, &str)],
        (step, done, total): (Step, u64, u64),
    ) -> Result<Reply, Error> {
        let (mut failures, mut refusals) = (0, 0);
        loop {
            let wait = self.not_before.saturating_duration_since(Instant::now());
            if wait > LONGEST_WAIT {
                return Err(self.gives_up(format!("Retry-After: {} s", wait.as_secs())));
            }
            let step = if wait > self.edsm.pause { Step::Waiting } else { step };
            while let Some(left) = self.not_before.checked_duration_since(Instant::now()) {
                self.progress.report(step, done, total)?;
                threads::sleep(left.min(Duration::from_millis(50)));
            }
            match self.ask(endpoint, query) {
                Ok(reply) => return Ok(reply),
                Err(Setback::Throttled) if refusals < MOST_REFUSALS => refusals += 1,
                Err(Setback::Passing(_)) if failures + 1 < MOST_FAILURES => {
                    self.back_off(failures);
                    failures += 1;
                }
                Err(Setback::Throttled) => {
                    return Err(self.gives_up(StatusCode::TOO_MANY_REQUESTS.to_string()));
                }
                Err(Setback::Passing(why) | Setback::Lasting(why)) => {
                    return Err(self.gives_up(why));
                }
            }
        }
    }

    /// Pauses twice as long after each failure.
    pub fn back_off(&mut self, failures: u32) {
        self.wait(self.edsm.pause * (1 << failures));
    }

    pub fn gives_up(&self, why: String) -> Error {
        Error::Server(self.edsm.url.clone(), why)
    }

    fn wait(&mut self, time: Duration) {
        self.not_before = self.not_before.max(Instant::now() + time.min(2 * LONGEST_WAIT));
    }

    fn ask(&mut self, endpoint: &str, query: &[(&str, &str)]) -> Result<Reply, Setback> {
        let passing = |error: ureq::Error| Setback::Passing(error.to_string());
        let request = self.agent.get(format!("{}/api-v1/{endpoint}", self.edsm.url));
        let reply = request.query_pairs(query.iter().copied()).call();
        // Counted from the reply, so that no delay on the way can bunch requests up.
        self.wait(self.edsm.pause);
        let mut reply = reply.map_err(passing)?;

        let [limit, remaining, reset] = ["limit", "remaining", "reset"]
            .map(|part| number(reply.headers(), &format!("x-rate-limit-{part}")));
        let until_reset = reset.filter(|_| remaining.is_some_and(|left| left < 1.0)).map(seconds);
        let asked_to_wait = retry_after(reply.headers()).max(until_reset);
        self.wait(asked_to_wait.unwrap_or_default());
        match reply.status() {
            StatusCode::OK => {}
            StatusCode::TOO_MANY_REQUESTS if asked_to_wait.is_some() => {
                return Err(Setback::Throttled);
            }
            status if status.is_server_error() || matches!(status.as_u16(), 408 | 429) => {
                return Err(Setback::Passing(status.to_string()));
            }
            status => return Err(Setback::Lasting(status.to_string())),
        }

        let body = reply.body_mut().with_config().limit(LARGEST_REPLY).read_to_vec();
        let has_rate_headers = limit.and(remaining).and(reset).is_some();
        let reply = Reply::read(&body.map_err(passing)?, has_rate_headers);
        reply.map_err(|fault| Setback::Passing(Text::english().say(&fault)))
    }
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.trim().parse().ok()
}

fn seconds(count: f64) -> Duration {
    Duration::try_from_secs_f64(count.max(0.0)).unwrap_or(Duration::MAX)
}

/// The header holds seconds or a date.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    number(headers, "retry-after").map(seconds).or_else(|| {
        let date = httpdate::parse_http_date(headers.get("retry-after")?.to_str().ok()?).ok()?;
        Some(date.duration_since(SystemTime::now()).unwrap_or_default())
    })
}
