//! `starburro daily`: prints a date's sky.

use clap::Args;

use super::output::print;
use super::{Exit, Failure};
use crate::daily::{self, Date};
use crate::route::Monitor;

#[derive(Args)]
pub struct Daily {
    /// The day whose sky it is [default: today, where you are]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    date: Option<Date>,
}

fn date(text: &str) -> Result<Date, &'static str> {
    text.parse().map_err(|_| "expected a day of the calendar, such as 2027-01-31")
}

impl Daily {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let sky = daily::sky(self.date.unwrap_or_else(daily::today), &Monitor::default())?;
        print(sky.text().trim_end())?;
        Ok(Exit::Answer)
    }
}
