//! `starburro generate`: makes an endless sky.

use std::path::PathBuf;

use clap::Args;

use super::check::with_mods;
use super::output::print;
use super::{Exit, Failure};
use crate::generate::{Difficulty, Kind, Recipe};
use crate::route::Monitor;
use crate::store::write_whole;

#[derive(Args)]
pub struct Generate {
    /// The same seed, size, difficulty and kind always give the same map [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// The number of stars, from 8 to 48
    #[arg(long, default_value_t = Recipe::default().stars, value_parser = star_counts())]
    stars: u32,
    /// How much the mission asks of the player
    #[arg(long, value_enum, default_value_t)]
    difficulty: Difficulty,
    /// The kind of sky, such as meadow [default: one of the difficulty's, by the seed]
    #[arg(long, value_name = "NAME")]
    kind: Option<String>,
    /// Use a mod's kinds of sky, as well as those of the installed mods; repeatable
    #[arg(long = "mod", value_name = "FOLDER")]
    mods: Vec<PathBuf>,
    /// Write the map to a new file instead of printing it
    #[arg(short, long, value_name = "FILE", conflicts_with = "json")]
    output: Option<PathBuf>,
}

fn star_counts() -> clap::builder::RangedI64ValueParser<u32> {
    let (least, most) = Recipe::STARS.into_inner();
    clap::value_parser!(u32).range(i64::from(least)..=i64::from(most))
}

impl Generate {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let Self { seed, stars, difficulty, kind, mods, output } = self;
        let content = with_mods(&mods)?;
        // Short enough to read from the title and pass on.
        let seed = seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        let recipe = Recipe { seed, stars, difficulty };
        let kind = Kind::named(&content, &kind.map_or_else(|| recipe.kind_name(&content), Ok)?)?;
        let text = recipe.sky(&kind, &Monitor::default())?.text();
        match output {
            Some(path) if path.symlink_metadata().is_ok() => {
                return Err(format!("{} exists already; choose a new name", path.display()).into());
            }
            Some(path) => write_whole(&path, text.as_bytes())
                .map_err(|why| format!("{}: {why}", path.display()))?,
            None => print(text.trim_end())?,
        }
        Ok(Exit::Answer)
    }
}
