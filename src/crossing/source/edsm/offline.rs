//! Takes the place of `requests.rs` in a browser, where no other host is ever asked.

use super::Edsm;
use super::reply::Reply;
use crate::crossing::{Error, Progress, Step};

pub const MOST_FAILURES: u32 = 1;

pub struct Requests<'a>(&'a Edsm);

impl<'a> Requests<'a> {
    pub fn new(edsm: &'a Edsm, _: &'a Progress) -> Result<Self, Error> {
        Ok(Self(edsm))
    }

    pub fn get(
        &mut self,
        _: &str,
        _: &[(&str, &str)],
        _: (Step, u64, u64),
    ) -> Result<Reply, Error> {
        Err(self.gives_up("offline".into()))
    }

    pub fn back_off(&mut self, _failures: u32) {}

    pub fn gives_up(&self, why: String) -> Error {
        Error::Server(self.0.url.clone(), why)
    }
}
