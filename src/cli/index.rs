//! `starburro index`: arranges a dump so that it need never be scanned again.

use std::path::PathBuf;

use clap::Args;

use super::cross::showing;
use super::output::{print, print_json, printable};
use super::{Exit, Failure};
use crate::crossing::{self, Progress};
use crate::store;

#[derive(Args)]
pub struct Index {
    /// An EDSM or Spansh dump, plain or gzipped
    catalogue: PathBuf,
    /// The file to write, which `cross` then takes as its catalogue
    index: PathBuf,
}

impl Index {
    pub(super) fn run(self, json: bool) -> Result<Exit, Failure> {
        let progress = Progress::default();
        let build = || crossing::Index::build(&self.catalogue, &self.index, &progress);
        let systems = showing(&progress, build)?;
        let (bytes, seconds) =
            (store::facts(&self.index)?.bytes, progress.monitor.elapsed().as_secs_f64());
        if json {
            print_json(
                &serde_json::json!({ "systems": systems, "bytes": bytes, "seconds": seconds }),
            )
        } else {
            let (path, size) = (self.index.display(), indicatif::DecimalBytes(bytes));
            print(printable(&format!("{path}: {systems} systems, {size}, in {seconds:.1} s.")))
        }?;
        Ok(Exit::Answer)
    }
}
