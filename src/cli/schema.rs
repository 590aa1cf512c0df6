//! `starburro schema`: prints a JSON Schema, so that text editors complete and check a file.

use clap::{Args, ValueEnum};

use super::output::print;
use super::{Exit, Failure};
use crate::map::document::MapDocument;
use crate::theme::Theme;

#[derive(Args)]
pub struct Schema {
    /// The kind of file
    #[arg(default_value = "map")]
    of: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Maps and missions
    Map,
    /// The colours in a mod's theme.json
    Theme,
}

impl Schema {
    pub(super) fn run(self) -> Result<Exit, Failure> {
        let mut schema = match self.of {
            Format::Map => schema_of::<MapDocument>(),
            Format::Theme => schema_of::<Theme>(),
        };
        // Visual Studio Code's words for what our files accept beyond JSON.
        schema.insert("allowComments".into(), true.into());
        schema.insert("allowTrailingCommas".into(), true.into());
        print(serde_json::to_string_pretty(&schema)?)?;
        Ok(Exit::Answer)
    }
}

/// Draft 7 is the newest that all the common editors read.
fn schema_of<T: schemars::JsonSchema>() -> schemars::Schema {
    schemars::generate::SchemaSettings::draft07().into_generator().into_root_schema_for::<T>()
}
