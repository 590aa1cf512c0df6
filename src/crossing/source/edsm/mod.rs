//! The EDSM API, which the page does not call.

mod client;
#[cfg_attr(target_family = "wasm", allow(dead_code))]
mod reply;
#[cfg_attr(target_family = "wasm", path = "offline.rs")]
mod requests;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub(super) use client::Client;

/// Where the API is, and how gently to use it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edsm {
    /// The address before `/api-v1/`.
    pub url: String,
    /// The least time between two requests. Retries wait twice, four times… as long.
    pub pause: Duration,
}

impl Edsm {
    /// The public service.
    pub const URL: &str = "https://www.edsm.net";

    /// Keeps under the service's limit of 10 requests in 10 seconds.
    pub fn at(url: &str) -> Self {
        let url = url.trim().trim_end_matches('/').trim_end_matches("/api-v1");
        Self { url: url.into(), pause: Duration::from_millis(1150) }
    }
}
