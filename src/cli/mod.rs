//! The command line: one file a command.

mod check;
mod cross;
mod daily;
mod generate;
mod index;
mod interrupt;
mod itinerary;
mod map_argument;
mod output;
mod plan_file;
mod play;
mod review;
mod route;
mod sabotage;
mod schema;
mod simulate;
mod voyage;

use std::process::ExitCode;
use std::time::Duration;

use clap::{CommandFactory, Parser, Subcommand};

use crate::text::{Phrase, Text};

/// A star-map game about a donkey, on route planners that prove their answers.
#[derive(Parser)]
#[command(name = "starburro", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON object and nothing else
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game, which is what no command at all does
    Play(play::Play),
    /// List the mistakes in maps, mods or their files, and what to do about them
    Check(check::Check),
    /// Plan a route on a map
    #[command(subcommand)]
    Route(route::Route),
    /// Forecast a route or a plan of your own
    Simulate(simulate::Simulate),
    /// Show where a run of a mission lost its score
    Review(review::Review),
    /// Find the links whose loss costs a mission's best run the most
    Sabotage(sabotage::Sabotage),
    /// Make a random mission, kept for its decisions
    Generate(generate::Generate),
    /// Print the daily sky, which is the same for everyone
    Daily(daily::Daily),
    /// Make a voyage, and have a pilot fly it
    Voyage(voyage::Voyage),
    /// Print the JSON Schema of a kind of file, for text editors
    Schema(schema::Schema),
    /// Plan a void crossing in Elite Dangerous
    Cross(Box<cross::Cross>),
    /// Index a galaxy dump, so that crossings need not scan it
    Index(index::Index),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// How a command ended, which is the program's exit status.
#[derive(Clone, Copy)]
enum Exit {
    Answer = 0,
    NoRoute = 1,
    BadInput = 2,
}

/// Bad input, in words for the user.
type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Carries out the command that the program was started with.
pub fn run() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let result = match command {
        None => play::Play::default().run(),
        Some(Command::Play(play)) => play.run(),
        Some(Command::Check(check)) => check.run(json),
        Some(Command::Route(route)) => route.run(json),
        Some(Command::Simulate(simulate)) => simulate.run(json),
        Some(Command::Review(review)) => review.run(json),
        Some(Command::Sabotage(sabotage)) => sabotage.run(json),
        Some(Command::Generate(generate)) => generate.run(),
        Some(Command::Daily(daily)) => daily.run(),
        Some(Command::Voyage(voyage)) => voyage.run(json),
        Some(Command::Schema(schema)) => schema.run(),
        Some(Command::Cross(cross)) => cross.run(json),
        Some(Command::Index(index)) => index.run(json),
        Some(Command::Completions { shell }) => print_completions(shell),
    };
    let exit = result.unwrap_or_else(|failure| {
        output::report(format!("error: {failure}"));
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}

fn print_completions(shell: clap_complete::Shell) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "starburro", &mut script);
    output::print(String::from_utf8(script)?)?;
    Ok(Exit::Answer)
}

fn say(phrase: impl Into<Phrase>) -> String {
    Text::english().say(phrase)
}

/// Reads a time limit for clap.
fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    limit.ok_or("expected a number of seconds, such as 30 or 0.5")
}
