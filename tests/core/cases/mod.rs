//! Real files with known answers, from the folder that `STARBURRO_CASES` names.

mod crossing;
mod longest;
mod maps_load;
mod routes;

use std::collections::HashMap;
use std::path::PathBuf;

fn case_file(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("STARBURRO_CASES").expect("STARBURRO_CASES is set")).join(name)
}

/// The rows of a file of tab-separated values, by the names of their columns.
fn table(name: &str) -> Vec<HashMap<String, String>> {
    let reader = csv::ReaderBuilder::new().delimiter(b'\t').from_path(case_file(name));
    let rows: Vec<_> = reader.unwrap().deserialize().map(Result::unwrap).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}
