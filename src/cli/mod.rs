//! The command line: one file a command.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A star-map game about a donkey, on route planners that prove their answers.
#[derive(Parser)]
#[command(name = "starburro", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON object and nothing else.
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {}

/// How a command ended, which is the program's exit status.
#[derive(Clone, Copy)]
enum Exit {
    Answer = 0,
    NoRoute = 1,
    BadInput = 2,
}

/// Bad input, in words for the user.
type Failure = Box<dyn std::error::Error + Send + Sync>;

pub fn run() -> ExitCode {
    let _arguments = Arguments::parse();
    ExitCode::SUCCESS
}
