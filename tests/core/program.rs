//! The built program, for tests of the command line.

use std::path::Path;
use std::process::Command;

/// The program, ready to run in a folder.
pub fn starburro(folder: impl AsRef<Path>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starburro"));
    command.current_dir(folder);
    command
}
