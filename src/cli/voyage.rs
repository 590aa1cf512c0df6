//! `starburro voyage`: makes a voyage, and has a pilot fly it.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::output::{print, print_json, printable};
use super::{Exit, Failure};
use crate::content::Content;
use crate::route::{Monitor, Status};
use crate::text::Language;
use crate::voyage::{self, Catalogue, Landing, Pilot, Stage, Ticket};

#[derive(Args)]
pub struct Voyage {
    /// The same seed, tier and donkey always give the same voyage [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// Who flies it
    #[arg(long, value_enum, default_value = "best")]
    pilot: Pilot,
    /// How hard it is, counted from 1
    #[arg(long, default_value_t = 1)]
    tier: usize,
    /// The name of a donkey's file [default: the one who needs no unlocking]
    #[arg(long, value_name = "NAME")]
    donkey: Option<String>,
    /// A mod's folder or zip, with files in its `voyage`; repeatable
    #[arg(long = "mod", value_name = "MOD")]
    mods: Vec<PathBuf>,
}

#[derive(Serialize)]
struct Reply<'a> {
    #[serde(flatten)]
    ticket: &'a Ticket,
    fingerprint: String,
    won: bool,
    lives: u8,
    seconds: f64,
    skies: Vec<Sky<'a>>,
}

#[derive(Serialize)]
struct Sky<'a> {
    kind: &'a str,
    twist: Option<&'a str>,
    stars: usize,
    quota: u16,
    best: Option<u16>,
    status: Status,
    score: u16,
    passed: bool,
    gear: &'a [String],
}

impl Voyage {
    pub(super) fn run(self, json: bool) -> Result<Exit, Failure> {
        let content = Content::from_folders(self.mods);
        if let Some(folder) = content.missing().first() {
            return Err(format!("the mod {} is not a folder or a zip", folder.display()).into());
        }
        let (monitor, catalogue) = (Monitor::default(), Catalogue::read(&content)?);
        let first =
            Ticket::first(&catalogue, self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000)));
        let ticket = Ticket {
            seed: first.seed,
            tier: self.tier,
            donkey: self.donkey.unwrap_or(first.donkey),
        };
        let mut voyage = catalogue.voyage(&ticket, &monitor)?;
        let seconds = monitor.elapsed().as_secs_f64();
        self.pilot.travel(&mut voyage);
        let reply = Reply {
            ticket: &voyage.chart.ticket,
            fingerprint: format!("{:016x}", voyage.chart.fingerprint()),
            won: voyage.stage == Stage::Won,
            lives: voyage.lives,
            seconds,
            skies: voyage.log.iter().map(|landing| Sky::of(&voyage, landing)).collect(),
        };
        if json {
            print_json(&reply)?;
        } else {
            print(printable(&reply.table()))?;
        }
        Ok(Exit::Answer)
    }
}

impl<'a> Sky<'a> {
    fn of(voyage: &'a voyage::Voyage, landing: &'a Landing) -> Self {
        let leg = &voyage.chart.legs[landing.leg];
        Self {
            kind: &leg.ways[landing.way].kind,
            twist: leg.twist.as_ref().map(|twist| twist.name.get(Language::English)),
            stars: voyage.sky_at(landing.leg, landing.way).map.stars.len(),
            quota: landing.quota,
            best: landing.best,
            status: landing.best.map_or(Status::NoRoute, |_| Status::Optimal),
            score: landing.score.unwrap_or_default(),
            passed: landing.is_passed(),
            gear: &landing.gear,
        }
    }
}

impl Reply<'_> {
    fn table(&self) -> String {
        let mut text = format!("{:<12} Stars Quota  Best Score  Gear\n", "Sky");
        for Sky { kind, twist, stars, quota, best, score, passed, gear, .. } in &self.skies {
            let (best, mark) = (best.unwrap_or_default(), if *passed { ' ' } else { '!' });
            let twist = twist.map(|name| format!(" ({name})")).unwrap_or_default();
            let row = format!(
                "{kind:<12} {stars:>5} {quota:>5} {best:>5} {score:>5}{mark} {}{twist}",
                gear.join(", ")
            );
            text = text + row.trim_end() + "\n";
        }
        let Ticket { seed, donkey, tier } = self.ticket;
        let end = if self.won { "won" } else { "lost" };
        text + &format!(
            "Voyage {seed}, with {donkey} on tier {tier}, is {end}. Lives left: {}.",
            self.lives
        )
    }
}
