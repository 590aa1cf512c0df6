//! `starburro schema`: prints a JSON Schema, so that text editors complete and check a file.

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::output::print;
use super::{Exit, Failure};
use crate::modding::KINDS;

#[derive(Args)]
pub struct Schema {
    /// The kind of file. A mission is a map, and `mod` is mod.json
    #[arg(default_value = "map", value_parser = kinds())]
    of: String,
}

fn kinds() -> PossibleValuesParser {
    KINDS.iter().filter(|kind| kind.schema.is_some()).map(|kind| kind.name).into()
}

impl Schema {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let schema = KINDS.iter().find(|kind| kind.name == self.of).and_then(|kind| kind.schema);
        print(serde_json::to_string_pretty(&schema.expect("clap has checked it")())?)?;
        Ok(Exit::Answer)
    }
}
